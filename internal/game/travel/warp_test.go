package travel_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"lintel/internal/base/geom"
	"lintel/internal/game"
	"lintel/internal/game/event"
	"lintel/internal/game/gametest"
	"lintel/internal/level"
	"lintel/internal/net/dialect"
	"lintel/internal/net/packet"
)

// inVillage runs a test in the village in each dialect.
func inVillage(t *testing.T, start level.Place, oneWay geom.Ticks, test func(*testing.T, *gametest.Rig)) {
	t.Helper()
	gametest.OnEach(t, gametest.Dialects(), gametest.Village(t), start, oneWay, test)
}

func TestADoorOpensOnTheTickOfTheTouch(t *testing.T) {
	inVillage(t, gametest.Place("town.nw", 29.5, 17), gametest.Slow, func(t *testing.T, r *gametest.Rig) {
		r.Walk(2, geom.Up)
		r.Want(gametest.Place("house.nw", 29.5, 36), gametest.Entered("house.nw", 29.5, 36))
		i := slices.IndexFunc(r.Sent, func(p packet.FromClient) bool {
			_, isWarp := p.(packet.LevelWarp)
			return isWarp
		})
		want := []packet.FromClient{
			packet.Exactly(geom.At(29.5, 15), packet.PlayerProp{ID: packet.Facing}),
			packet.LevelWarp{Pos: geom.At(29.5, 36), Level: "house.nw"},
			packet.Exactly(geom.At(29.5, 36)),
		}
		if diff := cmp.Diff(want, r.Sent[i-1:i+2]); diff != "" {
			t.Error(diff)
		}
		r.Walk(10, geom.Up) // The confirmation comes meanwhile, and must not move the player back.
		r.Want(gametest.Place("house.nw", 29.5, 26), gametest.Entered("house.nw", 29.5, 36))
		confirmed := gametest.Events[event.Confirmed](r)
		if len(confirmed) != 1 || confirmed[0].RoundTrip != 2*gametest.Slow {
			t.Errorf("confirmed %v", confirmed)
		}
	})
}

func TestSeveralWarpsMayBeUnconfirmed(t *testing.T) {
	inVillage(t, gametest.Place("house.nw", 29.5, 36), gametest.Slow, func(t *testing.T, r *gametest.Rig) {
		r.Tick(geom.SetOf(geom.Down))
		r.Run(0, geom.Second)
		r.Events = nil
		// The player has been in both levels, so GServer sends neither again. Each turn in the doorway fires a link.
		for range 3 {
			r.Tick(geom.SetOf(geom.Up))
			r.Tick(geom.SetOf(geom.Down))
		}
		if n := len(gametest.Events[event.Entered](r)); n != 6 || r.Game.Settled() {
			t.Fatalf("entered %d levels: %+v", n, r.Story())
		}
		r.Settle()
		if n := len(gametest.Events[event.Entered](r)); n != 6 || r.Game.Place() != gametest.Place("town.nw", 29.5, 15) {
			t.Errorf("ended at %v after %+v", r.Game.Place(), r.Story())
		}
	})
}

func TestArrivingOnALinkDoesNotBounce(t *testing.T) {
	// pygserver sends a level's links late, when the player may be on the link or past it.
	for _, oneWay := range []geom.Ticks{0, 2, gametest.Slow} {
		t.Run(fmt.Sprint("delay ", oneWay), func(t *testing.T) {
			inVillage(t, gametest.Place("house.nw", 22.5, 32), oneWay, func(_ *testing.T, r *gametest.Rig) {
				r.Walk(10, geom.Left)
				r.Want(gametest.Place("mirror.nw", 12.5, 32), gametest.Entered("mirror.nw", 21.5, 32))
			})
		})
	}
}

func TestARefusedDoorIsTriedOncePerPush(t *testing.T) {
	inVillage(t, gametest.Place("town.nw", 39.5, 16), gametest.Slow, func(t *testing.T, r *gametest.Rig) {
		r.Walk(2, geom.Up)
		if name, waiting := r.Game.Awaited(); !waiting || name != "gone.nw" {
			t.Errorf("waiting for %q", name)
		}
		r.Walk(30, geom.Up)
		r.Want(gametest.Place("town.nw", 39.5, 15), gametest.Failed("gone.nw"))
		town := r.Game.Level()
		if state := r.Game.StateOf(town, town.Links.All()[1]); state != game.Refused {
			t.Errorf("the link's state is %v", state)
		}
		r.Tick(0)
		r.Walk(30, geom.Up)
		r.Want(gametest.Place("town.nw", 39.5, 15), gametest.Failed("gone.nw"), gametest.Failed("gone.nw"))
	})
}

