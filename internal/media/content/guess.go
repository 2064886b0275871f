package content

import (
	"slices"
	"strings"
	"unicode"

	"lintel/internal/base/text"
)

// NPCStandIn is what an NPC without its image is drawn as. It is the number of a cell in npc.png.
type NPCStandIn int

// The stand-ins.
const (
	ThingStandIn NPCStandIn = iota
	DoorStandIn
	PersonStandIn
	LightStandIn
)

// GuessStandIn chooses a stand-in by the image's name or, if that suggests nothing, by the start of the script.
func GuessStandIn(image text.Name, script string) NPCStandIn {
	const scriptRead = 2048
	name := wordsOf(string(image))
	switch {
	case name.contain("door", "gate", "portcul"):
		return DoorStandIn
	case name.contain("light", "lamp", "candle", "torch", "lantern", "fire", "flame", "glow"):
		return LightStandIn
	case name.endIn("man", "girl", "boy", "lady", "guy", "guard", "keeper", "host", "queen", "knight", "wizard", "npc"):
		return PersonStandIn
	}
	code := wordsOf(script[:min(len(script), scriptRead)])
	switch {
	case code.include("drawaslight", "setcoloreffect"):
		return LightStandIn
	case code.include("setlevel", "serverwarp"): // Digits are not part of a word, so this is setlevel2 too.
		return DoorStandIn
	case code.include("setcharprop", "setcharani", "message"):
		return PersonStandIn
	}
	return ThingStandIn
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
