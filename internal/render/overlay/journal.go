package overlay

import (
	"fmt"
	"slices"

	"lintel/internal/game"
	"lintel/internal/level"
	"lintel/internal/ui"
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

func (j *journal) observe(g *game.Game, events []game.Event) {
	note := func(colour ui.Colour, line string) {
		j.entries = append(j.entries, ui.Paragraph{Text: fmt.Sprintf("%.1f  %s", g.Now().Duration().Seconds(), line), Colour: colour})
		j.entries = j.entries[max(0, len(j.entries)-journalLength):]
	}
	for _, event := range events {
		switch e := event.(type) {
		case game.Touched:
			note(ui.Ink, fmt.Sprintf("touched %d, %d in %s", e.Link.Rect.X, e.Link.Rect.Y, e.Level))
		case game.Confirmed:
			note(ui.Good, fmt.Sprintf("confirmed in %d ms: %s", e.RoundTrip.Millis(), e.Level))
		case game.WarpFailed:
			note(ui.Trouble, "refused: "+e.Level.String())
		case game.Crossed:
			note(ui.Faint, "crossed into "+e.Place.Level.String())
		case game.Entered:
			verb := [...]string{game.ByLogin: "started in", game.ByDoor: "warped to", game.ByEdge: "warped to", game.ByServer: "server warp to", game.ByScript: "script warp to", game.Back: "back in"}
			note(ui.Info, verb[e.Way]+" "+e.Place.String())
			if e.Way == game.ByServer {
				j.addServerWarp(serverWarp{e.From, e.Place})
			}
		}
	}
}

// addServerWarp replaces an earlier mark of what must be the same link.
func (j *journal) addServerWarp(warp serverWarp) {
	const sameSpot = 32
	j.serverWarps = append(slices.DeleteFunc(j.serverWarps, func(old serverWarp) bool {
		return old.from.Level == warp.from.Level && old.to.Level == warp.to.Level && old.from.Pos.Sub(warp.from.Pos).Length() < sameSpot
	}), warp)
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
			if box := bodyBox(f.Camera, warp.from.Pos.On(cell)); warp.from.Level == l.Name && box.Overlaps(f.Camera.View) {
				swatch(f.Canvas, box, ui.Info, true)
				tags.draw(f.Canvas, box, "server: "+warp.to.String(), ui.Info)
			}
		}
	}
}
