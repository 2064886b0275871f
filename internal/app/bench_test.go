package app

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"lintel/internal/app/ui"
	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/fixture"
	"lintel/internal/game"
	"lintel/internal/level"
	"lintel/internal/net/packet"
	"lintel/internal/render/overlay"
	"lintel/internal/server/host"
)

// windowVariable turns the test binary into the process that BenchmarkWindow measures.
const windowVariable = "LINTEL_BENCH_WINDOW"

// floor is the least that a window can do: copy one image, on every frame or only on the first.
type floor struct {
	picture *ebiten.Image
	still   bool
}

func (*floor) Update() error { return nil }

func (f *floor) Draw(screen *ebiten.Image) {
	if f.picture == nil {
		f.picture = ebiten.NewImage(1280, 720)
		f.picture.Fill(ui.Good.NRGBA())
	} else if f.still {
		return
	}
	screen.DrawImage(f.picture, nil)
}

func (*floor) Layout(int, int) (int, int) { return 1280, 720 }

// reading is a meter's measurements.
type reading struct {
	// Shown is when the first whole frame had been shown.
	Shown                             time.Time
	FrameMillis, CorePercent, PeakMiB float64
	FramesASecond                     float64
}

// meter wraps a window. It waits for the opening notices to go, and then measures for some seconds.
type meter struct {
	ebiten.Game
	whole   func() bool
	drawn   bool
	since   time.Time
	cpu     time.Duration
	frames  int
	reading reading
}

func procField(file, after string, n int) float64 {
	data, _ := os.ReadFile("/proc/self/" + file)
	_, rest, _ := strings.Cut(string(data), after)
	value, _ := strconv.ParseFloat(strings.Fields(rest)[n], 64)
	return value
}

func processCPU() time.Duration {
	// The fields of /proc/self/stat, counted from the one after the command's name.
	const (
		user   = 11
		system = 12
	)
	return time.Duration(procField("stat", ") ", user)+procField("stat", ") ", system)) * 10 * time.Millisecond
}

func (m *meter) Update() error {
	const (
		warmUp = 7 * time.Second
		span   = 6 * time.Second
	)
	switch {
	case !m.drawn:
	case m.reading.Shown.IsZero():
		m.reading.Shown = time.Now()
	case m.since.IsZero() && time.Since(m.reading.Shown) > warmUp:
		m.since = time.Now()
		m.cpu = processCPU()
		m.frames = 0
	case !m.since.IsZero() && time.Since(m.since) > span:
		cpu := (processCPU() - m.cpu).Seconds()
		wall := time.Since(m.since).Seconds()
		m.reading.FrameMillis = 1000 * cpu / float64(m.frames)
		m.reading.CorePercent = 100 * cpu / wall
		m.reading.FramesASecond = float64(m.frames) / wall
		m.reading.PeakMiB = procField("status", "VmHWM:", 0) / 1024
		return ebiten.Termination
	}
	return m.Game.Update()
}

func (m *meter) Draw(screen *ebiten.Image) {
	m.Game.Draw(screen)
	m.frames++
	if !m.drawn {
		m.drawn = m.whole()
	}
}

func (m *meter) DrawFinalScreen(screen ebiten.FinalScreen, offscreen *ebiten.Image, geoM ebiten.GeoM) {
	if own, ok := m.Game.(ebiten.FinalScreenDrawer); ok {
		own.DrawFinalScreen(screen, offscreen, geoM)
	} else {
		ebiten.DefaultDrawFinalScreen(screen, offscreen, geoM)
	}
}

