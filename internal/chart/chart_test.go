package chart

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/fixture"
	"lintel/internal/game/gametest"
	"lintel/internal/level"
	"lintel/internal/links"
)

func plain(t *testing.T, name text.Name, lines ...string) *Level {
	t.Helper()
	parsed, err := links.ParseAll(strings.Join(lines, "\n"))
	fixture.Must(t, err)
	return &Level{Name: name, Tiles: new(Packer).Pack(fixture.Board(), level.Layers{}), Links: parsed}
}

func names(c *Chart) (all []text.Name) {
	for l := range c.Levels() {
		all = append(all, l.Name)
	}
	slices.Sort(all)
	return all
}

func TestTheLongestUnseenLevelsGoFirstAndPinsNever(t *testing.T) {
	each := Record{Level: plain(t, "a.nw")}.Bytes()
	for name, limits := range map[string]Limits{"levels": {3, MaxBytes}, "bytes": {MaxLevels, 3 * each}} {
		t.Run(name, func(t *testing.T) {
			c := New(limits)
			fixture.Must(t, c.SetPin(Pin{gametest.Place("A.nw", 1, 1), "Home"}))
			for i, name := range []text.Name{"a.nw", "b.nw", "c.nw", "b.nw", "d.nw"} {
				fixture.Must(t, c.Put(plain(t, name), Time(100*i)))
			}
			gametest.Equal(t, "the levels", []text.Name{"a.nw", "b.nw", "d.nw"}, names(c))
			gametest.Equal(t, "what a store must remove", []text.Key{"c.nw"}, c.TakeChanges().ForgottenLevels)
			gametest.Equal(t, "the bytes", 3*each, c.Bytes())

			fixture.Must(t, c.SetPin(Pin{gametest.Place("b.nw", 1, 1), "Shop"}))
			fixture.Must(t, c.SetPin(Pin{gametest.Place("d.nw", 1, 1), "Inn"}))
			fixture.Must(t, c.Put(plain(t, "e.nw"), 900))
			gametest.Equal(t, "the levels, when all had pins", []text.Name{"b.nw", "d.nw", "e.nw"}, names(c))
			gametest.Equal(t, "the number of pins", 3, len(c.Pins()))
		})
	}
}

func TestWhatIsTooLargeIsRefusedWithAReason(t *testing.T) {
	c := New(UsualLimits())
	for i := range MaxPins {
		fixture.Must(t, c.SetPin(Pin{level.Place{Level: "a.nw", Pos: geom.Point{X: geom.Px(i)}}, "pin"}))
	}
	first := level.Place{Level: "a.nw"}
	fixture.Must(t, c.SetPin(Pin{first, strings.Repeat("é", MaxPinName)}))
	huge := plain(t, "huge.nw", slices.Repeat([]string{strings.Repeat("a", 1000) + " 1 1 1 1 1 1"}, 5000)...)
	for want, err := range map[string]error{
		"at most 500 pins":        c.SetPin(Pin{level.Place{Level: "b.nw"}, "one more"}),
		"at most 60 characters":   c.SetPin(Pin{first, strings.Repeat("é", MaxPinName+1)}),
		"needs a name":            c.SetPin(Pin{first, " \n"}),
		"huge.nw is left off the": c.Put(huge, 0),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, not %q", err, want)
		}
	}
	fixture.Must(t, c.Put(plain(t, "a.nw"), 0))
	for i := range MaxTaken + 1 {
		c.Take("a.nw", Door{geom.Rect{W: 1, H: 1}, level.Place{Level: text.Name(fmt.Sprint(i))}})
	}
	if r, _ := c.Record("a.nw"); len(r.Taken) != MaxTaken || r.Taken[0].To.Level != "1" {
		t.Errorf("%d doors are taken, the first to %s", len(r.Taken), r.Taken[0].To.Level)
	}
}

func TestAFeedListsEachChangedLevelOnce(t *testing.T) {
	c := New(Limits{2, MaxBytes})
	fixture.Must(t, c.Put(plain(t, "A.nw"), 0))
	feed := c.Follow()
	gametest.Equal(t, "at first", []text.Key{"a.nw"}, feed.Take())
	fixture.Must(t, c.Put(plain(t, "A.nw"), 100))
	gametest.Equal(t, "after the same sight", nil, feed.Take())
	fixture.Must(t, c.Put(plain(t, "b.nw"), 200))
	fixture.Must(t, c.Put(plain(t, "b.nw", "a.nw 1 1 1 1 1 1"), 200))
	fixture.Must(t, c.Put(plain(t, "c.nw"), 300))
	gametest.Equal(t, "after changes", []text.Key{"a.nw", "b.nw", "c.nw"}, feed.Take())
}

func TestLevelsFollowTheirGmapWhenItChanges(t *testing.T) {
	c := New(UsualLimits())
	putGmap := func(row ...text.Name) {
		g, err := GmapOf("m.gmap", [][]text.Name{row})
		fixture.Must(t, err)
		fixture.Must(t, c.PutGmap(g))
	}
	// offset returns how far, in tiles, one level lies to the right of a.nw, and whether it is stitched to any.
	offset := func(name text.Name) (int, bool) {
		plan := c.Draft().LayOut(func() {})
		return plan.Find(name).Box.Min.X - plan.Find("a.nw").Box.Min.X, !plan.Find(name).Alone
	}
	for col, name := range []text.Name{"a.nw", "b.nw", "c.nw"} {
		l := plain(t, name, "b.nw 63 0 1 64 30 30")
		l.Map = "m.gmap"
		l.Cell.Col = col
		fixture.Must(t, c.Put(l, 0))
	}
	putGmap("a.nw", "b.nw", "c.nw", "unseen.nw")
	if a := c.Find("a.nw"); a.linkSet(c.Gmap(a.Map)).Live(a.Links[0]) {
		t.Error("a link at a seam is live")
	}

	putGmap("c.nw", "a.nw", "unseen.nw")
	if by, _ := offset("c.nw"); by != -geom.LevelTiles || c.Find("b.nw").Map != "" {
		t.Errorf("c.nw lies at %d, and b.nw is on %q", by, c.Find("b.nw").Map)
	}

	fixture.Must(t, c.Put(plain(t, "c.nw"), 0)) // It has left, though the gmap has not been seen since.
	if _, stitched := offset("c.nw"); stitched {
		t.Error("c.nw is still stitched")
	}

	fixture.Must(t, c.Put(plain(t, "a.nw"), 0))
	gametest.Equal(t, "the forgotten gmaps", []text.Key{"m.gmap"}, c.TakeChanges().ForgottenGmaps)
}
