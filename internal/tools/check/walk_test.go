package check_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"pgregory.net/rapid"

	"lintel/internal/base/geom"
	"lintel/internal/fixture"
	"lintel/internal/game/move"
	"lintel/internal/level"
	"lintel/internal/links"
	"lintel/internal/tools/check"
)

// loneLevel is one level as the game sees it.
type loneLevel struct {
	*level.Level
	types *level.TileTypes
	set   *links.Set
}

func (l loneLevel) TypeAt(p geom.MapPoint) level.TileType {
	if cell, tile := p.Locate(); cell == (geom.Cell{}) {
		return l.types.Of(l.Board.At(tile))
	}
	return level.Wall
}

func (l loneLevel) LinksIn(cell geom.Cell) *links.Set {
	if cell == (geom.Cell{}) {
		return l.set
	}
	return nil
}

// touchable walks every pixel that the game would allow.
func (l loneLevel) touchable(start geom.MapPoint) map[string]bool {
	touched := map[string]bool{}
	seen := map[geom.MapPoint]bool{start: true}
	for queue := []geom.MapPoint{start}; len(queue) > 0; queue = queue[1:] {
		for _, diagonal := range move.Diagonals() {
			if next, ok := move.RoundBend(l, queue[0], diagonal); ok && !seen[next] {
				seen[next] = true
				queue = append(queue, next)
			}
		}
		for _, dir := range geom.Dirs() {
			if touch, ok := new(links.Manager).Touch(l, queue[0], geom.SetOf(dir)); ok {
				touched[touch.Link.Raw] = true
			}
			next := queue[0].Add(dir.Step())
			ok := move.CanStep(l, queue[0], dir)
			if !ok {
				next, ok = move.Hop(l, queue[0], dir)
			}
			if ok && !seen[next] {
				seen[next] = true
				queue = append(queue, next)
			}
		}
	}
	return touched
}

func TestUnreachableMeansThatNoPixelOfTheGameTouchesIt(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		const size = 13
		random := rand.New(rand.NewPCG(rapid.Uint64().Draw(rt, "seed"), 0))
		patches := []fixture.Patch{{Tile: fixture.Wall, W: 64, H: 64}, {Tile: fixture.Floor, W: size, H: size}}
		for range 14 {
			tile := []level.TileID{fixture.Wall, fixture.Wall, fixture.Ledge}[random.IntN(3)]
			patches = append(patches, fixture.Patch{
				Tile: tile,
				X:    random.IntN(size),
				Y:    random.IntN(size),
				W:    1 + random.IntN(3),
				H:    1 + random.IntN(3),
			})
		}
		var doors []string
		for _, i := range random.Perm(size * size)[:30] {
			doors = append(doors, fmt.Sprintf("b.nw %d %d 1 1 5 5", i%size, i/size))
		}
		data := fixture.NW(fixture.Board(patches...), doors...)
		parsed, err := level.Parse(data)
		fixture.Must(t, err)
		want := loneLevel{parsed, level.Classic(), parsed.LinkSet()}.touchable(geom.At(5, 5).On(geom.Cell{}))

		unreachable := map[string]bool{}
		for _, f := range run(t, fixture.Files{"a.nw": data, "b.nw": fixture.Field()}).Findings {
			if f.Code == check.UnreachableLink {
				unreachable[f.Text] = true
			}
		}
		for _, door := range doors {
			if unreachable[door] == want[door] {
				rt.Fatalf("%s: the game can touch it: %v", door, want[door])
			}
		}
	})
}

func BenchmarkCheck(b *testing.B) {
	for _, n := range []int{3000, 30_000} {
		b.Run(fmt.Sprintf("levels=%d", n), func(b *testing.B) {
			folder, err := level.OpenFolder(fixture.BigWorld(n).Dir(b))
			fixture.Must(b, err)
			defer folder.Close()
			for b.Loop() {
				world, err := level.OpenWorld(folder.FS)
				fixture.Must(b, err)
				if report := check.Run(world, check.Options{}); len(report.Levels) != n || report.Count(check.Error) == 0 {
					b.Fatalf("read %d levels", len(report.Levels))
				}
			}
		})
	}
}
