package app

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"lintel/internal/app/ui"
	"lintel/internal/fixture"
	"lintel/internal/game/gametest"
	"lintel/internal/net"
	"lintel/internal/play"
	"lintel/internal/server/host"
)

// seenLevels returns the names of the levels that the player has seen, once the stored ones have been loaded.
func (w *window) seenLevels() (names []string) {
	w.t.Helper()
	w.untilPlaying()
	charts := &w.playing().charts
	w.until(func() bool { return charts.store == nil || !charts.store.IsLoading() })
	for l := range charts.seen.Levels() {
		names = append(names, l.Name.String())
	}
	slices.Sort(names)
	return names
}

func TestTheMapIsKeptForEachServerAndAccount(t *testing.T) {
	dir := t.TempDir()
	first := serve(t, 0)
	logIn := func(address, account string) *window {
		target := Target{Config: play.Config{Server: net.Config{Address: address, Account: account, Password: "secret"}}}
		w := launch(t, Config{Target: &target, Platform: settingsIn(filepath.Join(dir, "settings"))})
		w.untilPlaying()
		return w
	}
	w := logIn(first, "alice")
	w.untilIn("house.nw", ebiten.KeyArrowUp)
	w.openMap()
	w.press(ebiten.KeySlash)
	w.enter("house")
	w.clickButton("Add a pin…")
	w.enter("Home")
	w.untilMapSettles()
	w.press(ebiten.KeyM)
	w.untilIn("town.nw", ebiten.KeyArrowDown)
	w.close()

	w = logIn(first, "alice")
	w.openMap()
	gametest.Equal(t, "alice's map", []string{"Home pin", "house.nw level", "town.nw level"}, w.search(""))
	house := w.worldMap().plan.Find("house.nw")
	if !w.worldMap().isTaken(house, &house.Exits[0]) {
		t.Error("the house's door is no longer taken")
	}
	gametest.Equal(t, "another's map", []string{"town.nw"}, logIn(first, "../../bob").seenLevels())
	gametest.Equal(t, "the map of another server", []string{"town.nw"}, logIn(serve(t, 0), "alice").seenLevels())
	if beside, err := os.ReadDir(dir); len(beside) != 1 {
		t.Errorf("beside the settings there is %v: %v", beside, err)
	}
}

func TestAContinuedGameHasItsMapAndANewOneHasNone(t *testing.T) {
	d := newDesk(t)
	d.earn().close()
	w := d.launch()
	w.choose("Continue")
	gametest.Equal(t, "the continued map", []string{"a.nw", "b.nw"}, w.seenLevels())
	w.press(ebiten.KeyEscape)
	w.choose("New game…", "Start anew")
	gametest.Equal(t, "the new map", []string{"a.nw"}, w.seenLevels())
	w.close()
	w = d.launch()
	w.choose("Continue")
	gametest.Equal(t, "the new map, continued", []string{"a.nw"}, w.seenLevels())
}

func TestThePlayerIsToldOfADamagedMap(t *testing.T) {
	d := newDesk(t)
	d.earn().close()
	stored, err := filepath.Glob(filepath.Join(d.system.SettingsDir, "maps", "*", "level-*.json"))
	fixture.Must(t, err)
	for _, path := range stored {
		fixture.Must(t, os.Truncate(path, 40))
	}
	w := d.launch()
	w.choose("Continue")
	w.untilItSays("A damaged file of the map is set aside as level-")
	gametest.Equal(t, "the levels", []string{"b.nw"}, w.seenLevels())
}

func TestABuilderSeesTheWholeFolderAsItChanges(t *testing.T) {
	files := village(t)
	for i := range 2 * fewLevels {
		files[fmt.Sprintf("room%d.nw", i)] = fixture.Field()
	}
	dir := files.Dir(t)
	w := openWindow(t, dir, "square.nw 30 30", host.Options{})
	w.openMap()
	gametest.Equal(t, "the edge", w.onMap("square.nw 64 0"), w.onMap("field.nw 0 0"))
	gametest.Equal(t, "the middle", ui.Centre(w.worldMap().view.room), w.onMap("square.nw 31.5 32"))
	w.clickMapAt(w.onMap("square.nw 11 10.5"))
	if !strings.HasPrefix(w.card(), "shop.nw at 30, 40 | Through the door") {
		t.Errorf("the card says %q", w.card())
	}
	w.untilMapSettles()
	shop := w.onMap("shop.nw 0 0")
	tiles := w.playing().charts.shown().Find("shop.nw").Tiles

	walled := fixture.NW(fixture.Board(fixture.Patch{Tile: fixture.Wall, W: 9, H: 9}), "cellar.nw 5 5 2 1 30 30")
	fixture.Must(t, os.WriteFile(filepath.Join(dir, "shop.nw"), []byte(walled), 0o600))
	fixture.Must(t, os.WriteFile(filepath.Join(dir, "cellar.nw"), []byte(fixture.Field()), 0o600))
	fixture.Must(t, os.Remove(filepath.Join(dir, "field.nw")))
	w.until(func() bool {
		plan := w.worldMap().plan
		return plan.Find("cellar.nw") != nil && plan.Find("field.nw") == nil &&
			w.playing().charts.shown().Find("shop.nw").Tiles != tiles
	})
	if moved := vecOf(w.onMap("shop.nw 0 0").Sub(shop)); moved.length() > 2 {
		t.Errorf("the level in view has moved by %v", moved)
	}
	gametest.Equal(t, "what counts as seen", []string{"square.nw"}, w.seenLevels())
}
