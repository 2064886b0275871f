package sim

import (
	"cmp"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/game/move"
	"lintel/internal/game/outbox"
	"lintel/internal/game/world"
	"lintel/internal/level"
	"lintel/internal/net/packet"
)

const (
	// horseLife is how long servers keep a horse that no one rides.
	horseLife = 30 * geom.Second
	// horseHaste is what riding adds to the speed of walking, in pixels a second.
	horseHaste = 5 * geom.TileSize
	// figureSize is the side of the picture of a player, a horse or a baddy.
	figureSize = 3 * geom.TileSize
)

// Horse stands and waits for a rider. A horse on water is a boat. Its position is the corner of its picture, as a
// player's is.
type Horse struct {
	Base
	Dir    geom.Dir
	Bushes int
	Image  text.Name
}

// AddHorse leaves a horse standing, for everyone, in place of any at exactly that position.
func (s *Sim) AddHorse(cause outbox.Cause, l *world.Level, p packet.HorseAdd) {
	p.Pos = p.Pos.Coarse()
	removeAt[*Horse](s, l, p.Pos)
	s.Entities.share(cause, l, p.Pos, &Horse{Dir: p.Dir, Bushes: p.Bushes, Image: p.Image}, p)
}

// RemoveHorse takes away the horse at a position, for everyone.
func (s *Sim) RemoveHorse(cause outbox.Cause, l *world.Level, pos geom.Point) {
	removeAt[*Horse](s, l, pos)
	s.Out.TellOnce(cause, l, packet.HorseDel{Pos: pos})
}

// Box implements Entity.
func (h *Horse) Box() geom.Box { return move.Body(h.Where()) }

// IsBoat reports whether the horse is on water.
func (h *Horse) IsBoat() bool {
	area, _ := h.Level.Area()
	return IsAfloat(&area, h.Where())
}

// Tick implements Entity.
func (h *Horse) Tick(s *Sim) {
	if h.Age(s.Now()) > horseLife {
		s.Entities.Remove(h)
	}
}

// Grab mounts the horse.
func (h *Horse) Grab(s *Sim) {
	s.RemoveHorse(outbox.Player, h.Level, h.Pos)
	s.Account.SetProps(outbox.Player,
		packet.Named(packet.Horse, string(cmp.Or(h.Image, "ride.png"))),
		packet.PlayerProp{ID: packet.HorseBushes, Number: h.Bushes})
	if move.Clear(&s.Player.Area, h.Where()) {
		s.Player.Body.Put(h.Where())
	}
	s.Sounds.Play("horse.wav")
}

// Dismount leaves the player's horse, if they have one, where they stand.
func (s *Sim) Dismount() {
	p := s.Player
	if p.Horse == "" {
		return
	}
	horse := packet.HorseAdd{Pos: p.Place().Pos, Dir: p.Body.Facing, Bushes: p.HorseBushes, Image: p.Horse}
	s.AddHorse(outbox.Player, p.Level, horse)
	s.Account.SetProps(outbox.Player, packet.PlayerProp{ID: packet.Horse})
}

// Look implements Entity.
func (h *Horse) Look(geom.Ticks) Look {
	area, _ := h.Level.Area()
	return HorseLook(&area, h.Where(), h.Dir, 0)
}

// HorseLook returns how the horse or boat under a figure looks, on one of its two steps.
func HorseLook(area *world.Area, figure geom.MapPoint, dir geom.Dir, step int) Look {
	row := 0
	if IsAfloat(area, figure) {
		row = 1
	}
	return Look{
		Sheet:  "horse.png",
		Part:   sheetCell(figureSize, 2*int(dir)+step, row),
		Offset: geom.Offset{X: -move.BodyLeft, Y: -move.BodyTop},
	}
}

// IsAfloat reports whether a figure is in deep water, where its mount is a boat.
func IsAfloat(area *world.Area, figure geom.MapPoint) bool {
	return area.TypeAt(move.Centre(figure)) == level.Water
}
