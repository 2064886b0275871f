package content

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
	"image/png"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"lintel/internal/app/platform/desktop"
	"lintel/internal/base/text"
	"lintel/internal/fixture"
	"lintel/internal/media/flipbook"
	"lintel/internal/media/gani"
	"lintel/internal/net/packet"
)

// picture returns a PNG of the given width, by which the tests tell one copy of a file from another.
func picture(t *testing.T, width int) []byte {
	var data bytes.Buffer
	fixture.Must(t, png.Encode(&data, image.NewGray(image.Rect(0, 0, width, 1))))
	return data.Bytes()
}

type testLibrary struct {
	*Library
	log   bytes.Buffer
	asked []packet.FromClient
}

func newTestLibrary(t *testing.T, options Options) *testLibrary {
	s := &testLibrary{}
	s.Library = NewLibrary(options, slog.New(slog.NewTextHandler(&s.log, nil)))
	t.Cleanup(s.Close)
	return s
}

// width gives the library some packets, waits until the loader is idle, and returns the width of an image.
func (s *testLibrary) width(name text.Name, packets ...packet.FromServer) int {
	s.Image(name)
	for {
		requests, _ := s.Tick(packets)
		packets = nil
		s.asked = append(s.asked, requests...)
		if s.jobs.open == 0 {
			break
		}
		finish := <-s.jobs.results
		finish()
	}
	if img := s.Image(name); img != nil {
		return img.Rect.Dx()
	}
	return 0
}

func TestTheServersCopyThenThePlayersThenOurs(t *testing.T) {
	s := newTestLibrary(t, Options{AssetsDir: fixture.Files{"deep/BODY.png": string(picture(t, 5))}.Dir(t)})
	if s.Image("body.png").Rect.Dx() != 128 || s.width("body.png") != 5 || !s.Pending("body.png") {
		t.Error("the built-in copy, and then the player's, should show while the server is asked")
	}
	if got := s.width("body.png", packet.File{Name: "Body.png", Data: picture(t, 7)}); got != 7 || s.Pending("body.png") {
		t.Errorf("got width %d", got)
	}
	if got := s.width("body.png", packet.FileFailed{Name: "body.png"}); got != 5 || s.log.Len() > 0 {
		t.Errorf("got width %d, and the log %q", got, &s.log)
	}
}

func TestDownloadsAreCachedForEachServerAndRevalidated(t *testing.T) {
	const name = "../../../evil.png"
	top := t.TempDir()
	changed := time.Unix(1234, 0)
	system := desktop.Platform{CacheDir: filepath.Join(top, "a", "b", "lintel")}
	options := Options{OpenCache: system.OpenCache, Server: "one:14900"}
	first := newTestLibrary(t, options)
	first.width(name)
	first.width(name, packet.File{Name: name, Changed: changed, Data: picture(t, 7)})

	again := newTestLibrary(t, options)
	if got := again.width(name); got != 7 {
		t.Errorf("the cached copy has width %d", got)
	}
	options.Server = "two:14900"
	elsewhere := newTestLibrary(t, options)
	elsewhere.width(name)
	want := []packet.FromClient{packet.UpdateFile{Changed: changed, Name: name}, packet.WantFile{Name: name}}
	if diff := cmp.Diff(want, append(again.asked, elsewhere.asked...)); diff != "" {
		t.Error(diff)
	}
	fixture.Must(t, filepath.WalkDir(top, func(path string, entry fs.DirEntry, err error) error {
		if !entry.IsDir() && filepath.Dir(filepath.Dir(path)) != system.CacheDir {
			t.Errorf("%s is outside the cache", path)
		}
		return err
	}))
}

func TestACacheFileOfVersion1(t *testing.T) {
	const path = "ca978112ca1bbdcafac231b39a23dc4d/5f59d8e87a6efbf43f23410175de4773" // The server a, and its b.png.
	system := desktop.Platform{CacheDir: fixture.Files{path: "lintel-cache 1 99\nline\nbytes"}.Dir(t)}
	store, err := system.OpenCache("a")
	fixture.Must(t, err)
	defer store.Close()
	got, ok := cache{store}.get("B.png")
	want := File{Name: "B.png", Data: []byte("line\nbytes"), Changed: time.Unix(99, 0)}
	if diff := cmp.Diff(want, got); diff != "" || !ok {
		t.Error(ok, diff)
	}
}

