package render

import (
	"slices"
	"strings"
	"unicode"

	"lintel/internal/game/world"
	"lintel/internal/text"
)

// standIn is what an NPC without its image is drawn as. It is the number of a cell in npc.png.
type standIn int

const (
	thingStandIn standIn = iota
	doorStandIn
	personStandIn
	lightStandIn
)

// guesses remembers what NPCs' names and scripts suggest, since reading them is too slow for every frame.
type guesses struct {
	// version is the world's, which changes with any script, and when an NPC comes or goes.
	version int
	byNPC   map[*world.NPC]guess
}

type guess struct {
	image   text.Name
	standIn standIn
}

func (g *guesses) standInFor(w *world.World, npc *world.NPC) standIn {
	if g.byNPC == nil || g.version != w.Version {
		*g = guesses{version: w.Version, byNPC: map[*world.NPC]guess{}}
	}
	known := g.byNPC[npc]
	if known.image != npc.Image {
		known = guess{npc.Image, guessStandIn(npc.Image, npc.Script)}
		g.byNPC[npc] = known
	}
	return known.standIn
}

// guessStandIn goes by the image's name and, if that says nothing, by the start of the script.
func guessStandIn(image text.Name, script string) standIn {
	const scriptRead = 2048
	name := wordsOf(string(image))
	switch {
	case name.contain("door", "gate", "portcul"):
		return doorStandIn
	case name.contain("light", "lamp", "candle", "torch", "lantern", "fire", "flame", "glow"):
		return lightStandIn
	case name.endIn("man", "girl", "boy", "lady", "guy", "guard", "keeper", "host", "queen", "knight", "wizard", "npc"):
		return personStandIn
	}
	code := wordsOf(script[:min(len(script), scriptRead)])
	switch {
	case code.include("drawaslight", "setcoloreffect"):
		return lightStandIn
	case code.include("setlevel", "serverwarp"): // Digits are not part of a word, so this is setlevel2 too.
		return doorStandIn
	case code.include("setcharprop", "setcharani", "message"):
		return personStandIn
	}
	return thingStandIn
}

// words is the runs of letters in a text, in lower case.
type words []string

func wordsOf(s string) words {
	return strings.FieldsFunc(strings.ToLower(s), func(r rune) bool { return !unicode.IsLetter(r) })
}

func (w words) contain(parts ...string) bool { return w.match(parts, strings.Contains) }

func (w words) endIn(endings ...string) bool { return w.match(endings, strings.HasSuffix) }

func (w words) include(wanted ...string) bool { return w.match(wanted, strings.EqualFold) }

func (w words) match(hints []string, matches func(word, hint string) bool) bool {
	return slices.ContainsFunc(w, func(word string) bool {
		return slices.ContainsFunc(hints, func(hint string) bool { return matches(word, hint) })
	})
}
