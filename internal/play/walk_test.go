package play_test

import (
	"bytes"
	"encoding/json"
	"log/slog"
	"maps"
	"reflect"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"go.uber.org/goleak"

	"lintel/internal/app/platform/desktop"
	"lintel/internal/fixture"
	"lintel/internal/level"
	"lintel/internal/play"
	"lintel/internal/server/host"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// line is one event, as a walk prints it.
type line struct {
	Event, Level, Map, Text, From string
	X, Y                          float64
	Waited                        int `json:"waited_ms"`
}

// outcome is what a walk printed and logged.
type outcome struct {
	events []line
	log    string
	err    error
}

// levelChanges returns the warps, failed warps and seam crossings after the login, as entry, failedWarp and
// crossing write them.
func (o outcome) levelChanges() []line {
	var changes []line
	for _, e := range o.events[1:] {
		switch e.Event {
		case "enter":
			changes = append(changes, entry(e.Level, e.X, e.Y))
		case "warp-failed":
			changes = append(changes, failedWarp(e.Level))
		case "cross":
			changes = append(changes, crossing(e.Level))
		}
	}
	return changes
}

func entry(name string, x, y float64) line { return line{Event: "enter", Level: name, X: x, Y: y} }

func failedWarp(name string) line { return line{Event: "warp-failed", Level: name} }

func crossing(name string) line { return line{Event: "cross", Level: name} }

func (o outcome) end() line { return o.events[len(o.events)-1] }

// syncBuffer is a log that several goroutines may write to.
type syncBuffer struct {
	mu     sync.Mutex
	buffer bytes.Buffer
}

func (b *syncBuffer) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.buffer.Write(p)
}

func (b *syncBuffer) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.buffer.String()
}

// walker plays a walk's steps in a folder, or in the demo world if dir is "". The start is "" for the world's own.
type walker func(t *testing.T, dir, start string, options host.Options, steps string) outcome

// walk is the walker of lintel walk -fast: it plays in memory, with no waiting.
func walk(t *testing.T, dir, start string, options host.Options, steps string) outcome {
	t.Helper()
	options.Start = parseStart(t, start)
	config := play.Config{Dir: dir, Preview: options, Repeatable: true}
	return walkWith(t, config, play.Fast(t.Context()), steps, &syncBuffer{})
}

// walkOverTCP is a walker that plays in real time, against a host on loopback. It mostly sleeps, so many run at once.
func walkOverTCP(t *testing.T, dir, start string, options host.Options, steps string) outcome {
	t.Helper()
	var log syncBuffer
	options.Start = parseStart(t, start)
	options.Log = slog.New(slog.NewTextHandler(&log, nil))
	running, err := host.Start(dir, "127.0.0.1:0", options)
	fixture.Must(t, err)
	defer running.Close()
	return walkWith(t, remote(running.Address.String()), play.RealTime(t.Context()), steps, &log)
}

// bothWays runs a test in memory and over TCP.
func bothWays(t *testing.T, test func(*testing.T, walker)) {
	together(t, map[string]walker{"in memory": walk, "over TCP": walkOverTCP}, test)
}

func parseStart(t *testing.T, start string) level.Place {
	t.Helper()
	if start == "" {
		return level.Place{}
	}
	place, err := level.ParsePlace(start)
	fixture.Must(t, err)
	return place
}

func walkWith(t *testing.T, config play.Config, pace play.Pace, script string, log *syncBuffer) outcome {
	t.Helper()
	steps, err := play.ParseSteps(script)
	fixture.Must(t, err)
	p, err := play.Start(config, desktop.Platform{}, slog.New(slog.NewTextHandler(log, nil)))
	fixture.Must(t, err)
	var out bytes.Buffer
	o := outcome{err: play.Walk(p, steps, pace, &out)}
	p.Close()
	o.log = log.String()
	for decoder := json.NewDecoder(&out); decoder.More(); {
		var e line
		fixture.Must(t, decoder.Decode(&e))
		o.events = append(o.events, e)
	}
	return o
}

// together runs subtests side by side, however few processors there are.
func together[C any](t *testing.T, cases map[string]C, test func(*testing.T, C)) {
	var group sync.WaitGroup
	for name, c := range cases {
		group.Go(func() {
			t.Run(name, func(t *testing.T) { test(t, c) })
		})
	}
	group.Wait()
}

