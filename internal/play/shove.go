package play

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/game"
	"lintel/internal/game/move"
	"lintel/internal/game/player"
	"lintel/internal/game/sim"
	"lintel/internal/game/world"
	"lintel/internal/level"
	"lintel/internal/net/packet"
	"lintel/internal/route/guide"
)

// This file has the steps that move a thing: lift, push and pull.

// shoveStep pushes or pulls the thing at a position, for at most some tiles.
type shoveStep struct {
	verb  string
	at    geom.Point
	dir   geom.Dir
	tiles int
}

func parseShove(verb, argument string) (Step, error) {
	fields := text.Fields(argument)
	if len(fields) != 4 {
		return nil, errors.New("want a position, a direction and a number of tiles, such as 22 32 up 4")
	}
	at, err := level.ParsePosition(fields[0] + " " + fields[1])
	if err != nil {
		return nil, err
	}
	dir, isDir := dirNamed(strings.ToLower(fields[2]))
	if !isDir {
		return nil, errors.New("want up, down, left or right after the position")
	}
	tiles, err := strconv.Atoi(fields[3])
	if err != nil || tiles < 1 || tiles > geom.LevelTiles {
		return nil, fmt.Errorf("want a whole number of tiles, from 1 to %d", geom.LevelTiles)
	}
	return shoveStep{verb, at, dir, tiles}, nil
}

// load is an NPC, or else a thing of tiles, that the player may be able to move.
type load struct {
	npc   *world.NPC
	level *world.Level
	// corner is the first tile of the thing.
	corner geom.Tile
}

// loadAt waits until there is a load at a position of the player's level.
func (w *walk) loadAt(at geom.Point) (*load, error) {
	l := &load{level: w.game().Level(), corner: at.Tile()}
	exists, err := w.waitFor(func() bool {
		if _, isThing := l.level.Board.ThingAt(l.corner); isThing {
			return true
		}
		l.npc = npcAt(l.level, at)
		return l.npc != nil
	}, wayWait)
	if err == nil && !exists {
		err = errNotThere
	}
	return l, err
}

func (l *load) box() geom.Box {
	if l.npc != nil {
		return BoxOf(l.npc)
	}
	return geom.Box{Corner: l.level.OnArea(l.corner.Origin()), Size: geom.Offset{X: move.BodySize, Y: move.BodySize}}
}

// follow notes that a block of tiles has been moved in a direction, if it has.
func (l *load) follow(dir geom.Dir) {
	next := l.corner.Origin().Add(dir.Step().Times(geom.TileSize)).Tile()
	if thing, _ := l.level.Board.ThingAt(next); thing.CanBePushed() {
		l.corner = next
	}
}

// layHands walks up against a load, with empty hands.
func (w *walk) layHands(reach guide.Reach, l *load) error {
	box := func() ([]geom.Box, error) { return []geom.Box{l.box()}, nil }
	if err := w.closeInArmed(reach, box, wayWait); err != nil {
		return err
	}
	body := w.game().Walker()
	for range move.TicksPerTile + 1 {
		next, _ := w.game().Foresee().After(geom.SetOf(body.Facing))
		if next.Body.Pos.Sub(body.Pos).Keys() != geom.SetOf(body.Facing) {
			break
		}
		if err := w.tick(geom.SetOf(body.Facing)); err != nil {
			return err
		}
	}
	return nil
}

func (w *walk) lift(at geom.Point) error {
	l, err := w.loadAt(at)
	if err != nil {
		return err
	}
	if err := w.layHands(guide.HandReach(), l); err != nil {
		return err
	}
	if err := w.tick(0, game.Grab{}); err != nil {
		return err
	}
	if w.game().Player().Carrying == packet.CarryNothing {
		return errors.New("it does not come up")
	}
	return nil
}

func (s shoveStep) run(w *walk) error {
	if err := w.settle(); err != nil {
		return err
	}
	here := w.game().Level().Name
	if err := s.shove(w); err != nil {
		return fmt.Errorf("cannot %s at %v in %s: %w", s.verb, s.at, here, err)
	}
	return w.linger()
}

func (s shoveStep) shove(w *walk) error {
	l, err := w.loadAt(s.at)
	if err != nil {
		return err
	}
	keys := Keys{Held: geom.SetOf(s.dir)}
	facing := s.dir
	if s.verb == "pull" {
		keys.Buttons = player.GrabButton
		facing = s.dir.Opposite()
	}
	if err := w.layHands(guide.HandReach().Facing(facing), l); err != nil {
		return err
	}
	if err := w.press(Keys{Buttons: keys.Buttons}); err != nil {
		return err
	}
	moves := w.moves
	moved := 0
	for stalled := geom.Ticks(0); moved < s.tiles && stalled < 2*sim.ShoveTime && w.moves == moves; stalled++ {
		before := l.box().Corner
		if err := w.press(keys, w.dismissal()...); err != nil {
			return err
		}
		l.follow(s.dir)
		if l.box().Corner != before {
			moved++
			stalled = 0
		}
	}
	if moved == 0 && w.moves == moves {
		return errors.New("it does not move")
	}
	return nil
}
