package game_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"lintel/internal/base/geom"
	"lintel/internal/fixture"
	"lintel/internal/game"
	"lintel/internal/game/actors"
	"lintel/internal/game/event"
	"lintel/internal/game/gametest"
	"lintel/internal/game/outbox"
	"lintel/internal/level"
	"lintel/internal/net/packet"
	"lintel/internal/script/gs1"
)

func TestAScriptedDoorIsFetchedAheadAndPredicted(t *testing.T) {
	for _, kind := range gametest.Dialects() {
		t.Run(string(kind), func(t *testing.T) {
			r := gametest.Enter(t, kind, gametest.StageWorld(t), 12)
			r.Given(gametest.DescribedNPC(1, "door.png", 30.5, 27, "if (playertouchsme) setlevel2 m_1_0.nw,5,9;"))
			r.Walk(3, geom.Up)
			r.Want(gametest.Place("m_1_0.nw", 5, 8), gametest.Entered("m_1_0.nw", 5, 9))
			r.Settle()
			want := []packet.LevelWarp{{Level: "m_1_0.nw", Pos: geom.At(5, 9)}}
			gametest.Equal(t, "the warps", want, gametest.Sent[packet.LevelWarp](r))
		})
	}
}

func TestARefusedScriptedWarpPutsThePlayerBackAndWaitsForANewTouch(t *testing.T) {
	door := gametest.NPC("door.png", 30.5, 27, "if (playertouchsme) setlevel gone.nw;")
	r := gametest.Enter(t, gametest.Preview, gametest.StageWorld(t, door), 3)
	r.Walk(30, geom.Up)
	r.Want(gametest.Place("a.nw", 30, 28), gametest.Failed("gone.nw"))
}

func TestAnNPCBlocksByItsImageOrShapeToThePixel(t *testing.T) {
	for name, c := range map[string]struct {
		source string
		// y is how far up the player gets.
		y float64
	}{
		"its image":           {"", 22.3125},
		"a shape":             {"setshape 1,32,17;", 20.0625},
		"a character":         {"showcharacter;", 22},
		"a part of its image": {"setimgpart big.png,0,0,32,8;", 19.5},
		"a missing image":     {"setimg missing.png;", 21},
		"not blocking":        {"dontblock;", 15},
		"hidden":              {"hide;", 15},
		"no image":            {"setimg -;", 15},
		"a slip":              {"if (", 22.3125},
		"GS2":                 {"function onCreated() {}", 15},
		"an endless loop":     {"while (true) {}", 15},
	} {
		t.Run(name, func(t *testing.T) {
			r := gametest.NewStage(t)
			r.Facts = []game.Fact{game.ImageSize{Name: "BIG.png", Size: geom.Offset{X: 32, Y: 53}}}
			r.AddToLevel(gametest.NPC("big.png", 30.5, 20, c.source))
			r.Given()
			r.Run(0, 2*geom.Second)
			r.Walk(15, geom.Up)
			gametest.Equal(t, "y", geom.FromTiles(c.y), r.Game.Place().Pos.Y)
		})
	}
}

func TestNoNPCBlocksWhereScriptsAreWithheld(t *testing.T) {
	r := gametest.NewStage(t)
	r.Facts = []game.Fact{game.ScriptsWithheld{}}
	r.AddToLevel(gametest.NPC("door.png", 30.5, 20, ""))
	r.Given()
	r.Walk(15, geom.Up)
	r.Want(gametest.Place("a.nw", 30, 15))
}

func TestAGateShutsItsLinkUntilThePasswordIsSaid(t *testing.T) {
	r := gametest.NewStage(t, gametest.NPC("gate.png", 40, 20, "if (playersays(open sesame)) hide;"))
	r.Walk(9.5, geom.Right)
	r.Walk(12, geom.Up)
	r.Do(game.Say{Text: "please"})
	r.Walk(1, geom.Up)
	if r.Game.StateOf(r.Game.Level(), r.Game.Level().Links.All()[0]) != game.Barred {
		t.Error("the link is not barred")
	}
	r.Want(gametest.Place("a.nw", 39.5, 21))
	r.Do(game.Say{Text: "Open Sesame"})
	r.Tick(geom.SetOf(geom.Up))
	r.Want(gametest.Place("b.nw", 5, 5), gametest.Entered("b.nw", 5, 5))
}

