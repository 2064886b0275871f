package game_test

import (
	"fmt"
	"slices"
	"testing"

	"lintel/internal/base/geom"
	"lintel/internal/fixture"
	"lintel/internal/game"
	"lintel/internal/game/actors"
	"lintel/internal/game/event"
	"lintel/internal/game/outbox"
	"lintel/internal/level"
	"lintel/internal/net/packet"
	"lintel/internal/script/gs1"
)

func TestAScriptedDoorIsFetchedAheadAndPredicted(t *testing.T) {
	for _, kind := range kinds() {
		t.Run(string(kind), func(t *testing.T) {
			r := newStage(t, kind, 12)
			r.add(npc(1, "door.png", 30.5, 27, "if (playertouchsme) setlevel2 m_1_0.nw,5,9;"))
			r.walk(3, geom.Up)
			r.want(place("m_1_0.nw", 5, 8), entered("m_1_0.nw", 5, 9))
			r.settle()
			want := []packet.LevelWarp{{Level: "m_1_0.nw", Pos: geom.At(5, 9)}}
			wantEqual(t, "the warps", want, only[packet.LevelWarp](r.sent))
		})
	}
}

func TestARefusedScriptedWarpPutsThePlayerBackAndWaitsForANewTouch(t *testing.T) {
	r := newStage(t, gserver3, 3)
	r.add(npc(1, "door.png", 30.5, 27, "if (playertouchsme) setlevel gone.nw;"))
	r.walk(30, geom.Up)
	r.want(place("a.nw", 30, 28), failed("gone.nw"))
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
			r := newStage(t, gserver3, 0)
			r.facts.put(0, game.ImageSize{Name: "BIG.png", Size: geom.Offset{X: 32, Y: 53}})
			r.add(npc(1, "big.png", 30.5, 20, c.source))
			r.run(0, 2*geom.Second)
			r.walk(15, geom.Up)
			wantEqual(t, "y", geom.FromTiles(c.y), r.game.Place().Pos.Y)
		})
	}
}

func TestNoNPCBlocksWhereScriptsAreWithheld(t *testing.T) {
	r := newStage(t, gserver3, 0)
	r.facts.put(0, game.ScriptsWithheld{})
	r.add(npc(1, "door.png", 30.5, 20, ""))
	r.walk(15, geom.Up)
	r.want(place("a.nw", 30, 15))
}

func TestAGateShutsItsLinkUntilThePasswordIsSaid(t *testing.T) {
	r := newStage(t, gserver3, 0)
	r.add(npc(1, "gate.png", 40, 20, "if (playersays(open sesame)) hide;"))
	r.walk(9.5, geom.Right)
	r.walk(12, geom.Up)
	r.do(game.Say{Text: "please"})
	r.walk(1, geom.Up)
	if r.game.StateOf(r.game.Level(), r.game.Level().Links.All()[0]) != game.Barred {
		t.Error("the link is not barred")
	}
	r.want(place("a.nw", 39.5, 21))
	r.do(game.Say{Text: "Open Sesame"})
	r.tick(geom.SetOf(geom.Up))
	r.want(place("b.nw", 5, 5), entered("b.nw", 5, 5))
}

func TestEachEventComesOnce(t *testing.T) {
	r := newStage(t, gserver3, 0)
	r.add(npc(1, "x.png", 30.5, 27, `
		if (created) addstring l,created;
		if (playerenters) addstring l,enters;
		else if (playertouchsme) { addstring l,touch; freezeplayer .2; say 9; }
		else if (washit) { addstring l,hit; say2 Ouch; }
		else if (playerendsreading) addstring l,read;
		else if (playerchats) { addstring l,#c; setlevel2 b.nw,5,5; }`))
	r.walk(20, geom.Up)
	r.do(game.Swing{})
	r.do(game.Dismiss{})
	r.do(game.Say{Text: "bye"})
	r.run(0, geom.Second)
	r.walk(3, geom.Down)
	flags := only[packet.FlagSet](r.sent)
	want := packet.FlagSet{Name: "l", Value: "created,enters,touch,hit,read,bye,enters"}
	wantEqual(t, "the last flag", want, flags[len(flags)-1])
}

func TestArrivingOnAnNPCDoesNotTouchIt(t *testing.T) {
	r := newStage(t, gserver3, 0)
	pad := func(to int) string {
		return fmt.Sprintf("setshape 1,32,32; dontblock; if (playertouchsme) { setlevel2 a.nw,%d,30; freezeplayer .1; }", to)
	}
	r.add(npc(1, "-", 35, 31, pad(48)), npc(2, "-", 50, 31, pad(33)))
	r.walk(10, geom.Right)
	if len(r.story()) != 1 {
		t.Errorf("got %+v", r.story())
	}
}

