package guide_test

import (
	"testing"

	"pgregory.net/rapid"

	"lintel/internal/base/geom"
	"lintel/internal/fixture"
	"lintel/internal/route"
)

func TestEveryRouteFoundInAMazeCanBeWalked(t *testing.T) {
	t.Parallel()
	var walked, replanned int
	rapid.Check(t, func(t *rapid.T) {
		parts := fixture.MazeParts{Things: rapid.Bool().Draw(t, "things"), NPCs: rapid.Bool().Draw(t, "NPCs")}
		maze := fixture.NewMaze(rapid.Uint64().Draw(t, "seed"), parts)
		oneWay := geom.Ticks(rapid.IntRange(0, 8).Draw(t, "latency"))
		known := knowing(t, maze.Files)
		start := maze.Place()
		goal := route.Goal{Place: maze.Place(), Anywhere: rapid.Bool().Draw(t, "anywhere")}
		way, err := known.Find(route.Query{From: start, Goal: goal, Player: route.NewPlayer()})
		if err != nil || way.FirstBar() != nil {
			return
		}

		tr := setOut(t, maze.Files, known, start, oneWay)
		began := tr.Game.Now()
		if err := tr.walkTo(goal); err != nil {
			t.Fatalf("from %v to %v: %v", start, goal, err)
		}
		if goal.Anywhere && !tr.Game.Place().Level.Is(goal.Level) || !goal.Anywhere && !isNear(tr, goal) {
			t.Fatalf("the walk to %v ended at %v", goal, tr.Game.Place())
		}
		walked++
		if tr.plans > 1 {
			replanned++
			return
		}
		// The player may have to wait a few round trips for each level.
		waits := geom.Ticks(way.Doors()+1) * 8 * oneWay
		if took := tr.Game.Now() - began; took > way.Time*3/2+waits+geom.Second {
			t.Fatalf("the walk to %v took %d ticks, and was to take %d", goal, took, way.Time)
		}
	})
	// A pilot that plans again could hide a finder whose routes are wrong. It has to now and then, since a door that goes
	// by the player's position can put them a pixel or two from where the route goes on.
	if walked < 50 || replanned > walked/20 {
		t.Errorf("%d routes were walked, and %d of them were planned again on the way", walked, replanned)
	}
}
