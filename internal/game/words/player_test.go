package words_test

import (
	"lintel/internal/base/geom"
	"lintel/internal/game"
	"lintel/internal/game/gametest"
	"lintel/internal/game/player"
	"lintel/internal/game/world"
	"lintel/internal/level"
	"lintel/internal/net/packet"
)

func stands(at level.Place, facing geom.Dir) expectation {
	return allOf(
		expect(at, func(r *gametest.Rig, _ *world.NPC) level.Place { return r.Game.Place() }),
		expect(facing, func(r *gametest.Rig, _ *world.NPC) geom.Dir { return r.Game.Walker().Facing }),
	)
}

// chatsHolding has the player say something while keys are down.
func chatsHolding(held geom.DirSet, buttons player.Buttons) func(*gametest.Rig) {
	return func(r *gametest.Rig) {
		r.Buttons = buttons
		r.Commands = []game.Command{game.Say{Text: "now"}}
		r.Tick(held)
		r.Buttons = 0
	}
}

func playerCases() []wordCase {
	return []wordCase{
		{
			name:   "setlevel keeps the position",
			source: "setlevel b.nw;",
			want:   stands(gametest.Place("b.nw", 30, 30), geom.Down),
		},
		{
			name:   "the position may be set before and after setlevel",
			source: "playerx=1; setlevel b.nw; playery=playerx+1; playerdir=5;",
			want:   stands(gametest.Place("b.nw", 1, 2), geom.Left),
		},
		{
			name:   "setlevel2 clamps the position",
			source: "setlevel2 b.nw,-3,99; setplayerdir up;",
			want:   stands(gametest.Place("b.nw", 0, 63.5), geom.Up),
		},
		{
			name:   "setlevel2 finds the segment of a gmap",
			source: "setlevel2 m.gmap,70,5;",
			want:   stands(gametest.Place("m_1_0.nw", 6, 5), geom.Down),
		},
		{
			name:   "the player is moved within the level",
			source: "playerx+=.5; playery=900;",
			want:   stands(gametest.Place("a.nw", 30.5, 63.5), geom.Down),
		},
		{
			name: "a frozen player does nothing else",
			source: `freezeplayer 2;
				say2 #v(playerfreezetime) #v(playeronline) #v(playerreading) #v(playerswimming) #v(keydown(up));`,
			want: shows("2 1 0 0 0"),
		},
		{
			name:   "the player swims",
			source: "if (created) setlevel2 a.nw,5,0.5; if (playerchats) say2 #v(playerswimming);",
			act: func(r *gametest.Rig) {
				r.Settle()
				r.Do(game.Say{Text: "splash"})
			},
			want: shows("1"),
		},
		{
			name:   "the player reads",
			source: "if (created) say 0; if (playerchats) say2 #v(playerreading);",
			act:    does(game.Say{Text: "hello"}),
			want:   shows("1"),
		},
		{
			name:   "keydown reads the directions",
			source: "if (playerchats) say2 #v(keydown(up)) #v(keydown(left)) #v(keydown(3)) #v(keydown(5));",
			act:    chatsHolding(geom.SetOf(geom.Right), 0),
			want:   shows("0 0 1 0"),
		},
		{
			name:   "keydown(5) reads the sword's button",
			source: "if (playerchats) say2 #v(keydown(up)) #v(keydown(4)) #v(keydown(5)) #v(keydown(6));",
			act:    chatsHolding(0, player.SwordButton),
			want:   shows("0 0 1 0"),
		},
		{
			name:   "say shows a level's sign",
			source: "say 0;",
			want:   shows("Welcome"),
		},
		{
			name:   "say2 takes a sign's codes",
			source: "say2 Caf\xe9#b#u #v(playersays(x)+playersays2(x)) #v(playerhearts)/#v(playerfullhearts);",
			want:   shows("Café\n↑ 0 2.5/3"),
		},
		{
			name:   "playersays takes the whole chat and playersays2 a part",
			source: "say2 #v(playersays(open sesame)) #v(playersays(sesame)) #v(playersays2(sesame));",
			act:    does(game.Say{Text: "Open Sesame"}),
			want:   shows("1 0 1"),
		},
		{
			name:   "rupees are spent",
			source: "playerrupees-=5;",
			want:   sends(packet.Set(packet.PlayerProp{ID: packet.Rupees, Number: 7})),
		},
		{
			name:   "weapons come and go",
			source: "say2 #v(hasweapon(bow)) #v(hasweapon(axe)) #v(isweapon) #v(isleader);",
			want:   shows("1 0 0 1"),
		},
		{
			name: "other players can only be read",
			source: `with (getplayer(BOB)) { playerx=1; setlevel b.nw; i=playerx; }
				say2 #v(playerscount) #v(i) #v(players[1].y) #c(1) #n(1) #a;`,
			want: shows("2 9 8 hi Bob alice"),
		},
	}
}