func TestEveryLinkOfTheTownInBothServerModes(t *testing.T) {
	t.Parallel()
	// Each walk stops on the tick of the touch. A server's test point reaches a little further than the feeler.
	type route struct {
		start, steps string
		// client and server are what happens when that side handles links.
		client, server []line
	}
	either := func(start, steps string, want line) route {
		return route{start: start, steps: steps, client: []line{want}, server: []line{want}}
	}
	routes := map[string]route{
		"a door":           either("29.5 16", "up 1", entry("house.nw", 29.5, 36)),
		"a name's space":   either("13.5 16", "up 1", entry("my shop.nw", 30, 36)),
		"a binary level":   either("19.5 16", "up 1", entry("crypt.graal", 30, 36)),
		"another case":     either("43.5 16", "up 1", entry("house.nw", 30, 30)),
		"an edge":          either("59.5 33", "right 1", entry("field.nw", 0, 33)),
		"the way to a map": either("30.5 52", "down 1", entry("isle_b2.nw", 30, 30)),
		// Each short step makes one report. If another were still on its way, a server would follow the link again.
		"the same level": either("9.5 36.5", "down 0.3; wait 1; down 0.3", entry("town.nw", 50, 24)),
		"a missing level": {
			start:  "37.5 16",
			steps:  "up 1",
			client: []line{failedWarp("gone.nw")},
			server: nil,
		},
		"minus one": {
			start:  "19.5 36",
			steps:  "down 1",
			client: []line{entry("field.nw", 19.5, 37)},
			server: []line{entry("field.nw", 19.5, 36.5)},
		},
		"arithmetic": {
			start:  "23.5 46",
			steps:  "down 1",
			client: []line{entry("field.nw", 33.5, 26.5)},
			server: []line{entry("field.nw", 33.5, 26)},
		},
	}
	together(t, routes, func(t *testing.T, r route) {
		together(t, map[string]bool{"client": false, "server": true}, func(t *testing.T, serverSide bool) {
			want := r.client
			if serverSide {
				want = r.server
			}
			options := host.Options{ServerSide: serverSide}
			bothWays(t, func(t *testing.T, walk walker) {
				o := walk(t, fixture.ProvingDir(), "town.nw "+r.start, options, r.steps+"; wait 1")
				if diff := cmp.Diff(want, o.levelChanges()); diff != "" || o.err != nil {
					t.Error(diff, o.err)
				}
			})
		})
	})
}

func TestThereAndBackTwice(t *testing.T) {
	t.Parallel()
	together(t, map[string]host.Options{
		"client":      {},
		"server":      {ServerSide: true},
		"slow client": {Latency: 200 * time.Millisecond},
		"slow server": {ServerSide: true, Latency: 200 * time.Millisecond},
	}, func(t *testing.T, options host.Options) {
		const steps = "right 3; wait 0.7; expect field.nw; left 6; wait 0.7; expect town.nw; right 8; wait 0.7"
		bothWays(t, func(t *testing.T, walk walker) {
			o := walk(t, fixture.ProvingDir(), "town.nw 59 33", options, steps)
			want := []line{entry("field.nw", 0, 33), entry("town.nw", 61, 33), entry("field.nw", 0, 33)}
			if diff := cmp.Diff(want, o.levelChanges()); diff != "" || o.err != nil {
				t.Error(diff, o.err)
			}
		})
	})
}

func TestADoorInViewOpensInOneFrameOnASlowConnection(t *testing.T) {
	t.Parallel()
	o := walk(t, fixture.ProvingDir(), "town.nw 29.5 25", host.Options{Latency: 400 * time.Millisecond}, "up 15")
	want := []line{
		{Event: "enter", Level: "house.nw", X: 29.5, Y: 36},
		{Event: "end", Level: "house.nw", X: 29.5, Y: 31},
	}
	if diff := cmp.Diff(want, o.events[1:]); diff != "" {
		t.Error(diff)
	}
}

func TestTicksSpentWaitingDoNotCount(t *testing.T) {
	t.Parallel()
	o := walk(t, fixture.ProvingDir(), "town.nw 29.5 16", host.Options{Latency: 600 * time.Millisecond}, "up 6")
	if end := o.end(); o.events[1].Waited == 0 || end.Level != "house.nw" || end.Y != 31 {
		t.Errorf("got %+v", o.events)
	}
}

func TestTheIslandInBothServerModes(t *testing.T) {
	t.Parallel()
	together(t, map[string]bool{"client": false, "server": true}, func(t *testing.T, serverSide bool) {
		bothWays(t, func(t *testing.T, walk walker) {
			o := walk(t, fixture.ProvingDir(), "isle_b3.nw 62 1.5", host.Options{ServerSide: serverSide},
				"wait 0.5; up+right 2; right 29; up 38; expect isle_c2.nw; up 6; wait 0.5; expect cave.nw; down 5; wait 0.5")
			want := []line{
				crossing("isle_b2.nw"),
				crossing("isle_c2.nw"),
				entry("cave.nw", 30, 36),
				entry("isle_c2.nw", 30, 21),
			}
			if diff := cmp.Diff(want, o.levelChanges()); diff != "" || o.err != nil {
				t.Fatal(diff, o.err)
			}
			if inCave := o.events[3]; inCave.Map != "" || o.end().Map != "isle.gmap" {
				t.Errorf("the maps are wrong in %+v", o.events)
			}
		})
	})
}

