package game_test

import (
	"image"

	"lintel/internal/game/world"
	"lintel/internal/geom"
)

func hasPictures(want ...world.Picture) expectation {
	return expect(want, func(_ *rig, n *world.NPC) []world.Picture { return n.Pictures })
}

func pictureCases() []wordCase {
	return []wordCase{
		{
			name: "pictures are shown, changed and hidden",
			source: `showimg 1,a.png,2,3; showimg 2,@Arial@b@Hi,4,5; showimg 3,c,0,0; showimg 4,d,0,0;
				hideimg 3; hideimgs 4,9;
				changeimgpart 1,0,0,8,8; changeimgvis 1,0; changeimgvis 2,4;`,
			want: hasPictures(
				world.Picture{Index: 1, Image: "a.png", Part: image.Rect(0, 0, 8, 8), Pos: geom.At(2, 3), Depth: world.Under},
				world.Picture{Index: 2, Text: "Hi", Pos: geom.At(4, 5), Depth: world.Over, OnScreen: true},
			),
		},
	}
}
