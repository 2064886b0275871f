package app

import (
	"fmt"
	"strings"
	"time"

	"lintel/internal/base/geom"
	"lintel/internal/chart"
	"lintel/internal/chart/store"
	"lintel/internal/game"
	"lintel/internal/game/event"
	"lintel/internal/render"
	"lintel/internal/route/scout"
)

// charts is what a viewer knows of the world beyond the present connection.
type charts struct {
	// seen is what the player has seen, on this visit and on earlier ones.
	seen    *chart.Chart
	watcher *chart.Watcher
	reader  *scout.Reader
	// store is nil if the chart is not kept.
	store *store.Store
	// folder is nil unless the player is a builder.
	folder *folderChart
}

func newCharts() charts {
	seen := chart.New(chart.UsualLimits())
	reader := scout.NewReader()
	return charts{seen: seen, watcher: chart.NewWatcher(seen, reader.NPCsInGame), reader: reader}
}

func chartTime() chart.Time { return chart.Time(time.Now().Unix()) }

// shown returns the chart whose levels the map shows: a builder's whole folder once it has been read, or else what the
// player has seen.
func (c *charts) shown() *chart.Chart {
	if c.folder != nil && c.folder.chart != nil {
		return c.folder.chart
	}
	return c.seen
}

// observe takes one tick of a game, and returns what the player must be told.
func (c *charts) observe(g *game.Game, events []event.Event) []error {
	c.watcher.Observe(g, events, chartTime())
	problems := c.watcher.TakeProblems()
	if c.store != nil {
		problems = append(problems, c.store.Sync()...)
	}
	return problems
}

// see notes the segments that a camera has on screen.
func (c *charts) see(g *game.Game, camera render.Camera) {
	now := chartTime()
	for cell := range geom.Cells(camera.Cells(0)) {
		c.watcher.See(g.Area().At(cell), now)
	}
}

// close writes what has yet to be kept, and returns what the player must be told.
func (c *charts) close() []error {
	if c.store == nil {
		return nil
	}
	return c.store.Close()
}

// mapOwner returns the name under which a target's map is kept. It returns "" for a game that is itself not kept.
func (t Target) mapOwner() string {
	account := strings.ToLower(t.account())
	switch {
	case !t.IsOffline() && t.Ours && !t.AutoSave:
		return ""
	case !t.IsOffline():
		return fmt.Sprintf("server %q %q", strings.ToLower(t.Server.Address), account)
	case t.Preview.Save == nil:
		return ""
	case t.savePath != "":
		return fmt.Sprintf("world %q %q", t.savePath, account)
	}
	return fmt.Sprintf("save %q %q", t.Preview.Save.Game.Salt, account) // Each save has a salt of its own.
}

// keepMap starts keeping the chart, when the first level has come. An offline game that is new starts with no map.
func (s *gameScreen) keepMap() {
	owner := s.target.mapOwner()
	if owner == "" {
		return
	}
	shelf, err := s.app.config.Platform.OpenMap(owner)
	if err != nil {
		s.app.warn(fmt.Errorf("the map will not be kept: %w", err))
		return
	}
	start := store.Load
	if s.target.IsOffline() && !s.play.Game.IsContinued() {
		start = store.Discard
	}
	s.charts.store = store.Open(s.charts.seen, shelf, start)
}
