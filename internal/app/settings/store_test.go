package settings

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"lintel/internal/app/platform"
	"lintel/internal/app/platform/desktop"
	"lintel/internal/fixture"
)

func format1(t *testing.T) string {
	return fixture.Read(t, "internal/app/settings/testdata/format1", FileName)
}

func fileIn(dir string) platform.File { return desktop.Platform{SettingsDir: dir}.Settings() }

func contents(t *testing.T, pattern string) []string {
	t.Helper()
	paths, err := filepath.Glob(pattern)
	fixture.Must(t, err)
	for i, path := range paths {
		data, err := os.ReadFile(path)
		fixture.Must(t, err)
		paths[i] = string(data)
	}
	return paths
}

func TestFormat1OpensWholeHoweverItWasSaved(t *testing.T) {
	want := Settings{
		Format:               1,
		Width:                1000,
		Height:               700,
		FullScreen:           true,
		Zoom:                 3,
		Volume:               40,
		Muted:                true,
		Nickname:             "Zoë",
		AssetsDir:            "art",
		WorldDir:             "levels",
		ListServer:           "127.0.0.1:14922",
		ToldOfPlainPasswords: true,
		Keys:                 map[string][]string{"walk_up": {"I"}},
		Buttons:              map[string]string{"map": "X"},
		Servers: []Server{{
			Address:       "127.0.0.1:14900",
			Name:          "Home",
			Account:       "zoe",
			Version:       "6.037",
			Tileset:       "tiles.png",
			TilesetType:   1,
			PasswordSaved: true,
		}},
	}
	const bom = "\xef\xbb\xbf"
	editor := strings.NewReplacer("\n", "\r\n\r\n", "  ", "\t", `"zoom"`, `"Zoom"`, ":14900", "")
	for name, saved := range map[string]string{
		"as written":     format1(t),
		"edited by hand": bom + editor.Replace(format1(t)),
	} {
		t.Run(name, func(t *testing.T) {
			dir := fixture.Files{FileName: saved}.Dir(t)
			store, err := Open(fileIn(dir))
			fixture.Must(t, err)
			if diff := cmp.Diff(want, store.Settings); diff != "" {
				t.Error(diff)
			}
			fixture.Must(t, store.Update(func(*Settings) {}))
			if diff := cmp.Diff([]string{format1(t)}, contents(t, filepath.Join(dir, "*"))); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestAnUnreadableFileIsKeptAsideAndReported(t *testing.T) {
	for _, c := range []struct{ name, broken, want string }{
		{
			"a missing comma",
			strings.Replace(format1(t), `"zoom": 3,`, `"zoom": 3`, 1),
			"settings.json:7: it cannot be read as settings: invalid character",
		},
		{"a wrong type", strings.Replace(format1(t), `"zoom": 3`, `"zoom": "big"`, 1), "settings.json:6: "},
		{"empty", "", "settings.json:1: "},
	} {
		t.Run(c.name, func(t *testing.T) {
			dir := fixture.Files{FileName: c.broken}.Dir(t)
			store, err := Open(fileIn(dir))
			if err == nil || !strings.Contains(err.Error(), c.want) {
				t.Errorf("got %v, want %q", err, c.want)
			}
			if diff := cmp.Diff(Default(), store.Settings); diff != "" {
				t.Error(diff)
			}
			fixture.Must(t, store.Update(func(s *Settings) { s.Volume = 5 }))
			if diff := cmp.Diff([]string{c.broken}, contents(t, filepath.Join(dir, "*.unreadable-*"))); diff != "" {
				t.Error(diff)
			}
			if got := Peek(fileIn(dir)).Volume; got != 5 {
				t.Errorf("the volume was saved as %d", got)
			}
		})
	}
}

func TestANewerFileIsNeverChanged(t *testing.T) {
	const newer = `{"format": 2, "zoom": {"world": 3}}`
	dir := fixture.Files{FileName: newer}.Dir(t)
	store, openErr := Open(fileIn(dir))
	saveErr := store.Update(func(s *Settings) { s.Volume = 5 })
	if openErr == nil || saveErr == nil || store.Volume != 5 {
		t.Errorf("got %v, %v, and the volume %d", openErr, saveErr, store.Volume)
	}
	if diff := cmp.Diff([]string{newer}, contents(t, filepath.Join(dir, "*"))); diff != "" {
		t.Error(diff)
	}
}

func TestTwoWindowsKeepEachOthersChanges(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new", "lintel")
	one, _ := Open(fileIn(dir))
	two, _ := Open(fileIn(dir))
	fixture.Must(t, one.Update(func(s *Settings) { s.Remember(Server{Address: "a:1"}) }))
	fixture.Must(t, two.Update(func(s *Settings) { s.Remember(Server{Address: "b:1"}) }))
	if diff := cmp.Diff([]Server{{Address: "b:1"}, {Address: "a:1"}}, Peek(fileIn(dir)).Servers); diff != "" {
		t.Error(diff)
	}
}

func TestWithNoFolderAChangeLastsForTheRunAndThePlayerIsTold(t *testing.T) {
	const want = "settings will not be kept, because this user has no folder for them"
	store, openErr := Open(fileIn(""))
	saveErr := store.Update(func(s *Settings) { s.Volume = 5 })
	for _, err := range []error{openErr, saveErr} {
		if err == nil || err.Error() != want {
			t.Errorf("got %v", err)
		}
	}
	if store.Volume != 5 {
		t.Errorf("the volume is %d", store.Volume)
	}
}