func TestABadMapIsNamedAndThePlayerCanStillWalk(t *testing.T) {
	t.Parallel()
	good := fixture.Gmap("m", 2, 1)
	type badMap struct{ data, reason string }
	together(t, map[string]badMap{
		"size":  {strings.Replace(good["m.gmap"], "HEIGHT 1", "", 1), "lacks its WIDTH or its HEIGHT"},
		"huge":  {strings.Replace(good["m.gmap"], "WIDTH 2", "WIDTH 300", 1), "over 223 segments"},
		"empty": {"", "it is empty"},
	}, func(t *testing.T, c badMap) {
		files := maps.Clone(good)
		files["m.gmap"] = c.data
		o := walk(t, files.Dir(t), "m_0_0.nw 60 30", host.Options{}, "right 2; expect m_1_0.nw")
		if o.err != nil || !strings.Contains(o.log, "m.gmap") || !strings.Contains(o.log, c.reason) {
			t.Errorf("got %v, and the log %q", o.err, o.log)
		}
	})
}

func TestAMapWithARowMissingIsWalkedOverItsSeams(t *testing.T) {
	t.Parallel()
	files := fixture.Gmap("m", 2, 1)
	files["m.gmap"] = strings.Replace(files["m.gmap"], "HEIGHT 1", "HEIGHT 2", 1)
	o := walk(t, files.Dir(t), "m_0_0.nw 60 30", host.Options{}, "right 6; expect m_1_0.nw")
	if o.err != nil || o.end().Map != "m.gmap" {
		t.Errorf("got %v, after %+v", o.err, o.events)
	}
}

func TestAnUnreadableLevelIsNamed(t *testing.T) {
	t.Parallel()
	dir := fixture.Files{"a.nw": fixture.Field("b.nw 30 15 2 1 1 1"), "b.nw": ""}.Dir(t)
	o := walk(t, dir, "a.nw 29.5 16", host.Options{}, "up 1; expect a.nw")
	changes := o.levelChanges()
	if o.err != nil || changes[0] != failedWarp("b.nw") || !strings.Contains(o.log, "b.nw: it is empty") {
		t.Errorf("got %+v, %v, and the log %q", changes, o.err, o.log)
	}
}

func TestALinkMayNameItsLevelInEitherEncoding(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"höhle.nw", "h\xf6hle.nw"} {
		dir := fixture.Files{"a.nw": fixture.Field(name + " 30 15 2 1 20 20"), "höhle.nw": fixture.Field()}.Dir(t)
		for _, options := range []host.Options{{}, {ServerSide: true}} {
			o := walk(t, dir, "a.nw 29.5 16", options, "up 1; wait 12; expect höhle.nw")
			if o.err != nil || len(o.levelChanges()) != 1 {
				t.Errorf("%q: got %+v and %v", name, o.levelChanges(), o.err)
			}
		}
	}
}

func TestTheServersChatCommands(t *testing.T) {
	t.Parallel()
	const steps = "say warpto 25 30 my shop.nw; wait 0.5; say unstick me; wait 0.5"
	o := walk(t, fixture.ProvingDir(), "town.nw 5 5", host.Options{}, steps)
	want := []line{entry("my shop.nw", 25, 30), entry("town.nw", 5, 5)}
	if diff := cmp.Diff(want, o.levelChanges()); diff != "" {
		t.Error(diff)
	}
}

func TestStepsAsPeopleTypeThem(t *testing.T) {
	clean, err := play.ParseSteps("up+left 2.5;wait 1;say Hi there;expect my shop.nw")
	fixture.Must(t, err)
	typed, err := play.ParseSteps("\xef\xbb\xbf UP+Left\t2.5 ;;\r\n\r\nWait  1\r\nsay Hi there \nexpect my shop.nw;")
	fixture.Must(t, err)
	everyField := cmp.Exporter(func(reflect.Type) bool { return true })
	if diff := cmp.Diff(clean, typed, everyField); diff != "" || len(clean) != 4 {
		t.Errorf("%d steps: %s", len(clean), diff)
	}
	for script, want := range map[string]string{
		"up 1\njump 2": `line 2, step "jump 2": a step starts with`,
		"up":           "want a number of tiles",
		"up 2,5":       "want a number of tiles",
		"wait -1":      "want a number of seconds",
		"wait 1e99":    "want a number of seconds",
		"expect":       "want the name of a level",
		"select":       "want the name of a weapon",
		"fire bomb":    "fire takes nothing after it",
		"grab+down":    "want a number of tiles",
		"drop bow":     "can be dropped: greenrupee, bluerupee, redrupee, bombs, darts, heart, goldrupee",

		"await":           "want the name of a level",
		"touch 30":        "position",
		"enter a.nw":      "position",
		"collect all":     "collect takes nothing after it",
		"gather 5 hearts": "want a number of rupees, bombs or arrows",
		"push 1 1 up":     "want a position, a direction and a number of tiles",
		"pull 1 1 back 2": "want up, down, left or right",
		"push 1 1 up 0":   "want a whole number of tiles, from 1 to 64",
	} {
		if _, err := play.ParseSteps(script); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %q", script, err, want)
		}
	}
}
