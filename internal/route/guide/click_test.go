package guide_test

import (
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"lintel/internal/base/geom"
	"lintel/internal/fixture"
	"lintel/internal/game/event"
	"lintel/internal/game/gametest"
	"lintel/internal/game/move"
	"lintel/internal/level"
	"lintel/internal/route/guide"
	"lintel/internal/route/scout"
)

// enterForClick puts the player at 30, 30 in a.nw, which has a board and some more lines.
func enterForClick(t gametest.Failer, board *level.Board, links []string, lines ...string) *gametest.Rig {
	files := fixture.Files{"a.nw": fixture.NW(board, links...) + strings.Join(lines, ""), "b.nw": fixture.Field()}
	r := gametest.Enter(t, gametest.Preview, gametest.NewWorld(t, files), 0)
	r.Run(0, 5)
	r.Forget()
	return r
}

// walkToClick clicks on a point, and plays until the walk has ended.
func walkToClick(r *gametest.Rig, point geom.MapPoint) error {
	pilot := guide.Click(r.Game, scout.NewReader(), point)
	for range 60 * geom.Second {
		keys := pilot.Steer(r.Game, math.MaxInt)
		if ended, err := pilot.Outcome(); ended {
			return err
		}
		r.Commands = keys.Commands
		pilot.Observe(r.Game, r.Tick(keys.Held).Events)
	}
	return errors.New("the walk does not end")
}

func clickPoint(x, y float64) geom.MapPoint { return geom.At(x, y).On(geom.Cell{}) }

func straightDistance(a, b geom.MapPoint) float64 {
	gap := a.Sub(b)
	return math.Hypot(gap.X.Tiles(), gap.Y.Tiles())
}

// nearestBySafeWalk returns how near to a point, in tiles, the body's middle can get from 30, 30 by whole tiles, if it
// keeps a tile away from all links. It shares no code with the finder.
func nearestBySafeWalk(board *level.Board, doors []geom.Rect, point geom.MapPoint) float64 {
	fits := func(spot geom.Tile) bool {
		for tile := range (geom.Rect{X: spot.X, Y: spot.Y, W: 2, H: 2}).Tiles() {
			if !tile.OnBoard() || board.At(tile) == fixture.Wall {
				return false
			}
		}
		for _, door := range doors {
			if (geom.Rect{X: door.X - 2, Y: door.Y - 2, W: door.W + 3, H: door.H + 3}).Contains(spot) {
				return false
			}
		}
		return true
	}
	least := math.Inf(1)
	open := []geom.Tile{{X: 31, Y: 31}}
	seen := map[geom.Tile]bool{open[0]: true}
	for i := 0; i < len(open); i++ {
		spot := open[i]
		least = min(least, straightDistance(clickPoint(float64(spot.X+1), float64(spot.Y+1)), point))
		for _, dir := range geom.Dirs() {
			next := geom.Tile{X: spot.X + int(dir.Step().X), Y: spot.Y + int(dir.Step().Y)}
			if !seen[next] && fits(next) {
				seen[next] = true
				open = append(open, next)
			}
		}
	}
	return least
}

func TestAClickEndsAtItsPointOrNearestToItAndFiresNoOtherLink(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rect := func(largest int) geom.Rect {
			side := rapid.IntRange(1, largest)
			corner := rapid.IntRange(0, geom.LevelTiles-1)
			return geom.Rect{X: corner.Draw(t, "x"), Y: corner.Draw(t, "y"), W: side.Draw(t, "w"), H: side.Draw(t, "h")}.Clip()
		}
		// Rapid prefers small numbers, which would leave the middle of the level empty.
		spread := func(r geom.Rect) geom.Rect {
			r.X = (r.X*23 + 26) % geom.LevelTiles
			r.Y = (r.Y*23 + 26) % geom.LevelTiles
			return r.Clip()
		}
		var patches []fixture.Patch
		for range rapid.IntRange(20, 90).Draw(t, "walls") {
			wall := spread(rect(14))
			patches = append(patches, fixture.Patch{Tile: fixture.Wall, X: wall.X, Y: wall.Y, W: wall.W, H: wall.H})
		}
		board := fixture.Board(append(patches, fixture.Patch{Tile: fixture.Floor, X: 29, Y: 30, W: 5, H: 4})...)
		var doors []geom.Rect
		var links []string
		for range rapid.IntRange(0, 20).Draw(t, "links") {
			if door := spread(rect(4)); !door.On(geom.Cell{}).Overlaps(move.Body(clickPoint(30, 30)).Grown(40)) {
				doors = append(doors, door)
				links = append(links, fmt.Sprintf("b.nw %d %d %d %d 30 30", door.X, door.Y, door.W, door.H))
			}
		}
		target := spread(rect(1))
		if len(doors) > 0 && rapid.IntRange(0, 3).Draw(t, "on a door") == 0 {
			target = doors[0]
		}
		within := rapid.IntRange(0, int(geom.TileSize)-1)
		point := target.Origin().On(geom.Cell{}).Add(geom.Offset{
			X: geom.Px(within.Draw(t, "across")),
			Y: geom.Px(within.Draw(t, "down")),
		})

		r := enterForClick(t, board, links)
		if err := walkToClick(r, point); err != nil {
			t.Fatalf("a click on %v ends at %v: %v", point, r.Game.Place(), err)
		}
		if touched := gametest.Events[event.Touched](r); len(touched) > 0 {
			door := touched[0].Link.Rect.On(geom.Cell{})
			if board.At(point.In(geom.Cell{}).Tile()) == fixture.Wall { // A door's picture is larger than its link.
				door = door.Grown(2 * geom.TileSize)
			}
			if len(touched) > 1 || !door.Contains(point) {
				t.Fatalf("a click on %v fires %v", point, touched)
			}
			return
		}
		got := straightDistance(r.Game.Player().Box().Centre(), point)
		if want := nearestBySafeWalk(board, doors, point); got > want+0.75 {
			t.Fatalf("a click on %v ends at %v, %.2f tiles away, and not within %.2f", point, r.Game.Place(), got, want)
		}
	})
}

