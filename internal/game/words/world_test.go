package words_test

import (
	"slices"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/game"
	"lintel/internal/game/gametest"
	"lintel/internal/game/world"
	"lintel/internal/level"
)

type tileset struct {
	Image text.Name
	// FirstTile is the type of the level's top left tile, which tells the layouts apart.
	FirstTile level.TileType
	Patches   int
}

func hasTileset(want tileset) expectation {
	return expect(want, func(r *gametest.Rig, _ *world.NPC) tileset {
		l := r.Game.Level()
		return tileset{Image: l.Tileset.Image, FirstTile: l.TypeAt(geom.Tile{}), Patches: len(slices.Collect(l.Patches()))}
	})
}

func worldCases() []wordCase {
	return []wordCase{
		{
			name: "the longest prefix chooses the tileset",
			source: `addtiledef long.png,A.n,1; addtiledef all.png,,0; addtiledef b.png,b,0;
				addtiledef2 p.png,a,0,0; addtiledef2 p.png,b,0,0;`,
			want: hasTileset(tileset{Image: "long.png", FirstTile: level.Wall, Patches: 1}),
		},
		{
			name:   "removetiledefs undoes both kinds",
			source: "addtiledef all.png,,0; addtiledef long.png,a.n,1; addtiledef2 p.png,a,0,0; removetiledefs a;",
			want:   hasTileset(tileset{Image: "all.png", FirstTile: level.Floor}),
		},
		{
			name:   "loadmap fetches a gmap",
			source: "loadmap m;",
			want: expect(true, func(r *gametest.Rig, _ *world.NPC) bool {
				gmap := r.Game.World().FindMap("m.gmap")
				return gmap != nil && gmap.Has("m_2_0.nw")
			}),
		},
		{
			name:   "a plain level is on no map",
			source: "say2 #v(isonmap);",
			want:   shows("0"),
		},
		{
			name:   "a segment is on one",
			source: "if (isweapon && playerchats) say2 #v(isonmap); else if (!isweapon) setlevel2 m.gmap,70,5;",
			act: func(r *gametest.Rig) {
				carryScript(r)
				r.Do(game.Say{Text: "here"})
			},
			want: shows("1"),
		},
		{
			name:   "time starts with the connection",
			source: "say2 #v(timevar) #v(timevar2>1);",
			want:   shows("0 1"),
		},
		{
			name:   "timevar counts every five seconds",
			source: "sleep 10; say2 #v(timevar);",
			act:    inTurn(losesTheTime, waits(10*geom.Second)),
			want:   shows("2"),
		},
		{
			name: "walls, the rim and other NPCs block",
			source: `say2 #v(onwall(2.9,2))#v(onwall(3,2))#v(onwall(-1,0))#v(onwall(x,y+1))#v(onwall(21,21))
				#v(onwall2(0,0,2.1,3)) #v(testnpc(21,21));`,
			want: shows("101011 1"),
		},
		{
			name:   "water is found",
			source: "say2 #v(onwater(6,2))#v(onwater(2,2))#v(onwater2(5,1,2,2)) #v(tiletype(6,2));",
			want:   shows("101 11"),
		},
		{
			name:   "random keeps to its range",
			source: "say2 #v(random(3,4) in |3,4>);",
			want:   shows("1"),
		},
	}
}
