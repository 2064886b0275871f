package play

import (
	"log/slog"
	"time"

	"lintel/internal/game"
	"lintel/internal/media/content"
	"lintel/internal/server"
	"lintel/internal/server/host"
	"lintel/internal/server/local"
)

// This file starts offline games: a Game and the preview server's rules, joined in memory and stepped together.

// Local starts a repeatable game on a server, with no folder to watch and no goroutine. It costs little, and its ticks
// take no real time, so one world can be played thousands of times. Several games can share a server if they are ticked
// in turn. It uses only the config's account, nickname, layout and Mortal, and the preview's seed and latency.
func Local(games *game.Series, rules *server.Server, config Config, log *slog.Logger) *Play {
	config.Repeatable = true
	config.Content = content.Options{Inline: true}
	options := local.Options{Account: config.Server.Account, Latency: config.Preview.LatencyInTicks()}
	p := newPlay(config, games.NewGame, log)
	p.dial = func() connection { return local.Open(rules, options) }
	p.begin()
	return p
}

// FixedDay returns the moment at which the calendar of a repeatable game starts.
func FixedDay() time.Time { return time.Date(2026, time.January, 1, 0, 0, 0, 0, time.UTC) }

// openPreview starts the preview server on the folder that the config names, and has the game connect to it.
func (p *Play) openPreview() (err error) {
	c := &p.config
	c.Preview.Log = p.log
	c.Preview.Layout = c.Layout
	c.Content.OpenCache = nil
	pacing := host.Smooth
	if c.Repeatable {
		pacing = host.Exact
		c.Content.Inline = true
		c.Preview.Began = FixedDay()
	}
	folder := c.Folder
	if folder == nil {
		if folder, err = host.OpenFolder(c.Dir); err != nil {
			c.Preview.CloseSave()
			return err
		}
	}
	if p.preview, err = host.Open(folder, c.Preview); err != nil {
		return err
	}
	p.dial = func() connection { return p.preview.Connect(c.Server.Account, pacing) }
	return nil
}