func TestARefusalRollsAPredictionBack(t *testing.T) {
	start := gametest.Place("town.nw", 29.5, 16)
	village := gametest.Village(t)
	gametest.OnEach(t, gametest.Imitations(), village, start, gametest.Slow, func(_ *testing.T, r *gametest.Rig) {
		r.Imitation.Refuses = func() bool { return true }
		r.Walk(20, geom.Up)
		first := []event.Event{
			gametest.Entered("house.nw", 29.5, 36),
			gametest.Failed("house.nw"),
			gametest.Entered("town.nw", 29.5, 15),
		}
		r.Want(gametest.Place("town.nw", 29.5, 15), first...)

		// The next try is not predicted, but works if the server has changed its mind.
		r.Imitation.Refuses = func() bool { return false }
		r.Tick(0)
		r.Tick(geom.SetOf(geom.Up))
		r.Settle()
		second := event.Entered{Place: gametest.Place("house.nw", 29.5, 36), Waited: 2 * gametest.Slow}
		r.Want(second.Place, append(first, second)...)
	})
}

func TestSilenceCountsAsARefusalAfterFiveSeconds(t *testing.T) {
	r := gametest.New(t, gametest.GServer4, gametest.Village(t), gametest.Place("town.nw", 39.5, 15), 1)
	r.Imitation.Silently = func() bool { return true }
	r.Settle()
	r.Events = nil
	r.Run(geom.SetOf(geom.Up), dialect.Patience)
	r.Want(gametest.Place("town.nw", 39.5, 15))
	r.Tick(0)
	r.Want(gametest.Place("town.nw", 39.5, 15), gametest.Failed("gone.nw"))
	r.Settle()
}

func TestAWarpByTheServerThatCrossesOurs(t *testing.T) {
	inVillage(t, gametest.Place("town.nw", 29.5, 15), gametest.Slow, func(_ *testing.T, r *gametest.Rig) {
		r.Warp(gametest.Place("jail.nw", 5, 5))
		r.Tick(geom.SetOf(geom.Up))
		r.Settle()
		r.Want(gametest.Place("house.nw", 29.5, 36),
			gametest.Entered("house.nw", 29.5, 36),
			gametest.Entered("jail.nw", 5, 5),
			gametest.Entered("house.nw", 29.5, 36),
		)
	})
}

func TestAPositionFromTheServerIsClamped(t *testing.T) {
	r := gametest.New(t, gametest.GServer4, gametest.Village(t), gametest.Place("jail.nw", 5, 5), 0)
	r.Inject(packet.Exactly(geom.At(-9, 500)))
	r.Settle()
	if got := r.Game.Place(); got != gametest.Place("jail.nw", 0, 63.5) {
		t.Errorf("at %v", got)
	}
}

func TestALevelThatIsConfirmedButNeverSent(t *testing.T) {
	r := gametest.New(t, gametest.GServer3, gametest.Village(t), gametest.Place("town.nw", 29.5, 15), 1)
	r.Imitation.Left["house.nw"] = true
	r.Settle()
	r.Events = nil
	r.Tick(geom.SetOf(geom.Up))
	r.Settle()
	r.Want(gametest.Place("town.nw", 29.5, 15), gametest.Failed("house.nw"))
}

func TestAMalformedLinkIsSkipped(t *testing.T) {
	r := gametest.New(t, gametest.Pygserver, gametest.Village(t), gametest.Place("jail.nw", 5, 5), 0)
	r.Inject(packet.LevelLink{Text: "nonsense"}, packet.LevelLink{Text: "a.nw 1 1 1 1 1 1\nb.nw 2 2 2 2 2 2"})
	r.Settle()
	if len(gametest.Events[event.Skipped](r)) != 1 || len(r.Game.Level().Links.All()) != 2 {
		t.Errorf("got %v", r.Events)
	}
}