func TestAClickOnADoorOrItsPictureGoesThroughItAndPastAnother(t *testing.T) {
	house := fixture.Board(fixture.Patch{Tile: fixture.Wall, X: 26, Y: 10, W: 10, H: 6})
	for _, point := range []geom.MapPoint{clickPoint(30.5, 15.5), clickPoint(31, 14.2)} {
		r := enterForClick(t, house, []string{"b.nw 30 15 2 1 12 13", "b.nw 20 22 20 1 40 40"})
		fixture.Must(t, walkToClick(r, point))
		r.WantAt("b.nw", 12, 13)
	}
}

func TestAClickReadsASignOpensAChestAndTouchesAnNPC(t *testing.T) {
	post := fixture.Board(fixture.Patch{Tile: fixture.Wall, X: 20, Y: 40, W: 2, H: 2})
	r := enterForClick(t, post, nil, gametest.Sign(20, 41, "Keep out"), gametest.Chest(40, 40, level.GreenRupee),
		gametest.NPC("-", 40, 20, "if (created) setshape 1,32,32;\nif (playertouchsme) set touched;"))
	fixture.Must(t, walkToClick(r, clickPoint(21, 40.5)))
	gametest.Equal(t, "the sign", "Keep out", strings.TrimSpace(r.Game.Reading()))
	fixture.Must(t, walkToClick(r, clickPoint(41, 41)))
	gametest.Equal(t, "what was found", 1, len(gametest.Events[event.Found](r)))
	fixture.Must(t, walkToClick(r, clickPoint(41, 21)))
	gametest.Equal(t, "the NPC's flag", true, r.Game.Scripts().HasFlag("touched"))
}

func TestAClickBeyondAGateStopsThereAndSaysWhatItWaitsFor(t *testing.T) {
	wall := fixture.Board(
		fixture.Patch{Tile: fixture.Wall, X: 0, Y: 20, W: 64, H: 2},
		fixture.Patch{Tile: fixture.Floor, X: 40, Y: 20, W: 2, H: 2},
	)
	gate := gametest.NPC("-", 40, 20, "if (created) setshape 1,32,32;\nif (playertouchsme && haskey) hide;")
	r := enterForClick(t, wall, nil, gate)
	err := walkToClick(r, clickPoint(41, 10))
	if barred, ok := errors.AsType[guide.Barred](err); !ok || !strings.Contains(barred.Why, "haskey") {
		t.Errorf("the walk ends with %v", err)
	}
	if distance := straightDistance(r.Game.Player().Box().Centre(), clickPoint(41, 23)); distance > 1 {
		t.Errorf("the player is at %v", r.Game.Place())
	}
}

func atGmapCorner(t gametest.Failer) *gametest.Rig {
	files := fixture.Gmap("m", 3, 3)
	r := gametest.New(t, gametest.Preview, gametest.NewWorld(t, files), gametest.Place(gametest.Segment(1, 1), 58, 58), 0)
	r.Run(0, 2*geom.Second)
	return r
}

func TestAClickLeadsOverAGmapsSeams(t *testing.T) {
	r := atGmapCorner(t)
	point := geom.At(9, 5).On(geom.Cell{Col: 2, Row: 2})
	fixture.Must(t, walkToClick(r, point))
	if straightDistance(r.Game.Player().Box().Centre(), point) > 0.75 {
		t.Errorf("the player is at %v", r.Game.Place())
	}
}

// BenchmarkClick measures the time from a click to its first keys. The goal is 1 ms.
func BenchmarkClick(b *testing.B) {
	var patches []fixture.Patch
	var links, npcs []string
	for i := range 12 {
		x := 4 + i%4*15
		y := 5 + i/4*19
		patches = append(patches, fixture.Patch{Tile: fixture.Wall, X: x, Y: y, W: 8, H: 6})
		patches = append(patches, fixture.Thing(level.Bush, x+10, y+2)...)
		links = append(links, fmt.Sprintf("b.nw %d %d 2 1 30 30", x+3, y+5))
		npcs = append(npcs, gametest.NPC("-", float64(x), float64(y+8), "if (created) setshape 1,32,32;"))
	}
	links = append(links, "b.nw 0 0 64 1 playerx 61", "b.nw 0 63 64 1 playerx 0", "b.nw 0 0 1 64 61 playery")
	town := enterForClick(b, fixture.Board(patches...), links, npcs...)
	for _, c := range []struct {
		name  string
		rig   *gametest.Rig
		point geom.MapPoint
	}{
		{"a plain level", town, clickPoint(47, 40)},
		{"a gmap's corner", atGmapCorner(b), geom.At(9, 5).On(geom.Cell{Col: 2, Row: 2})},
		{"an unreachable point", town, clickPoint(53, 26)},
	} {
		b.Run(c.name, func(b *testing.B) {
			reader := scout.NewReader()
			for b.Loop() {
				if guide.Click(c.rig.Game, reader, c.point).Steer(c.rig.Game, math.MaxInt).Held == 0 {
					b.Fatal("no key is held")
				}
			}
		})
	}
}
