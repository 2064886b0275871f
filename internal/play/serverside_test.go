package play_test

import (
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"lintel/internal/base/geom"
	"lintel/internal/fixture"
	"lintel/internal/game"
	"lintel/internal/game/event"
	"lintel/internal/game/sim"
	"lintel/internal/level"
	"lintel/internal/server"
	"lintel/internal/server/host"
)

// The tests here play against the preview while it answers as GServer 4 does with its NPC server.

// shareServerSide starts such a server on some files, with no players yet.
func shareServerSide(t *testing.T, files fixture.Files, start level.Place) *sharedServer {
	t.Helper()
	t.Parallel()
	return share(t, files.FS(), server.Options{ServerSide: true, Start: start})
}

// pass plays on for a time.
func (p *player) pass(ticks geom.Ticks) {
	p.t.Helper()
	end := p.Game.Now() + ticks
	p.until("time to pass", func() bool { return p.Game.Now() >= end })
}

// warpTo warps as a script's door does, and waits for the answer.
func (p *player) warpTo(to level.Place) {
	p.t.Helper()
	p.tick(0, game.GoTo{Place: to})
	p.until("the warp", func() bool { return p.Game.Settled() && p.Game.Level().Name == to.Level })
}

// untilTimersRun waits until the level's first NPC, which must be a ticker, has shown several numbers.
func (p *player) untilTimersRun(what string) {
	p.t.Helper()
	p.until("the ticker", func() bool { return len(p.Game.Level().NPCs) > 0 })
	ticker := p.Game.Level().NPCs[0]
	var seen []string
	p.until("timers "+what, func() bool {
		seen = slices.Compact(append(seen, ticker.Chat))
		return len(seen) > 4
	})
}

func entitiesOf[E sim.Entity](p *player) (found []E) {
	for e := range p.Game.Entities(p.Game.Level()) {
		if match, ok := e.(E); ok {
			found = append(found, match)
		}
	}
	return found
}

// ticker is an NPC that counts up in its chat while its timer runs.
const ticker = "NPC - 5 5\nif (playerenters || timeout) { this.n++; message #v(this.n); timeout=0.05; }\nNPCEND\n"

func TestAServersWarpToADistantSegmentAsksForItsBoard(t *testing.T) {
	far := fixture.Segment("m", 4, 0)
	shared := shareServerSide(t, fixture.Gmap("m", 5, 1), level.Place{Level: "m_0_0.nw", Pos: geom.At(30, 30)})
	p := shared.login("alice")
	p.until("the neighbour", func() bool { return p.Game.World().Find("m_1_0.nw").Arrived() })
	p.tick(0, game.Say{Text: "warpto 20 21 " + far})
	p.until("the far segment", func() bool { return p.Game.Level().Name.String() == far })
	if last := p.events[len(p.events)-1].(event.Entered); last.Waited > geom.Second || last.Place.Pos != geom.At(20, 21) {
		t.Errorf("it arrived as %+v", last)
	}
}

func TestTimersRunForEveryPlayerAndEachSeesOneShot(t *testing.T) {
	trap := "NPC a.png 5 50\nif (playerenters) timeout=0.2; if (timeout) shootarrow 3;\nNPCEND\n"
	shared := shareServerSide(t, fixture.Files{"a.nw": fixture.Field() + ticker + trap}, atStart())
	alice := shared.login("alice")
	bob := shared.login("bob")
	for _, p := range []*player{alice, bob, alice} {
		p.untilTimersRun("for each")
		p.pass(geom.Second / 3)
		if shots := entitiesOf[*sim.Shot](p); len(shots) != 1 {
			t.Errorf("%s sees %d shots", p.Game.Player().Account, len(shots))
		}
	}
}

func TestTheLeadOutlastsADeath(t *testing.T) {
	pit := "NPC - 9 9\nif (playerchats) playerhearts=0;\nNPCEND\n"
	shared := shareServerSide(t, fixture.Files{"a.nw": fixture.Field() + ticker + pit + "BADDY 2 60 5\nBADDYEND\n"},
		atStart())
	p := shared.login("alice")
	p.untilTimersRun("at first")
	p.tick(0, game.Say{Text: "farewell"})
	p.until("the death", func() bool { return p.Game.Player().HalfHearts == 0 })
	p.until("new hearts", func() bool { return p.Game.Player().HalfHearts == 6 })
	p.untilTimersRun("after a death")
	if runner := p.Game.RunnerOf(entitiesOf[*sim.Baddy](p)[0]); runner != sim.RunHere {
		t.Errorf("the baddy is run by %v", runner)
	}
}

func TestALeadersTimersRunAcrossSeams(t *testing.T) {
	files := fixture.Gmap("m", 4, 1)
	for name := range maps.Keys(files) {
		if strings.HasSuffix(name, ".nw") {
			files[name] += strings.Replace(ticker, "playerenters", "playerenters && isleader", 1)
		}
	}
	shared := shareServerSide(t, files, level.Place{Level: "m_0_0.nw", Pos: geom.At(60, 30)})
	p := shared.login("alice")
	for i, dir := range []geom.Dir{geom.Right, geom.Left, geom.Right} {
		left := p.Game.Level()
		p.until("the seam", func() bool { return p.Game.Level() != left }, dir)
		p.untilTimersRun(fmt.Sprint("after crossing ", i+1))
	}
}

