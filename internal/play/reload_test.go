package play_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/fixture"
	"lintel/internal/game/event"
	"lintel/internal/game/world"
	"lintel/internal/level"
	"lintel/internal/play"
	"lintel/internal/tools/check"
	"lintel/internal/tools/edit"
	"lintel/internal/tools/site"
)

// The tests here play in real time, since they wait for the file watcher or the checker.

func save(t testing.TB, dir, name, data string) {
	t.Helper()
	fixture.Must(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o755))
	fixture.Must(t, os.WriteFile(filepath.Join(dir, name), []byte(data), 0o644))
}

func TestEditsShowInTheRunningGame(t *testing.T) {
	t.Parallel()
	start := level.Place{Level: "a.nw", Pos: geom.At(29.5, 17)}
	dir := fixture.Files{"a.nw": fixture.Field() + "NPC x.png 1 1\nNPCEND\nBOARD 1 1 1 1 AE\n"}.Dir(t)
	p := join(t, watched(dir, start))
	here := p.Game.Level()

	pond := fixture.Board(fixture.Patch{Tile: fixture.Water, W: 2, H: 2})
	save(t, dir, "a.nw", fixture.NW(pond, "b.nw 30 15 2 1 5 5"))
	p.until("the new link", func() bool { return len(here.Links.All()) == 1 })
	if here.TypeAt(geom.Tile{}) != level.Water || len(here.NPCs) != 0 || here.Layers[0] != nil {
		t.Error("the old board, NPC or layer is still there")
	}
	p.until("the finding", func() bool {
		report := p.Preview().Report()
		return report != nil && report.Count(check.Error) == 1
	})

	save(t, dir, "a.nw", fixture.Field()[:500])
	p.untilTold("a.nw:5: it is cut short: this row has 22 of its 64 tiles; the last good version is kept")
	if len(here.Links.All()) != 1 {
		t.Error("a half-written file replaced the level")
	}

	save(t, dir, "a.nw~", fixture.Field("b.nw 30 15 2 1 6 6", "b.nw 1 1 1 1 1 1"))
	fixture.Must(t, os.Rename(filepath.Join(dir, "a.nw~"), filepath.Join(dir, "a.nw")))
	p.until("the renamed file", func() bool { return len(here.Links.All()) == 2 })
	p.untilTold("a.nw can be read again")

	save(t, dir, "new/deep/b.nw", fixture.Field())
	p.until("the added level", func() bool { return p.Game.World().Find("b.nw").Arrived() })
	p.until("the finding to go", func() bool { return p.Preview().Report().Count(check.Error) == 0 })
	isEntry := func(e event.Event) bool {
		_, ok := e.(event.Entered)
		return ok
	}
	if p.Game.Place() != start || slices.ContainsFunc(p.events[1:], isEntry) {
		t.Errorf("the player was moved: %v", p.events)
	}

	fixture.Must(t, os.RemoveAll(filepath.Join(dir, "new")))
	p.untilTold("b.nw was deleted")
	var refusal event.Event = event.WarpFailed{Level: "b.nw"}
	p.until("the refusal", func() bool { return slices.Contains(p.events, refusal) }, geom.Up)
}

func TestEditsToAMapShowInTheRunningGame(t *testing.T) {
	t.Parallel()
	files := fixture.Gmap("m", 2, 1)
	gmap := files["m.gmap"]
	start := level.Place{Level: "m_1_0.nw", Pos: geom.At(2, 30)}
	delete(files, "m.gmap")
	dir := files.Dir(t)
	p := join(t, watched(dir, start))

	save(t, dir, "m.gmap", gmap)
	p.until("the added map", p.Game.Area().IsMap)
	save(t, dir, "m.gmap", gmap[:30])
	p.untilTold("the last good version is kept")
	save(t, dir, "m.gmap", strings.Replace(gmap, `"m_0_0.nw","m_1_0.nw"`, `"m_1_0.nw","m_0_0.nw"`, 1))
	p.until("the swapped segments", func() bool { return p.Game.Level().Cell == geom.Cell{} })
	if p.Game.Place() != start {
		t.Errorf("the player is at %v", p.Game.Place())
	}
	fixture.Must(t, os.Remove(filepath.Join(dir, "m.gmap")))
	p.until("the deleted map", func() bool { return !p.Game.Area().IsMap() })
	p.until("the edge link", func() bool { return p.Game.Settled() && p.Game.Place().Level == "m_0_0.nw" }, geom.Left)
}

