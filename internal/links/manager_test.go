package links

import (
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
)

// row is a world of levels side by side.
type row []*Set

func (r row) LinksIn(cell geom.Cell) *Set {
	if cell.Row != 0 || cell.Col < 0 || cell.Col >= len(r) {
		return nil
	}
	return r[cell.Col]
}

func setOf(t testing.TB, lines ...string) *Set {
	t.Helper()
	set := &Set{}
	for _, line := range lines {
		set.Add(mustParse(t, line))
	}
	return set
}

func at(x, y float64) geom.MapPoint { return geom.At(x, y).On(geom.Cell{}) }

func wantTouch(t *testing.T, m *Manager, world World, pos geom.MapPoint, held geom.DirSet, want text.Name) Touch {
	t.Helper()
	var got text.Name
	touch, ok := m.Touch(world, pos, held)
	if ok {
		got = touch.Link.Level
	}
	if got != want {
		t.Errorf("at %v holding %04b: touched %q, want %q", pos, held, got, want)
	}
	return touch
}

func TestTheTipReachesOnePixelBeyondTheBody(t *testing.T) {
	world := row{setOf(t, "door 30 15 2 1 1 1")}
	for dir, flush := range map[geom.Dir]geom.MapPoint{
		geom.Up:    at(29.5, 15),
		geom.Down:  at(29.5, 12),
		geom.Left:  at(31.5, 14),
		geom.Right: at(27.5, 14),
	} {
		wantTouch(t, &Manager{}, world, flush, geom.SetOf(dir), "door")
		wantTouch(t, &Manager{}, world, flush.Add(dir.Opposite().Step()), geom.SetOf(dir), "")
		wantTouch(t, &Manager{}, world, flush, geom.SetOf(dir.Opposite()), "")
		wantTouch(t, &Manager{}, world, flush, 0, "")
	}
}

func TestOrderOfTrying(t *testing.T) {
	pos := at(10, 10) // Up's tip is on tile (11, 10), its root on (11, 11), and left's tip on (10, 11).
	held := geom.SetOf(geom.Up, geom.Left)
	const (
		underTip  = "tip 11 10 1 1 1 1"
		underRoot = "root 11 11 1 1 1 1"
		underLeft = "left 10 11 1 1 1 1"
	)
	wantTouch(t, &Manager{}, row{setOf(t, underLeft, underRoot, underTip)}, pos, held, "tip")
	wantTouch(t, &Manager{}, row{setOf(t, underLeft, underRoot)}, pos, held, "root")
	wantTouch(t, &Manager{}, row{setOf(t, "first 5 5 9 9 1 1", underTip)}, pos, held, "first")
}

func TestDeadLinksHideNothing(t *testing.T) {
	set := setOf(t, "broken 0 0 64 64 x 1", "seam 0 0 64 64 1 1", "door 11 10 1 1 1 1")
	set.Ignore(func(link *Link) bool { return link.Level == "seam" })
	wantTouch(t, &Manager{}, row{set}, at(10, 10), geom.SetOf(geom.Up), "door")
}

func TestAFeelerAcrossASeamUsesThatLevelsCoordinates(t *testing.T) {
	world := row{setOf(t), setOf(t, "door 0 10 2 4 playerx+5 playery")}
	touch := wantTouch(t, &Manager{}, world, at(61.5, 10), geom.SetOf(geom.Right), "door")
	if touch.Arrival != geom.At(2.5, 10) {
		t.Errorf("arrives at %v", touch.Arrival)
	}
}

func TestAPointOffTheBoardTouchesNothing(t *testing.T) {
	wantTouch(t, &Manager{}, row{setOf(t, "overhang 64 0 4 64 1 1")}, at(61.5, 10), geom.SetOf(geom.Right), "")
}

func TestArrivalsDoNotBounce(t *testing.T) {
	world := row{setOf(t, "a 10 10 4 4 1 1", "b 10 8 4 6 1 1")}
	up := geom.SetOf(geom.Up)
	var m Manager
	m.Arrive(world, at(10, 10), up)
	wantTouch(t, &m, world, at(10, 10), up, "")
	wantTouch(t, &m, world, at(10, 8), up, "") // Out of a, but b was under the feeler too.

	world[0].Clear()
	world[0].Add(mustParse(t, "b 10 8 4 6 1 1"))
	wantTouch(t, &m, world, at(10, 8), up, "") // Sending links again unmutes nothing.

	wantTouch(t, &m, world, at(10, 8), 0, "")
	wantTouch(t, &m, world, at(10, 8), up, "b")
}

