package words_test

import (
	"lintel/internal/base/geom"
	"lintel/internal/level"
	"lintel/internal/net/packet"
)

func tileCases() []wordCase {
	return []wordCase{
		{
			name: "a tile takes effect on updateboard",
			source: `board[64*2+3]=board[64*2+2]; i=onwall(3,2); updateboard 3,2,1,1;
				say2 #v(i) #v(onwall(3,2)) #v(tiles[3,2]) #v(board[-1]);`,
			want: shows("0 1 4 0"),
		},
		{
			name:   "only a rectangle that changes is sent",
			source: "tiles[1,1]=2; tiles[9,9]=2; updateboard 1,1,1,1; updateboard 0,0,3,3;",
			want:   sends(packet.BoardModify{Rect: geom.Rect{X: 1, Y: 1, W: 1, H: 1}, Tiles: []level.TileID{2}}),
		},
	}
}
