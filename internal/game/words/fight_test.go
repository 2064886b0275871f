package words_test

import (
	"lintel/internal/base/geom"
	"lintel/internal/game"
	"lintel/internal/game/event"
	"lintel/internal/game/gametest"
	"lintel/internal/game/player"
	"lintel/internal/game/world"
	"lintel/internal/level"
	"lintel/internal/net/packet"
)

func hasHalfHearts(n int) expectation {
	return expect(n, func(r *gametest.Rig, _ *world.NPC) int { return r.Game.Player().HalfHearts })
}

// leavesAccountWith expects the last number that the server was sent for a prop.
func leavesAccountWith(id packet.PlayerKey, n int) expectation {
	return expect(n, func(r *gametest.Rig, _ *world.NPC) int {
		last := -1
		for _, p := range gametest.Read[packet.PlayerProps](r) {
			if prop, ok := p.Props.Find(id); ok {
				last = prop.Number
			}
		}
		return last
	})
}

// fires gives the player a default weapon and an arrow, and uses it.
func fires(weapon level.Item) func(*gametest.Rig) {
	return func(r *gametest.Rig) {
		r.Given(packet.ClearWeapons{}, packet.DefaultWeapon{Item: weapon})
		r.Given(packet.Set(packet.PlayerProp{ID: packet.Arrows, Number: 1}))
		r.Do(game.Fire{})
	}
}

func fightCases() []wordCase {
	return []wordCase{
		{
			name:   "a bomb reaches the NPC",
			source: "if (created) putbomb 1,10,12; if (exploded) say2 boom;",
			act:    waits(4 * geom.Second),
			want:   shows("boom"),
		},
		{
			name:   "the player's arrow hits it",
			source: "x=30.5; y=36; if (wasshot) say2 #v(shotbyplayer) #v(shotbybaddy) #p(0) #v(paramscount);",
			act:    fires(level.Bow),
			want:   shows("1 0 player 1"),
		},
		{
			name: "a trap's arrow hits it",
			source: `if (created) with (npcs[1]) { x=20; y=10; shootarrow left; }
				if (wasshooted && shotbybaddy) say2 ouch;`,
			want: shows("ouch"),
		},
		{
			name:   "hurt takes hearts",
			source: "if (created) hurt 2; if (playerhurt) { sleep .5; say2 #v(playerhearts); }",
			want:   shows("1.5"),
		},
		{
			name:   "hurt joined to its argument",
			source: "hurt1;",
			want:   hasHalfHearts(4),
		},
		{
			name:   "a negative hurt heals, up to the most",
			source: "hurt -20;",
			want:   hasHalfHearts(6),
		},
		{
			name:   "hurt comes after what was set before it",
			source: "playerhearts=3; hurt 1;",
			want:   leavesAccountWith(packet.HalfHearts, 5),
		},
		{
			name:   "the player dies",
			source: "if (created) hurt 1000; if (playerdies) say2 dead;",
			want:   shows("dead"),
		},
		{
			name: "a builder is not harmed",
			source: `if (playerchats) { hurt 9; hitplayer 0,9,0,0; playerhearts=0;
				playerfullhearts=1; putexplosion 1,30,31; }`,
			act: func(r *gametest.Rig) {
				r.Buttons = player.Unharmed
				r.Do(game.Say{Text: "now"})
			},
			want: hasHalfHearts(5),
		},
		{
			name:   "hitplayer hurts another",
			source: "hitplayer 1,3,0,10;",
			want:   sendsOnly(packet.HurtPlayer{Player: 5, Push: geom.Offset{X: 64}, Damage: 3, NPC: 1}),
		},
		{
			name: "hitnpc pushes a character, and leaves its hearts to its script",
			source: `if (created) { with (npcs[1]) { showcharacter; hearts=3; }
				hitnpc 1,3,0,22; say2 #v(npcs[1].hearts) #v(npcs[1].hurtdx) #v(npcs[1].hurtdy); }`,
			want: shows("3 1 0"),
		},
		{
			name:   "a script sets the push",
			source: "hurtdx=-5; hurtdy=5; say2 #v(hurtdx) #v(hurtdy);",
			want:   shows("-1 1"),
		},
		{
			name:   "hitobjects hits the player at a point",
			source: "hitobjects 2,31.5,32;",
			want:   allOf(hasHalfHearts(3), sendsOnly(packet.HitObjects{Damage: 2, Pos: geom.At(31.5, 32), NPC: 1})),
		},
		{
			name:   "explosions are held to the level",
			source: "putexplosion 2,50,50; putexplosion2 9,0,-5,99;",
			want: sendsOnly(
				packet.Explosion{Pos: geom.At(50, 50), Radius: 2, Power: 1},
				packet.Explosion{Pos: geom.At(0, 63.5), Power: 3},
			),
		},
		{
			name:   "spyfire",
			source: "spyfire 99,1;",
			want:   sendsOnly(packet.FireSpy{Length: 15, Power: 1}),
		},
		{
			name:   "shots start clear of the NPC",
			source: "shootarrow up; shootfireball left; shootfireblast 2; shootnukeright; shootnuke 3; shootball;",
			want: sendsOnly(
				packet.ArrowAdd{Pos: geom.At(10.5, 8), Dir: geom.Up, Kind: packet.Arrow},
				packet.ArrowAdd{Pos: geom.At(8, 10.5), Dir: geom.Left, Kind: packet.Fireball},
				packet.ArrowAdd{Pos: geom.At(10.5, 12), Dir: geom.Down, Kind: packet.Fireblast},
				packet.ArrowAdd{Pos: geom.At(12, 10.5), Dir: geom.Right, Kind: packet.Nuke},
				packet.ArrowAdd{Pos: geom.At(12, 10.5), Dir: geom.Right, Kind: packet.Nuke},
				packet.ArrowAdd{Pos: geom.At(10.5, 12), Dir: geom.Down, Kind: packet.Ball},
			),
		},
		{
			name:   "putleaps is heard, and not sent",
			source: "putleaps 5,30,30;",
			want:   allOf(emits(event.Played{Sound: "water.wav"}), sends()),
		},
		{
			name:   "zones",
			source: "noplayerkilling; sparringzone; say2 #v(nopkzone) #v(issparringzone);",
			want:   shows("1 1"),
		},
		{
			name: "what another player's arrow makes is left to them",
			source: `if (wasshot) { lay heart; timeout=.1; }
				if (timeout) { putnpc a.png,a.txt,1,1; say2 hit; }`,
			act: func(r *gametest.Rig) {
				arrow := packet.ArrowAdd{Pos: geom.At(14, 11.5), Dir: geom.Left, Kind: packet.Arrow, ByPlayer: true}
				r.Inject(packet.From[packet.ArrowAdd]{Player: 5, Packet: arrow})
			},
			want: allOf(shows("hit"), sends()),
		},
		{
			name:   "a flood of shots is cut short, and that is said",
			source: "for (i=0; i<300; i++) { shootarrow up; removearrow 0; }",
			want: expect(true, func(r *gametest.Rig, _ *world.NPC) bool {
				return len(gametest.Sent[packet.ArrowAdd](r)) < 300 && len(gametest.Events[event.Skipped](r)) > 0
			}),
		},
	}
}
