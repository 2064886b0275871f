package words_test

import (
	"image"
	"image/color"

	"lintel/internal/base/geom"
	"lintel/internal/game/event"
	"lintel/internal/game/gametest"
	"lintel/internal/game/world"
	"lintel/internal/net/packet"
)

type npcState struct {
	Hidden, Blocks bool
	Depth          world.Depth
}

func is(want npcState) expectation {
	return expect(want, func(_ *gametest.Rig, n *world.NPC) npcState {
		return npcState{Hidden: n.Hidden, Blocks: n.Blocks(), Depth: n.Depth}
	})
}

func npcCases() []wordCase {
	return []wordCase{
		{
			name:   "hide is shared",
			source: "hide;",
			want: allOf(
				is(npcState{Hidden: true}),
				shares(packet.NPCProp{ID: packet.NPCVisible}),
			),
		},
		{
			name:   "hidelocal is not",
			source: "hidelocal; drawoverplayer;",
			want: allOf(
				is(npcState{Hidden: true, Depth: world.Over}),
				shares(packet.NPCProp{ID: packet.NPCVisible, Number: world.VisibleBit | world.OverBit}),
			),
		},
		{
			name:   "show undoes hidelocal",
			source: "hidelocal; show; drawunderplayer;",
			want: allOf(
				is(npcState{Blocks: true, Depth: world.Under}),
				shares(packet.NPCProp{ID: packet.NPCVisible, Number: world.VisibleBit | world.UnderBit}),
			),
		},
		{
			name:   "showlocal and dontblocklocal are not shared",
			source: "hide; showlocal; dontblocklocal;",
			want: allOf(
				is(npcState{}),
				shares(packet.NPCProp{ID: packet.NPCVisible}),
			),
		},
		{
			name:   "dontblock is shared and blockagainlocal is not",
			source: "dontblock; blockagainlocal;",
			want: allOf(
				is(npcState{Blocks: true}),
				shares(packet.NPCProp{ID: packet.NPCBlocking, Number: 1}),
			),
		},
		{
			name:   "blockagain undoes dontblocklocal",
			source: "dontblocklocal; blockagain;",
			want: allOf(
				is(npcState{Blocks: true}),
				sends(),
			),
		},
		{
			name:   "nothing is sent after destroy",
			source: "destroy; show;",
			want:   sends(packet.NPCDel{NPC: 1}),
		},
		{
			name:   "a light has a colour",
			source: "drawaslight; setcoloreffect 1,.5,0,.99;",
			want: allOf(
				expect(color.NRGBA{255, 127, 0, 252}, func(_ *gametest.Rig, n *world.NPC) color.NRGBA { return n.Effect.Colour }),
				expect(world.Light, func(_ *gametest.Rig, n *world.NPC) world.Depth { return n.Depth }),
			),
		},
		{
			name:   "the last image is sent with the visibility",
			source: "setgif x.gif; setimg y.png;",
			want: shares(
				packet.NPCProp{ID: packet.NPCImage, Text: "y.png"},
				packet.ImagePartProp(image.Rectangle{}),
				packet.NPCProp{ID: packet.NPCVisible, Number: world.VisibleBit},
			),
		},
		{
			name:   "a part of an image sets the size",
			source: "setimgpart y.png,1,2,320,16; say2 #f #v(width) #v(height) #v(id) #v(visible) #L #F;",
			want:   shows("y.png 20 1 1 1 a.nw a.nw"),
		},
		{
			name:   "a character and a shape set the size",
			source: "showcharacter; i=width; setshape 1,48,8; say2 #v(i) #v(width) #v(height);",
			want:   shows("2 3 0.5"),
		},
		{
			name:   "showcharacter makes it a character",
			source: "showcharacter;",
			want:   expect(true, func(_ *gametest.Rig, n *world.NPC) bool { return n.IsCharacter() }),
		},
		{
			name:   "a message cannot break its packet",
			source: "message Hi #K(10)you;",
			want:   shares(packet.NPCProp{ID: packet.NPCChat, Text: "Hi  you"}),
		},
		{
			name:   "a sound plays",
			source: "play ding.wav;",
			want: expect([]event.Played{{Sound: "ding.wav"}}, func(r *gametest.Rig, _ *world.NPC) []event.Played {
				return gametest.Events[event.Played](r)
			}),
		},
		{
			name:   "small steps add up and only changes are sent",
			source: "for (i=0;i<100;i++) x+=.01; y=y; dir=3; save[1]=300;",
			want: shares(
				packet.NPCProp{ID: packet.NPCHalfX, Number: int(11 * geom.TileSize)},
				packet.NPCProp{ID: packet.NPCExactX, Number: int(11 * geom.TileSize)},
				packet.NPCProp{ID: packet.NPCFacing, Number: int(geom.Right)},
				packet.NPCProp{ID: packet.NPCSave0 + 1, Number: 220},
			),
		},
		{
			name: "another NPC is changed",
			source: `npcs[1].x=4; with (npcs[1]) hide;
				say2 #v(npcscount) #v(npcs[1].x) #v(npcs[1].visible) #v(save[0]);`,
			want: shows("2 4 0 0"),
		},
		{
			name:   "a weapon's script knows that it is one",
			source: "if (isweapon) say2 weapon;",
			act:    carryScript,
			want:   shows("weapon"),
		},
	}
}
