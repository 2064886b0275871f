// Package internal_test checks the table of packages in docs/architecture.md against the code.
package internal_test

import (
	"go/build"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"lintel/internal/fixture"
)

// rows numbers the packages of the table from the top.
func rows(t *testing.T) map[string]int {
	rowOf := map[string]int{}
	firstColumn := regexp.MustCompile("(?m)^\\| (`.*?) \\|")
	for i, row := range firstColumn.FindAllStringSubmatch(fixture.Read(t, "docs/architecture.md"), -1) {
		for name := range strings.SplitSeq(row[1], ", ") {
			rowOf[strings.Trim(name, "`")] = i
		}
	}
	return rowOf
}

// isForTests reports whether a package is one that only tests may import.
func isForTests(name string) bool {
	return strings.HasPrefix(name, "internal/fixture") || name == "internal/game/gametest"
}

// packages returns the imports of each package, leaving out tests, the packages for them and the art generator.
func packages(t *testing.T) map[string][]string {
	found := map[string][]string{}
	fixture.Must(t, fs.WalkDir(os.DirFS(fixture.Path()), ".", func(dir string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.IsDir() {
			return err
		}
		if dir == "assets/gen" || dir == ".git" || isForTests(dir) {
			return fs.SkipDir
		}
		browser := build.Default
		browser.GOOS = "js"
		browser.GOARCH = "wasm"
		for _, system := range []build.Context{build.Default, browser} {
			if pkg, err := system.ImportDir(fixture.Path(dir), 0); err == nil && len(pkg.GoFiles) > 0 {
				found[dir] = append(found[dir], pkg.Imports...)
			}
		}
		return nil
	}))
	return found
}

func TestAPackageImportsOnlyThoseAboveIt(t *testing.T) {
	rowOf := rows(t)
	all := packages(t)
	for name := range rowOf {
		if _, exists := all[name]; !exists {
			t.Errorf("the table lists %s, which does not exist", name)
		}
	}
	for name, imports := range all {
		row, listed := rowOf[name]
		if !listed {
			t.Errorf("the table lacks %s", name)
		}
		for _, imported := range imports {
			if ours, ok := strings.CutPrefix(imported, "lintel/"); ok && (rowOf[ours] >= row || isForTests(ours)) {
				t.Errorf("%s imports %s, which is not above it", name, ours)
			}
		}
	}
}

func TestOnlyTheWindowImportsEbitengine(t *testing.T) {
	for name, imports := range packages(t) {
		usesEngine := slices.ContainsFunc(imports, func(imported string) bool {
			return strings.Contains(imported, "ebiten")
		})
		if usesEngine && !slices.Contains([]string{"render", "overlay", "ui", "sound", "app"}, path.Base(name)) {
			t.Errorf("%s imports Ebitengine", name)
		}
	}
}

// wantNoSocketDiskLockOrClock checks a package's own imports, which also may not be any of some more.
func wantNoSocketDiskLockOrClock(t *testing.T, name string, imports []string, more ...string) {
	t.Helper()
	for _, banned := range append(more, "net", "os", "io/fs", "time", "sync", "sync/atomic", "log/slog") {
		if slices.Contains(imports, banned) {
			t.Errorf("%s imports %s", name, banned)
		}
	}
}

func TestTheGameHasNoSocketDiskOrClock(t *testing.T) {
	for name, imports := range packages(t) {
		if strings.HasPrefix(name, "internal/game") || name == "internal/net/dialect" {
			wantNoSocketDiskLockOrClock(t, name, imports, "lintel/internal/net")
		}
	}
}

func TestThePreviewServersRulesHaveNoSocketDiskLockOrClock(t *testing.T) {
	all := packages(t)
	const rules, local = "internal/server", "internal/server/local"
	if len(all[rules]) == 0 || len(all[local]) == 0 {
		t.Fatal("a package is missing")
	}
	wantNoSocketDiskLockOrClock(t, rules, all[rules], "lintel/internal/net")
	// A local.Conn stands where a net.Session would, so it may use that package's batches and errors.
	wantNoSocketDiskLockOrClock(t, local, all[local])
}
