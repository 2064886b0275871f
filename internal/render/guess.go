package render

import (
	"lintel/internal/base/text"
	"lintel/internal/game/words"
	"lintel/internal/game/world"
	"lintel/internal/media/content"
)

// guesses caches the stand-in that each NPC's image name and script suggest, since guessing is too slow for every
// frame.
type guesses struct {
	// guesser is nil until a stand-in is first needed.
	guesser *content.Guesser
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
	if g.guesser == nil {
		g.guesser = content.NewGuesser(words.Language())
	}
	if g.byNPC == nil || g.version != w.Version {
		*g = guesses{guesser: g.guesser, version: w.Version, byNPC: map[*world.NPC]guess{}}
	}
	known := g.byNPC[npc]
	if known.image != npc.Image {
		known = guess{npc.Image, g.guesser.StandIn(npc.Image, npc.Script)}
		g.byNPC[npc] = known
	}
	return known.standIn
}
