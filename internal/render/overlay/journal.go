package overlay

import (
	"fmt"
	"slices"

	"lintel/internal/app/ui"
	"lintel/internal/game"
	"lintel/internal/game/event"
	"lintel/internal/level"
)

const (
	journalLength  = 9
	maxServerWarps = 200
)

// journal remembers what links and the server have lately done.
type journal struct {
	entries []ui.Paragraph
	// serverWarps are the warps that the client did not ask for.
	serverWarps []serverWarp
}

type serverWarp struct{ from, to level.Place }

func (j *journal) observe(g *game.Game, events []event.Event) {
	note := func(colour ui.Colour, line string) {
		line = fmt.Sprintf("%.1f  %s", g.Now().Duration().Seconds(), line)
		j.entries = append(j.entries, ui.Paragraph{Text: line, Colour: colour})
		j.entries = j.entries[max(0, len(j.entries)-journalLength):]
	}
	for _, e := range events {
		switch e := e.(type) {
		case event.Touched:
			note(ui.Ink, fmt.Sprintf("touched %d, %d in %s", e.Link.Rect.X, e.Link.Rect.Y, e.Level))
		case event.Confirmed:
			note(ui.Good, fmt.Sprintf("confirmed in %d ms: %s", e.RoundTrip.Millis(), e.Level))
		case event.WarpFailed:
			note(ui.Trouble, "refused: "+e.Level.String())
		case event.Crossed:
			note(ui.Faint, "crossed into "+e.Place.Level.String())
		case event.Entered:
			verb := [...]string{
				event.ByLogin:  "started in",
				event.ByDoor:   "warped to",
				event.ByEdge:   "warped to",
				event.ByServer: "server warp to",
				event.ByScript: "script warp to",
				event.Back:     "back in",
			}
			note(ui.Info, verb[e.Way]+" "+e.Place.String())
			if e.Way == event.ByServer {
				j.addServerWarp(serverWarp{e.From, e.Place})
			}
		}
	}
}

// addServerWarp remembers a warp. It replaces any earlier warp between the same levels from nearly the same spot, since
// that must be the same link.
func (j *journal) addServerWarp(warp serverWarp) {
	const sameSpot = 32
	j.serverWarps = slices.DeleteFunc(j.serverWarps, func(old serverWarp) bool {
		sameLevels := old.from.Level == warp.from.Level && old.to.Level == warp.to.Level
		return sameLevels && old.from.Pos.Sub(warp.from.Pos).Length() < sameSpot
	})
	j.serverWarps = append(j.serverWarps, warp)
	j.serverWarps = j.serverWarps[max(0, len(j.serverWarps)-maxServerWarps):]
}

func (j *journal) draw(column *ui.Column, rows int) {
	column.Heading("LOG (SECONDS)")
	for _, entry := range j.entries[max(0, len(j.entries)-rows):] {
		column.Row(entry.Text, ui.Small, entry.Colour)
	}
}

func (j *journal) drawServerWarps(f Frame) {
	var tags labels
	for cell, l := range f.levels() {
		for _, warp := range j.serverWarps {
			box := bodyBox(f.Camera, warp.from.Pos.On(cell))
			if warp.from.Level == l.Name && box.Overlaps(f.Camera.View) {
				swatch(f.Canvas, box, ui.Info, true)
				tags.draw(f.Canvas, box, "server: "+warp.to.String(), ui.Info)
			}
		}
	}
}
