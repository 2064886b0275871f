package host

import (
	"context"
	"errors"
	"sync/atomic"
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
	// saved is the revision that the file has.
	saved server.Revision
	// failure is why the last write failed. It holds nil if that write worked.
	failure atomic.Pointer[error]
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

// saveChanges writes the save, and reports when writing starts to fail and when it works again.
func (h *Host) saveChanges() {
	before := h.SaveErr()
	h.writeChanges()
	if now := h.SaveErr(); (now == nil) != (before == nil) {
		h.update(func() { h.tellOfSaving(now) })
	}
}

// writeChanges writes the save, if anything has changed.
func (h *Host) writeChanges() {
	game, revision, changed := h.changesSince(h.saver.saved)
	if !changed {
		return
	}
	if err := h.options.Save.write(game); err != nil {
		h.saver.failure.Store(&err)
		return
	}
	h.saver.saved = revision
	h.saver.failure.Store(nil)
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

// tellOfSaving logs that saving has failed or, with nil, that it works again. Players who come over the network are
// told too, but not the file's path. An offline game asks SaveErr.
func (h *Host) tellOfSaving(err error) {
	standing := "Games cannot be saved just now, so they last only as long as this server runs."
	if err == nil {
		standing = ""
		err = errors.New("the game is being saved again")
	}
	h.server.Warn(err)
	if h.serving {
		h.server.SetStandingNotice(standing)
	}
}

// SaveErr returns why the save is not up to date, or nil. After Close, it tells whether the end of the game was saved.
func (h *Host) SaveErr() error {
	if failure := h.saver.failure.Load(); failure != nil {
		return *failure
	}
	return nil
}
