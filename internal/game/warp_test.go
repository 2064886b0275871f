package game_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/fixture"
	"lintel/internal/game"
	"lintel/internal/game/event"
	"lintel/internal/game/prefetch"
	"lintel/internal/net/dialect"
	"lintel/internal/net/packet"
)

// slow is the delay in each direction of a connection whose round trip takes 400 ms.
const slow = geom.Second / 5

// village has a wall with a door to the house and, ten tiles to its right, one to a missing level.
func village(t *testing.T) *atlas {
	wall := fixture.Board(fixture.Patch{Tile: fixture.Wall, Y: 15, W: 64, H: 1})
	return newAtlas(t, fixture.Files{
		"town.nw":   fixture.NW(wall, "house.nw 30 15 2 1 29.5 36", "gone.nw 40 15 2 1 30 30"),
		"house.nw":  fixture.Field("town.nw 30 39 2 1 29.5 15", "mirror.nw 20 30 2 8 -1 -1"),
		"mirror.nw": fixture.Field("house.nw 20 30 2 8 -1 -1"),
		"jail.nw":   fixture.Field(),
	})
}

func TestADoorOpensOnTheTickOfTheTouch(t *testing.T) {
	forEachKind(t, village(t), place("town.nw", 29.5, 17), slow, func(t *testing.T, r *rig) {
		r.walk(2, geom.Up)
		r.want(place("house.nw", 29.5, 36), entered("house.nw", 29.5, 36))
		i := slices.IndexFunc(r.sent, func(p packet.FromClient) bool {
			_, isWarp := p.(packet.LevelWarp)
			return isWarp
		})
		want := []packet.FromClient{
			packet.Exactly(geom.At(29.5, 15), packet.PlayerProp{ID: packet.Facing}),
			packet.LevelWarp{Pos: geom.At(29.5, 36), Level: "house.nw"},
			packet.Exactly(geom.At(29.5, 36)),
		}
		if diff := cmp.Diff(want, r.sent[i-1:i+2]); diff != "" {
			t.Error(diff)
		}
		r.walk(10, geom.Up) // The confirmation comes meanwhile, and must not move the player back.
		r.want(place("house.nw", 29.5, 26), entered("house.nw", 29.5, 36))
		if confirmed := only[event.Confirmed](r.events); len(confirmed) != 1 || confirmed[0].RoundTrip != 2*slow {
			t.Errorf("confirmed %v", confirmed)
		}
	})
}

func TestSeveralWarpsMayBeUnconfirmed(t *testing.T) {
	forEachKind(t, village(t), place("house.nw", 29.5, 36), slow, func(t *testing.T, r *rig) {
		r.tick(geom.SetOf(geom.Down))
		r.run(0, geom.Second)
		r.events = nil
		// Both sides are visited now, and GServer will send neither again. Each turn in the doorway fires it.
		for range 3 {
			r.tick(geom.SetOf(geom.Up))
			r.tick(geom.SetOf(geom.Down))
		}
		if n := len(only[event.Entered](r.events)); n != 6 || r.game.Settled() {
			t.Fatalf("entered %d levels: %+v", n, r.story())
		}
		r.settle()
		if n := len(only[event.Entered](r.events)); n != 6 || r.game.Place() != place("town.nw", 29.5, 15) {
			t.Errorf("ended at %v after %+v", r.game.Place(), r.story())
		}
	})
}

func TestArrivingOnALinkDoesNotBounce(t *testing.T) {
	// pygserver's links come late, with the player on the link or past it.
	for _, oneWay := range []geom.Ticks{0, 2, slow} {
		t.Run(fmt.Sprint("delay ", oneWay), func(t *testing.T) {
			forEachKind(t, village(t), place("house.nw", 22.5, 32), oneWay, func(_ *testing.T, r *rig) {
				r.walk(10, geom.Left)
				r.want(place("mirror.nw", 12.5, 32), entered("mirror.nw", 21.5, 32))
			})
		})
	}
}

func TestARefusedDoorIsTriedOncePerPush(t *testing.T) {
	forEachKind(t, village(t), place("town.nw", 39.5, 16), slow, func(t *testing.T, r *rig) {
		r.walk(2, geom.Up)
		if name, waiting := r.game.Awaited(); !waiting || name != "gone.nw" {
			t.Errorf("waiting for %q", name)
		}
		r.walk(30, geom.Up)
		r.want(place("town.nw", 39.5, 15), failed("gone.nw"))
		town := r.game.Level()
		if state := r.game.StateOf(town, town.Links.All()[1]); state != game.Refused {
			t.Errorf("the link's state is %v", state)
		}
		r.tick(0)
		r.walk(30, geom.Up)
		r.want(place("town.nw", 39.5, 15), failed("gone.nw"), failed("gone.nw"))
	})
}

func TestARefusalRollsAPredictionBack(t *testing.T) {
	forEachKind(t, village(t), place("town.nw", 29.5, 16), slow, func(_ *testing.T, r *rig) {
		r.server.refuses = func() bool { return true }
		r.walk(20, geom.Up)
		first := []event.Event{entered("house.nw", 29.5, 36), failed("house.nw"), entered("town.nw", 29.5, 15)}
		r.want(place("town.nw", 29.5, 15), first...)

		// The next try is not predicted, but works if the server has changed its mind.
		r.server.refuses = func() bool { return false }
		r.tick(0)
		r.tick(geom.SetOf(geom.Up))
		r.settle()
		second := event.Entered{Place: place("house.nw", 29.5, 36), Waited: 2 * slow}
		r.want(second.Place, append(first, second)...)
	})
}

