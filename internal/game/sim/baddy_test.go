package sim_test

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"lintel/internal/base/geom"
	"lintel/internal/fixture"
	"lintel/internal/game"
	"lintel/internal/game/event"
	"lintel/internal/game/gametest"
	"lintel/internal/game/player"
	"lintel/internal/game/sim"
	"lintel/internal/level"
	"lintel/internal/net/packet"
)

// addBaddy adds a baddy to the file of the player's level, and plays until it has come. Any more props are ones that no
// file can give it, so the game is sent them as part of a second description.
func addBaddy(r *gametest.Rig, kind level.BaddyKind, x, y float64, more ...packet.BaddyProp) *sim.Baddy {
	r.AddToLevel(gametest.Baddy(kind, x, y))
	if len(more) > 0 {
		r.Inject(gametest.DescribedBaddy(1, kind, x, y, more...))
	}
	r.Tick(0)
	return gametest.InLevel[*sim.Baddy](r)[0]
}

func reportedModes(sent []packet.FromClient) (modes []level.BaddyMode) {
	for _, p := range gametest.Only[packet.BaddyProps](sent) {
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
			r := gametest.NewYard(t)
			b := addBaddy(r, kind, 30, 21)
			r.Buttons = player.Unharmed
			r.Run(0, geom.Second)
			got := behaviour{Tiles: (b.Pos.Y + geom.HalfTile).Tile() - 21}
			r.Run(0, 2*geom.Second+5)
			got.Modes = reportedModes(r.Sent)
			for _, shot := range gametest.Sent[packet.ArrowAdd](r) {
				got.Shots = append(got.Shots, shot.Kind)
			}
			gametest.Equal(t, "its behaviour", want, got)
			if reports := len(gametest.Sent[packet.BaddyProps](r)); reports > 31+len(got.Modes) {
				t.Errorf("it was reported %d times in 3 seconds", reports)
			}
		})
	}
}

func TestWhomABaddyHunts(t *testing.T) {
	status := func(bits int) packet.FromServer { return gametest.BobAt(10, 18, gametest.Number(packet.Status, bits)) }
	for name, test := range map[string]struct {
		bob   packet.FromServer
		hunts bool
	}{
		"another player ahead": {gametest.BobAt(10, 18), true},
		"not one behind":       {gametest.BobAt(10, 5), false},
		"not one far ahead":    {gametest.BobAt(10, 25), false},
		"not a dead one":       {status(packet.StatusDead), false},
		"not a paused one":     {status(packet.StatusPaused), false},
		"not a hidden one":     {status(packet.StatusHidden), false},
	} {
		t.Run(name, func(t *testing.T) {
			r := gametest.NewYard(t)
			r.Hear(2, test.bob)
			b := addBaddy(r, level.GraySoldier, 10, 10)
			r.Run(0, geom.Second/2-1)
			gametest.Equal(t, "hunting", test.hunts, b.Mode == level.ModeHunt)
		})
	}
}

func TestWhatStopsABaddy(t *testing.T) {
	for name, tile := range map[string]level.TileID{"a wall": fixture.Wall, "deep water": fixture.Water} {
		t.Run(name, func(t *testing.T) {
			r := gametest.NewTiledYard(t, fixture.Board(fixture.Patch{Tile: tile, Y: 27, W: 64, H: 1}))
			b := addBaddy(r, level.RedSoldier, 30, 21)
			r.Run(0, 2*geom.Second)
			gametest.Equal(t, "its position", geom.At(30, 24), b.Pos)
		})
	}
	t.Run("a gate", func(t *testing.T) {
		r := gametest.NewYard(t, gametest.NPC("-", 28, 27, "setshape 1,128,16;"))
		b := addBaddy(r, level.RedSoldier, 30, 21)
		r.Run(0, 2*geom.Second)
		gametest.Equal(t, "its position", geom.At(30, 24), b.Pos)
	})
}

