package host

import (
	"context"
	"errors"
	"time"

	"golang.org/x/time/rate"

	"lintel/internal/server"
	"lintel/internal/server/save"
)

const (
	// saveEvery is how often the save is brought up to date while players only walk, or while gains never cease.
	saveEvery = time.Second / 2
	// savesAtOnce is how many gains in a row are each saved immediately. Further gains wait for the next regular save.
	savesAtOnce = 10
)

// saver keeps the save up to date from a goroutine of its own, so that no tick waits for a disk.
type saver struct {
	// gained is signalled when a player has earned or spent something. gains is Revision.Gains at the last signal, and is
	// guarded by the host's lock.
	gained chan struct{}
	gains  int
	// saved is the revision that the file has, and err is why the last write failed.
	saved server.Revision
	err   error
}

// notice wakes the saver if a revision has new gains.
func (k *saver) notice(revision server.Revision) {
	if revision.Gains == k.gains {
		return
	}
	k.gains = revision.Gains
	select {
	case k.gained <- struct{}{}:
	default: // The saver has been woken already, or there is no save.
	}
}

// keepSaving writes the save after each gain and at regular intervals, until ctx ends.
func (h *Host) keepSaving(ctx context.Context) {
	ticker := time.NewTicker(saveEvery)
	defer ticker.Stop()
	limiter := rate.NewLimiter(rate.Every(saveEvery), savesAtOnce)
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
			h.saveChanges()
		case <-h.saver.gained:
			if limiter.Allow() {
				h.saveChanges()
			}
		}
	}
}

// saveChanges writes the save, if anything has changed. The players who are connected are told when writing starts to
// fail, and when it works again.
func (h *Host) saveChanges() {
	k := &h.saver
	game, revision, changed := h.changesSince(k.saved)
	if !changed {
		return
	}
	failedBefore := k.err != nil
	k.err = h.options.Save.write(game)
	if k.err == nil {
		k.saved = revision
	}
	switch {
	case k.err != nil && !failedBefore:
		h.update(func() { h.tellOfFailure(k.err) })
	case k.err == nil && failedBefore:
		h.update(func() { h.server.ComplainToAll(errors.New("the game is being saved again")) })
	}
}

func (h *Host) changesSince(old server.Revision) (game save.Game, now server.Revision, changed bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	now = h.server.Revision()
	if now == old {
		return game, now, false
	}
	return h.server.Saved(), now, true
}

// tellOfFailure tells the players that saving has failed. If they may be on other computers, only the log gets the
// file's path.
func (h *Host) tellOfFailure(err error) {
	if h.serving {
		h.server.Warn(err)
		err = errors.New("games cannot be saved just now, so they last only as long as this server runs")
	}
	h.server.ComplainToAll(err)
}

// SaveErr returns the error that kept the end of the game from being saved, or nil. It may be called only after Close.
func (h *Host) SaveErr() error { return h.saver.err }
