package sim

import (
	"lintel/internal/base/geom"
	"lintel/internal/game/event"
	"lintel/internal/game/player"
	"lintel/internal/level"
	"lintel/internal/script/gs1"
)

// readingRange is how far the player can walk before a sign closes.
const readingRange = geom.TileSize

// Signs shows the text of signs to the player.
type Signs struct {
	sim *Sim
	// pushedAgainst is set while the player pushes against a sign that this push has opened.
	pushedAgainst bool
}

// Show puts a text on screen. The text is spelt as in a level's file, with codes such as #b.
func (sg *Signs) Show(spelt string) {
	s := sg.sim
	if text := level.ReadSign(spelt); text != "" {
		s.Player.Reading = player.Reading{Text: text, Spelt: spelt, From: s.Player.Body.Pos}
		s.Out.Emit(event.ReadSign{Text: text})
	}
}

// Close puts away the sign that is being read, if there is one.
func (sg *Signs) Close() {
	s := sg.sim
	if s.Player.Reading.Text != "" {
		s.Player.Reading.Text = ""
		s.Scripts.RaiseAll(gs1.Event{Name: PlayerEndsReading})
	}
}

// closeIfLeft closes the sign once the player has walked away from it.
func (sg *Signs) closeIfLeft() {
	if p := sg.sim.Player; p.Body.Pos.Sub(p.Reading.From).Length() > readingRange {
		sg.Close()
	}
}

// pushAgainst shows a sign once for each push against it. The sign is nil if the player pushes against none.
func (sg *Signs) pushAgainst(sign *level.Sign) {
	if sign != nil && !sg.pushedAgainst {
		sg.Show(sign.Text)
	}
	sg.pushedAgainst = sign != nil
}