func TestAScriptsItemIsNotChargedToThePlayer(t *testing.T) {
	giver := withNPCs("dontblock; if (playerchats) { lay2 bombs,30.5,34; lay2 bluerupee,30.5,36; lay2 fullheart,9,9; }")
	shared := shareServerSide(t, fixture.Files{"a.nw": giver}, atStart())
	p := shared.login("alice")
	p.until("the giver", func() bool { return len(p.Game.Level().NPCs) > 0 })
	p.tick(0, game.Say{Text: "please"})
	p.untilTold("A script's fullheart was not laid")
	p.until("both items", func() bool { return p.Game.Player().Rupees == 5 && p.Game.Player().Bombs == 10 }, geom.Down)

	// What the player drops is charged once, and the server's count shows when it is picked up again.
	p.tick(0, game.Drop{Item: level.Bombs})
	p.until("the drop", func() bool { return p.Game.Player().Bombs == 5 })
	p.until("the server's count", func() bool { return p.Game.Player().Bombs != 5 }, geom.Down)
	if bombs := p.Game.Player().Bombs; bombs != 10 {
		t.Errorf("the server counts %d bombs", bombs)
	}
}

func TestASpentKeyDoesNotReturn(t *testing.T) {
	shared := shareServerSide(t, fixture.Files{"a.nw": fixture.Field()}, atStart())
	p := shared.login("alice")
	p.tick(0, game.SetFlag{Flag: "keys", Value: "1"}, game.SetFlag{Flag: "key"}, game.SetFlag{Flag: "kept"})
	p.tick(0, game.SetFlag{Flag: "keys", Unset: true}, game.SetFlag{Flag: "key", Unset: true})
	p.warpTo(atStart()) // Once the warp is answered, the server has had all that was sent before it.
	if flags := slices.Sorted(maps.Keys(maps.Collect(shared.login("alice").Game.Scripts().Flags()))); len(flags) != 1 {
		t.Errorf("the next login has %v", flags)
	}
}

func TestALevelsChangingPartsLandInThatLevel(t *testing.T) {
	other := level.Place{Level: "b.nw", Pos: geom.At(30, 30)}
	mason := withNPCs("if (playerchats) { tiles[3,3]=7; updateboard 3,3,1,1; puthorse ride.png,20,21; }")
	files := fixture.Files{"a.nw": fixture.Field(), "b.nw": mason + "CHEST 10 10 bluerupee -1\n"}
	shared := shareServerSide(t, files, atStart())
	bob := shared.login("bob")
	bob.warpTo(other)
	bob.until("the mason", func() bool { return len(bob.Game.Level().NPCs) > 0 })
	bob.tick(0, game.Say{Text: "build"})
	bob.warpTo(other)

	alice := shared.login("alice")
	left := alice.Game.Level()
	alice.tick(0, game.Peek{Level: "b.nw"})
	alice.until("the level ahead", func() bool { return alice.Game.World().Find("b.nw").Arrived() })
	alice.warpTo(other)
	tile := geom.Tile{X: 3, Y: 3}
	here := alice.Game.Level().Board.At(tile)
	if there := left.Board.At(tile); there == 7 || here != 7 {
		t.Errorf("the tile is %d here, and %d in the level that was left", here, there)
	}
	if horses := entitiesOf[*sim.Horse](alice); len(horses) != 1 || horses[0].Pos != geom.At(20, 21) {
		t.Errorf("the horses are %+v", horses)
	}

	files["b.nw"] = fixture.Field() + "CHEST 12 12 redrupee -1\nBOARD 1 1 1 1 AE\n"
	// The edit is read from a folder, since clients tell versions apart by their files' times.
	shared.Reload(openSource(t, os.DirFS(files.Dir(t))), server.Changes{"b.nw": true})
	alice.until("the edited level, with only its new chest", func() bool {
		chests := entitiesOf[*sim.Chest](alice)
		l := alice.Game.Level()
		return len(chests) == 1 && chests[0].Item == level.RedRupee && l.Layers[0] != nil && l.Board.At(tile) != 7
	})
}

func TestReportsOnTheirWayDoNotThrowThePlayerBackOut(t *testing.T) {
	t.Parallel()
	type door struct{ in, out, start, steps string }
	together(t, map[string]door{
		"up":    {"b.nw 31 23 2 1 30.5 35.5", "a.nw 31 39 2 1 30.5 24", "30 25", "up 2.5"},
		"down":  {"b.nw 31 39 2 1 30.5 23", "a.nw 31 23 2 1 30.5 35.5", "30.5 34", "down 2.5"},
		"left":  {"b.nw 10 30 1 3 49.5 30", "a.nw 52 30 1 3 12 30", "13 30", "left 2.5"},
		"right": {"b.nw 52 30 1 3 11.5 30", "a.nw 10 30 1 3 48 30", "48 30", "right 2.5"},
	}, func(t *testing.T, d door) {
		dir := fixture.Files{"a.nw": fixture.Field(d.in), "b.nw": fixture.Field(d.out)}.Dir(t)
		options := host.Options{ServerSide: true, Latency: 200 * time.Millisecond}
		o := walk(t, dir, "a.nw "+d.start, options, d.steps+"; wait 1.5; expect b.nw; "+d.steps+"; wait 0.5; expect b.nw")
		fixture.Must(t, o.err)
	})
}
