package app

import (
	"time"

	"lintel/internal/base/text"
	"lintel/internal/chart"
	"lintel/internal/route"
	"lintel/internal/route/scout"
	"lintel/internal/server/host"
	"lintel/internal/tools/check"
)

// knowledge keeps the route finder's world up to date: with the chart of what the player has seen or, for a builder,
// with the whole folder. It outlasts a connection.
type knowledge struct {
	app    *App
	charts *charts
	scout  *scout.Scout

	surveyor *chart.Surveyor
	feed     *chart.Feed
	// unread has the changed levels that the finder has yet to be given.
	unread []text.Key
	// forgotten counts the levels that the finder may still have, though the chart has forgotten them.
	forgotten int

	// report is the check that a builder's world was made from, and reading is set while the next world is made.
	report  *check.Report
	reading bool
}

func newKnowledge(a *App, c *charts) *knowledge {
	k := &knowledge{app: a, charts: c, scout: scout.New(route.NewWorld(), c.reader)}
	if c.folder == nil {
		k.surveyor = chart.NewSurveyor(c.seen)
		k.feed = c.seen.Follow()
	}
	return k
}

// catchUp works until a deadline at the latest, and reports whether the finder's world is fit to be searched.
func (k *knowledge) catchUp(deadline time.Time) bool {
	if folder := k.charts.folder; folder != nil {
		k.readFolder(folder.host)
		return k.report != nil
	}
	if len(k.unread) == 0 {
		k.unread = k.takeChanges()
	}
	for len(k.unread) > 0 {
		if l := k.surveyor.Level(k.unread[0]); l != nil {
			k.scout.World.Put(l)
		} else {
			k.forgotten++
		}
		k.unread = k.unread[1:]
		if time.Now().After(deadline) {
			return false
		}
	}
	return k.charts.store == nil || !k.charts.store.IsLoading()
}

// takeChanges lists the levels to give the finder. The finder cannot forget a level, so it gets a new world, and all
// the levels again, once the chart has forgotten as many as it has.
func (k *knowledge) takeChanges() []text.Key {
	keys := k.feed.Take()
	if k.forgotten <= k.charts.seen.Len() {
		return keys
	}
	k.forgotten = 0
	k.scout.World = route.NewWorld()
	keys = keys[:0]
	for l := range k.charts.seen.Levels() {
		keys = append(keys, l.Name.Key())
	}
	return keys
}

// readFolder starts making a new world in the background, if the folder has been checked since the last one was made.
func (k *knowledge) readFolder(folder *host.Host) {
	report := folder.Report()
	if report == k.report || k.reading {
		return
	}
	k.reading = true
	k.app.inBackground(func() func() {
		whole := report.Routes()
		return func() {
			k.scout.World = whole
			k.report = report
			k.reading = false
		}
	})
}
