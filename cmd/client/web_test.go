package main

import (
	"path/filepath"
	"strings"
	"testing"

	"lintel/internal/fixture"
)

func TestWebSaysWhatItLacks(t *testing.T) {
	for _, c := range []struct {
		args   string
		status int
		want   string
	}{
		{"web", exitFailure, "make web"},
		{"web -o site -server a:1", exitUsage, "-o writes files"},
		{"web -world levels -server a:1", exitUsage, "not for -server"},
		{"web -host https://a.test", exitUsage, "want a name"},
	} {
		if got := lintel(t, "", strings.Fields(c.args)...); got.status != c.status || !strings.Contains(got.stderr, c.want) {
			t.Errorf("%s: got %+v", c.args, got)
		}
	}
}

func TestWebWritesASiteAndCountsWhatItLeftOut(t *testing.T) {
	world := fixture.Files{"a.nw": fixture.Field(), "notes.txt": "private"}.Dir(t)
	dir := filepath.Join(t.TempDir(), "site")
	var out strings.Builder
	sys := system{stdout: &out, stderr: &out, browserPart: fixture.Files{"client.bin": "client"}.FS()}
	status := run(t.Context(), []string{"web", "-o", dir, "-world", world}, sys)
	said := out.String()
	counted := strings.Contains(said, "1 level and 0 other files") && strings.Contains(said, "left out 1 file")
	if status != exitOK || !counted {
		t.Errorf("got status %d, and %q", status, said)
	}
	written := fixture.Snapshot(t, dir)
	for _, name := range []string{"index.html", "atlas.html", "site.json", "client.bin"} {
		if written[name] == "" {
			t.Errorf("the site lacks %s", name)
		}
	}
}
