package game_test

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"lintel/internal/base/geom"
	"lintel/internal/fixture"
	"lintel/internal/game"
	"lintel/internal/game/event"
	"lintel/internal/game/player"
	"lintel/internal/game/sim"
	"lintel/internal/level"
	"lintel/internal/net/packet"
)

// newArena has the player at 30, 30, leading a level with one baddy.
func newArena(t *testing.T, baddy packet.BaddyProps, patches ...fixture.Patch) (*rig, *sim.Baddy) {
	r := newYard(t, patches...)
	r.hear(1, packet.IsLeader{}, baddy)
	return r, inLevel[*sim.Baddy](r)[0]
}

// fight runs for a time, with hits on baddies passed back as GServer passes them to the leader.
func (r *rig) fight(ticks geom.Ticks) {
	for range ticks {
		for _, hurt := range only[packet.BaddyHurt](r.tick(0).Send) {
			r.server.send(hurt)
		}
	}
}

func reportedModes(sent []packet.FromClient) (modes []level.BaddyMode) {
	for _, p := range only[packet.BaddyProps](sent) {
		if mode, ok := p.Props.Find(packet.BaddyMode); ok {
			modes = append(modes, level.BaddyMode(mode.Number))
		}
	}
	return modes
}

func TestEachKindOfBaddyInItsFirstSeconds(t *testing.T) {
	type behaviour struct {
		// Tiles is how far it has come after a second.
		Tiles int
		Modes []level.BaddyMode
		Shots []packet.ShotKind
	}
	hunts := []level.BaddyMode{level.ModeHunt}
	for kind, want := range map[level.BaddyKind]behaviour{
		level.GraySoldier:     {4, hunts, nil},
		level.BlueSoldier:     {5, hunts, nil},
		level.RedSoldier:      {6, hunts, nil},
		level.ShootingSoldier: {4, hunts, []packet.ShotKind{packet.Arrow, packet.Arrow}},
		level.SwampSoldier:    {0, []level.BaddyMode{level.ModeLook, level.ModeSwampShot}, []packet.ShotKind{packet.Arrow}},
		level.Frog: {3, []level.BaddyMode{
			level.ModeLook, level.ModeFrogJump, level.ModeLook, level.ModeFrogJump,
		}, nil},
		level.Octopus:       {3, []level.BaddyMode{level.ModeOctopusShot, level.ModeWalk}, []packet.ShotKind{packet.Ball}},
		level.GoldenWarrior: {6, hunts, nil},
		level.Lizardon:      {6, hunts, nil},
		level.Dragon:        {6, hunts, []packet.ShotKind{packet.Fireball, packet.Fireball}},
	} {
		t.Run(kind.Name(), func(t *testing.T) {
			r, b := newArena(t, describedBaddy(1, kind, 30, 21))
			r.buttons = player.Unharmed
			r.run(0, geom.Second)
			got := behaviour{Tiles: (b.Pos.Y + geom.HalfTile).Tile() - 21}
			r.run(0, 2*geom.Second+5)
			got.Modes = reportedModes(r.sent)
			for _, shot := range only[packet.ArrowAdd](r.sent) {
				got.Shots = append(got.Shots, shot.Kind)
			}
			wantEqual(t, "its behaviour", want, got)
			if reports := len(only[packet.BaddyProps](r.sent)); reports > 31+len(got.Modes) {
				t.Errorf("it was reported %d times in 3 seconds", reports)
			}
		})
	}
}

func TestWhomABaddyHunts(t *testing.T) {
	status := func(bits int) packet.FromServer { return bobAt(10, 18, number(packet.Status, bits)) }
	for name, test := range map[string]struct {
		bob   packet.FromServer
		hunts bool
	}{
		"another player ahead": {bobAt(10, 18), true},
		"not one behind":       {bobAt(10, 5), false},
		"not one far ahead":    {bobAt(10, 25), false},
		"not a dead one":       {status(packet.StatusDead), false},
		"not a paused one":     {status(packet.StatusPaused), false},
		"not a hidden one":     {status(packet.StatusHidden), false},
	} {
		t.Run(name, func(t *testing.T) {
			r := newYard(t)
			r.hear(2, test.bob)
			r.hear(geom.Second/2, packet.IsLeader{}, describedBaddy(1, level.GraySoldier, 10, 10))
			wantEqual(t, "hunting", test.hunts, inLevel[*sim.Baddy](r)[0].Mode == level.ModeHunt)
		})
	}
}

