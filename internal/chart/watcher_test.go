package chart

import (
	"testing"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/fixture"
	"lintel/internal/game"
	"lintel/internal/game/gametest"
	"lintel/internal/level"
	"lintel/internal/net/packet"
	"lintel/internal/route/scout"
)

// watched is a game, and the chart of it.
type watched struct {
	*gametest.Rig
	chart   *Chart
	watcher *Watcher
}

func watch(r *gametest.Rig) watched {
	c := New(UsualLimits())
	return watched{r, c, NewWatcher(c, scout.NewReader().NPCsInGame)}
}

func (w watched) run(ticks geom.Ticks, held ...geom.Dir) {
	for range ticks {
		out := w.Tick(geom.SetOf(held...))
		if w.Game.Level() != nil {
			w.watcher.Observe(w.Game, out.Events, 0)
		}
	}
}

func (w watched) board() *level.Board {
	board, _ := new(Packer).Unpack(w.chart.Find(w.Game.Level().Name).Tiles)
	return board
}

func TestOnlyEnteredLevelsAreChartedOnEveryKindOfServer(t *testing.T) {
	world := gametest.NewWorld(t, fixture.Files{
		"a.nw": fixture.Field("b.nw 30 27 3 1 30 40", "c.nw 10 10 2 1 30 40"),
		"b.nw": fixture.Field(),
		"c.nw": fixture.Field(),
	})
	for _, kind := range gametest.Dialects() {
		t.Run(string(kind), func(t *testing.T) {
			w := watch(gametest.New(t, kind, world, gametest.Place("a.nw", 30, 30), gametest.Slow))
			w.run(3 * geom.Second)
			gametest.Equal(t, "the levels at first", []text.Name{"a.nw"}, names(w.chart))
			w.run(2*geom.Second, geom.Up)
			gametest.Equal(t, "the levels", []text.Name{"a.nw", "b.nw"}, names(w.chart))
			r, _ := w.chart.Record("a.nw")
			want := Door{geom.Rect{X: 30, Y: 27, W: 3, H: 1}, gametest.Place("b.nw", 30, 40)}
			gametest.Equal(t, "the taken doors", []Door{want}, r.Taken)
		})
	}
}

func TestALevelHasItsChestsAndNPCs(t *testing.T) {
	door := gametest.NPC("", 10, 12, "setshape 1,32,32; if (playertouchsme) setlevel2 b.nw,3,4;")
	w := watch(gametest.NewYard(t, gametest.Chest(5, 6, 0), door))
	w.run(1)
	l := w.chart.Find(w.Game.Level().Name)
	gametest.Equal(t, "the chests", []geom.Tile{{X: 5, Y: 6}}, l.Chests)
	want := Door{geom.Rect{X: 10, Y: 12, W: 2, H: 2}, gametest.Place("b.nw", 3, 4)}
	gametest.Equal(t, "the NPCs' doors", []Door{want}, l.scriptedDoors())
}

func TestALevelIsCorrectedButACutBushStays(t *testing.T) {
	bush := geom.Tile{X: 31, Y: 33}
	w := watch(gametest.NewTiledYard(t, fixture.Board(fixture.Thing(level.Bush, bush.X, bush.Y)...)))
	w.run(1, geom.Down)
	w.Commands = []game.Command{game.Swing{}}
	w.run(geom.Second)
	_, inGame := w.Game.Level().Board.ThingAt(bush)
	if _, charted := w.board().ThingAt(bush); inGame || !charted {
		t.Errorf("the bush is in the game: %v, and on the chart: %v", inGame, charted)
	}

	w.Inject(packet.BoardModify{Rect: geom.Rect{X: 2, Y: 3, W: 1, H: 1}, Tiles: []level.TileID{fixture.Wall}})
	w.run(lookPeriod + 2)
	gametest.Equal(t, "the changed tile", fixture.Wall, w.board().At(geom.Tile{X: 2, Y: 3}))

	w.AddToLevel("LINK b.nw 1 1 2 1 5 5")
	w.run(geom.Second)
	if l := w.chart.Find(w.Game.Level().Name); len(l.Links) != 1 || l.Links[0].Raw != "b.nw 1 1 2 1 5 5" {
		t.Errorf("the links are %v", l.Links)
	}
}
