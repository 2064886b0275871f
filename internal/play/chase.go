package play

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"lintel/internal/base/geom"
	"lintel/internal/game"
	"lintel/internal/game/event"
	"lintel/internal/level"
	"lintel/internal/route"
	"lintel/internal/route/guide"
	"lintel/internal/route/scout"
)

const (
	// wayWait is how long a step waits for a way to open, or for a thing to appear.
	wayWait = 10 * geom.Second
	// longestChase is how long a step may follow a thing without catching up with it.
	longestChase = 60 * geom.Second
	// lookTime is how often a step looks again for a way, while it has none or while what it follows is moving.
	lookTime = geom.Second / 3
)

var (
	errNoWay      = errors.New("there is no way to get at it")
	errNotThere   = errors.New("it is not there")
	errHasGone    = errors.New("it has gone")
	errUncaught   = fmt.Errorf("the player did not catch up with it in %v", longestChase.Duration())
	errSentAway   = errors.New("the player was sent elsewhere first")
	errNoneIsLeft = errors.New("none is left")
)

// chase brings the player within reach of any one of some things, which may move.
type chase struct {
	*walk
	reach guide.Reach
	// things lists the things' boxes as they are now. An error ends the chase.
	things func() ([]geom.Box, error)
	// patience is how long the player stands with no way to any of them.
	patience geom.Ticks

	sight *scout.Scout
	// untried is the reach without the stances that the player has turned out not to fit into.
	untried guide.Reach
	// pilot is nil while there is no way. It leads to a stance, and was planned at some time, for the things as they
	// were then.
	pilot      *guide.Pilot
	stance     guide.Stance
	plannedAt  geom.Ticks
	plannedFor []geom.Box
}

// newSight returns a scout that knows nothing yet. A step that keeps to the player's area goes by that alone, so it
// does the same offline as on a server.
func (w *walk) newSight() *scout.Scout { return scout.New(route.NewWorld(), w.reader) }

// run walks until a thing is within reach, and returns the way to face. The player can act on the next tick.
func (c *chase) run() (geom.Dir, error) {
	c.sight = c.newSight()
	c.untried = c.reach
	c.plannedAt = c.game().Now() - lookTime
	moves := c.moves
	var idle geom.Ticks
	for range longestChase {
		things, err := c.things()
		switch {
		case c.moves != moves:
			return 0, errSentAway
		case err != nil:
			return 0, err
		}
		if dir, isInReach := c.inReach(things); isInReach {
			return dir, nil
		}
		c.plan(things)
		if c.pilot == nil {
			idle++
		}
		switch {
		case idle > c.patience && len(things) == 0:
			return 0, errNotThere
		case idle > c.patience:
			return 0, errNoWay
		}
		if err := c.steer(); err != nil {
			return 0, err
		}
	}
	return 0, errUncaught
}

// inReach returns a way to face in which the player has a thing within reach. It prefers the way that they face.
func (c *chase) inReach(things []geom.Box) (geom.Dir, bool) {
	g := c.game()
	if !c.isFree() || !g.Settled() {
		return 0, false
	}
	facing := g.Walker().Facing
	for _, dir := range [...]geom.Dir{facing, facing.Sideways()[0], facing.Sideways()[1], facing.Opposite()} {
		works := func(thing geom.Box) bool { return c.reach.Works(thing, guide.Stance{Pos: g.Walker().Pos, Dir: dir}) }
		if !slices.ContainsFunc(things, works) {
			continue
		}
		if _, touch := g.Foresee().After(geom.SetOf(dir)); dir == facing || touch.Link == nil {
			return dir, true
		}
	}
	return 0, false
}

// plan finds the nearest stance again, if that is due.
func (c *chase) plan(things []geom.Box) {
	g := c.game()
	isCurrent := c.pilot != nil && slices.Equal(things, c.plannedFor)
	if isCurrent || g.Now()-c.plannedAt < lookTime || !c.isFree() || !g.Settled() {
		return
	}
	c.plannedAt = g.Now()
	c.plannedFor = things
	c.pilot = nil
	if len(things) == 0 {
		return
	}
	if stance, exists := c.untried.Nearest(c.sight.Outlook(g), things...); exists {
		c.stance = stance
		place := level.Place{Level: g.Level().Name, Pos: stance.Pos.In(g.Player().Cell)}
		c.pilot = guide.Nearby(c.sight, route.Goal{Place: place})
	}
}

// steer plays one tick.
func (c *chase) steer() error {
	if c.pilot == nil {
		return c.stand()
	}
	err := c.follow(c.pilot)
	ended, failure := c.pilot.Outcome()
	if ended {
		c.pilot = nil
	}
	if ended && failure == nil && c.game().Walker().Pos != c.stance.Pos { // A pilot is content with being near.
		c.untried = c.untried.Without(c.stance)
	}
	return err
}

// follow plays one tick with the keys that a pilot chooses.
func (w *walk) follow(pilot *guide.Pilot) error {
	w.observe = func(events []event.Event) { pilot.Observe(w.game(), events) }
	defer func() { w.observe = nil }()
	keys := pilot.Steer(w.game(), math.MaxInt)
	return w.tick(keys.Held, append(keys.Commands, w.dismissal()...)...)
}

// stand plays one tick with no keys, but for the one that puts away a sign.
func (w *walk) stand() error { return w.tick(0, w.dismissal()...) }

// dismissal returns the command that puts away the sign on screen, if there is one. A script may keep the player frozen
// until they have read its sign.
func (w *walk) dismissal() []game.Command {
	if w.game().Reading() == "" {
		return nil
	}
	return []game.Command{game.Dismiss{}}
}

// isFree reports whether the game would heed a key.
func (w *walk) isFree() bool {
	g := w.game()
	return g.CanMove() && !g.Frozen() && !g.Player().Hopping()
}

// closeIn walks until one of some things is within reach, and faces it.
func (w *walk) closeIn(reach guide.Reach, things func() ([]geom.Box, error), patience geom.Ticks) error {
	dir, err := (&chase{walk: w, reach: reach, things: things, patience: patience}).run()
	if err != nil || dir == w.game().Walker().Facing {
		return err
	}
	return w.tick(geom.SetOf(dir))
}

// linger stands for a moment, so that scripts can answer what the player has done. It reads each sign that they show,
// and waits out a freeze or a warp.
func (w *walk) linger() error {
	const moment, mostSigns = geom.Second / 4, 30
	signs := 0
	for left := moment; left > 0; left-- {
		if w.game().Reading() != "" && signs < mostSigns {
			signs++
			left = moment
		}
		if err := w.stand(); err != nil {
			return err
		}
	}
	return w.settle()
}

// waitFor stands until something holds, for at most some time. It reports whether that came to hold.
func (w *walk) waitFor(holds func() bool, limit geom.Ticks) (bool, error) {
	for ; !holds(); limit-- {
		if limit == 0 {
			return false, nil
		}
		if err := w.stand(); err != nil {
			return false, err
		}
	}
	return true, nil
}
