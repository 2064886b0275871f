package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"lintel/internal/fixture"
	"lintel/internal/level"
)

func TestNoEditIsLostHoweverTheWorldIsNamed(t *testing.T) {
	t.Parallel()
	above := fixture.Files{"server/" + level.OptionsPath: "", "server/world/a.nw": fixture.Field()}.Dir(t)
	names := []string{above, filepath.Join(above, "server"), filepath.Join(above, "server", "world")}
	const writers, each = 8, 15
	var group sync.WaitGroup
	for writer := range writers {
		group.Go(func() {
			for i := range each {
				link := fmt.Sprintf("a.nw %d %d 1 1 5 5", writer, i)
				if got := lintel(t, "", "link", "add", names[writer%len(names)], "a.nw", link); got.status != exitOK {
					t.Errorf("%s: %+v", link, got)
				}
			}
		})
	}
	group.Wait()
	if got := strings.Count(lintel(t, "", "link", "list", above, "a.nw").stdout, "\n"); got != writers*each {
		t.Errorf("there are %d links, want %d", got, writers*each)
	}
}

func TestTwoRenamesAtOnceBothFinish(t *testing.T) {
	t.Parallel()
	world := func(a, b string) fixture.Files {
		links := []string{a + " 1 1 1 1 5 5", b + " 3 3 1 1 5 5"}
		return fixture.Files{a: fixture.Field(links...), b: fixture.Field(links...), "hub.nw": fixture.Field(links...)}
	}
	for range 10 {
		dir := world("a.nw", "b.nw").Dir(t)
		var group sync.WaitGroup
		group.Go(func() { lintel(t, "", "rename", dir, "a.nw", "c.nw") })
		group.Go(func() { lintel(t, "", "rename", dir, "b.nw", "d.nw") })
		group.Wait()
		if diff := cmp.Diff(world("c.nw", "d.nw"), fixture.Snapshot(t, dir)); diff != "" {
			t.Fatal(diff)
		}
	}
}

func TestNoEditBreaksAHardLink(t *testing.T) {
	t.Parallel()
	files := fixture.Files{"a.nw": fixture.Field("B.nw 1 1 1 1 5 5"), "b.nw": fixture.Field()}
	dir := files.Dir(t)
	fixture.Must(t, os.Link(filepath.Join(dir, "a.nw"), filepath.Join(t.TempDir(), "twin.nw")))
	for _, args := range [][]string{
		{"link", "add", dir, "a.nw", "b.nw 3 3 1 1 5 5"},
		{"check", "-fix", dir},
		{"rename", dir, "b.nw", "c.nw"},
		{"rename", dir, "a.nw", "c.nw"},
	} {
		if got := lintel(t, "", args...); got.status != exitFailure || !strings.Contains(got.stderr, "hard link") {
			t.Errorf("%v: %+v", args, got)
		}
	}
	if diff := cmp.Diff(files, fixture.Snapshot(t, dir)); diff != "" {
		t.Error(diff)
	}
}
