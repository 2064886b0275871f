package settings

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"lintel/internal/fixture"
)

func format1(t *testing.T) string {
	return fixture.Read(t, "internal/settings/testdata/format1", FileName)
}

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
		Format: 1, Width: 1000, Height: 700, FullScreen: true, Zoom: 3, Volume: 40, Muted: true, Nickname: "Zoë",
		AssetsDir: "art", WorldDir: "levels", ListServer: "127.0.0.1:14922", ToldOfPlainPasswords: true,
		Keys: map[string][]string{"walk_up": {"I"}}, Buttons: map[string]string{"map": "X"},
		Servers: []Server{{Address: "127.0.0.1:14900", Name: "Home", Account: "zoe", Version: "6.037", Tileset: "tiles.png", TilesetType: 1, PasswordSaved: true}},
	}
	edited := "\xef\xbb\xbf" + strings.NewReplacer("\n", "\r\n\r\n", "  ", "\t", `"zoom"`, `"Zoom"`, ":14900", "").Replace(format1(t))
	for _, saved := range []string{format1(t), edited} {
		dir := fixture.Files{FileName: saved}.Dir(t)
		store, err := Open(dir)
		if diff := cmp.Diff(want, store.Settings); diff != "" || err != nil {
			t.Error(diff, err)
		}
		fixture.Must(t, store.Update(func(*Settings) {}))
		if diff := cmp.Diff([]string{format1(t)}, contents(t, filepath.Join(dir, "*"))); diff != "" {
			t.Error(diff)
		}
	}
}

func TestAnUnreadableFileIsKeptAsideAndReported(t *testing.T) {
	for broken, want := range map[string]string{
		strings.Replace(format1(t), `"zoom": 3,`, `"zoom": 3`, 1):    "settings.json:7: it cannot be read as settings: invalid character",
		strings.Replace(format1(t), `"zoom": 3`, `"zoom": "big"`, 1): "settings.json:6: ",
		"": "settings.json:1: ",
	} {
		dir := fixture.Files{FileName: broken}.Dir(t)
		store, err := Open(dir)
		if err == nil || !strings.Contains(err.Error(), want) || store.Width != Default().Width {
			t.Errorf("got %v, want %q", err, want)
		}
		fixture.Must(t, store.Update(func(s *Settings) { s.Volume = 5 }))
		if aside := contents(t, filepath.Join(dir, "*.unreadable-*")); len(aside) != 1 || aside[0] != broken || Peek(dir).Volume != 5 {
			t.Errorf("kept %q aside", aside)
		}
	}
}

func TestANewerFileIsNeverChanged(t *testing.T) {
	const newer = `{"format": 2, "zoom": {"world": 3}}`
	dir := fixture.Files{FileName: newer}.Dir(t)
	store, openErr := Open(dir)
	saveErr := store.Update(func(s *Settings) { s.Volume = 5 })
	if got := contents(t, filepath.Join(dir, "*")); openErr == nil || saveErr == nil || store.Volume != 5 || len(got) != 1 || got[0] != newer {
		t.Errorf("got %v, %v, and the files %q", openErr, saveErr, got)
	}
}

func TestTwoWindowsKeepEachOthersChanges(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new", "lintel")
	one, _ := Open(dir)
	two, _ := Open(dir)
	fixture.Must(t, one.Update(func(s *Settings) { s.Remember(Server{Address: "a:1"}) }))
	fixture.Must(t, two.Update(func(s *Settings) { s.Remember(Server{Address: "b:1"}) }))
	if got := Peek(dir).Servers; len(got) != 2 || got[0].Address != "b:1" {
		t.Errorf("got %+v", got)
	}
}
