package render

import (
	"lintel/internal/base/text"
	"lintel/internal/game/world"
	"lintel/internal/media/content"
)

// guesses caches the stand-in that each NPC's image name and script suggest, since guessing is too slow for every
// frame.
type guesses struct {
	// version is the world's Version when the cache was started. That changes with any script, and when an NPC comes or
	// goes.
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
