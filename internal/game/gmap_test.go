package game_test

import (
	"runtime"
	"strings"
	"testing"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/fixture"
	"lintel/internal/game"
	"lintel/internal/game/event"
	"lintel/internal/net/packet"
)

func segment(col, row int) text.Name { return text.Name(fixture.Segment("m", col, row)) }

// isles has a map of 3×3 with a hole at 1, 0, and a second map that its right rim leads to.
func isles(t *testing.T) *atlas {
	files := fixture.Gmap("m", 3, 3)
	files["m.gmap"] = strings.Replace(files["m.gmap"], string(segment(1, 0)), "", 1)
	files[string(segment(2, 1))] += "LINK n_0_0.nw 63 0 1 64 0 playery\nLINK hut.nw 0 10 2 2 30 30\n"
	files[string(segment(0, 0))] = fixture.Field()
	files[string(segment(2, 2))] += "LINK m_0_0.nw 63 0 1 64 0 playery\n"
	files["hut.nw"] = fixture.Field("m_2_1.nw 33 0 2 64 5 10")
	return newAtlas(t, files, fixture.Gmap("n", 2, 1))
}

func TestSeamsAreWalkedAndTheServerKnowsTheSegment(t *testing.T) {
	forEachKind(t, isles(t), place(segment(0, 1), 60, 30), slow, func(t *testing.T, r *rig) {
		r.walk(10, geom.Right)
		r.want(place(segment(1, 1), 6, 30), crossed("m_1_1.nw"))
		wantsWarp := r.server.kind == pygserver // It learns of a new segment in no other way.
		if warps := only[packet.LevelWarp](r.sent); (len(warps) == 1) != wantsWarp {
			t.Errorf("sent %v", warps)
		}
	})
}

func TestACornerIsCrossedByWayOfASegmentThatExists(t *testing.T) {
	forEachKind(t, isles(t), place(segment(1, 1), 62, 62), slow, func(_ *testing.T, r *rig) {
		r.walk(4, geom.Down, geom.Right)
		r.want(place(segment(2, 2), 2, 2), crossed("m_2_2.nw"))
	})
	// The body passes under the hole's corner, while the position is over the hole.
	forEachKind(t, isles(t), place(segment(0, 0), 61, 63.5), slow, func(_ *testing.T, r *rig) {
		r.walk(6, geom.Right)
		r.want(place(segment(1, 1), 3, -0.5), crossed("m_1_1.nw"))
	})
}

func TestHolesAndTheRimBlock(t *testing.T) {
	forEachKind(t, isles(t), place(segment(0, 0), 58, 2), slow, func(_ *testing.T, r *rig) {
		r.walk(10, geom.Up, geom.Right)
		r.want(place(segment(0, 0), 61.5, -1))
	})
}

func TestADoorAtABorderAndBack(t *testing.T) {
	forEachKind(t, isles(t), place(segment(2, 1), 3.5, 9), slow, func(_ *testing.T, r *rig) {
		r.walk(2, geom.Left)
		r.settle()
		r.walk(0.5, geom.Right)
		r.want(place(segment(2, 1), 5, 10), entered("hut.nw", 30, 30), entered("m_2_1.nw", 5, 10))
	})
}

func TestLinksAtTheRimFire(t *testing.T) {
	forEachKind(t, isles(t), place(segment(2, 1), 60, 30), slow, func(_ *testing.T, r *rig) {
		r.walk(70.5, geom.Right)
		r.want(place("n_1_0.nw", 6, 30), entered("n_0_0.nw", 0, 30), crossed("n_1_0.nw"))
	})
	forEachKind(t, isles(t), place(segment(2, 2), 60, 30), slow, func(_ *testing.T, r *rig) {
		r.walk(1.5, geom.Right)
		r.want(place(segment(0, 0), 1, 30), entered("m_0_0.nw", 0, 30))
	})
}

func TestWithoutItsFileAMapIsPlainLevels(t *testing.T) {
	for _, kind := range kinds() {
		t.Run(string(kind), func(t *testing.T) {
			r := newRig(t, kind, isles(t), place(segment(0, 1), 60, 30), slow)
			r.noMaps = true
			r.settle()
			r.walk(1.5, geom.Right)
			r.settle()
			r.want(place(segment(1, 1), 1, 30),
				entered("m_0_1.nw", 60, 30),
				event.MapFailed{Map: "m.gmap"},
				entered("m_1_1.nw", 0, 30),
			)
		})
	}
}

func TestEdgeLinksWaitForTheMapButNotForEver(t *testing.T) {
	r := newRig(t, gserver3, isles(t), place(segment(0, 1), 60, 30), 0)
	r.tick(0)
	r.facts = delayed[game.Fact]{}
	r.events = nil
	r.run(geom.SetOf(geom.Right), 9*geom.Second)
	r.want(place(segment(0, 1), 61.5, 30))
	if name, _ := r.game.Awaited(); name != "m.gmap" {
		t.Errorf("waiting for %q", name)
	}
	r.run(geom.SetOf(geom.Right), 2*geom.Second)
	if got := r.game.Place().Level; got != segment(1, 1) {
		t.Errorf("in %s after %+v", got, r.story())
	}
}

func TestWalkingAcrossAMapNeverStops(t *testing.T) {
	world := newAtlas(t, fixture.Gmap("m", 5, 5))
	for _, kind := range kinds() {
		t.Run(string(kind), func(t *testing.T) {
			r := newRig(t, kind, world, place(segment(0, 0), 30, 30), slow)
			for !r.game.CanMove() {
				r.tick(0)
			}
			r.walk(4*64, geom.Right, geom.Down)
			if got := r.game.Place(); got != place(segment(4, 4), 30, 30) {
				t.Errorf("ended at %v", got)
			}
			r.settle()
		})
	}
}

// BenchmarkWalkEverySegment reports the memory that stays in use after a walk through a whole map.
func BenchmarkWalkEverySegment(b *testing.B) {
	const side = 32
	world := newAtlas(b, fixture.Gmap("m", side, side))
	before := fixture.HeapInUse() // Not in the loop, where the last walk's game is still alive.
	for b.Loop() {
		r := newRig(b, gserver3, world, place(segment(0, 0), 30, 30), 1)
		r.settle()
		across := geom.Right
		for range side {
			r.walk((side-1)*64, across)
			r.walk(64, geom.Down)
			across = across.Opposite()
			r.sent = nil
			r.events = nil
		}
		// The server counts every segment but the last as left, and also the "" from before the login.
		if visited := len(r.server.left); visited != side*side {
			b.Fatalf("visited %d segments", visited)
		}
		b.ReportMetric((fixture.HeapInUse()-before)/1024/(side*side), "KiB/level")
		runtime.KeepAlive(r)
	}
}
