package overlay

import (
	"cmp"
	"fmt"
	"image"
	"maps"
	"slices"
	"strings"

	"lintel/internal/game/gs1"
	"lintel/internal/geom"
	"lintel/internal/text"
	"lintel/internal/ui"
)

// scriptColour is for NPCs that can warp.
const scriptColour ui.Colour = 0x4080FF

func scriptSwatch(c ui.Canvas, box image.Rectangle) {
	c.Fill(box, scriptColour.Alpha(fillAlpha/2))
	c.Outline(box, 2, scriptColour.NRGBA())
}

// drawScriptedDoors outlines the NPCs that can warp, with their destinations.
func drawScriptedDoors(f Frame, tags *labels) {
	for npc, warps := range f.Game.Scripts().Doors() {
		shape := npc.Box()
		if shape.Empty() {
			shape.Size = geom.Offset{X: geom.TileSize, Y: geom.TileSize}
		}
		if box := f.Camera.Box(shape.Corner, shape.Size); box.Overlaps(f.Camera.View) && len(tags.taken) < 2*maxLabels {
			scriptSwatch(f.Canvas, box)
			tags.draw(f.Canvas, box, "script: "+destinations(warps), ui.Ink)
		}
	}
}

func destinations(warps []gs1.Warp) string {
	const most = 4
	var names []string
	for _, warp := range warps[:min(len(warps), most)] {
		name := cmp.Or(warp.To.Level.String(), "a computed level")
		if !warp.Anywhere {
			name += " → " + warp.To.Pos.String()
		}
		names = append(names, name)
	}
	return strings.Join(slices.Compact(names), "; ")
}

// drawScriptProblems lists the scripts nearby that were stopped, and the words that were skipped most.
func drawScriptProblems(column *ui.Column, f Frame) {
	const (
		maxFaults = 3
		maxWords  = 5
	)
	faults := slices.Collect(f.Game.Scripts().Faults())
	lacking := f.Game.Scripts().Lacking()
	if len(faults)+len(lacking) == 0 {
		return
	}
	column.Heading("SCRIPTS")
	for _, fault := range faults[:min(len(faults), maxFaults)] {
		column.Paragraph(text.Line(fault.Error()), ui.Small, ui.Trouble)
	}
	if len(faults) > maxFaults {
		column.Row(text.Count(len(faults)-maxFaults, "more error")+" in the terminal", ui.Small, ui.Faint)
	}
	words := slices.SortedFunc(maps.Keys(lacking), func(a, b string) int {
		return cmp.Or(cmp.Compare(lacking[b], lacking[a]), cmp.Compare(a, b))
	})
	words = words[:min(len(words), maxWords)]
	for i, word := range words {
		words[i] = fmt.Sprintf("%s ×%d", text.Show(word), lacking[word])
	}
	if len(words) > 0 {
		column.Paragraph("Skipped: "+strings.Join(words, ", "), ui.Small, ui.Faint)
	}
}