// BenchmarkReload is the time from saving a level to seeing it, in a world of 3,000.
func BenchmarkReload(b *testing.B) {
	dir := fixture.BigWorld(3000).Dir(b)
	p := join(b, watched(dir, level.Place{Level: "house0_0.nw", Pos: geom.At(30, 30)}))
	for b.Loop() {
		sets := p.Game.Level().LinkSets
		save(b, dir, "world/house0_0.nw", fixture.Field())
		p.until("the edit", func() bool { return p.Game.Level().LinkSets > sets })
	}
}

func TestFindingsGoByTheTilesetsLayout(t *testing.T) {
	t.Parallel()
	board := fixture.Board(
		fixture.Patch{W: 64, H: 64},
		fixture.Patch{Tile: fixture.Wall, Y: 20, W: 64, H: 2},
	)
	fenced := fixture.NW(board, "a.nw 30 40 2 2 5 5")
	config := watched(fixture.Files{"a.nw": fenced}.Dir(t), level.Place{Level: "a.nw", Pos: geom.At(5, 5)})
	for layout, warnings := range []int{level.ClassicLayout: 1, level.NewOrderLayout: 0} {
		config.Layout = level.Layout(layout)
		p := join(t, config)
		p.until("the report", func() bool { return p.Preview().Report() != nil })
		if p.Preview().Report().Count(check.Warning) != warnings {
			t.Errorf("layout %d gives %v", layout, p.Preview().Report().Findings)
		}
	}
}

func TestACopyOfALevelDoesNotTakeItsPlace(t *testing.T) {
	t.Parallel()
	dir := fixture.Files{"town.nw": fixture.Field()}.Dir(t)
	p := join(t, watched(dir, level.Place{Level: "town.nw", Pos: geom.At(30, 30)}))
	hasLinks := func(n int) func() bool { return func() bool { return len(p.Game.Level().Links.All()) == n } }
	const link = "town.nw 1 1 1 1 5 5"
	save(t, dir, "backup/town.nw", fixture.Field(link, link))
	p.untilTold("backup/town.nw is not played, because town.nw has the same name")
	save(t, dir, "town.nw", fixture.Field(link))
	p.until("the edit of the original", hasLinks(1))

	fixture.Must(t, os.Rename(filepath.Join(dir, "town.nw"), filepath.Join(dir, "town.old")))
	p.until("the copy, once it is the only one", hasLinks(2))
	save(t, dir, "town.nw", fixture.Field())
	p.until("the original again", hasLinks(0))
}

func TestWeaponsAreReloaded(t *testing.T) {
	t.Parallel()
	weapon := func(sign string) string { return "GRAWP001\nREALNAME Horn\nSCRIPT\nsay2 " + sign + ";\nSCRIPTEND\n" }
	const file = "weapons/weaponHorn.txt"
	dir := fixture.Files{"config/serveroptions.txt": "", "world/a.nw": fixture.Field(), file: weapon("old")}.Dir(t)
	p := join(t, watched(dir, level.Place{Level: "a.nw", Pos: geom.At(30, 30)}))
	save(t, dir, file, weapon("new"))
	p.until("the new script", func() bool { return p.Game.Reading() == "new" })
	fixture.Must(t, os.Remove(filepath.Join(dir, file)))
	p.until("the weapon's end", func() bool { return !p.Game.Player().Inventory.Has("Horn") })
}

