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
	// savesAtOnce is how many gains in a row are each saved at once.
	savesAtOnce = 10
)

// keeper keeps the save up to date from a goroutine of its own, so that no tick waits for a disk.
type keeper struct {
	// gained is signalled when a player has earned or spent something. gains is the count at the last signal, and is
	// guarded by the host's lock.
	gained chan struct{}
	gains  int
	// saved is the revision that the file has, and err is why the last write failed.
	saved server.Revision
	err   error
}

// notice wakes the keeper if a revision has gains that it has not heard of.
func (k *keeper) notice(revision server.Revision) {
	if revision.Gains == k.gains {
		return
	}
	k.gains = revision.Gains
	select {
	case k.gained <- struct{}{}:
	default: // It has been woken already, or there is no save.
	}
}

// keepSaving runs until ctx ends.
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
		case <-h.keeper.gained:
			if limiter.Allow() {
				h.saveChanges()
			}
		}
	}
}

// saveChanges writes the save, if anything has changed. The players are told when that starts to fail, and when it
// works again.
func (h *Host) saveChanges() {
	k := &h.keeper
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

// tellOfFailure keeps the file's path from players on other computers.
func (h *Host) tellOfFailure(err error) {
	if h.serving {
		h.server.Warn(err)
		err = errors.New("games cannot be saved just now, so they last only as long as this server runs")
	}
	h.server.ComplainToAll(err)
}

// SaveErr returns why the save lacks the end of the game, if it does. It may be called only after Close.
func (h *Host) SaveErr() error { return h.keeper.err }
