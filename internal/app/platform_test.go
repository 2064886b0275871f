package app

import (
	"context"
	"errors"
	"fmt"
	"image/png"
	"io"
	"io/fs"
	"maps"
	"net"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/hajimehoshi/ebiten/v2"

	"lintel/internal/app/platform"
	"lintel/internal/fixture"
	lintelnet "lintel/internal/net"
	"lintel/internal/play"
)

// diskless is a platform like a browser's. It has no disk, cache or keyring, and reaches only the servers that it
// has a route to.
type diskless struct {
	routes map[string]string

	mu    sync.Mutex
	files map[string]string
}

func (d *diskless) Dial(ctx context.Context, address string) (net.Conn, error) {
	route, ok := d.routes[address]
	if !ok {
		return nil, fmt.Errorf("no route to %s", address)
	}
	return lintelnet.DialTCP(ctx, route)
}

func (d *diskless) Settings() platform.File { return memorySettings{d} }

func (*diskless) SaveFor(string) (string, error) { return "", errors.New("there is no disk") }

func (*diskless) OpenSave(string) (platform.SaveFile, error) { return nil, errors.ErrUnsupported }

func (*diskless) OpenMap(string) (platform.Shelf, error) { return nil, errors.New("there is no disk") }

func (*diskless) Keyring() platform.Keyring { return &keyring{} }

func (*diskless) OpenCache(string) (platform.Cache, error) { return platform.NoCache{}, nil }

func (d *diskless) CreateRecording(name string) (io.WriteCloser, error) {
	return memoryRecording{d, name}, nil
}

func (d *diskless) SaveScreenshot(_ string, data []byte) (string, error) {
	d.put("screenshot", string(data))
	return "to your downloads", nil
}

func (d *diskless) OpenURL(url string) error {
	d.put("page", url)
	return nil
}

func (*diskless) OpenInEditor(string, int) (platform.Editing, error) {
	return platform.Editing{}, errors.ErrUnsupported
}

func (*diskless) ReadClipboard() (string, error) { return "", errors.ErrUnsupported }

func (d *diskless) put(name, data string) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.files[name] = data
}

func (d *diskless) stored() map[string]string {
	d.mu.Lock()
	defer d.mu.Unlock()
	return maps.Clone(d.files)
}

type memorySettings struct{ *diskless }

func (memorySettings) Path() string { return "settings" }

func (s memorySettings) Read() ([]byte, error) {
	data, ok := s.stored()[s.Path()]
	if !ok {
		return nil, fs.ErrNotExist
	}
	return []byte(data), nil
}

func (s memorySettings) Write(data []byte) error {
	s.put(s.Path(), string(data))
	return nil
}

func (memorySettings) SetAside() (string, error) { return "", errors.ErrUnsupported }

type memoryRecording struct {
	*diskless
	name string
}

func (r memoryRecording) Write(data []byte) (int, error) {
	r.put(r.name, r.stored()[r.name]+string(data))
	return len(data), nil
}

func (memoryRecording) Close() error { return nil }

func TestAnotherPlatformGetsEveryConnectionAndFile(t *testing.T) {
	// The addresses that the app is given are this test's own ports, which hang up. Only the routes lead anywhere.
	hangUp := func(conn net.Conn) { _ = conn.Close() }
	gameName := fixture.Listen(t, hangUp)
	listName := fixture.Listen(t, hangUp)
	_, gamePort, _ := strings.Cut(gameName, ":")
	routes := map[string]string{
		gameName: serve(t, 0),
		listName: fixture.ListServer(t, [8]string{"Alder", "", "", "", "", "1", "AUTO", gamePort}),
	}

	t.Run("the list, the game and the settings", func(t *testing.T) {
		system := &diskless{routes: routes, files: map[string]string{}}
		w := launch(t, Config{Platform: system})
		w.settings.ListServer = listName
		w.choose("Browse the server list")
		w.enter("alice", "secret")
		w.untilItSays("1 of 1 server")
		w.enter("", "", "")
		w.untilPlaying()

		again := launch(t, Config{Platform: system})
		if !strings.Contains(again.words(), "Alder as alice") {
			t.Errorf("the next run says %q", again.words())
		}
	})

	t.Run("the demo world, a recording and a screenshot", func(t *testing.T) {
		t.Chdir(t.TempDir())
		system := &diskless{files: map[string]string{}}
		w := launch(t, Config{Platform: system, Target: &Target{Config: play.Config{Record: "a.rec"}}})
		w.untilPlaying()
		w.press(ebiten.KeyF12)
		w.screenshot()
		w.untilItSays("Saved to your downloads")

		stored := system.stored()
		if diff := cmp.Diff([]string{"a.rec", "screenshot"}, slices.Sorted(maps.Keys(stored))); diff != "" {
			t.Error(diff)
		}
		picture, err := png.Decode(strings.NewReader(stored["screenshot"]))
		fixture.Must(t, err)
		if diff := cmp.Diff(w.size, picture.Bounds().Size()); diff != "" {
			t.Error(diff)
		}
	})
}
