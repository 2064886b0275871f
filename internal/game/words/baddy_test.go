package words_test

import (
	"lintel/internal/base/geom"
	"lintel/internal/game"
	"lintel/internal/game/gametest"
	"lintel/internal/game/world"
	"lintel/internal/level"
	"lintel/internal/net/packet"
)

func baddyCases() []wordCase {
	// standing gives the level a dead soldier, and a frog and a dragon that stand still. The player then speaks.
	standing := func(r *gametest.Rig) {
		r.Inject(
			gametest.DescribedBaddy(3, level.Dragon, 50, 40.5, gametest.ServerRun(),
				gametest.InMode(level.ModeHunt), gametest.Looking(geom.Left, geom.Left)),
			gametest.DescribedBaddy(1, level.GraySoldier, 5, 50, gametest.InMode(level.ModeDead)),
			gametest.DescribedBaddy(2, level.Frog, 40, 50, gametest.ServerRun()),
		)
		r.Run(0, 2)
		r.Do(game.Say{Text: "go"})
	}
	killed := func(r *gametest.Rig) {
		r.Inject(gametest.DescribedBaddy(1, level.Frog, 5, 50), packet.BaddyHurt{Baddy: 1, Damage: 1})
	}
	sent := func(want ...packet.FromClient) expectation {
		return expect(want, func(r *gametest.Rig, _ *world.NPC) []packet.FromClient {
			var about []packet.FromClient
			for _, p := range gametest.OverTheWire(r.T, r.Sent) {
				switch p.(type) {
				case packet.BaddyAdd, packet.BaddyHurt:
					about = append(about, p)
				}
			}
			return about
		})
	}
	return []wordCase{
		{name: "the last baddy dies", source: "if (compusdied) say2 open;", act: killed, want: shows("open")},
		{
			name:   "a test of compsdead runs on arriving, with none there, and again when the last dies",
			source: "if (compsdead) n++; say2 #v(n);",
			act:    killed,
			want:   shows("2"),
		},
		{
			name:   "the living are counted and found",
			source: "if (playerchats) say2 #v(compuscount) #v(compsdead) #v(testcompu(51,42)) #v(testcompu(6,52));",
			act:    standing,
			want:   shows("2 0 1 -1"),
		},
		{
			name: "a baddy's members",
			source: "if (playerchats) with (compus[1]) " +
				"say2 #v(compux) #v(compuy) #v(computype) #v(compudir) #v(compuheaddir) #v(compupower) #v(compumode);",
			act:  standing,
			want: shows("50 40.5 9 1 1 8 2"),
		},
		{
			name:   "members after a dot",
			source: "if (playerchats) say2 #v(compus[0].x) #v(compus[0].type) #v(compus[2].x) #v(compus[-1].x);",
			act:    standing,
			want:   shows("40 5 0 0"),
		},
		{
			name:   "baddies are added",
			source: "if (created) { putcomp Spider,x,12.5; putcomp 2,1,1; putnewcomp dragon,-3,4,white.gif,5; }",
			act: func(r *gametest.Rig) { // Living baddies are reported for ever, so they are killed.
				r.Run(0, 2)
				for id := range packet.BaddyID(3) {
					r.Inject(packet.BaddyHurt{Baddy: id + 1, Damage: 9})
				}
			},
			want: sent(
				packet.BaddyAdd{Pos: geom.At(10, 12.5), Type: 6, Power: 1, Image: "baddyoctopus.png"},
				packet.BaddyAdd{Pos: geom.At(1, 1), Type: 2, Power: 4, Image: "baddyred.png"},
				packet.BaddyAdd{Pos: geom.At(0, 4), Type: 9, Power: 5, Image: "white.gif"},
			),
		},
		{
			name:   "a baddy is hit",
			source: "if (playerchats) { hitcompu 1,3,40,42.5; hitcompu 7,1,0,0; }",
			act:    standing,
			want:   sent(packet.BaddyHurt{Baddy: 3, Push: geom.Offset{X: 64}, Damage: 3}),
		},
		{
			name:   "removing them is not beating them",
			source: "if (playerchats) { removecompus; say2 #v(compuscount); } if (compusdied) say2 open;",
			act: func(r *gametest.Rig) {
				r.Inject(gametest.DescribedBaddy(1, level.Frog, 5, 50))
				r.Do(game.Say{Text: "go"})
				r.Inject(packet.BaddyProps{Baddy: 1, Props: []packet.BaddyProp{gametest.InMode(level.ModeDead)}})
			},
			want: shows("0"),
		},
	}
}