func TestABaddyHurtsByTouchAndNeverBlocks(t *testing.T) {
	for kind, left := range map[level.BaddyKind]int{level.GraySoldier: 5, level.Lizardon: 4} {
		t.Run(kind.Name(), func(t *testing.T) {
			r, _ := gametest.NewFollower(t)
			addBaddy(r, kind, 30, 31)
			r.Run(0, 9)
			gametest.Equal(t, "half hearts", []int{left}, r.SentNumbers(packet.HalfHearts))
		})
	}
	t.Run("walking through", func(t *testing.T) {
		r, _ := gametest.NewFollower(t)
		r.Buttons = player.Unharmed
		addBaddy(r, level.Dragon, 30, 33)
		r.Walk(6, geom.Down)
		gametest.Equal(t, "the position", geom.At(30, 36), r.Game.Place().Pos)
	})
}

func TestABaddysLifeFromTheFirstHitToItsReturn(t *testing.T) {
	r := gametest.NewYard(t)
	b := addBaddy(r, level.GraySoldier, 30, 33, gametest.Looking(geom.Up, geom.Up),
		packet.BaddyProp{ID: packet.BaddySight, Text: "Halt!"},
		packet.BaddyProp{ID: packet.BaddyOuch, Text: "Ow!"},
		packet.BaddyProp{ID: packet.BaddyAttack, Text: "Have at you!"})
	r.Buttons = player.Unharmed
	var said []string
	play := func(ticks geom.Ticks) {
		for range ticks {
			r.Tick(0)
			// A baddy looks round only every few ticks, so its silence before the first verse is left out.
			if verse := b.Speech(r.Game.Now()); verse != "" || said != nil {
				said = slices.Compact(append(said, verse))
			}
		}
	}
	play(20)
	r.Commands = []game.Command{game.Swing{}}
	play(20)
	gametest.Equal(t, "its power", 1, b.Power)
	if knocked := b.Pos.Y - r.Game.Place().Pos.Y; knocked < packet.MaxPush {
		t.Errorf("it was knocked only %v tiles away", knocked)
	}
	r.Inject(packet.BaddyHurt{Baddy: 1, Damage: 1}) // It is still reeling, so this does no harm.
	play(80)
	gametest.Equal(t, "its power", 1, b.Power)
	r.Commands = []game.Command{game.Swing{}}
	play(geom.Second)
	gametest.Equal(t, "its verses", []string{"Halt!", "Have at you!", "Ow!", "Have at you!", ""}, said)
	gametest.Equal(t, "its modes",
		[]level.BaddyMode{level.ModeHunt, level.ModeHurt, level.ModeHunt, level.ModeDying}, reportedModes(r.Sent))
	gametest.Equal(t, "its look", sim.Look{}, b.Look(r.Game.Now()))
	sounds := []event.Played{{Sound: "hit.wav"}, {Sound: "compudead.wav"}}
	gametest.Equal(t, "its sounds", sounds, gametest.Events[event.Played](r))
	for waited := geom.Ticks(0); b.Mode == level.ModeDead && waited < 70*geom.Second; waited++ {
		r.Tick(0)
	}
	gametest.Equal(t, "its power on returning", 2, b.Power)
}

func TestABaddyThatNeverHuntsLooksRoundAfterAHit(t *testing.T) {
	r := gametest.NewYard(t)
	b := addBaddy(r, level.Octopus, 10, 10, packet.BaddyProp{ID: packet.BaddyPower, Number: 2})
	r.Hear(2*geom.Second, packet.BaddyHurt{Baddy: 1, Damage: 1})
	modes := reportedModes(r.Sent)
	if hurt := slices.Index(modes, level.ModeHurt); hurt < 0 || hurt == len(modes)-1 || modes[hurt+1] != level.ModeLook {
		t.Errorf("its modes were %v", modes)
	}
	gametest.Equal(t, "its power", 1, b.Power)
}

