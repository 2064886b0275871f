package sim

import (
	"lintel/internal/base/geom"
	"lintel/internal/links"
)

// interact handles what the player touches, other than links and NPCs.
func (s *Sim) interact() {
	p := s.Player
	s.Signs.closeIfLeft()
	if p.Held.Net().Has(geom.Up) {
		s.pushUp()
	} else {
		s.Signs.pushAgainst(nil)
	}
	for e := range s.Entities.In(p.Level) {
		if t, ok := e.(toucher); ok && t.Touch(s) {
			return
		}
	}
}

// pushUp reads the sign, and opens the chest, that the player pushes up against.
func (s *Sim) pushUp() {
	tip, _ := links.Feeler(geom.Up)
	point := s.Player.Body.Pos.Add(tip)
	cell, tile := point.Locate()
	l := s.Player.Area.At(cell)
	if l == nil {
		return
	}
	s.Signs.pushAgainst(l.SignAt(tile))
	for e := range s.Entities.In(l) {
		if o, ok := e.(opener); ok && e.Box().Contains(point) {
			o.Open(s)
		}
	}
}
