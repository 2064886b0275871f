package game_test

import (
	"lintel/internal/base/geom"
	"lintel/internal/game"
	"lintel/internal/game/world"
	"lintel/internal/level"
	"lintel/internal/net/packet"
)

// describedBaddy is a baddy as GServer 3 describes it, facing down. Later props replace the usual ones.
func describedBaddy(id packet.BaddyID, kind level.BaddyKind, x, y float64, more ...packet.BaddyProp) packet.BaddyProps {
	pos := geom.At(x, y)
	p := packet.BaddyProps{Baddy: id, Props: []packet.BaddyProp{
		{ID: packet.BaddyX, Number: int(pos.X)},
		{ID: packet.BaddyY, Number: int(pos.Y)},
		{ID: packet.BaddyType, Number: int(kind)},
		{ID: packet.BaddyPower, Number: kind.Power(), Text: string(kind.Image())},
		inMode(kind.StartMode()),
		looking(geom.Down, geom.Down),
	}}
	for _, prop := range more {
		p.Props = p.Props.With(prop)
	}
	return p
}

func inMode(mode level.BaddyMode) packet.BaddyProp {
	return packet.BaddyProp{ID: packet.BaddyMode, Number: int(mode)}
}

func looking(body, head geom.Dir) packet.BaddyProp {
	return packet.BaddyProp{ID: packet.BaddyFacing, Number: int(body + 4*head)}
}

// serverRun is the prop by which pygserver shows that it runs a baddy. No client then moves it.
func serverRun() packet.BaddyProp { return packet.BaddyProp{ID: packet.BaddyOwnID} }

func baddyCases() []wordCase {
	// A dead one, a frog and a dragon stand still. The player then speaks.
	standing := func(r *rig) {
		r.server.send(
			describedBaddy(3, level.Dragon, 50, 40.5, serverRun(), inMode(level.ModeHunt), looking(geom.Left, geom.Left)),
			describedBaddy(1, level.GraySoldier, 5, 50, inMode(level.ModeDead)),
			describedBaddy(2, level.Frog, 40, 50, serverRun()),
		)
		r.run(0, 2)
		r.do(game.Say{Text: "go"})
	}
	killed := func(r *rig) {
		r.server.send(describedBaddy(1, level.Frog, 5, 50), packet.BaddyHurt{Baddy: 1, Damage: 1})
	}
	sent := func(want ...packet.FromClient) expectation {
		return expect(want, func(r *rig, _ *world.NPC) []packet.FromClient {
			var about []packet.FromClient
			for _, p := range overTheWire(r.t, r.sent) {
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
			act: func(r *rig) {
				r.server.send(describedBaddy(1, level.Frog, 5, 50))
				r.do(game.Say{Text: "go"})
				r.server.send(packet.BaddyProps{Baddy: 1, Props: []packet.BaddyProp{inMode(level.ModeDead)}})
			},
			want: shows("0"),
		},
	}
}