func TestWhoTellsOfAHitOnABaddy(t *testing.T) {
	arrow := packet.ArrowAdd{Pos: geom.At(4, 11.5), Dir: geom.Right, Kind: packet.Arrow, ByPlayer: true}
	baddysArrow := arrow
	baddysArrow.ByPlayer = false
	blast := gametest.FromBob(packet.Explosion{Pos: geom.At(10, 11), Radius: 1, Power: 1})
	for name, test := range map[string]struct {
		hit              packet.FromServer
		leader, follower int
	}{
		"a player's arrow": {gametest.FromBob(arrow), 1, 0},
		"a baddy's arrow":  {gametest.FromBob(baddysArrow), 0, 0},
		"a blast":          {blast, 1, 0},
		"another's sword":  {gametest.FromBob(packet.HitObjects{Damage: 1, Pos: geom.At(11, 12)}), 0, 0},
	} {
		t.Run(name, func(t *testing.T) {
			leader := gametest.NewYard(t)
			addBaddy(leader, level.Lizardon, 10, 10, gametest.InMode(level.ModeLook))
			leader.Hear(geom.Second/2, test.hit)
			gametest.Equal(t, "the leader's hits", test.leader, len(gametest.Sent[packet.BaddyHurt](leader)))
			follower, _ := gametest.NewFollower(t, gametest.Baddy(level.Lizardon, 10, 10))
			follower.Hear(geom.Second/2, test.hit)
			gametest.Equal(t, "a follower's hits", test.follower, len(gametest.Sent[packet.BaddyHurt](follower)))
		})
	}
	t.Run("none on a sunk swamp soldier", func(t *testing.T) {
		r := gametest.NewYard(t)
		addBaddy(r, level.SwampSoldier, 10, 10, gametest.InMode(level.ModeLook))
		r.Hear(geom.Second/2, blast)
		gametest.Equal(t, "hits", 0, len(gametest.Sent[packet.BaddyHurt](r)))
	})
}

func TestAFollowerGlidesAndThenTakesOver(t *testing.T) {
	r, leader := gametest.NewFollower(t, gametest.Baddy(level.RedSoldier, 10, 10))
	leader.Send(packet.BaddyProps{Baddy: 1, Props: []packet.BaddyProp{gametest.InMode(level.ModeHunt)}})
	r.Tick(0)
	b := gametest.InLevel[*sim.Baddy](r)[0]
	for tick := range geom.Px(geom.Second) {
		if tick%6 == 0 {
			x := geom.At(10, 0).Add(geom.Offset{X: (tick + 6) * 96 / 60}).Coarse().X
			leader.Send(packet.BaddyProps{Baddy: 1, Props: []packet.BaddyProp{{ID: packet.BaddyX, Number: int(x)}}})
		}
		before := b.Pos.X
		r.Tick(0)
		if step := b.Pos.X - before; step < 0 || step > 2 {
			t.Fatalf("it moves %d px on tick %d", step, tick)
		}
	}
	r.Run(0, 10)
	gametest.Equal(t, "its position", geom.At(16, 10), b.Pos)
	gametest.Equal(t, "reports", 0, len(gametest.Sent[packet.BaddyProps](r)))
	leader.Leave()
	r.Run(0, 2)
	gametest.Equal(t, "the new leader's first report", []level.BaddyMode{level.ModeLook}, reportedModes(r.Sent))

	r.Hear(2, blow(6))
	r.Sent = nil
	r.Run(0, 2*geom.Second)
	gametest.Equal(t, "reports by a dead leader", 0, len(gametest.Sent[packet.BaddyProps](r)))

	r.Hear(2, packet.IsLeader{}, packet.BaddyProps{Baddy: 1, Props: []packet.BaddyProp{{ID: packet.BaddyX}}})
	gametest.Equal(t, "leading, once another has reported", false, r.Game.Player().IsLeader())
}

func TestBaddiesThatTheServerRunsAreOnlyShown(t *testing.T) {
	r := gametest.NewYard(t, gametest.NPC("-", 1, 1, "if (compusdied) say2 open;"))
	r.Hear(1, gametest.DescribedBaddy(1, level.GraySoldier, 30, 30, gametest.ServerRun(), gametest.InMode(level.ModeHunt)))
	b := gametest.InLevel[*sim.Baddy](r)[0]
	r.Hear(geom.Second, packet.BaddyHurt{Baddy: 1, Damage: 1})
	gametest.Equal(t, "its power", 2, b.Power)
	dead := gametest.DescribedBaddy(1, level.GraySoldier, 30, 30, gametest.ServerRun(), gametest.InMode(level.ModeDead))
	r.Hear(geom.Second, dead)
	gametest.Equal(t, "reports", 0, len(gametest.Sent[packet.BaddyProps](r)))
	gametest.Equal(t, "half hearts sent", nil, r.SentNumbers(packet.HalfHearts))
	gametest.Equal(t, "the gate", "open", r.Game.Reading())
}

