package words_test

import (
	"lintel/internal/base/geom"
	"lintel/internal/game"
	"lintel/internal/game/gametest"
	"lintel/internal/game/player"
	"lintel/internal/game/sim"
	"lintel/internal/game/world"
	"lintel/internal/net/packet"
)

// chatsWith has the server give the player props, after which they say something.
func chatsWith(props ...packet.PlayerProp) func(*gametest.Rig) {
	return func(r *gametest.Rig) {
		r.Given(packet.Set(props...))
		r.Do(game.Say{Text: "12 please"})
	}
}

func carryCases() []wordCase {
	var cases []wordCase
	for _, thing := range []packet.Carry{
		packet.CarryBush, packet.CarrySign, packet.CarryVase, packet.CarryStone, packet.CarryBlackStone,
	} {
		name := sim.CarryName(thing)
		cases = append(cases, wordCase{
			name:   "the player carries a " + name,
			source: "if (playerchats && carries" + name + ") say2 yes;",
			act:    chatsWith(thing.Prop()),
			want:   shows("yes"),
		}, wordCase{
			name: "another NPC throws a " + name,
			source: "if (created) with (npcs[1]) { x=10; y=13; dir=0; carryobject " + name + "; throwcarry; }" +
				"if (peltwith" + name + ") say2 yes;",
			want: shows("yes"),
		})
	}
	return cases
}

func handCases() []wordCase {
	return []wordCase{
		{
			name: "an NPC is carried, thrown and lands",
			source: `if (created) { x=30.5; y=33; canbecarried; }
				if (playerchats) this.held=carriesnpc+carrying; if (wasthrown) say2 #v(this.held);`,
			act: func(r *gametest.Rig) {
				r.Do(game.Grab{}, game.Say{Text: "up"})
				r.Run(0, geom.Second)
				r.Do(game.Grab{})
			},
			want: shows("2"),
		},
		{
			name: "a thrown NPC pelts another",
			source: `if (created) { x=30.5; y=38; with (npcs[1]) { x=30.5; y=33; canbecarried; } }
				if (waspelt) say2 #v(peltwithnpc) #v(peltwithbush);`,
			act: func(r *gametest.Rig) {
				r.Do(game.Grab{}, game.Say{Text: "up"})
				r.Run(0, geom.Second)
				r.Do(game.Grab{})
			},
			want: shows("1 0"),
		},
		{
			name:   "an NPC is pushed",
			source: "if (created) { x=30.5; y=33; canbepushed; } if (waspushed) say2 #v(y);",
			act: func(r *gametest.Rig) {
				r.Run(geom.SetOf(geom.Down), sim.ShoveTime+5)
			},
			want: shows("34"),
		},
		{
			name:   "an NPC is pulled",
			source: "if (created) { x=30.5; y=33; canbepulled; } if (waspulled) say2 #v(y);",
			act: func(r *gametest.Rig) {
				r.Buttons = player.GrabButton
				r.Run(geom.SetOf(geom.Up), sim.ShoveTime+5)
			},
			want: shows("32"),
		},
		{
			name:   "handling is taken back",
			source: "canbecarried; canbepushed; canbepulled; cannotbecarried; cannotbepushed; cannotbepulled;",
			want:   expect(0, func(_ *gametest.Rig, npc *world.NPC) world.Handling { return npc.Handling }),
		},
		{
			name:   "the player's hands are emptied",
			source: "if (playerchats) { takeplayercarry; say2 #v(carrying); }",
			act:    chatsWith(packet.CarryVase.Prop()),
			want:   shows("0"),
		},
		{
			name:   "a horse is left standing",
			source: "puthorse pony.png,5,6;",
			want:   sendsOnly(packet.HorseAdd{Pos: geom.At(5, 6), Dir: geom.Down, Image: "pony.png"}),
		},
		{
			name:   "the player's horse is taken",
			source: "if (playerchats) { a=playeronhorse; takeplayerhorse; say2 #v(a) #v(playeronhorse); }",
			act:    chatsWith(packet.Named(packet.Horse, "pony.png")),
			want:   shows("1 0"),
		},
		{
			name:   "touching another NPC",
			source: "with (npcs[1]) { x=30.5; y=27; } if (playertouchsother) say2 other;",
			act:    walks(2, geom.Up),
			want:   shows("other"),
		},
		{
			name:   "the keys of the hands",
			source: "if (playerchats) say2 #v(keydown(4)) #v(keydown(5)) #v(keydown(6));",
			act: func(r *gametest.Rig) {
				r.Buttons = player.WeaponButton | player.GrabButton
				r.Do(game.Say{Text: "now"})
			},
			want: shows("1 0 1"),
		},
	}
}