// measuredWindow runs the process that is measured.
func measuredWindow(name string) error {
	m := &meter{whole: func() bool { return true }}
	still := strings.HasSuffix(name, "still")
	run := func() error { return ebiten.RunGame(m) }
	if strings.HasPrefix(name, "floor") {
		m.Game = &floor{still: still}
		ebiten.SetWindowSize(1280, 720)
		ebiten.SetScreenClearedEveryFrame(!still)
	} else {
		var target Target
		if strings.HasPrefix(name, "sea") {
			target.Preview.Start = level.Place{Level: "town.nw", Pos: geom.At(30.5, 50)}
		}
		a, err := newApp(context.Background(), Config{Target: &target, Platform: settingsIn(""), Log: quiet()}, nil)
		if err != nil {
			return err
		}
		defer a.close()
		w := newRealWindow(a)
		ticks := 0
		if !still {
			devices := w.input
			w.input = func() ui.Input { // To and fro along the town's main street.
				in := devices()
				ticks++
				in.Keys.Held = []ebiten.Key{ebiten.KeyS}
				if ticks > 60 {
					in.Keys.Held[0] = [...]ebiten.Key{ebiten.KeyA, ebiten.KeyD}[(ticks-20)/80%2]
				}
				return in
			}
		}
		m.Game = w
		m.whole = func() bool { return a.playing().shown != nil && a.playing().library.Image("pics1.png") != nil }
		run = func() error { return w.run(m) }
	}
	if err := run(); err != nil {
		return err
	}
	return json.NewEncoder(os.Stdout).Encode(m.reading)
}

// BenchmarkWindow measures whole processes: the demo world in a window of 1280×720, beside the floor.
func BenchmarkWindow(b *testing.B) {
	if runtime.GOOS != "linux" {
		b.Skip("it reads /proc")
	}
	for _, name := range []string{"floor", "walking", "floor still", "still", "sea still"} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				child := exec.CommandContext(b.Context(), os.Args[0])
				started := time.Now()
				child.Env = append(os.Environ(), windowVariable+"="+name)
				printed, err := child.Output()
				fixture.Must(b, err)
				var r reading
				fixture.Must(b, json.Unmarshal(printed, &r))
				b.ReportMetric(0, "ns/op")
				b.ReportMetric(float64(r.Shown.Sub(started).Milliseconds()), "ms-to-first-frame")
				b.ReportMetric(r.FrameMillis, "CPU-ms/frame")
				b.ReportMetric(r.FramesASecond, "frames/s")
				b.ReportMetric(r.CorePercent, "%-of-a-core")
				b.ReportMetric(r.PeakMiB, "MiB-peak")
			}
		})
	}
}

// crowdMember returns one of many different players, who stand round the corner of the first segment.
func crowdMember(id int) packet.OtherPlayerProps {
	pos := geom.At(float64(48+id%10*3), float64(54+id/10%10*2)).On(geom.Cell{})
	cell := pos.Cell()
	props := packet.Exactly(pos.In(cell),
		packet.Named(packet.InLevel, fixture.Segment("m", cell.Col, cell.Row)),
		packet.Named(packet.Nickname, fmt.Sprint("Player ", id)),
		packet.Named(packet.Gani, "walk"),
		packet.Named(packet.Head, fmt.Sprintf("head%d.png", id%8)),
		packet.Named(packet.Shield, "shield1.png"),
		packet.ColoursProp([]uint8{2, uint8(id % 19), 10, 4, 18}, packet.FiveColours, ""),
	)
	return packet.OtherPlayerProps{Player: packet.PlayerID(id), Props: props.Props}
}

// BenchmarkDraw measures our part of a frame at 1280×720: at a corner of a gmap, among players, with the overlay on.
func BenchmarkDraw(b *testing.B) {
	for _, c := range []struct{ side, players, links int }{{3, 100, 0}, {100, 100, 0}, {3, 1000, 0}, {3, 100, 10_000}} {
		b.Run(fmt.Sprintf("map=%dx%[1]d/players=%d/doors=%d", c.side, c.players, c.links), func(b *testing.B) {
			files := fixture.Gmap("m", 3, 3)
			files["m.gmap"] = fixture.Gmap("m", c.side, c.side)["m.gmap"]
			files["pics1.png"] = fixture.Read(b, "assets/demo/world/pics1.png")
			for i := range c.links {
				files["m_0_0.nw"] += fmt.Sprintf("LINK m_2_2.nw %d %d 1 1 30 30\n", 1+i%60, 1+i/60%60)
			}
			w := openWindow(b, files.Dir(b), "m_0_0.nw 62 62", host.Options{})
			w.untilKnown("m_1_1.nw")
			w.playing().overlay.Toggle(overlay.Links)
			var crowd game.Input
			for id := range c.players {
				crowd.Packets = append(crowd.Packets, crowdMember(id))
			}
			_, err := w.game().Step(crowd)
			fixture.Must(b, err)
			measureFrames(b, w, func() { w.tick() })
		})
	}
}

