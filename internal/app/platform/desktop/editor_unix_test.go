//go:build unix

package desktop_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"lintel/internal/app/platform/desktop"
	"lintel/internal/fixture"
)

// programs makes a folder of programs the only one in PATH. Each writes its arguments to the file whose path
// is returned.
func programs(t *testing.T, names ...string) (dir, log string) {
	t.Helper()
	dir = filepath.Join(t.TempDir(), "my tools")
	log = filepath.Join(dir, "log")
	fixture.Must(t, os.Mkdir(dir, 0o755))
	for _, name := range names {
		script := "#!/bin/sh\nprintf '%s|' \"$@\" >'" + log + "'\n[ \"$1\" != fail ]\n"
		fixture.Must(t, os.WriteFile(filepath.Join(dir, name), []byte(script), 0o755))
	}
	t.Setenv("PATH", dir)
	t.Setenv("EDITOR", "")
	return dir, log
}

func TestAnEditorGetsTheLineAndTheNameAsText(t *testing.T) {
	const path = "/w/-a $(b); `c` & 'd'.nw"
	dir, log := programs(t, "gedit", "code", "subl", "xdg-open", "open")
	for visual, want := range map[string]string{
		"gedit":                    "+7|" + path + "|",
		dir + "/gedit":             "+7|" + path + "|",
		`"` + dir + `/code" -r`:    "-r|--goto|" + path + ":7|",
		"subl --project 'a b'  -n": "--project|a b|-n|" + path + ":7|",
		"":                         path + "|",
	} {
		t.Setenv("VISUAL", visual)
		editing, err := desktop.Platform{}.OpenInEditor(path, 7)
		fixture.Must(t, err)
		got, err := os.ReadFile(log)
		fixture.Must(t, err)
		if strings.TrimPrefix(string(got), "-t|") != want || editing.IsAtLine != (visual != "") {
			t.Errorf("%q got %q, and gave %+v", visual, got, editing)
		}
	}
}

func TestAnEditorThatCannotOpenTheFileSaysWhy(t *testing.T) {
	programs(t, "gedit", "vim", "code.cmd")
	for visual, want := range map[string]string{
		"absent":     "there is no program absent",
		"gedit fail": "gedit failed: exit status 1",
		"vim":        "vim needs a terminal",
		"code.cmd":   "code is a batch file",
		"":           "set VISUAL to your editor",
	} {
		t.Setenv("VISUAL", visual)
		if _, err := (desktop.Platform{}).OpenInEditor("a&b.nw", 1); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v", visual, err)
		}
	}
}