func TestADiskThatCannotBeWrittenOnlyTurnsCachingOff(t *testing.T) {
	blocked := filepath.Join(fixture.Files{"file": ""}.Dir(t), "file", "lintel")
	vanishing := t.TempDir()
	serverFolder := filepath.Join(vanishing, "e3b0c44298fc1c149afbf4c8996fb924") // For a server with no name.
	for _, dir := range []string{blocked, vanishing} {
		s := newTestLibrary(t, Options{OpenCache: desktop.Platform{CacheDir: dir}.OpenCache})
		s.width("a.png")
		s.width("b.png")
		fixture.Must(t, os.RemoveAll(serverFolder))
		data := picture(t, 7)
		got := s.width("a.png", packet.File{Name: "a.png", Data: data}, packet.File{Name: "b.png", Data: data})
		if got != 7 || strings.Count(s.log.String(), "downloads will not be kept") != 1 {
			t.Errorf("got width %d, and the log %q", got, &s.log)
		}
	}
}

func TestABrokenFileFallsBackWithOneLine(t *testing.T) {
	for reason, data := range map[string][]byte{
		"it is 4097×1 px":     picture(t, flipbook.MaxSide+1)[:40],
		"unknown format":      []byte("junk"),
		"png: invalid format": picture(t, 9)[:45],
	} {
		t.Run(reason, func(t *testing.T) {
			s := newTestLibrary(t, Options{})
			s.width("body.png")
			if got := s.width("body.png", packet.File{Name: "body.png", Data: data}); got != 128 {
				t.Errorf("got width %d", got)
			}
			if log := s.log.String(); strings.Count(log, "\n") != 1 || !strings.Contains(log, reason) {
				t.Errorf("the log is %q", log)
			}
		})
	}
}

func TestAGIFKeepsItsTransparency(t *testing.T) {
	frame := image.NewPaletted(image.Rect(0, 0, 2, 1), color.Palette{color.Transparent, color.White})
	frame.Pix[1] = 1
	var data bytes.Buffer
	fixture.Must(t, gif.Encode(&data, frame, nil))
	if img, err := DecodeImage(data.Bytes()); err != nil || !bytes.Equal(img.Pix, []byte{0, 0, 0, 0, 255, 255, 255, 255}) {
		t.Errorf("got %v, %v", img, err)
	}
}

func TestNoOneIsInvisible(t *testing.T) {
	s := newTestLibrary(t, Options{})
	s.Gani("idle")
	s.width("x.png", packet.File{Name: "idle.gani", Data: []byte("junk")})
	if got, _ := s.Playing("era_walk_gun", 0); got != s.Gani("walk") {
		t.Error("a missing walk is not shown as ours")
	}
	if got, age := s.Playing("sword", 100); got != s.Gani("idle") || age != 100-s.Gani("sword").Length() {
		t.Errorf("a finished swing is at age %d of another animation", age)
	}
	animation, _ := s.Playing("unheard_of", 0)
	parts := animation.AppendParts(nil, 0, 2, &gani.Look{Head: "head999.gif", Body: "fancy.png"})
	for _, part := range parts {
		if s.PartImage(part, 0) == nil {
			t.Errorf("%v has no image", part.Source)
		}
	}
	if len(parts) < 2 {
		t.Errorf("the figure has %d parts", len(parts))
	}
}

func TestFilesAreAskedForAFewAtATime(t *testing.T) {
	s := newTestLibrary(t, Options{})
	for i := range 20 {
		s.width(text.Name(strings.Repeat("a", i+1) + ".gani"))
	}
	if len(s.asked) != maxRequests {
		t.Fatalf("asked for %d", len(s.asked))
	}
	for range requestTime {
		s.width("a.gani")
	}
	if len(s.asked) != 2*maxRequests || s.Pending("a.gani") {
		t.Errorf("after silence, asked for %d", len(s.asked))
	}
}
