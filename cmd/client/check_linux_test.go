package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"lintel/internal/base/text"
	"lintel/internal/fixture"
)

// onDisk writes files whose names need not be UTF-8, which only some systems allow.
func onDisk(t *testing.T, files fixture.Files) string {
	t.Helper()
	dir := t.TempDir()
	for name, content := range files {
		path := filepath.Join(dir, name)
		fixture.Must(t, os.MkdirAll(filepath.Dir(path), 0o700))
		fixture.Must(t, os.WriteFile(path, []byte(content), 0o600))
	}
	return dir
}

func TestNamesThatAreNotUTF8(t *testing.T) {
	dir := onDisk(t, fixture.Files{
		"a.nw":              fixture.Field("caf\xe9.nw 30 15 2 1 5 5"),
		"\xeele/caf\xe9.nw": fixture.Field("A.nw 1 1 2 2 9 9"),
	})
	want := "île/café.nw:66: changed A.nw to a.nw\n0 errors, 0 warnings and 0 notes in 2 levels\n"
	wantResult(t, lintel(t, "", "check", "-fix-case", dir), result{stdout: want})
	if got := lintel(t, "", "walk", "-world", dir, "-start", "a.nw 29.5 16", "up 1; expect café.nw"); got.status != 0 {
		t.Errorf("got %+v", got)
	}
}

func TestLinkedFoldersAreReadOnceOrReported(t *testing.T) {
	dir := onDisk(t, fixture.Files{
		"a.nw":        fixture.Field("b.nw 1 1 2 2 9 9", "c.nw 5 5 2 2 9 9"),
		".store/b.nw": fixture.Field(),
		"real/d.nw":   fixture.Field(),
	})
	for name, target := range map[string]string{"linked": ".store", "again": "real", "real/loop": "..", "out": ".."} {
		fixture.Must(t, os.Symlink(target, filepath.Join(dir, name)))
	}
	want := `a.nw:67: error: leads to c.nw, which is in no folder that could be read [missing-level]
out: warning: this folder cannot be read, so its files are left out: path escapes from parent [unreadable-folder]
1 error, 1 warning and 0 notes in 3 levels
`
	wantResult(t, lintel(t, "", "check", dir), result{status: 1, stdout: want})
}

func TestNoNameSteersTheTerminal(t *testing.T) {
	const steering = "\x1b\x7f\u009b\u202e\u2028"
	const name = "a" + steering
	world := filepath.Join(onDisk(t, fixture.Files{
		name + "/" + name + ".nw":   fixture.Field("gone\x9b"+steering+".nw 30 15 2 1 5 5") + "BOARD 0 0 1 0 \x1b\x9b\n",
		name + "/x/" + name + ".nw": fixture.Field(),
		name + "/\x9b\x90.nw":       "",
	}), name)
	for title, args := range map[string][]string{
		"check":       {"check", world},
		"check -json": {"check", "-json", world},
		"map":         {"map", "-o", filepath.Join(world, name+".html"), world},
		"map -o -":    {"map", "-o", "-", world},
		"walk":        {"walk", "-world", world, "-start", name + ".nw 29.5 16", "up 1"},
	} {
		t.Run(title, func(t *testing.T) {
			got := lintel(t, "", args...)
			printed := strings.NewReplacer("\n", "", "\t", "").Replace(got.stdout + got.stderr)
			if got.stdout == "" || text.Line(printed) != printed {
				t.Errorf("got %.2000q and %q", got.stdout, got.stderr)
			}
		})
	}
	const exact = `"file":"a\u001b\u007f\u009b\u202e\u2028.nw"`
	if got := lintel(t, "", "check", "-json", world); !strings.Contains(got.stdout, exact) {
		t.Errorf("the name is not exact in %q", got.stdout)
	}
}
