package play

import (
	"errors"
	"fmt"
	"strings"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/game"
	"lintel/internal/game/player"
	"lintel/internal/game/sim"
	"lintel/internal/level"
	"lintel/internal/net/packet"
)

// weaponWait is how long a step waits for a weapon to come. Servers send weapons after the first level, and a bought
// weapon takes a round trip.
const weaponWait = 2 * geom.Second

var errDisarmed = errors.New("a script has disabled the player's weapons")

// These are the steps in which the player uses their hands.
type (
	swingStep struct{}
	grabStep  struct{}
	pullStep  struct {
		held  geom.DirSet
		ticks geom.Ticks
	}
	selectStep struct{ weapon string }
	fireStep   struct{}
	dropStep   struct{ item level.Item }
)

// run swings the sword. It also closes any sign, as the sword's key does in the window, since a script may be waiting
// for that.
func (swingStep) run(w *walk) error { return w.act(game.Dismiss{}, game.Swing{}) }

func (grabStep) run(w *walk) error {
	if err := w.waitUntilFree(); err != nil {
		return err
	}
	return w.act(game.Grab{})
}

func (s pullStep) run(w *walk) error {
	if err := w.waitUntilFree(); err != nil {
		return err
	}
	if err := w.press(Keys{Buttons: player.GrabButton}, game.Grab{}); err != nil {
		return err
	}
	for range s.ticks {
		if err := w.press(Keys{Held: s.held, Buttons: player.GrabButton}); err != nil {
			return err
		}
	}
	return w.act()
}

func (s selectStep) run(w *walk) error {
	inventory := &w.game().Player().Inventory
	found := func() bool {
		weapon, has := inventory.Find(s.weapon)
		return has && weapon.IsListed()
	}
	if err := w.waitForWeapon(found); err != nil {
		return err
	}
	if !found() {
		return fmt.Errorf("cannot select %.40q: the player has %s", s.weapon, weaponNames(inventory))
	}
	return w.tick(0, game.Select{Name: text.Name(s.weapon)})
}

func weaponNames(inventory *player.Inventory) string {
	var names []string
	for weapon := range inventory.Listed() {
		names = append(names, weapon.Name)
	}
	if names == nil {
		return "no weapon"
	}
	return fmt.Sprintf("only %.200s", text.Line(text.Show(strings.Join(names, ", "))))
}

func (fireStep) run(w *walk) error {
	p := w.game().Player()
	hasSomething := func() bool {
		_, armed := p.Inventory.Selected()
		return armed || p.Carrying != packet.CarryNothing
	}
	if err := w.waitForWeapon(hasSomething); err != nil {
		return err
	}
	if err := w.waitUntilFree(); err != nil {
		return err
	}
	if err := mayFire(p); err != nil {
		return fmt.Errorf("cannot fire: %w", err)
	}
	return w.act(game.Fire{})
}

// mayFire returns why the weapon key would do nothing, or nil if it would work.
func mayFire(p *player.Player) error {
	weapon, armed := p.Inventory.Selected()
	isBomb := weapon.Item == level.Bomb || weapon.Item == level.Superbomb || weapon.Item == level.Joltbomb
	switch {
	case p.Disarmed:
		return errDisarmed
	case p.Carrying != packet.CarryNothing: // The player throws what they carry.
		return nil
	case !armed:
		return errors.New("the player has no weapon")
	case weapon.NPC != nil:
		return nil
	case p.State == player.Swim:
		return errors.New("the player is swimming")
	case isBomb && p.Bombs == 0:
		return errors.New("the player has no bombs")
	case !isBomb && p.Arrows == 0:
		return errors.New("the player has no arrows")
	}
	return nil
}

func (s dropStep) run(w *walk) error {
	if err := w.waitUntilFree(); err != nil {
		return err
	}
	if _, ok := sim.Cost(w.game().Player().Stats, s.item); !ok {
		return fmt.Errorf("cannot drop %s: the player has none to spare", s.item.Name())
	}
	return w.act(game.Drop{Item: s.item})
}

// act gives commands, and waits until the action that they start is over.
func (w *walk) act(commands ...game.Command) error {
	err := w.tick(0, commands...)
	for err == nil && w.game().Busy() {
		err = errors.Join(w.tick(0), w.countWait())
	}
	return err
}

// waitUntilFree waits out whatever would make the game ignore a key: a warp, a hop, a blow, a death or a script.
func (w *walk) waitUntilFree() error {
	for !w.isFree() {
		if err := errors.Join(w.stand(), w.countWait()); err != nil {
			return err
		}
	}
	return nil
}

func (w *walk) waitForWeapon(hasCome func() bool) error {
	for left := weaponWait; left > 0 && !hasCome(); left-- {
		if err := w.tick(0); err != nil {
			return err
		}
	}
	return nil
}