func TestSilenceCountsAsARefusalAfterFiveSeconds(t *testing.T) {
	r := newRig(t, gserver4, village(t), place("town.nw", 39.5, 15), 1)
	r.server.silently = func() bool { return true }
	r.settle()
	r.events = nil
	r.run(geom.SetOf(geom.Up), dialect.Patience)
	r.want(place("town.nw", 39.5, 15))
	r.tick(0)
	r.want(place("town.nw", 39.5, 15), failed("gone.nw"))
	r.settle()
}

func TestAWarpByTheServerThatCrossesOurs(t *testing.T) {
	forEachKind(t, village(t), place("town.nw", 29.5, 15), slow, func(_ *testing.T, r *rig) {
		r.server.warp(place("jail.nw", 5, 5))
		r.tick(geom.SetOf(geom.Up))
		r.settle()
		r.want(place("house.nw", 29.5, 36),
			entered("house.nw", 29.5, 36),
			entered("jail.nw", 5, 5),
			entered("house.nw", 29.5, 36),
		)
	})
}

func TestAPositionFromTheServerIsClamped(t *testing.T) {
	r := newRig(t, gserver4, village(t), place("jail.nw", 5, 5), 0)
	r.server.send(packet.Exactly(geom.At(-9, 500)))
	r.settle()
	if got := r.game.Place(); got != place("jail.nw", 0, 63.5) {
		t.Errorf("at %v", got)
	}
}

func TestALevelThatIsConfirmedButNeverSent(t *testing.T) {
	r := newRig(t, gserver3, village(t), place("town.nw", 29.5, 15), 1)
	r.server.left["house.nw"] = true
	r.settle()
	r.events = nil
	r.tick(geom.SetOf(geom.Up))
	r.settle()
	r.want(place("town.nw", 29.5, 15), failed("house.nw"))
}

func TestAServerThatSendsNoLevel(t *testing.T) {
	g := game.NewLibrary().NewGame("walker")
	_, err := g.Step(game.Input{Packets: []packet.FromServer{packet.PlayerProps{}}})
	for err == nil && g.Now() < 30*geom.Second {
		_, err = g.Step(game.Input{})
	}
	if err == nil {
		t.Error("it waits for ever")
	}
}

func positions(packets []packet.FromClient) []geom.Point {
	var all []geom.Point
	for _, p := range only[packet.PlayerProps](packets) {
		if pos, ok := p.Pos(geom.Point{}); ok {
			all = append(all, pos)
		}
	}
	return all
}

func TestReports(t *testing.T) {
	forEachKind(t, village(t), place("town.nw", 10, 16), 0, func(t *testing.T, r *rig) {
		r.run(0, geom.Second)
		r.walk(5, geom.Up)
		r.run(0, geom.Second)
		// The turn, the half tile after it, and the stop at the wall.
		want := []geom.Point{geom.At(10, 15.875), geom.At(10, 15.375), geom.At(10, 15)}
		if diff := cmp.Diff(want, positions(r.sent)); diff != "" {
			t.Error(diff)
		}
	})
}

func TestReportsPauseAtAnEdgeThatTheServerHandles(t *testing.T) {
	forEachKind(t, village(t), place("jail.nw", 59, 30), 0, func(t *testing.T, r *rig) {
		r.run(geom.SetOf(geom.Right), geom.Second)
		if got := positions(r.sent); got[len(got)-1] != geom.At(60.125, 30) || r.game.HasGotLinks() {
			t.Errorf("reported %v", got)
		}
	})
}

func TestMissingLevelsDoNotHoldUpTheOthers(t *testing.T) {
	var doors []string
	for i := range 12 {
		doors = append(doors, fmt.Sprintf("gone%d.nw %d 10 1 1 1 1", i, 10+i))
	}
	world := newAtlas(t, fixture.Files{
		"hall.nw": fixture.Field(append(doors, "far.nw 60 10 1 1 1 1", "near.nw 40 10 1 1 1 1")...),
		"near.nw": fixture.Field(),
		"far.nw":  fixture.Field(),
	})
	r := newRig(t, gserver3, world, place("hall.nw", 5, 10), 0)
	r.run(0, geom.Second/2)
	if asked := only[packet.AdjacentLevel](r.sent); len(asked) != prefetch.MaxInFlight || asked[0].Level != "gone0.nw" {
		t.Errorf("first asked for %v", asked)
	}
	r.run(0, 6*geom.Second)
	if asked := only[packet.AdjacentLevel](r.sent); len(asked) != 13 {
		t.Errorf("asked for %v", asked)
	}
	for name, want := range map[text.Name]bool{"near.nw": true, "far.nw": false} {
		if got := r.game.World().Find(name).Arrived(); got != want {
			t.Errorf("%s has arrived: %v", name, got)
		}
	}
	if !r.game.Silent("gone0.nw") {
		t.Error("gone0.nw does not count as unanswered")
	}
}

func TestAMalformedLinkIsSkipped(t *testing.T) {
	r := newRig(t, pygserver, village(t), place("jail.nw", 5, 5), 0)
	r.server.send(packet.LevelLink{Text: "nonsense"}, packet.LevelLink{Text: "a.nw 1 1 1 1 1 1\nb.nw 2 2 2 2 2 2"})
	r.settle()
	if len(only[event.Skipped](r.events)) != 1 || len(r.game.Level().Links.All()) != 2 {
		t.Errorf("got %v", r.events)
	}
}