func TestWhatStopsABaddy(t *testing.T) {
	for name, tile := range map[string]level.TileID{"a wall": fixture.Wall, "deep water": fixture.Water} {
		t.Run(name, func(t *testing.T) {
			r, b := newArena(t, describedBaddy(1, level.RedSoldier, 30, 21), fixture.Patch{Tile: tile, Y: 27, W: 64, H: 1})
			r.run(0, 2*geom.Second)
			wantEqual(t, "its position", geom.At(30, 24), b.Pos)
		})
	}
	t.Run("a gate", func(t *testing.T) {
		r, b := newArena(t, describedBaddy(1, level.RedSoldier, 30, 21))
		r.hear(2*geom.Second, npc(1, "-", 28, 27, "setshape 1,128,16;"))
		wantEqual(t, "its position", geom.At(30, 24), b.Pos)
	})
}

func TestABaddyHurtsByTouchAndNeverBlocks(t *testing.T) {
	for kind, left := range map[level.BaddyKind]int{level.GraySoldier: 5, level.Lizardon: 4} {
		t.Run(kind.Name(), func(t *testing.T) {
			r := newYard(t)
			r.hear(10, describedBaddy(1, kind, 30, 31))
			wantEqual(t, "half hearts", []int{left}, r.sentNumbers(packet.HalfHearts))
		})
	}
	t.Run("walking through", func(t *testing.T) {
		r := newYard(t)
		r.buttons = player.Unharmed
		r.hear(1, describedBaddy(1, level.Dragon, 30, 33))
		r.walk(6, geom.Down)
		wantEqual(t, "the position", geom.At(30, 36), r.game.Place().Pos)
	})
}

func TestABaddysLifeFromTheFirstHitToItsReturn(t *testing.T) {
	soldier := describedBaddy(1, level.GraySoldier, 30, 33, looking(geom.Up, geom.Up),
		packet.BaddyProp{ID: packet.BaddySight, Text: "Halt!"},
		packet.BaddyProp{ID: packet.BaddyOuch, Text: "Ow!"},
		packet.BaddyProp{ID: packet.BaddyAttack, Text: "Have at you!"})
	r, b := newArena(t, soldier)
	r.buttons = player.Unharmed
	var said []string
	play := func(ticks geom.Ticks) {
		for range ticks {
			r.fight(1)
			said = slices.Compact(append(said, b.Speech(r.game.Now())))
		}
	}
	play(20)
	r.commands = []game.Command{game.Swing{}}
	play(20)
	wantEqual(t, "its power", 1, b.Power)
	if knocked := b.Pos.Y - r.game.Place().Pos.Y; knocked < packet.MaxPush {
		t.Errorf("it was knocked only %v tiles away", knocked)
	}
	r.server.send(packet.BaddyHurt{Baddy: 1, Damage: 1}) // It still reels.
	play(80)
	wantEqual(t, "its power", 1, b.Power)
	r.commands = []game.Command{game.Swing{}}
	play(geom.Second)
	wantEqual(t, "its verses", []string{"Halt!", "Have at you!", "Ow!", "Have at you!", ""}, said)
	wantEqual(t, "its modes",
		[]level.BaddyMode{level.ModeHunt, level.ModeHurt, level.ModeHunt, level.ModeDying}, reportedModes(r.sent))
	wantEqual(t, "its look", sim.Look{}, b.Look(r.game.Now()))
	wantEqual(t, "its sounds", []event.Played{{Sound: "hit.wav"}, {Sound: "compudead.wav"}}, only[event.Played](r.events))
	r.hear(1, soldier)
	wantEqual(t, "its power on returning", 2, b.Power)
}

