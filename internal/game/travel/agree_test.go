package travel_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/fixture"
	"lintel/internal/game"
	"lintel/internal/game/event"
	"lintel/internal/game/gametest"
	"lintel/internal/level"
	"lintel/internal/net/packet"
)

// maze returns a world of plain levels and two maps, one with a hole, and the names of its levels. Links of every kind
// crowd the corners of the levels, where players arrive, so that random keys soon meet both links and seams.
func maze(t *testing.T) (*gametest.World, []text.Name) {
	files := fixture.Gmap("m", 3, 3)
	files["m.gmap"] = strings.Replace(files["m.gmap"], fixture.Segment("m", 2, 1), "", 1)
	delete(files, fixture.Segment("m", 2, 1))
	maps.Copy(files, fixture.Gmap("n", 2, 2))
	for _, name := range []string{"a.nw", "b.nw", "c.nw"} {
		files[name] = fixture.Field("a.nw 0 0 1 64 61 playery", "b.nw 63 0 1 64 0 playery")
	}
	var names []text.Name
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if !text.Name(name).IsMap() {
			names = append(names, text.Name(name))
		}
	}
	random := rand.New(rand.NewPCG(1, 2))
	pick := func(options ...string) string { return options[random.IntN(len(options))] }
	corner := func() string { return pick("2", "5", "7", "56", "59", "61") }
	for _, name := range names {
		for range 10 {
			other := string(names[random.IntN(len(names))])
			destination := pick(other, other, other, "a.nw", string(name), "gone.nw")
			x, y := corner(), corner()
			toX := pick("1", "3.5", "62", "-1", "playerx+0.3")
			toY := pick("0", "4", "60.5", "63", "playery")
			files[string(name)] += fmt.Sprintf("LINK %s %s %s 2 2 %s %s\n", destination, x, y, toX, toY)
		}
	}
	return gametest.NewWorld(t, files), names
}

func TestClientAndServerAgreeWhateverCrossesOnTheWire(t *testing.T) {
	world, names := maze(t)
	for _, kind := range gametest.Imitations() {
		t.Run(string(kind), rapid.MakeCheck(func(t *rapid.T) {
			random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
			anywhere := func() level.Place {
				coordinate := func() float64 { // Within four tiles of one side or the other.
					return float64(60*random.IntN(2)) + float64(random.IntN(8))/2
				}
				return gametest.Place(names[random.IntN(len(names))], coordinate(), coordinate())
			}
			latency := rapid.IntRange(0, 30).Draw(t, "latency")
			jitter := rapid.IntRange(0, 10).Draw(t, "jitter")
			refusals := rapid.IntRange(0, 40).Draw(t, "refusals in 100")
			warps := rapid.IntRange(0, 20).Draw(t, "warps in 1000 ticks")

			r := gametest.New(t, kind, world, anywhere(), 0)
			r.NoMaps = random.IntN(8) == 0
			r.Delay = func() geom.Ticks { return geom.Ticks(latency + random.IntN(jitter+1)) }
			r.Imitation.Refuses = func() bool { return random.IntN(100) < refusals }
			r.Imitation.Silently = func() bool { return random.IntN(4) == 0 }
			var held geom.DirSet
			for range rapid.IntRange(60, 1500).Draw(t, "ticks") {
				if random.IntN(15) == 0 {
					held = geom.DirSet(random.IntN(16))
				}
				if random.IntN(1000) < warps {
					r.Warp(anywhere())
				}
				oneWarpForEachTouch(t, r, r.Tick(held))
			}
			r.Imitation.Refuses = func() bool { return false }
			r.Settle()
		}))
	}
}

// oneWarpForEachTouch requires that a touch sends its LEVELWARP. Any other LEVELWARP must name a level
// that the player was in on that tick.
func oneWarpForEachTouch(t *rapid.T, r *gametest.Rig, out game.Output) {
	touches := gametest.Only[event.Touched](out.Events)
	warps := gametest.Only[packet.LevelWarp](out.Send)
	allowed := []text.Name{r.Game.Place().Level}
	for _, crossed := range gametest.Only[event.Crossed](out.Events) {
		allowed = append(allowed, crossed.Place.Level, crossed.From)
	}
	for _, touch := range touches {
		if len(touches) > 1 || len(warps) == 0 || warps[len(warps)-1].Level != touch.Link.Level {
			t.Fatalf("the touches %v sent %v", touches, warps)
		}
		warps = warps[:len(warps)-1]
	}
	for _, entered := range gametest.Only[event.Entered](out.Events) {
		allowed = append(allowed, entered.From.Level)
	}
	for _, warp := range warps {
		if !slices.Contains(allowed, warp.Level) {
			t.Fatalf("%v was sent with no touch", warp)
		}
	}
}