func TestWhoseTimersRun(t *testing.T) {
	const clock = "if (timeout) x++; if (created || timeout) timeout=.1;"
	const afterChat = "if (timeout) x++; if (playerchats || timeout) timeout=.1;"
	for name, c := range map[string]struct {
		leader bool
		source string
		// x is where the NPC ends, and packets how often the server is told.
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
			r := newStage(t, gserver3, 0)
			if c.leader {
				r.server.send(packet.IsLeader{})
			}
			r.server.send(npc(1, "x.png", 10, 10, c.source))
			r.tick(0)
			r.do(game.Say{Text: "go"})
			r.run(0, geom.Second)
			wantEqual(t, "x", geom.FromTiles(c.x), r.game.Level().NPCs[0].Pos.X)
			wantEqual(t, "packets", c.packets, len(only[packet.NPCProps](r.sent)))
		})
	}
}

func TestLeadershipEndsOnLeaving(t *testing.T) {
	r := newStage(t, gserver3, 2)
	r.add(packet.IsLeader{}, npc(1, "-", 1, 1, `
		if (playerchats) setlevel2 b.nw,5,5;
		if (playerenters) { sleep 1; say2 #v(isleader); }`))
	r.do(game.Say{Text: "go"})
	r.settle()
	r.walk(2.5, geom.Down)
	r.run(0, 2*geom.Second)
	if r.game.Reading() != "0" {
		t.Errorf("in %v, isleader is %q", r.game.Place(), r.game.Reading())
	}
}

func TestASleepThatThePlayerLeftEndsWithoutMovingThem(t *testing.T) {
	r := newStage(t, gserver3, 0)
	r.add(npc(1, "x.png", 1, 1, "if (playerchats) { hide; setlevel2 b.nw,5,5; sleep 1; show; setlevel2 b.nw,5,5; }"))
	r.do(game.Say{Text: "go"})
	r.walk(2.5, geom.Down)
	r.run(0, 2*geom.Second)
	if r.game.Place().Level != "a.nw" || r.game.Level().NPCs[0].Hidden {
		t.Errorf("after %+v the door is hidden: %v", r.story(), r.game.Level().NPCs[0].Hidden)
	}
}

func TestSettingTheTimeoutCancelsASleep(t *testing.T) {
	r := newStage(t, gserver3, 0)
	r.add(npc(1, "-", 1, 1, "if (created) { sleep 3; say2 woke; } if (playerchats) timeout=0;"))
	r.do(game.Say{Text: "stop"})
	r.run(0, 4*geom.Second)
	if r.game.Reading() != "" {
		t.Error("it woke")
	}
}

func TestWeaponsGoEverywhereAndNeighboursAreNotEntered(t *testing.T) {
	r := newRig(t, gserver3, isles(t), place(segment(1, 1), 60, 30), 0)
	r.settle()
	neighbour := npc(1, "-", 3, 3, "if (playerenters) setstring seen,#v(playerx<x); if (created) set made;")
	neighbour.Props = append(neighbour.Props,
		packet.NPCProp{ID: packet.NPCMapColumn, Number: 2},
		packet.NPCProp{ID: packet.NPCMapRow, Number: 1},
	)
	weapon := packet.WeaponAdd{Name: "-log", Props: []packet.NPCProp{scriptOf("if (playerenters) setstring in,#L;")}}
	r.server.send(neighbour, weapon)
	r.walk(6, geom.Right)
	want := []packet.FlagSet{
		{Name: "in", Value: string(segment(1, 1))},
		{Name: "made"},
		{Name: "in", Value: string(segment(2, 1))},
		{Name: "seen", Value: "1"},
	}
	wantEqual(t, "the flags", want, only[packet.FlagSet](r.sent))
}

func TestAMapThatOnlyAScriptKnowsIsCrossedByWarp(t *testing.T) {
	world := newAtlas(t, fixture.Gmap("m", 2, 1))
	clear(world.maps)
	r := newRig(t, gserver3, world, place("m_0_0.nw", 60, 30), 2)
	r.settle()
	r.add(npc(1, "-", 1, 1, "loadmap m;"))
	r.walk(6, geom.Right)
	r.settle()
	r.want(place("m_1_0.nw", 2, 30), crossed("m_1_0.nw"))
}

func TestTheSwordCutsBushes(t *testing.T) {
	board := fixture.Board()
	for i, id := range []level.TileID{0x002, 0x003, 0x1A4, 0x1A5, 0x002, 0x003} {
		board[20*64+30+i] = id
		board[21*64+30+i] = id + 16
	}
	r := newRig(t, gserver3, newAtlas(t, fixture.Files{"a.nw": fixture.NW(board)}), place("a.nw", 30.5, 25), 0)
	r.walk(8, geom.Up)
	r.do(game.Swing{})
	r.walk(8, geom.Up)
	want := []packet.BoardModify{
		{Rect: geom.Rect{X: 30, Y: 20, W: 2, H: 2}, Tiles: []level.TileID{0x2A5, 0x2A6, 0x2B5, 0x2B6}},
		{Rect: geom.Rect{X: 32, Y: 20, W: 2, H: 2}, Tiles: []level.TileID{0x2A7, 0x2A8, 0x2B7, 0x2B8}},
	}
	wantEqual(t, "the changes", want, only[packet.BoardModify](r.sent))
	if r.game.Place().Pos.Y > geom.FromTiles(18) {
		t.Errorf("the player is held up at %v", r.game.Place())
	}
}