func TestTurningRoundInADoorwayFires(t *testing.T) {
	world := row{setOf(t, "door 30 15 2 1 1 1")}
	var m Manager
	m.Arrive(world, at(29.5, 15), geom.SetOf(geom.Down))
	wantTouch(t, &m, world, at(29.5, 15), geom.SetOf(geom.Up), "door")
}

func TestARefusedLinkWaitsForItsKey(t *testing.T) {
	world := row{setOf(t, "gone 30 15 2 1 1 1")}
	up := geom.SetOf(geom.Up)
	var m Manager
	m.Refuse(wantTouch(t, &m, world, at(29.5, 15), up, "gone"))
	m.Arrive(world, at(29.5, 15), up)
	wantTouch(t, &m, world, at(29.5, 20), up, "")
	wantTouch(t, &m, world, at(29.5, 15), up, "")
	wantTouch(t, &m, world, at(29.5, 15), 0, "")
	wantTouch(t, &m, world, at(29.5, 15), up, "gone")
}

func TestTheIndexAgreesWithAScan(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var set Set
		n := rapid.IntRange(-5, 70)
		for range rapid.IntRange(1, 3*fewLinks).Draw(t, "links") {
			set.Add(&Link{Rect: geom.Rect{X: n.Draw(t, "x"), Y: n.Draw(t, "y"), W: n.Draw(t, "w"), H: n.Draw(t, "h")}})
		}
		for tile := range (geom.Rect{W: 64, H: 64}).Tiles() {
			var want *Link
			for _, link := range set.All() {
				if want == nil && link.Rect.Contains(tile) {
					want = link
				}
			}
			if got := set.At(tile); got != want {
				t.Fatalf("on %v: got %v, want %v", tile, got, want)
			}
		}
	})
}

func TestTheQuickAnswerMissesNoFeeler(t *testing.T) {
	world := row{setOf(t, "a 63 10 1 1 1 1"), setOf(t, "b 0 14 1 1 1 1", "c 5 12 1 1 1 1")}
	for y := geom.Px(96); y < 256; y++ {
		for x := geom.Px(940); x < 1130; x++ {
			pos := geom.MapPoint{X: x, Y: y}
			for _, dir := range geom.Dirs() {
				for _, point := range probes(nil, world, pos, geom.SetOf(dir)) {
					if point.set.At(point.tile) != nil && clearOfLinks(world, pos, geom.SetOf(dir)) {
						t.Fatalf("%v counts as clear of links going %v", pos, dir)
					}
				}
			}
		}
	}
}

// crowded returns a world with n links, which end one tile short of the feelers of a player at (30, 25).
func crowded(t testing.TB, n int) World {
	set := &Set{}
	for i := range n {
		set.Add(mustParse(t, fmt.Sprintf("l%d.nw %d %d 2 1 playerx+1 30", i, i%62, i%25)))
	}
	return row{set}
}

func TestATouchAllocatesNothing(t *testing.T) {
	world := crowded(t, 1000)
	held := geom.SetOf(geom.Up, geom.Left)
	var m Manager
	m.Arrive(world, at(10, 10), held)
	allocations := testing.AllocsPerRun(10, func() {
		m.Touch(world, at(10, 10), held)
		m.Touch(world, at(20, 20), held)
		m.Touch(world, at(30, 25), held)
	})
	if allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func BenchmarkTouch(b *testing.B) {
	for _, n := range []int{10, 1000, 10_000} {
		b.Run(fmt.Sprintf("links=%d", n), func(b *testing.B) {
			world := crowded(b, n)
			pos := at(30, 25)
			held := geom.SetOf(geom.Up, geom.Left)
			var m Manager
			m.Touch(world, pos, held)
			b.ReportAllocs()
			for b.Loop() {
				m.Touch(world, pos, held)
			}
		})
	}
}

func BenchmarkTouchAstrideASeam(b *testing.B) {
	set := crowded(b, 1000).LinksIn(geom.Cell{})
	world := World(row{set, set})
	pos := at(62.75, 25)
	held := geom.SetOf(geom.Up, geom.Left)
	var m Manager
	for b.Loop() {
		m.Touch(world, pos, held)
	}
}