// leaveAFight returns a rig whose player has gone to b.nw, from a.nw with a gate and some frogs. When they come back,
// the server will describe two frogs, in the given modes.
func leaveAFight(t *testing.T, kind gametest.Kind, gate string, modes [2]level.BaddyMode) *gametest.Rig {
	const oneWay = 10
	frog := gametest.Baddy(level.Frog, 5, 50)
	stage := gametest.StageWorld(t, gametest.NPC("gate.png", 10, 10, gate), frog, frog)
	r := gametest.New(t, kind, stage, gametest.Place("a.nw", 30, 30), oneWay)
	var leader *gametest.Puppet
	if kind == gametest.Preview {
		leader = r.Preview.AddPuppet()
	} else { // An imitation sends no NPC or baddy of a file.
		r.Inject(gametest.DescribedNPC(1, "gate.png", 10, 10, gate), gametest.DescribedBaddy(9, level.Frog, 5, 50))
	}
	r.Given()
	r.Warp(gametest.Place("b.nw", 5, 12))
	r.Given()
	for i, mode := range modes {
		id := packet.BaddyID(i + 1)
		if kind == gametest.Preview {
			leader.Send(packet.BaddyProps{Baddy: id, Props: []packet.BaddyProp{gametest.InMode(mode)}})
		} else {
			described := gametest.DescribedBaddy(id, level.Frog, 5, 50, gametest.InMode(mode))
			r.Imitation.Extras = append(r.Imitation.Extras, described)
		}
	}
	return r
}

func TestAGateOpensOnArrivalOnlyIfTheFightIsOver(t *testing.T) {
	for _, gate := range []string{
		"if (playerenters) show; if (compuscount==0) hide;",
		"if (playerenters) show; if (compsdead) hide;",
	} {
		for name, test := range map[string]struct {
			modes [2]level.BaddyMode
			open  bool
		}{
			"all dead":       {[...]level.BaddyMode{level.ModeDead, level.ModeDead}, true},
			"the last lives": {[...]level.BaddyMode{level.ModeDead, level.Frog.StartMode()}, false},
		} {
			t.Run(gate+" "+name, func(t *testing.T) {
				for _, kind := range gametest.Dialects() {
					// The game remembers the level, so the player is back in it long before its baddies are described.
					r := leaveAFight(t, kind, gate, test.modes)
					r.Walk(3, geom.Up)
					r.Settle()
					gametest.Equal(t, string(kind)+": the level", "a.nw", r.Game.Level().Name)
					gametest.Equal(t, string(kind)+": open", test.open, r.Game.Level().NPCs[0].Hidden)
					gametest.Equal(t, string(kind)+": baddies", 2, len(gametest.InLevel[*sim.Baddy](r)))
				}
			})
		}
	}
}

func TestTooManyBaddiesAreReportedOnce(t *testing.T) {
	r, _ := gametest.NewFollower(t)
	for id := range packet.BaddyID(sim.MaxBaddies + 5) {
		r.Inject(gametest.DescribedBaddy(id, level.Frog, 5, 5))
	}
	r.Run(0, 2)
	gametest.Equal(t, "baddies", sim.MaxBaddies, len(gametest.InLevel[*sim.Baddy](r)))
	gametest.Equal(t, "reports", 1, len(gametest.Events[event.Skipped](r)))
}

func TestTheSeedDecidesWhereBaddiesGo(t *testing.T) {
	wander := func(seed game.Seed) []packet.FromClient {
		r := gametest.NewYard(t)
		addBaddy(r, level.Octopus, 10, 10)
		r.Facts = []game.Fact{seed}
		r.Run(0, 20*geom.Second)
		return r.Sent
	}
	gametest.Equal(t, "the same seed", wander(1), wander(1))
	if cmp.Equal(wander(1), wander(2)) {
		t.Error("another seed gives the same walk")
	}
}