func TestEachEventComesOnce(t *testing.T) {
	r := gametest.NewStage(t, gametest.NPC("x.png", 30.5, 27, `
		if (created) addstring l,created;
		if (playerenters) addstring l,enters;
		else if (playertouchsme) { addstring l,touch; freezeplayer .2; say 9; }
		else if (washit) { addstring l,hit; say2 Ouch; }
		else if (playerendsreading) addstring l,read;
		else if (playerchats) { addstring l,#c; setlevel2 b.nw,5,5; }`))
	r.Walk(20, geom.Up)
	r.Do(game.Swing{})
	r.Do(game.Dismiss{})
	r.Do(game.Say{Text: "bye"})
	r.Run(0, geom.Second)
	r.Walk(3, geom.Down)
	flags := gametest.Sent[packet.FlagSet](r)
	want := packet.FlagSet{Name: "l", Value: "created,enters,touch,hit,read,bye,enters"}
	gametest.Equal(t, "the last flag", want, flags[len(flags)-1])
}

func TestArrivingOnAnNPCDoesNotTouchIt(t *testing.T) {
	r := gametest.NewStage(t)
	pad := func(to int) string {
		return fmt.Sprintf("setshape 1,32,32; dontblock; if (playertouchsme) { setlevel2 a.nw,%d,30; freezeplayer .1; }", to)
	}
	r.AddToLevel(gametest.NPC("-", 35, 31, pad(48)), gametest.NPC("-", 50, 31, pad(33)))
	r.Given()
	r.Walk(10, geom.Right)
	if len(r.Story()) != 1 {
		t.Errorf("got %+v", r.Story())
	}
}

func TestWhoseTimersRun(t *testing.T) {
	const clock = "if (timeout) x++; if (created || timeout) timeout=.1;"
	const afterChat = "if (timeout) x++; if (playerchats || timeout) timeout=.1;"
	for name, c := range map[string]struct {
		leader bool
		source string
		// x is where the NPC ends, and packets is how many times the server is told that it has moved.
		x       float64
		packets int
	}{
		"the leader's runs and is shared":      {leader: true, source: clock, x: 20, packets: 10},
		"another's does not run":               {source: clock, x: 10},
		"timereverywhere runs unshared":        {source: "timereverywhere;" + clock, x: 20},
		"one that the player starts is shared": {source: afterChat, x: 20, packets: 10},
		"a sleep ends unshared":                {source: "while (created) { sleep .1; x++; }", x: 20},
	} {
		t.Run(name, func(t *testing.T) {
			r, leader := gametest.NewFollower(t)
			if c.leader {
				leader.Leave()
			}
			r.AddToLevel(gametest.NPC("x.png", 10, 10, c.source))
			r.Tick(0)
			r.Do(game.Say{Text: "go"})
			r.Run(0, geom.Second)
			gametest.Equal(t, "x", geom.FromTiles(c.x), r.Game.Level().NPCs[0].Pos.X)
			gametest.Equal(t, "packets", c.packets, len(gametest.Sent[packet.NPCProps](r)))
		})
	}
}

func TestLeadershipEndsOnLeaving(t *testing.T) {
	teller := gametest.NPC("-", 1, 1, `
		if (playerchats) setlevel2 b.nw,5,5;
		if (playerenters) { sleep 1; say2 #v(isleader); }`)
	r := gametest.Enter(t, gametest.Preview, gametest.StageWorld(t, teller), 2)
	r.Preview.AddPuppet() // The lead passes to the puppet when the player leaves.
	r.Do(game.Say{Text: "go"})
	r.Settle()
	r.Walk(2.5, geom.Down)
	r.Run(0, 2*geom.Second)
	if r.Game.Reading() != "0" {
		t.Errorf("in %v, isleader is %q", r.Game.Place(), r.Game.Reading())
	}
}

func TestASleepThatThePlayerLeftEndsWithoutMovingThem(t *testing.T) {
	door := "if (playerchats) { hide; setlevel2 b.nw,5,5; sleep 1; show; setlevel2 b.nw,5,5; }"
	r := gametest.NewStage(t, gametest.NPC("x.png", 1, 1, door))
	r.Do(game.Say{Text: "go"})
	r.Walk(2.5, geom.Down)
	r.Run(0, 2*geom.Second)
	if r.Game.Place().Level != "a.nw" || r.Game.Level().NPCs[0].Hidden {
		t.Errorf("after %+v the door is hidden: %v", r.Story(), r.Game.Level().NPCs[0].Hidden)
	}
}

