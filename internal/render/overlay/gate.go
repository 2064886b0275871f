package overlay

import (
	"fmt"

	"lintel/internal/app/ui"
	"lintel/internal/base/text"
	"lintel/internal/game/sim"
	"lintel/internal/game/survey"
	"lintel/internal/game/world"
)

// addGates outlines the NPCs that bar a link, and tells on its card what each waits for.
func addGates(card *ui.Card, f Frame, p placedLink) {
	const most = 3
	npcs := sim.Barring(p.level, p.Link)
	for i, npc := range npcs {
		f.Canvas.Outline(f.box(npc.Box()), 2, ui.Accent.NRGBA())
		if i >= most {
			continue
		}
		card.Add(nameOf(npc)+" at "+npc.Pos.String(), ui.SmallStrong, ui.Ink)
		for _, line := range describeGate(f.Game.Scripts().GateOf(npc)) {
			card.Add(line, ui.Small, ui.Ink)
		}
	}
	if len(npcs) > most {
		card.Add("And "+text.Count(len(npcs)-most, "more NPC")+".", ui.Small, ui.Faint)
	}
}

func nameOf(npc *world.NPC) string {
	if npc.Image == "" || npc.IsCharacter() {
		return "The NPC"
	}
	return npc.Image.String()
}

func describeGate(gate survey.Gate) []string {
	var lines []string
	for _, opening := range gate.Openings {
		lines = append(lines, describeOpening(opening))
	}
	switch {
	case gate.More:
		lines = append(lines, "Its script has more ways than these.")
	case len(lines) > 0:
	case gate.Incomplete:
		lines = append(lines, "What it waits for cannot be told: a class or another script may clear the way.")
	default:
		lines = append(lines, "Nothing in its script ever clears the way. Only the server could.")
	}
	return lines
}

func describeOpening(opening survey.Opening) string {
	line := [...]string{
		survey.Opens:        "Opens",
		survey.WarpsPlayer:  "Warps the player itself",
		survey.CanBeLifted:  "Can be lifted",
		survey.CanBeShoved:  "Can be pushed or pulled",
		survey.Moves:        "Moves",
		survey.ChangesShape: "Changes its image or shape",
	}[opening.Way]
	if opening.When != "" {
		line += " when " + text.Show(opening.When)
	}
	return line + fmt.Sprintf(", line %d of its script.", opening.Line)
}
