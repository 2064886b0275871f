package travel_test

import (
	"runtime"
	"testing"

	"lintel/internal/base/geom"
	"lintel/internal/fixture"
	"lintel/internal/game/event"
	"lintel/internal/game/gametest"
	"lintel/internal/level"
	"lintel/internal/net/packet"
)

// onIsles runs a test on the isles in each dialect, over a slow connection.
func onIsles(t *testing.T, start level.Place, test func(*testing.T, *gametest.Rig)) {
	t.Helper()
	gametest.OnEach(t, gametest.Dialects(), gametest.Isles(t), start, gametest.Slow, test)
}

func TestSeamsAreWalkedAndTheServerKnowsTheSegment(t *testing.T) {
	onIsles(t, gametest.Place(gametest.Segment(0, 1), 60, 30), func(t *testing.T, r *gametest.Rig) {
		r.Walk(10, geom.Right)
		r.Want(gametest.Place(gametest.Segment(1, 1), 6, 30), gametest.Crossed("m_1_1.nw"))
		wantsWarp := r.Kind == gametest.Pygserver // Pygserver learns of a new segment in no other way.
		if warps := gametest.Sent[packet.LevelWarp](r); (len(warps) == 1) != wantsWarp {
			t.Errorf("sent %v", warps)
		}
	})
}

func TestACornerIsCrossedByWayOfASegmentThatExists(t *testing.T) {
	onIsles(t, gametest.Place(gametest.Segment(1, 1), 62, 62), func(_ *testing.T, r *gametest.Rig) {
		r.Walk(4, geom.Down, geom.Right)
		r.Want(gametest.Place(gametest.Segment(2, 2), 2, 2), gametest.Crossed("m_2_2.nw"))
	})
	// The body passes under the hole's corner, while the position is over the hole.
	onIsles(t, gametest.Place(gametest.Segment(0, 0), 61, 63.5), func(_ *testing.T, r *gametest.Rig) {
		r.Walk(6, geom.Right)
		r.Want(gametest.Place(gametest.Segment(1, 1), 3, -0.5), gametest.Crossed("m_1_1.nw"))
	})
}

func TestHolesAndTheRimBlock(t *testing.T) {
	onIsles(t, gametest.Place(gametest.Segment(0, 0), 58, 2), func(_ *testing.T, r *gametest.Rig) {
		r.Walk(10, geom.Up, geom.Right)
		r.Want(gametest.Place(gametest.Segment(0, 0), 61.5, -1))
	})
}

func TestADoorAtABorderAndBack(t *testing.T) {
	onIsles(t, gametest.Place(gametest.Segment(2, 1), 3.5, 9), func(_ *testing.T, r *gametest.Rig) {
		r.Walk(2, geom.Left)
		r.Settle()
		r.Walk(0.5, geom.Right)
		r.Want(gametest.Place(gametest.Segment(2, 1), 5, 10),
			gametest.Entered("hut.nw", 30, 30),
			gametest.Entered("m_2_1.nw", 5, 10),
		)
	})
}

func TestLinksAtTheRimFire(t *testing.T) {
	onIsles(t, gametest.Place(gametest.Segment(2, 1), 60, 30), func(_ *testing.T, r *gametest.Rig) {
		r.Walk(70.5, geom.Right)
		r.Want(gametest.Place("n_1_0.nw", 6, 30), gametest.Entered("n_0_0.nw", 0, 30), gametest.Crossed("n_1_0.nw"))
	})
	onIsles(t, gametest.Place(gametest.Segment(2, 2), 60, 30), func(_ *testing.T, r *gametest.Rig) {
		r.Walk(1.5, geom.Right)
		r.Want(gametest.Place(gametest.Segment(0, 0), 1, 30), gametest.Entered("m_0_0.nw", 0, 30))
	})
}

func TestWithoutItsFileAMapIsPlainLevels(t *testing.T) {
	for _, kind := range gametest.Dialects() {
		t.Run(string(kind), func(t *testing.T) {
			r := gametest.New(t, kind, gametest.Isles(t), gametest.Place(gametest.Segment(0, 1), 60, 30), gametest.Slow)
			r.NoMaps = true
			r.Settle()
			r.Walk(1.5, geom.Right)
			r.Settle()
			r.Want(gametest.Place(gametest.Segment(1, 1), 1, 30),
				gametest.Entered("m_0_1.nw", 60, 30),
				event.MapFailed{Map: "m.gmap"},
				gametest.Entered("m_1_1.nw", 0, 30),
			)
		})
	}
}

func TestEdgeLinksWaitForTheMapButNotForEver(t *testing.T) {
	r := gametest.New(t, gametest.Preview, gametest.Isles(t), gametest.Place(gametest.Segment(0, 1), 60, 30), 0)
	r.Tick(0)
	r.LoseMaps()
	r.Events = nil
	r.Run(geom.SetOf(geom.Right), 9*geom.Second)
	r.Want(gametest.Place(gametest.Segment(0, 1), 61.5, 30))
	if name, _ := r.Game.Awaited(); name != "m.gmap" {
		t.Errorf("waiting for %q", name)
	}
	r.Run(geom.SetOf(geom.Right), 2*geom.Second)
	if got := r.Game.Place().Level; got != gametest.Segment(1, 1) {
		t.Errorf("in %s after %+v", got, r.Story())
	}
}

func TestWalkingAcrossAMapNeverStops(t *testing.T) {
	world := gametest.NewWorld(t, fixture.Gmap("m", 5, 5))
	for _, kind := range gametest.Dialects() {
		t.Run(string(kind), func(t *testing.T) {
			r := gametest.New(t, kind, world, gametest.Place(gametest.Segment(0, 0), 30, 30), gametest.Slow)
			for !r.Game.CanMove() {
				r.Tick(0)
			}
			r.Walk(4*64, geom.Right, geom.Down)
			if got := r.Game.Place(); got != gametest.Place(gametest.Segment(4, 4), 30, 30) {
				t.Errorf("ended at %v", got)
			}
			r.Settle()
		})
	}
}

// BenchmarkWalkEverySegment reports the memory that stays in use after a walk through a whole map. It plays on an
// imitation, which keeps almost nothing for each level, so that the figure is the client's.
func BenchmarkWalkEverySegment(b *testing.B) {
	const side = 32
	world := gametest.NewWorld(b, fixture.Gmap("m", side, side))
	before := fixture.HeapInUse() // Within the loop, the last walk's game would still be counted.
	for b.Loop() {
		r := gametest.New(b, gametest.GServer3, world, gametest.Place(gametest.Segment(0, 0), 30, 30), 1)
		r.Settle()
		across := geom.Right
		for range side {
			r.Walk((side-1)*64, across)
			r.Walk(64, geom.Down)
			across = across.Opposite()
			r.Forget()
		}
		// The server counts every segment but the last as left, and also the "" from before the login.
		if visited := len(r.Imitation.Left); visited != side*side {
			b.Fatalf("visited %d segments", visited)
		}
		b.ReportMetric((fixture.HeapInUse()-before)/1024/(side*side), "KiB/level")
		runtime.KeepAlive(r)
	}
}