func TestSettingTheTimeoutCancelsASleep(t *testing.T) {
	r := gametest.NewStage(t, gametest.NPC("-", 1, 1, "if (created) { sleep 3; say2 woke; } if (playerchats) timeout=0;"))
	r.Do(game.Say{Text: "stop"})
	r.Run(0, 4*geom.Second)
	if r.Game.Reading() != "" {
		t.Error("it woke")
	}
}

func TestWeaponsGoEverywhereAndNeighboursAreNotEntered(t *testing.T) {
	r := gametest.New(t, gametest.Preview, gametest.Isles(t), gametest.Place(gametest.Segment(1, 1), 60, 30), 0)
	r.Settle()
	source := "if (playerenters) setstring seen,#v(playerx<x); if (created) set made;"
	neighbour := gametest.DescribedNPC(1, "-", 3, 3, source)
	neighbour.Props = append(neighbour.Props,
		packet.NPCProp{ID: packet.NPCMapColumn, Number: 2},
		packet.NPCProp{ID: packet.NPCMapRow, Number: 1},
	)
	logger := gametest.Script("if (playerenters) setstring in,#L;")
	weapon := packet.WeaponAdd{Name: "-log", Props: []packet.NPCProp{logger}}
	r.Inject(neighbour, weapon)
	r.Walk(6, geom.Right)
	want := []packet.FlagSet{
		{Name: "in", Value: string(gametest.Segment(1, 1))},
		{Name: "made"},
		{Name: "in", Value: string(gametest.Segment(2, 1))},
		{Name: "seen", Value: "1"},
	}
	gametest.Equal(t, "the flags", want, gametest.Sent[packet.FlagSet](r))
}

func TestAMapThatOnlyAScriptKnowsIsCrossedByWarp(t *testing.T) {
	world := gametest.NewWorld(t, fixture.Gmap("m", 2, 1))
	r := gametest.New(t, gametest.GServer3, world, gametest.Place("m_0_0.nw", 60, 30), 2)
	clear(r.Imitation.Maps)
	r.Settle()
	r.Given(gametest.DescribedNPC(1, "-", 1, 1, "loadmap m;"))
	r.Walk(6, geom.Right)
	r.Settle()
	r.Want(gametest.Place("m_1_0.nw", 2, 30), gametest.Crossed("m_1_0.nw"))
}

func TestTheSwordCutsBushes(t *testing.T) {
	board := fixture.Board()
	for i, id := range []level.TileID{0x002, 0x003, 0x1A4, 0x1A5, 0x002, 0x003} {
		board[20*64+30+i] = id
		board[21*64+30+i] = id + 16
	}
	world := gametest.NewWorld(t, fixture.Files{"a.nw": fixture.NW(board)})
	r := gametest.New(t, gametest.Preview, world, gametest.Place("a.nw", 30.5, 25), 0)
	r.Walk(8, geom.Up)
	r.Do(game.Swing{})
	r.Walk(8, geom.Up)
	want := []packet.BoardModify{
		{Rect: geom.Rect{X: 30, Y: 20, W: 2, H: 2}, Tiles: []level.TileID{0x2A5, 0x2A6, 0x2B5, 0x2B6}},
		{Rect: geom.Rect{X: 32, Y: 20, W: 2, H: 2}, Tiles: []level.TileID{0x2A7, 0x2A8, 0x2B7, 0x2B8}},
	}
	gametest.Equal(t, "the changes", want, gametest.Sent[packet.BoardModify](r))
	if r.Game.Place().Pos.Y > geom.FromTiles(18) {
		t.Errorf("the player is held up at %v", r.Game.Place())
	}
}

func TestABadScriptStopsOnlyItsOwnNPC(t *testing.T) {
	r := gametest.NewStage(t)
	r.AddToLevel(
		gametest.NPC("-", 1, 2, "x=1;\nif (x >) hide;"),
		gametest.NPC("-", 3, 4, "while (true) i++;"),
		gametest.NPC("-", 5, 6, "juggle up; say2 fine;"),
	)
	r.Tick(0)
	gametest.Equal(t, "the sign", "fine", r.Game.Reading())
	gametest.Equal(t, "the words lacking", []string{"juggle"}, r.LackingWords())
	r.Run(0, 2*geom.Second)
	const endless = "it ran for 1000000 steps without a sleep, so this may be an endless loop"
	want := []actors.Fault{
		{Owner: "NPC at 1, 2 in a.nw", Err: &gs1.Error{Line: 2, Cause: `expected a value, but found ")"`}},
		{Owner: "NPC at 3, 4 in a.nw", Err: &gs1.Error{Line: 1, Cause: endless}},
	}
	gametest.Equal(t, "the faults", want, slices.Collect(r.Game.Scripts().Faults()))
	gametest.Equal(t, "the message", `NPC at 1, 2 in a.nw, line 2: expected a value, but found ")"`, want[0].Error())
	gametest.Equal(t, "the scripts stopped", 1, len(gametest.Events[event.ScriptStopped](r)))
	gametest.Equal(t, "the statements skipped", 1, len(gametest.Events[event.StatementSkipped](r)))
	r.Given(gametest.DescribedNPC(1, "-", 1, 2, "say2 mended;"))
	if r.Game.Reading() != "mended" || r.Game.Level().NPCs[0].Stopped {
		t.Error("a new script does not start afresh")
	}
}

