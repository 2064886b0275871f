package play

import (
	"errors"
	"fmt"
	"slices"

	"lintel/internal/base/geom"
	"lintel/internal/game/world"
	"lintel/internal/level"
)

const (
	// longestFight is how long a fight may last.
	longestFight = 3 * 60 * geom.Second
	// mostBlows is how many blows an NPC gets before the player gives up on it.
	mostBlows = 50
	// swordWait is how long the player waits for a baddy to come within reach of the sword, before they try the bow.
	swordWait = 3 * geom.Second
)

// fightStep beats every baddy in the player's level.
type fightStep struct{}

func (fightStep) run(w *walk) error {
	if err := w.settle(); err != nil {
		return err
	}
	here := w.game().Level()
	if err := w.fightBaddies(here); err != nil {
		return fmt.Errorf("cannot beat the baddies in %s: %w", here.Name, err)
	}
	return w.linger()
}

func (w *walk) fightBaddies(here *world.Level) error {
	g := w.game()
	baddies := func() (boxes []geom.Box, err error) {
		living, areKnown := g.LivingBaddies()
		if g.Level() != here {
			return nil, errors.New("the player was led out of the level")
		}
		if areKnown && len(living) == 0 {
			return nil, errNoneIsLeft
		}
		for _, b := range living {
			if b.Mode != level.ModeDying {
				boxes = append(boxes, b.Box())
			}
		}
		return boxes, nil
	}
	// Arrows are few, so they are kept for a baddy that they can hurt.
	exposed := func() ([]geom.Box, error) {
		boxes, err := baddies()
		living, _ := g.LivingBaddies()
		for _, b := range living {
			if !b.CanBeHit() {
				boxes = slices.DeleteFunc(boxes, func(box geom.Box) bool { return box == b.Box() })
			}
		}
		return boxes, err
	}
	for began := g.Now(); g.Now()-began < longestFight; {
		err := w.strike(baddies, swordWait)
		if errors.Is(err, errNoWay) && g.Player().Arrows > 0 && g.Player().Inventory.Has(level.Bow.Name()) {
			err = w.shoot(exposed, wayWait)
		}
		switch {
		case errors.Is(err, errNoneIsLeft), errors.Is(err, errSentAway): // A script may warp the winner at once.
			return nil
		case errors.Is(err, errNoWay):
			return errors.New("one of them is out of reach")
		case err != nil:
			return err
		}
	}
	return fmt.Errorf("some are alive after %v", longestFight.Duration())
}

// fightNPC strikes an NPC until it is gone, or no longer blocks.
func (w *walk) fightNPC(at geom.Point) error {
	g := w.game()
	l := g.Level()
	if _, err := w.waitFor(func() bool { return npcAt(l, at) != nil }, wayWait); err != nil {
		return err
	}
	npc := npcAt(l, at)
	if npc == nil {
		return errNotThere
	}
	wasSolid := npc.Blocks()
	box := func() ([]geom.Box, error) {
		if npc.Hidden || g.World().NPC(npc.ID) == nil || wasSolid && !npc.Blocks() {
			return nil, errNoneIsLeft
		}
		return []geom.Box{BoxOf(npc)}, nil
	}
	moves := w.moves
	for range mostBlows {
		err := w.strike(box, wayWait)
		if errors.Is(err, errNoneIsLeft) || w.moves != moves {
			return nil
		}
		if err != nil {
			return err
		}
	}
	return fmt.Errorf("it still stands after %d blows", mostBlows)
}
