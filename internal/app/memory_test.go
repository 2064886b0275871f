package app

import (
	"bytes"
	"image"
	"image/png"
	"runtime"
	"slices"
	"strings"
	"testing"
	"weak"

	"github.com/hajimehoshi/ebiten/v2"

	"lintel/internal/fixture"
	"lintel/internal/game"
	"lintel/internal/net/packet"
	"lintel/internal/server/host"
)

func TestAReplacedImageLeavesMemoryAtOnce(t *testing.T) {
	var large bytes.Buffer
	fixture.Must(t, png.Encode(&large, image.NewGray(image.Rect(0, 0, 4096, 1100))))
	files := fixture.Files{"a.nw": fixture.Field() + "NPC large.png 32 32\nNPCEND\n", "large.png": large.String()}
	w := openWindow(t, files.Dir(t), "a.nw 30 30", host.Options{})
	library := w.playing().library
	w.until(func() bool { return library.Image("large.png") != nil })
	w.screenshot()
	first := weak.Make(library.Image("large.png"))

	library.Tick([]packet.FromServer{packet.FileFailed{Name: "large.png"}})
	w.until(func() bool { return library.Image("large.png") == nil })
	w.screenshot()
	w.screenshot()
	runtime.GC()
	if first.Value() != nil {
		t.Error("the image is still held")
	}
}

// BenchmarkCrowdOfManyParts measures our part of a tick and its frame, with 5,000 players in a gani of 1,000 parts.
func BenchmarkCrowdOfManyParts(b *testing.B) {
	for _, picture := range []string{"body.png", "missing.png"} {
		b.Run(picture, func(b *testing.B) {
			files := fixture.Gmap("m", 3, 3)
			row := strings.Join(slices.Repeat([]string{"0 0 0"}, 1000), ",")
			files["walk.gani"] = "GANI0001\nSPRITE 0 " + picture + " 0 0 2 2\nSINGLEDIRECTION\nANI\n" + row + "\nANIEND\n"
			w := openWindow(b, files.Dir(b), "m_0_0.nw 62 62", host.Options{})
			library := w.playing().library
			w.until(func() bool { return library.Gani("walk") != nil && !library.Pending("walk.gani") })
			var crowd game.Input
			for id := range 5000 {
				crowd.Packets = append(crowd.Packets, crowdMember(id))
			}
			_, err := w.game().Step(crowd)
			fixture.Must(b, err)
			screen := ebiten.NewImage(1280, 720)
			for b.Loop() {
				w.tick()
				w.paint(screen.Bounds(), 1)
			}
		})
	}
}
