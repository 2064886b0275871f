package route_test

import (
	"cmp"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"testing"

	"lintel/internal/base/geom"
	"lintel/internal/fixture"
	"lintel/internal/game/move"
	"lintel/internal/level"
	"lintel/internal/route"
	"lintel/internal/route/ground"
)

// forSeeds runs a test for some seeds, which follow from RAPID_SEED. A maze is too slow for rapid's hundred cases.
func forSeeds(t *testing.T, count uint64, test func(t *testing.T, seed uint64)) {
	first, _ := strconv.ParseUint(os.Getenv("RAPID_SEED"), 10, 32) // With none, the seeds start at 0.
	for i := range count {
		seed := first*count + i
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) { test(t, seed) })
	}
}

func TestARouteKeepsToWhatTheCheckersFloodReaches(t *testing.T) {
	t.Parallel()
	forSeeds(t, 40, func(t *testing.T, seed uint64) {
		maze := fixture.NewMaze(seed, fixture.MazeParts{Things: true})
		start := maze.Place()
		report := checked(t, maze.Files, start)
		goal := route.Goal{Place: maze.Place()}
		way, err := report.Routes().Find(route.Query{From: start, Goal: goal, Player: route.NewPlayer()})
		if err != nil {
			return
		}
		for _, step := range way.Steps {
			l := report.Find(step.Level)
			if pos := ground.Snap(step.Pos.On(l.Cell)); !l.Reachable || step.Door == nil && !l.IsReached(pos) {
				t.Fatalf("the checker does not reach %v", step.Place)
			}
		}
	})
}

// boardTerrain is one board, with nothing beyond it.
type boardTerrain struct {
	board *level.Board
	types *level.TileTypes
}

func (b boardTerrain) TypeAt(p geom.MapPoint) level.TileType {
	if cell, tile := p.Locate(); cell == (geom.Cell{}) {
		return b.types.Of(b.board.At(tile))
	}
	return level.NoBoard
}

// walkingTimes returns how long a real walker takes to get to each spot, if it turns only on spots.
func walkingTimes(terrain move.Terrain, start geom.MapPoint) map[geom.MapPoint]geom.Ticks {
	times := map[geom.MapPoint]geom.Ticks{start: 0}
	for queue := []geom.MapPoint{start}; len(queue) > 0; queue = queue[1:] {
		for near := range (geom.Cell{}).Around() {
			by := geom.Offset{X: geom.Px(near.Col), Y: geom.Px(near.Row)}
			walker := move.Walker{Pos: queue[0]}
			for range move.TicksPerTile {
				walker.Step(terrain, nil, by.Keys())
			}
			if _, isKnown := times[walker.Pos]; !isKnown && walker.Pos == queue[0].Add(by.Times(geom.TileSize)) {
				times[walker.Pos] = times[queue[0]] + move.TicksPerTile
				queue = append(queue, walker.Pos)
			}
		}
	}
	return times
}

func TestNoWalkerIsQuickerThanTheRoute(t *testing.T) {
	t.Parallel()
	types := level.Classic()
	forSeeds(t, 20, func(t *testing.T, seed uint64) {
		parsed, err := level.Parse(fixture.NewMaze(seed, fixture.MazeParts{}).Files["a.nw"])
		if err != nil {
			t.Fatal(err)
		}
		terrain := boardTerrain{&parsed.Board, types}
		start := level.Place{Level: "a.nw", Pos: move.ClearSpotNear(terrain, geom.Cell{}, level.Middle())}
		times := walkingTimes(terrain, start.Pos.On(geom.Cell{}))
		spots := slices.SortedFunc(maps.Keys(times), func(a, b geom.MapPoint) int {
			return int(cmp.Or(a.Y-b.Y, a.X-b.X))
		})
		end := spots[rand.New(rand.NewPCG(seed, 0)).IntN(len(spots))]

		known := checked(t, fixture.Files{"a.nw": fixture.NW(&parsed.Board)}, start).Routes()
		goal := route.Goal{Place: level.Place{Level: "a.nw", Pos: end.In(geom.Cell{})}}
		way, err := known.Find(route.Query{From: start, Goal: goal, Player: route.NewPlayer()})
		if err != nil {
			t.Fatalf("a walker gets to %v, but %v", goal, err)
		}
		if way.Time > times[end] {
			t.Fatalf("the route takes %d ticks, and a walker %d", way.Time, times[end])
		}
	})
}

func TestASearchThatIsSpreadOutOrRepeatedFindsAsQuickARoute(t *testing.T) {
	t.Parallel()
	forSeeds(t, 15, func(t *testing.T, seed uint64) {
		maze := fixture.NewMaze(seed, fixture.MazeParts{Things: true, NPCs: true})
		query := route.Query{From: maze.Place(), Goal: route.Goal{Place: maze.Place()}, Player: route.NewPlayer()}
		known := checked(t, maze.Files, query.From).Routes()
		first, firstErr := known.Find(query)

		strong := query
		strong.Player = route.Abilities{Gloves: 3, HasFlag: func(string) bool { return true }}
		if _, err := known.Find(strong); err != nil && firstErr == nil {
			t.Fatalf("a stronger player finds no way: %v", err)
		}

		search := known.Search(query)
		for ended := false; !ended; {
			ended = search.Advance(1)
		}
		again, err := search.Result()
		if (err == nil) != (firstErr == nil) || err == nil && again.Time != first.Time {
			t.Fatalf("first %v, %v; and then %v, %v", first, firstErr, again, err)
		}
	})
}

func TestEveryLegOfAGraphIsARoute(t *testing.T) {
	t.Parallel()
	forSeeds(t, 10, func(t *testing.T, seed uint64) {
		maze := fixture.NewMaze(seed, fixture.MazeParts{Things: true})
		start := maze.Place()
		known := checked(t, maze.Files, start).Routes()
		graph := known.Graph(route.NewPlayer(), start)
		if legs := graph.Stops[0].Legs; len(legs) > 0 {
			leg := legs[int(seed)%len(legs)]
			goal := route.Goal{Place: graph.Stops[leg.To].Place}
			way, err := known.Find(route.Query{From: start, Goal: goal, Player: route.NewPlayer()})
			if err != nil || leg.Bar == nil && (way.FirstBar() != nil || way.Time > leg.Time) {
				t.Fatalf("the leg to %v takes %d ticks, but the finder gives %v, %v", goal, leg.Time, way, err)
			}
		}
	})
}

func TestASearchOutlivesChangesToItsWorld(t *testing.T) {
	t.Parallel()
	forSeeds(t, 15, func(t *testing.T, seed uint64) {
		parts := fixture.MazeParts{Things: true, NPCs: true}
		maze := fixture.NewMaze(seed, parts)
		start := maze.Place()
		known := checked(t, maze.Files, start).Routes()
		other := checked(t, fixture.NewMaze(^seed, parts).Files, start).Routes()
		search := known.Search(route.Query{From: start, Goal: route.Goal{Place: maze.Place()}, Player: route.NewPlayer()})
		for turn := 0; !search.Advance(1); turn++ {
			changed := *other.Level(maze.Place().Level)
			if turn%3 == 0 { // The segment has left its gmap.
				changed.Gmap = route.Gmap{}
				changed.Cell = geom.Cell{}
			}
			known.Put(&changed)
		}
		if way, err := search.Result(); err == nil && way.Steps[0].Place != start {
			t.Fatalf("the route starts at %v", way.Steps[0].Place)
		}
	})
}