func TestWhoTellsOfAHitOnABaddy(t *testing.T) {
	arrow := packet.ArrowAdd{Pos: geom.At(4, 11.5), Dir: geom.Right, Kind: packet.Arrow, ByPlayer: true}
	baddysArrow := arrow
	baddysArrow.ByPlayer = false
	blast := fromBob(packet.Explosion{Pos: geom.At(10, 11), Radius: 1, Power: 1})
	for name, test := range map[string]struct {
		hit              packet.FromServer
		leader, follower int
	}{
		"a player's arrow": {fromBob(arrow), 1, 0},
		"a baddy's arrow":  {fromBob(baddysArrow), 0, 0},
		"a blast":          {blast, 1, 0},
		"another's sword":  {fromBob(packet.HitObjects{Damage: 1, Pos: geom.At(11, 12)}), 0, 0},
	} {
		t.Run(name, func(t *testing.T) {
			leader, _ := newArena(t, describedBaddy(1, level.Lizardon, 10, 10, inMode(level.ModeLook)))
			leader.hear(geom.Second/2, test.hit)
			wantEqual(t, "the leader's hits", test.leader, len(only[packet.BaddyHurt](leader.sent)))
			follower := newYard(t)
			follower.hear(geom.Second/2, describedBaddy(1, level.Lizardon, 10, 10), test.hit)
			wantEqual(t, "a follower's hits", test.follower, len(only[packet.BaddyHurt](follower.sent)))
		})
	}
	t.Run("none on a sunk swamp soldier", func(t *testing.T) {
		r, _ := newArena(t, describedBaddy(1, level.SwampSoldier, 10, 10, inMode(level.ModeLook)))
		r.hear(geom.Second/2, blast)
		wantEqual(t, "hits", 0, len(only[packet.BaddyHurt](r.sent)))
	})
}

func TestAFollowerGlidesAndThenTakesOver(t *testing.T) {
	r := newYard(t)
	r.hear(1, describedBaddy(1, level.RedSoldier, 10, 10, inMode(level.ModeHunt)))
	b := inLevel[*sim.Baddy](r)[0]
	for tick := range geom.Px(geom.Second) {
		if tick%6 == 0 {
			x := geom.At(10, 0).Add(geom.Offset{X: (tick + 6) * 96 / 60}).Coarse().X
			r.server.send(packet.BaddyProps{Baddy: 1, Props: []packet.BaddyProp{{ID: packet.BaddyX, Number: int(x)}}})
		}
		before := b.Pos.X
		r.tick(0)
		if step := b.Pos.X - before; step < 0 || step > 2 {
			t.Fatalf("it moves %d px on tick %d", step, tick)
		}
	}
	r.run(0, 10)
	wantEqual(t, "its position", geom.At(16, 10), b.Pos)
	wantEqual(t, "reports", 0, len(only[packet.BaddyProps](r.sent)))
	r.hear(2, packet.IsLeader{})
	wantEqual(t, "the new leader's first report", []level.BaddyMode{level.ModeLook}, reportedModes(r.sent))

	r.hear(2, blow(6))
	r.sent = nil
	r.run(0, 2*geom.Second)
	wantEqual(t, "reports by a dead leader", 0, len(only[packet.BaddyProps](r.sent)))

	r.hear(2, packet.IsLeader{}, packet.BaddyProps{Baddy: 1, Props: []packet.BaddyProp{{ID: packet.BaddyX}}})
	wantEqual(t, "leading, once another has reported", false, r.game.Player().IsLeader())
}

func TestBaddiesThatTheServerRunsAreOnlyShown(t *testing.T) {
	r, b := newArena(t, describedBaddy(1, level.GraySoldier, 30, 30, serverRun(), inMode(level.ModeHunt)))
	r.hear(geom.Second, npc(1, "-", 1, 1, "if (compusdied) say2 open;"), packet.BaddyHurt{Baddy: 1, Damage: 1})
	wantEqual(t, "its power", 2, b.Power)
	r.hear(geom.Second, describedBaddy(1, level.GraySoldier, 30, 30, serverRun(), inMode(level.ModeDead)))
	wantEqual(t, "reports", 0, len(only[packet.BaddyProps](r.sent)))
	wantEqual(t, "half hearts sent", nil, r.sentNumbers(packet.HalfHearts))
	wantEqual(t, "the gate", "open", r.game.Reading())
}