func TestBusyScriptsShareATicksBudgetFairly(t *testing.T) {
	r := gametest.NewStage(t)
	busy := gametest.NPC("-", 0, 0, "while (true) { i++; this.n++; if (this.n==1) y=1; }")
	r.AddToLevel(strings.Repeat(busy, 50))
	r.Run(0, 20)
	r.Inject(gametest.DescribedNPC(99, "-", 0, 1, "say2 #v(i);"))
	r.Run(0, 20)
	var turns int
	if _, err := fmt.Sscan(r.Game.Reading(), &turns); err != nil || turns > 40*actors.TickSteps/10 {
		t.Errorf("the loops turned %q times", r.Game.Reading())
	}
	for _, npc := range r.Game.Level().NPCs {
		if npc.Pos.Y != geom.TileSize {
			t.Fatalf("NPC %d had no turn", npc.ID)
		}
	}
}

func TestAScriptCannotFloodTheServer(t *testing.T) {
	const seconds = 10
	r := gametest.NewStage(t)
	r.AddToLevel(gametest.NPC("-", 1, 1, `timeout=.05; n++;
		for (i=0;i<50;i++) {
			set f#v(n)_#v(i); board[i]=n; updateboard i,0,1,1; x=i; setplayerprop #c,#v(i); loadmap m#v(n)_#v(i);
		}
		setlevel2 a.nw,n%9,5;`))
	fetched := 0
	for range seconds * geom.Second {
		fetched += len(r.Tick(0).Fetch)
	}
	warps := len(gametest.Sent[packet.LevelWarp](r))
	most := outbox.PacketBurst + seconds*60 + 3*warps + 5
	if len(r.Sent) > most || warps > 10+2*seconds || warps < 10 || fetched > 66 {
		t.Errorf("it sent %d packets with %d warps, and fetched %d maps", len(r.Sent), warps, fetched)
	}
}

func BenchmarkScripts(b *testing.B) {
	const (
		steps = `if (created || timeout) {
			if (this.steps <= 0) { dir = int(random(0,4)); this.steps = 20; }
			if (!onwall(x+1.5+vecx(dir)*2, y+2+vecy(dir)*2)) { x += vecx(dir)/4; y += vecy(dir)/4; }
			this.steps--;
			timeout = 0.05;
		}`
		moves = `if (created || movementfinished) { this.d = int(random(0,4)); move vecx(this.d)*3,vecy(this.d)*3,1,28; }`
	)
	for _, c := range []struct {
		name, source string
		npcs         packet.NPCID
	}{{"npcs=100", steps, 100}, {"npcs=1000", steps, 1000}, {"moves=1000", moves, 1000}} {
		b.Run(c.name, func(b *testing.B) {
			r := gametest.NewStage(b)
			for id := range c.npcs {
				const setUp = "if (created) { showcharacter; dontblock; }"
				r.Inject(gametest.DescribedNPC(id, "x.png", float64(id%30*2), float64(id/30%30*2), setUp+c.source))
			}
			r.Run(0, geom.Second)
			b.ReportAllocs()
			for b.Loop() {
				if _, err := r.Game.Step(game.Input{}); err != nil {
					b.Fatal(err)
				}
			}
			// Every script must have kept up, since one that fell behind would make the tick seem quick.
			for s := range r.Game.Scripts().Scripts() {
				if runs := s.Lately(); c.source == steps && r.Game.Now()-runs[len(runs)-1].Last > geom.Second/20 {
					b.Fatalf("an NPC last walked on tick %d of %d", runs[len(runs)-1].Last, r.Game.Now())
				}
			}
		})
	}
}