func TestFindingsStayWhileTheirFileIsBroken(t *testing.T) {
	t.Parallel()
	dir := fixture.Files{"a.nw": fixture.Field("gone.nw 1 1 1 1 5 5")}.Dir(t)
	p := join(t, watched(dir, level.Place{Level: "a.nw", Pos: geom.At(30, 30)}))
	save(t, dir, "a.nw", "")
	p.until("both findings", func() bool {
		report := p.Preview().Report()
		return report != nil && len(report.About("a.nw", p.Game.Level().Links.All()[0])) == 1 &&
			strings.Contains(fmt.Sprint(report.About("a.nw", nil)), "last good version")
	})
}

// BenchmarkEdit runs from asking for a new link to standing at its far end.
func BenchmarkEdit(b *testing.B) {
	dir := fixture.BigWorld(3000).Dir(b)
	names := []text.Name{"house0_0.nw", "house1_0.nw"}
	p := join(b, watched(dir, level.Place{Level: names[0], Pos: geom.At(30, 30)}))
	for b.Loop() {
		file, _ := p.Preview().World().Find(names[0])
		change, err := edit.Open(p.Preview().World(), file)
		fixture.Must(b, err)
		link, err := edit.Door(geom.Rect{X: 20, Y: 20, W: 20, H: 20}, level.Place{Level: names[1], Pos: geom.At(30, 30)})
		fixture.Must(b, errors.Join(err, change.AddLink(link)))
		_, err = p.Preview().Edit(change)
		fixture.Must(b, err)
		p.until("the far end", func() bool { return p.Game.Place().Level == names[1] }, geom.Up)

		b.StopTimer()
		_, err = p.Preview().Edit(edit.Undone([]edit.Change{change})...)
		fixture.Must(b, err)
		p.until("the answer", p.Game.Settled)
		slices.Reverse(names)
		b.StartTimer()
	}
}

// liveSite plays what a live site shows of a folder.
func liveSite(t *testing.T, dir string) play.Config {
	t.Helper()
	folder, err := level.OpenFolder(dir)
	fixture.Must(t, err)
	source, err := folder.World()
	fixture.Must(t, err)
	folder.View = site.NewEdition(source, site.Scope{}).Follow()
	config := remote("")
	config.Folder = folder
	return config
}

func TestALiveSiteWithdrawsScriptsWhenTheOptionsChange(t *testing.T) {
	t.Parallel()
	dir := fixture.Files{
		level.OptionsPath: "startlevel = a.nw",
		"world/a.nw":      fixture.Field() + "NPC - 1 1\nsay2 SECRET;\nNPCEND\n",
	}.Dir(t)
	p := join(t, liveSite(t, dir))
	hasSecret := func() bool {
		isSecret := func(npc *world.NPC) bool { return strings.Contains(npc.Script, "SECRET") }
		return slices.ContainsFunc(p.Game.Level().NPCs, isSecret)
	}
	p.until("the script", hasSecret)
	save(t, dir, level.OptionsPath, "startlevel = a.nw\nserverside = 1")
	p.until("its end", func() bool { return !hasSecret() })
}

func TestEditsStillShowAfterAFolderIsRenamed(t *testing.T) {
	t.Parallel()
	top := fixture.Files{"world/old/deep/a.nw": fixture.Field()}.Dir(t)
	p := join(t, watched(filepath.Join(top, "world"), level.Place{Level: "a.nw"}))
	var links []string
	for _, rename := range [][3]string{
		{"world/old", "world/new", "world/new/deep"},
		{"world/new/deep", "world/shallow", "world/shallow"},
		{"world", "moved", "moved/shallow"},
	} {
		fixture.Must(t, os.Rename(filepath.Join(top, rename[0]), filepath.Join(top, rename[1])))
		for range 2 { // The first edit may be seen along with the renaming.
			links = append(links, "a.nw 9 9 1 1 5 5")
			save(t, top, rename[2]+"/a.nw", fixture.Field(links...))
			p.until("the edit in "+rename[2], func() bool { return len(p.Game.Level().Links.All()) == len(links) })
		}
	}
	fixture.Must(t, os.Rename(filepath.Join(top, "moved"), filepath.Join(t.TempDir(), "away")))
	p.untilTold("edits will not show until a restart")
}
