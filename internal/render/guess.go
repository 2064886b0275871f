package render

import (
	"lintel/internal/base/text"
	"lintel/internal/game/world"
	"lintel/internal/media/content"
)

// guesses remembers what NPCs' names and scripts suggest, since reading them is too slow for every frame.
type guesses struct {
	// version is the world's, which changes with any script, and when an NPC comes or goes.
	version int
	byNPC   map[*world.NPC]guess
}

type guess struct {
	image   text.Name
	standIn content.NPCStandIn
}

func (g *guesses) standInFor(w *world.World, npc *world.NPC) content.NPCStandIn {
	if g.byNPC == nil || g.version != w.Version {
		*g = guesses{version: w.Version, byNPC: map[*world.NPC]guess{}}
	}
	known := g.byNPC[npc]
	if known.image != npc.Image {
		known = guess{npc.Image, content.GuessStandIn(npc.Image, npc.Script)}
		g.byNPC[npc] = known
	}
	return known.standIn
}
