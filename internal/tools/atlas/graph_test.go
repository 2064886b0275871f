package atlas

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/fixture"
	"lintel/internal/fixture/chromium"
	"lintel/internal/route"
)

// cost is what a route is judged by: its bars, and then its ticks. No route has the cost nil.
type cost []int

// findsTheBestRoute compares the page's search with a plain one, between every two levels of some made-up graphs.
func findsTheBestRoute(t *testing.T, b *browser) {
	const levels = 12
	files := fixture.Files{}
	for i := range levels {
		files[fmt.Sprintf("%02d.nw", i)] = fixture.Field()
	}
	report := checked(t, files.FS())
	b.openFiles(files)
	for seed := range uint64(4) {
		graph := randomGraph(rand.New(rand.NewPCG(seed, 0)), levels)
		routes, err := json.Marshal(packGraph(graph, worldOf(report).Find))
		fixture.Must(t, err)
		b.run(`world.routes = ` + string(routes))
		got := chromium.Evaluate[[][]cost](b.Browser, `Graph.unpack(world).then(graph => world.levels.map(
			from => world.levels.map(to => graph.find(from, to)).map(
				route => route ? [route.legs.filter(leg => leg.bar).length, route.ticks] : null)))`)
		for i, from := range report.Levels {
			least := leastCosts(graph, from.File.Name)
			for j, to := range report.Levels {
				if want := least[to.File.Name]; !slices.Equal(got[i][j], want) {
					t.Errorf("seed %d: from level %d to %d costs %v, want %v", seed, i, j, got[i][j], want)
				}
			}
		}
	}
}

func randomGraph(random *rand.Rand, levels int) route.Graph {
	stops := make([]route.Stop, 4*levels)
	for i := range stops {
		stop := &stops[i]
		stop.Level = text.Name(fmt.Sprintf("%02d.nw", random.IntN(levels)))
		for range random.IntN(4) {
			leg := route.Leg{To: random.IntN(len(stops)), Time: geom.Ticks(random.IntN(100_000))}
			if random.IntN(4) == 0 {
				leg.Bar = &route.Bar{Level: stop.Level, Why: "a gate is shut"}
			}
			stop.Legs = append(stop.Legs, leg)
		}
	}
	return route.Graph{Stops: stops}
}

// leastCosts returns the least cost from any stop in a level to each level.
func leastCosts(graph route.Graph, from text.Name) map[text.Name]cost {
	ofStop := map[int]cost{}
	ofLevel := map[text.Name]cost{}
	var reach func(int, cost)
	reach = func(i int, c cost) {
		if ofStop[i] != nil && slices.Compare(ofStop[i], c) <= 0 {
			return
		}
		ofStop[i] = c
		stop := graph.Stops[i]
		if ofLevel[stop.Level] == nil || slices.Compare(c, ofLevel[stop.Level]) < 0 {
			ofLevel[stop.Level] = c
		}
		for _, leg := range stop.Legs {
			next := cost{c[0], c[1] + int(leg.Time)}
			if leg.Bar != nil {
				next[0]++
			}
			reach(leg.To, next)
		}
	}
	for i, stop := range graph.Stops {
		if stop.Level == from {
			reach(i, cost{0, 0})
		}
	}
	return ofLevel
}

// BenchmarkRoute is the page's first route, for which it unpacks the graph and searches all that can be reached.
func BenchmarkRoute(b *testing.B) {
	tab := startBrowser(b)
	tab.open(drawn(b, fixture.BigWorld(3000).FS(), "big").HTML)
	for b.Loop() {
		chromium.Evaluate[bool](tab.Browser, `Graph.unpack(world).then(graph => !graph.find(world.levels[0], {}))`)
	}
}
