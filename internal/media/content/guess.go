package content

import (
	"slices"
	"strings"
	"unicode"

	"lintel/internal/base/text"
	"lintel/internal/script/effect"
	"lintel/internal/script/gs1"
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

// Guesser chooses stand-ins for NPCs. It searches a script's text and not its tree, since the script may be GS2 or have
// a server's part.
type Guesser struct{ light, door, person gs1.Keywords }

// NewGuesser returns a Guesser that knows a language's words by their effects.
func NewGuesser(language *gs1.Language) *Guesser {
	return &Guesser{
		light: language.KeywordsFor(effect.DrawsAsLight | effect.Tints),
		door: language.Keywords(func(word gs1.Word) bool {
			return !word.ServerOnly && word.Effects.Has(effect.WarpsPlayer|effect.ChangesServer)
		}),
		person: language.KeywordsFor(effect.ActsAsCharacter),
	}
}

// StandIn chooses by the image's name or, if that suggests nothing, by the start of the script.
func (g *Guesser) StandIn(image text.Name, script string) NPCStandIn {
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
	case code.include(g.light...):
		return LightStandIn
	case code.include(g.door...):
		return DoorStandIn
	case code.include(g.person...):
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
