package overlay

import (
	"fmt"

	"lintel/internal/app/ui"
	"lintel/internal/game/sim"
	"lintel/internal/level"
)

// maxBaddyLabels is the most baddies that are labelled at once. If more are in view, only the one under the pointer is
// labelled.
const maxBaddyLabels = 16

// drawBaddies labels the baddies in view briefly, and the one under the pointer in full.
func drawBaddies(f Frame, tags *labels) {
	var visible []*sim.Baddy
	for _, l := range f.levels() {
		for e := range f.Game.Entities(l) {
			if b, ok := e.(*sim.Baddy); ok && f.box(b.Box()).Overlaps(f.Camera.View) {
				visible = append(visible, b)
			}
		}
	}
	for _, b := range visible {
		box := f.box(b.Box())
		label := fmt.Sprintf("%d · %s", b.Power, describeMode(b.Mode))
		switch {
		case f.Pointer.In(box) && len(tags.taken) < 2*maxLabels:
			label = b.Kind.Name() + " · power " + label + " · run by " + describeRunner(f.Game.RunnerOf(b))
			tags.draw(f.Canvas, box, label, ui.Ink)
		case len(visible) <= maxBaddyLabels:
			tags.draw(f.Canvas, box, label, hitColour)
		}
	}
}

func describeRunner(runner sim.BaddyRunner) string {
	return [...]string{sim.RunByLeader: "the leader", sim.RunHere: "you", sim.RunByServer: "the server"}[runner]
}

func describeMode(mode level.BaddyMode) string {
	switch mode {
	case level.ModeWalk:
		return "walks"
	case level.ModeLook:
		return "looks"
	case level.ModeHunt:
		return "hunts"
	case level.ModeHurt:
		return "hurt"
	case level.ModeBumped:
		return "bumped"
	case level.ModeDying:
		return "dying"
	case level.ModeSwampShot, level.ModeOctopusShot:
		return "shoots"
	case level.ModeFrogJump:
		return "jumps"
	}
	return fmt.Sprintf("mode %d", mode)
}
