package sim

import (
	"lintel/internal/base/geom"
	"lintel/internal/game/event"
	"lintel/internal/game/player"
	"lintel/internal/level"
	"lintel/internal/links"
	"lintel/internal/script/gs1"
)

// readingRange is how far the player can walk before a sign closes.
const readingRange = geom.TileSize

// interact handles what the player touches, other than links and NPCs.
func (s *Sim) interact() {
	p := s.Player
	if p.Body.Pos.Sub(p.Reading.From).Length() > readingRange {
		s.CloseSign()
	}
	if p.Held.Net().Has(geom.Up) {
		s.pushUp()
	} else {
		s.atSign = false
	}
	for e := range s.Entities(p.Level) {
		if t, ok := e.(toucher); ok && t.Touch(s) {
			return
		}
	}
}

// pushUp reads a sign and opens a chest, the sign once for each push.
func (s *Sim) pushUp() {
	tip, _ := links.Feeler(geom.Up)
	point := s.Player.Body.Pos.Add(tip)
	cell, tile := point.Locate()
	l := s.Player.Area.At(cell)
	if l == nil {
		return
	}
	sign := l.SignAt(tile)
	if sign != nil && !s.atSign {
		s.ShowSign(sign.Text)
	}
	s.atSign = sign != nil
	for e := range s.Entities(l) {
		if o, ok := e.(opener); ok && e.Box().Contains(point) {
			o.Open(s)
		}
	}
}

// ShowSign puts a text on screen. It is spelt as in a level's file, with codes such as #b.
func (s *Sim) ShowSign(spelt string) {
	if text := level.ReadSign(spelt); text != "" {
		s.Player.Reading = player.Reading{Text: text, Spelt: spelt, From: s.Player.Body.Pos}
		s.Out.Emit(event.ReadSign{Text: text})
	}
}

// CloseSign puts away the sign that is being read, if there is one.
func (s *Sim) CloseSign() {
	if s.Player.Reading.Text != "" {
		s.Player.Reading.Text = ""
		s.Scripts.RaiseAll(gs1.Event{Name: PlayerEndsReading})
	}
}
