package play

import (
	"context"
	"io"
	"log/slog"

	"lintel/internal/game"
	"lintel/internal/game/event"
	"lintel/internal/net"
	"lintel/internal/route/scout"
	"lintel/internal/server"
)

// walkerAccount is the account that lintel walk has offline.
const walkerAccount = "player"

// Walker plays an offline game by steps that it is given one at a time. It knows no more than a client of a real server
// would, and waits for no real time.
type Walker struct{ walk *walk }

// NewWalker logs in to a server, and plays until the player has been put in a level. It uses the config as Local does.
// Its steps fail once ctx ends.
func NewWalker(
	ctx context.Context, games *game.Series, reader *scout.Reader, rules *server.Server, config Config,
) (*Walker, error) {
	config.Server = net.Config{Account: walkerAccount}
	w := newWalk(Local(games, rules, config, slog.New(slog.DiscardHandler)), reader, Fast(ctx), io.Discard)
	if err := w.settle(); err != nil {
		w.play.Close()
		return nil, err
	}
	w.moves-- // The login is no door.
	return &Walker{w}, nil
}

// Game returns the game, for looking at between steps.
func (w *Walker) Game() *game.Game { return w.walk.game() }

// Watch has a function told of the events of every tick from now on.
func (w *Walker) Watch(watcher func([]event.Event)) { w.walk.watcher = watcher }

// Do plays some steps, written as lintel walk reads them.
func (w *Walker) Do(script string) error {
	steps, err := ParseSteps(script)
	if err != nil {
		return err
	}
	return w.walk.runSteps(steps)
}

// Linger stands for a moment, as a step does after a door, and reads any sign.
func (w *Walker) Linger() error { return w.walk.linger() }

// Settle waits until every warp is answered, and the segments round the player have come.
func (w *Walker) Settle() error {
	w.walk.waited = 0
	if err := w.walk.settle(); err != nil {
		return err
	}
	return w.walk.awaitSegments("")
}

// Close logs the player off, so that the server has all that they have done.
func (w *Walker) Close() { w.walk.play.Close() }
