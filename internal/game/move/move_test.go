package move

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"lintel/internal/base/geom"
	"lintel/internal/level"
)

// sketch is terrain drawn as rows of text, with walls all round.
type sketch []string

func (s sketch) TypeAt(p geom.MapPoint) level.TileType {
	x, y := p.X.Tile(), p.Y.Tile()
	if y < 0 || y >= len(s) || x < 0 || x >= len(s[y]) {
		return level.Wall
	}
	legend := map[byte]level.TileType{'#': level.Wall, 'j': level.Ledge, 'o': level.LowObstacle, 'w': level.Water}
	return legend[s[y][x]]
}

// body returns the position of a player whose body has its top-left corner at the given tiles.
func body(x, y float64) geom.MapPoint {
	return geom.MapPoint{X: geom.FromTiles(x) - BodyLeft, Y: geom.FromTiles(y) - BodyTop}
}

func TestWalking(t *testing.T) {
	open := sketch(strings.Fields(strings.Repeat("......ww............ ", 20)))
	gap := sketch{"......", "......", "##..##", "......", "......"}
	cliff := sketch{"..", "..", "jj", "##", "..", "..", ".."}
	tall := sketch(strings.Fields(".. .. jj ## ## ## ## ## ## .. .."))
	up := geom.SetOf(geom.Up)
	down := geom.SetOf(geom.Down)
	downRight := geom.SetOf(geom.Down, geom.Right)
	for name, c := range map[string]struct {
		terrain  sketch
		from, to geom.MapPoint
		held     geom.DirSet
		ticks    geom.Ticks
	}{
		"ten tiles a second on each axis": {open, body(0, 0), body(10, 10), downRight, geom.Second},
		"opposite keys cancel":            {open, body(1, 1), body(1, 1), geom.SetOf(geom.Up, geom.Down), 9},
		"the board's edge blocks":         {open, body(3, 3), body(0, 0), geom.SetOf(geom.Up, geom.Left), geom.Second},
		"a low obstacle blocks":           {sketch{"..", "..", "..", "o."}, body(0, 0), body(0, 1), down, 99},
		"a diagonal slides along a wall":  {sketch{"......", "......"}, body(0, 0), body(3, 0), downRight, 18},
		"and hops round a narrow bend":    {sketch{"..#", "...", "#.."}, body(0, 0), body(1, 1), downRight, 18},
		"or a longer one":                 {sketch{"..##", "....", "##.."}, body(0, 0), body(2, 1), downRight, 18},
		"or a taller one":                 {sketch{"..#", "..#", "#..", "#.."}, body(0, 0), body(1, 2), downRight, 18},
		"but not through a corner":        {sketch{"..##", "..##", "##..", "##.."}, body(0, 0), body(0, 0), downRight, 99},
		"a near miss eases into a gap":    {gap, body(1.5, 0), body(2, 3), down, 30},
		"from the other side too":         {gap, body(2.5, 0), body(2, 3), down, 30},
		"a miss by 9 px does not":         {gap, body(1.4375, 0), body(1.4375, 0), down, 30},
		"out of a wall":                   {sketch{"##", "..", "..", ".."}, body(0, 0), body(0, 2), down, 30},
		"but not further in":              {sketch{"##", "##", "..", ".."}, body(0, 1.5), body(0, 1), up, 30},
		"a ledge holds for half a second": {cliff, body(0, 0), body(0, 0), down, 30},
		"then it is hopped":               {cliff, body(0, 0), body(0, 4), down, 46},
		"not from below":                  {cliff, body(0, 4), body(0, 4), up, 99},
		"nor with no ground in 8 tiles":   {tall, body(0, 0), body(0, 0), down, 99},
	} {
		t.Run(name, func(t *testing.T) {
			w := Walker{Pos: c.from}
			for range c.ticks {
				w.Step(c.terrain, nil, c.held)
			}
			if w.Pos != c.to {
				t.Errorf("ended at %v, want %v", w.Pos, c.to)
			}
		})
	}
}

// gate is a solid that fills its box.
type gate geom.Box

func (g gate) Box() geom.Box                { return geom.Box(g) }
func (g gate) Overlaps(other geom.Box) bool { return g.Box().Overlaps(other) }

func TestAGateBarsABend(t *testing.T) {
	w := Walker{Pos: body(0, 0)}
	for range geom.Second {
		w.Step(sketch{"..##", "....", "##.."}, []Solid{gate(Body(body(2, 1)))}, geom.SetOf(geom.Down, geom.Right))
	}
	if w.Pos != body(0, 0) {
		t.Errorf("ended at %v", w.Pos)
	}
}

func TestASecondKeyDoesNotTurnTheFigure(t *testing.T) {
	w := Walker{Facing: geom.Left}
	w.Step(sketch{}, nil, geom.SetOf(geom.Up, geom.Left))
	if w.Facing != geom.Left {
		t.Errorf("faces %v", w.Facing)
	}
	w.Step(sketch{}, nil, geom.SetOf(geom.Up, geom.Right))
	if w.Facing != geom.Up {
		t.Errorf("faces %v", w.Facing)
	}
}

func TestAClearBodyNeverEndsInAWall(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		terrain := sketch(rapid.SliceOfN(rapid.StringMatching(`(\.\.\.|\.\.|\.|#|j){12}`), 12, 12).Draw(t, "rows"))
		// The body starts on clear ground.
		terrain[0] = "..." + terrain[0]
		terrain[1] = "..." + terrain[1]
		w := Walker{Pos: body(0, 0)}
		for _, keys := range rapid.SliceOfN(rapid.Uint8Range(0, 15), 1, 20).Draw(t, "keys") {
			for range 35 {
				w.Step(terrain, nil, geom.DirSet(keys))
				if _, hopping := w.Hopping(); !hopping && !Clear(terrain, w.Pos) {
					t.Fatalf("in a wall at %v", w.Pos)
				}
			}
		}
	})
}

func TestTheMiddleOfALevelCentresTheBody(t *testing.T) {
	want := geom.Point{X: geom.LevelSize / 2, Y: geom.LevelSize / 2}
	if got := Centre(level.Middle().On(geom.Cell{})).In(geom.Cell{}); got != want {
		t.Errorf("the body's centre is at %v", got)
	}
}