func TestABadScriptStopsOnlyItsOwnNPC(t *testing.T) {
	r := newStage(t, gserver3, 0)
	r.server.send(
		npc(1, "-", 1, 2, "x=1;\nif (x >) hide;"),
		npc(2, "-", 3, 4, "while (true) i++;"),
		npc(3, "-", 5, 6, "juggle up; say2 fine;"),
	)
	r.tick(0)
	wantEqual(t, "the sign", "fine", r.game.Reading())
	wantEqual(t, "the words lacking", []string{"juggle"}, r.lackingWords())
	r.run(0, 2*geom.Second)
	const endless = "it ran for 1000000 steps without a sleep, so this may be an endless loop"
	want := []actors.Fault{
		{Owner: "NPC at 1, 2 in a.nw", Err: &gs1.Error{Line: 2, Cause: `expected a value, but found ")"`}},
		{Owner: "NPC at 3, 4 in a.nw", Err: &gs1.Error{Line: 1, Cause: endless}},
	}
	wantEqual(t, "the faults", want, slices.Collect(r.game.Scripts().Faults()))
	wantEqual(t, "the message", `NPC at 1, 2 in a.nw, line 2: expected a value, but found ")"`, want[0].Error())
	wantEqual(t, "the scripts stopped", 1, len(only[event.ScriptStopped](r.events)))
	wantEqual(t, "the statements skipped", 1, len(only[event.StatementSkipped](r.events)))
	r.add(npc(1, "-", 1, 2, "say2 mended;"))
	if r.game.Reading() != "mended" || r.game.Level().NPCs[0].Stopped {
		t.Error("a new script does not start afresh")
	}
}

func TestBusyScriptsShareATicksBudgetFairly(t *testing.T) {
	r := newStage(t, gserver3, 0)
	for id := range packet.NPCID(50) {
		r.server.send(npc(id, "-", 0, 0, "while (true) { i++; this.n++; if (this.n==1) y=1; }"))
	}
	r.run(0, 20)
	r.server.send(npc(99, "-", 0, 1, "say2 #v(i);"))
	r.run(0, 20)
	var turns int
	if _, err := fmt.Sscan(r.game.Reading(), &turns); err != nil || turns > 40*actors.TickSteps/10 {
		t.Errorf("the loops turned %q times", r.game.Reading())
	}
	for _, npc := range r.game.Level().NPCs {
		if npc.Pos.Y != geom.TileSize {
			t.Fatalf("NPC %d had no turn", npc.ID)
		}
	}
}

func TestAScriptCannotFloodTheServer(t *testing.T) {
	const seconds = 10
	r := newStage(t, gserver3, 0)
	r.server.send(packet.IsLeader{}, npc(1, "-", 1, 1, `timeout=.05; n++;
		for (i=0;i<50;i++) {
			set f#v(n)_#v(i); board[i]=n; updateboard i,0,1,1; x=i; setplayerprop #c,#v(i); loadmap m#v(n)_#v(i);
		}
		setlevel2 a.nw,n%9,5;`))
	fetched := 0
	for range seconds * geom.Second {
		fetched += len(r.tick(0).Fetch)
	}
	warps := len(only[packet.LevelWarp](r.sent))
	most := outbox.PacketBurst + seconds*60 + 3*warps + 5
	if len(r.sent) > most || warps > 10+2*seconds || warps < 10 || fetched > 66 {
		t.Errorf("it sent %d packets with %d warps, and fetched %d maps", len(r.sent), warps, fetched)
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
			r := newStage(b, gserver3, 0)
			r.server.send(packet.IsLeader{})
			for id := range c.npcs {
				const setUp = "if (created) { showcharacter; dontblock; }"
				r.server.send(npc(id, "x.png", float64(id%30*2), float64(id/30%30*2), setUp+c.source))
			}
			r.run(0, geom.Second)
			b.ReportAllocs()
			for b.Loop() {
				if _, err := r.game.Step(game.Input{}); err != nil {
					b.Fatal(err)
				}
			}
			// Scripts that fell behind would seem quick.
			for s := range r.game.Scripts().Scripts() {
				if runs := s.Lately(); c.source == steps && r.game.Now()-runs[len(runs)-1].Last > geom.Second/20 {
					b.Fatalf("an NPC last walked on tick %d of %d", runs[len(runs)-1].Last, r.game.Now())
				}
			}
		})
	}
}