// measureFrames reports the median time of a frame, with a step of the game before each.
func measureFrames(b *testing.B, w *window, step func()) {
	b.Helper()
	screen := ebiten.NewImage(1280, 720)
	frame := func() time.Duration {
		screen.At(0, 0) // This waits for the graphics driver, whose time is not ours.
		step()
		start := time.Now()
		w.paint(screen.Bounds(), 1)
		w.painter.Show(screen)
		return time.Since(start)
	}
	for range geom.Second { // This draws every frame of the walk once.
		frame()
	}
	var times []time.Duration
	for b.Loop() {
		times = append(times, frame())
	}
	slices.Sort(times)
	b.ReportMetric(float64(times[len(times)/2].Nanoseconds()), "ns/op")
}

// BenchmarkDrawFight measures our part of a frame with 50 baddies, 200 arrows and 100 players in view. The game stands
// still, so that none of them disappears.
func BenchmarkDrawFight(b *testing.B) {
	files := fixture.Gmap("m", 3, 3)
	files["pics1.png"] = fixture.Read(b, "assets/demo/world/pics1.png")
	w := openWindow(b, files.Dir(b), "m_0_0.nw 62 62", host.Options{})
	w.untilKnown("m_1_1.nw")
	var fight []packet.FromServer
	for id := range 100 {
		fight = append(fight, crowdMember(id))
	}
	for i := range 50 {
		pos := geom.At(float64(44+i%10*2), float64(54+i/10*2))
		fight = append(fight, packet.BaddyProps{Baddy: packet.BaddyID(i + 1), Props: []packet.BaddyProp{
			{ID: packet.BaddyX, Number: int(pos.X)},
			{ID: packet.BaddyY, Number: int(pos.Y)},
			{ID: packet.BaddyType, Number: i % 3}, // The kinds that add no arrows of their own.
			{ID: packet.BaddyPower, Number: 3},
			{ID: packet.BaddyMode, Number: int(level.ModeHunt)},
		}})
	}
	for i := range 200 {
		arrow := packet.ArrowAdd{Pos: geom.At(44+float64(i%10)/5, 53+float64(i/10)/2), Kind: packet.Arrow}
		fight = append(fight, packet.From[packet.ArrowAdd]{Packet: arrow})
	}
	w.receive(fight...)
	if n := len(slices.Collect(w.game().Entities(w.game().Level()))); n != 250 {
		b.Fatalf("there are %d things", n)
	}
	measureFrames(b, w, func() {})
}

// BenchmarkTenThousandWarps goes in and out of the demo's house.
// It reports the heap after 1,000 warps and after 10,000.
func BenchmarkTenThousandWarps(b *testing.B) {
	for b.Loop() {
		w := openWindow(b, "", "town.nw 30.5 24", host.Options{})
		w.press(ebiten.KeyF3)
		for warps := 1; warps <= 10_000; warps++ {
			to := [...]text.Name{"town.nw", "house.nw"}[warps%2]
			key := [...]ebiten.Key{ebiten.KeyS, ebiten.KeyW}[warps%2]
			for w.game().Place().Level != to {
				w.tick(key)
			}
			for !w.game().Settled() {
				time.Sleep(100 * time.Microsecond) // With no pause, the warp would time out.
				w.tick()
			}
			w.heard = nil
			w.voices = nil
			if warps%100 == 0 {
				w.screenshot()
			}
			if warps == 1000 || warps == 10_000 {
				b.ReportMetric(fixture.HeapInUse()/(1<<20), fmt.Sprint("MiB-after-", warps))
			}
		}
		b.ReportMetric(0, "ns/op")
	}
}
