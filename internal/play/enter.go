package play

import (
	"cmp"
	"errors"
	"fmt"

	"lintel/internal/base/geom"
	"lintel/internal/level"
	"lintel/internal/route"
	"lintel/internal/route/guide"
)

// enterStep takes the link that is at a position of the player's level.
type enterStep struct{ at geom.Point }

func (s enterStep) run(w *walk) error {
	if err := w.settle(); err != nil {
		return err
	}
	if err := w.awaitSegments(""); err != nil {
		return err
	}
	place := level.Place{Level: w.game().Level().Name, Pos: s.at}
	if err := w.takeLink(place); err != nil {
		return fmt.Errorf("cannot enter %v in %s: %w", s.at, place.Level, err)
	}
	if err := w.walkOffLink(); err != nil {
		return err
	}
	return w.linger()
}

// takeLink walks into the link at a place, and returns once the server has been asked for the warp.
func (w *walk) takeLink(place level.Place) error {
	g := w.game()
	link := g.Level().Links.At(place.Pos.Tile())
	switch {
	case link == nil && !g.HasGotLinks():
		return w.takeServersLink(place.Pos.Tile())
	case link == nil:
		return errors.New("there is no link there")
	}
	door := route.Door{Level: place.Level, Rect: link.Rect.Clip(), To: link.Level}
	sight := w.newSight()
	moves := w.moves
	var bar error
	began := g.Now()
	for waited := geom.Ticks(0); waited < wayWait && g.Now()-began < longestChase; waited += lookTime {
		pilot := guide.Through(sight, door, place.Pos)
		for ended := false; !ended; ended, bar = pilot.Outcome() {
			if err := w.follow(pilot); err != nil || w.moves != moves {
				return err
			}
		}
		if warped, err := w.waitFor(func() bool { return w.moves != moves }, lookTime); warped || err != nil {
			return err
		}
	}
	return cmp.Or(bar, w.whatBars(door))
}

// whatBars says why the player cannot walk to a door.
func (w *walk) whatBars(door route.Door) error {
	for _, obstacle := range w.newSight().Outlook(w.game()).Obstacles() {
		if obstacle.Door != nil && obstacle.Door.Rect == door.Rect {
			return errors.New(obstacle.Why)
		}
	}
	return errNoWay
}

// takeServersLink walks into a tile, on a server that follows links itself and so sends none.
func (w *walk) takeServersLink(tile geom.Tile) error {
	moves := w.moves
	box := geom.Rect{X: tile.X, Y: tile.Y, W: 1, H: 1}.On(w.game().Player().Cell)
	err := w.touch(guide.TouchReach(w.game().Area()), func() ([]geom.Box, error) { return []geom.Box{box}, nil })
	if err == nil {
		_, err = w.waitFor(func() bool { return w.moves != moves }, 2*linkTime)
	}
	if w.moves != moves {
		return nil
	}
	return cmp.Or(err, errors.New("the server has no link there"))
}

// walkOffLink keeps the keys down while the player is on a link that they have arrived on. That link might be hard to
// leave once they have stopped.
func (w *walk) walkOffLink() error {
	g := w.game()
	for !g.CanMove() || guide.KeysToWalkOff(g) != 0 {
		if err := errors.Join(w.tick(g.Held()), w.countWait()); err != nil {
			return err
		}
	}
	return nil
}
