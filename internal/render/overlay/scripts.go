package overlay

import (
	"cmp"
	"image"
	"slices"
	"strings"

	"lintel/internal/app/ui"
	"lintel/internal/game/survey"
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
		if box := f.box(handleOf(npc)); box.Overlaps(f.Camera.View) && len(tags.taken) < 2*maxLabels {
			scriptSwatch(f.Canvas, box)
			tags.draw(f.Canvas, box, "script: "+destinations(warps), ui.Ink)
		}
	}
}

func destinations(warps []survey.Warp) string {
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