func TestAGateOpensOnArrivalOnlyIfTheFightIsOver(t *testing.T) {
	dead := func(id packet.BaddyID) packet.FromServer {
		return describedBaddy(id, level.Frog, 5, 50, inMode(level.ModeDead))
	}
	for _, gate := range []string{
		"if (playerenters) show; if (compuscount==0) hide;",
		"if (playerenters) show; if (compsdead) hide;",
	} {
		for name, test := range map[string]struct {
			baddies []packet.FromServer
			open    bool
		}{
			"all dead":       {[]packet.FromServer{dead(1), dead(2)}, true},
			"the last lives": {[]packet.FromServer{dead(1), describedBaddy(2, level.Frog, 5, 50)}, false},
		} {
			t.Run(gate+" "+name, func(t *testing.T) {
				for _, kind := range kinds() {
					// The level is known from before, so the player is in it long before its baddies.
					r := newStage(t, kind, 10)
					r.add(npc(1, "gate.png", 10, 10, gate), describedBaddy(9, level.Frog, 5, 50))
					r.server.warp(place("b.nw", 5, 12))
					r.add()
					r.server.baddies = test.baddies
					r.walk(3, geom.Up)
					r.settle()
					wantEqual(t, string(kind)+": the level", "a.nw", r.game.Level().Name)
					wantEqual(t, string(kind)+": open", test.open, r.game.Level().NPCs[0].Hidden)
					wantEqual(t, string(kind)+": baddies", 2, len(inLevel[*sim.Baddy](r)))
				}
			})
		}
	}
}

func TestTooManyBaddiesAreReportedOnce(t *testing.T) {
	r := newYard(t)
	for id := range packet.BaddyID(sim.MaxBaddies + 5) {
		r.server.send(describedBaddy(id, level.Frog, 5, 5))
	}
	r.run(0, 2)
	wantEqual(t, "baddies", sim.MaxBaddies, len(inLevel[*sim.Baddy](r)))
	wantEqual(t, "reports", 1, len(only[event.Skipped](r.events)))
}

func TestTheSeedDecidesWhereBaddiesGo(t *testing.T) {
	wander := func(seed game.Seed) []packet.FromClient {
		r, _ := newArena(t, describedBaddy(1, level.Octopus, 10, 10))
		r.facts.put(0, seed)
		r.run(0, 20*geom.Second)
		return r.sent
	}
	wantEqual(t, "the same seed", wander(1), wander(1))
	if cmp.Equal(wander(1), wander(2)) {
		t.Error("another seed gives the same walk")
	}
}

// BenchmarkBattle is a tick of a leader with 50 hunting baddies, 200 arrows and 100 players.
func BenchmarkBattle(b *testing.B) {
	const arrows = 200
	r := newStage(b, gserver3, 0)
	r.server.send(packet.IsLeader{})
	for i := range 50 {
		r.server.send(describedBaddy(packet.BaddyID(i+1), level.RedSoldier, float64(i+5), 32, inMode(level.ModeHunt)))
	}
	r.run(0, 2)
	for b.Loop() {
		now := int(r.game.Now())
		in := game.Input{Buttons: player.Unharmed}
		// The players walk to and fro, and each is heard of ten times a second.
		for i := now % 6; i < 100; i += 6 {
			x := float64(4+i/2) + float64(geom.Px(now/6%32-16).Abs())/2
			in.Packets = append(in.Packets, other(packet.PlayerID(i+2), "a.nw", geom.At(x, float64(26+i%2*14))))
		}
		flying := 0
		for e := range r.game.Entities(r.game.Level()) {
			if _, ok := e.(*sim.Shot); ok {
				flying++
			}
		}
		for i := flying; i < arrows; i++ {
			arrow := packet.ArrowAdd{Pos: geom.At(float64(i%40), float64(4+(now+i)%20)), Dir: geom.Right, ByPlayer: true}
			in.Packets = append(in.Packets, fromBob(arrow))
		}
		_, err := r.game.Step(in)
		fixture.Must(b, err)
	}
	for _, baddy := range inLevel[*sim.Baddy](r) {
		if b.N > 10 && baddy.Mode != level.ModeHunt {
			b.Fatalf("baddy %d is in mode %d", baddy.ID, baddy.Mode)
		}
	}
}
