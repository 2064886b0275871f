package survey

import (
	"slices"
	"strings"

	"lintel/internal/script/effect"
	"lintel/internal/script/gs1"
)

// MaxOpenings is the most that are listed for one NPC.
const MaxOpenings = 4

// Way is how a statement could take an NPC out of the way.
type Way uint8

// The ways, from the surest to the least sure.
const (
	Opens Way = iota
	WarpsPlayer
	CanBeLifted
	CanBeShoved
	Moves
	ChangesShape
)

// Opening is a statement that could clear the way.
type Opening struct {
	Way Way
	// When is the conditions round it in plain words, or "" if there are none. It is Windows-1252.
	When string
	// Line counts within the script.
	Line int
}

// Gate is what scripts show of how a solid NPC gets out of the way.
type Gate struct {
	// Openings is the surest first. More is set if some were left out.
	Openings []Opening
	More     bool
	// Incomplete is set if there may be a way that cannot be read: its script has not been read yet or joins
	// a class, or a script nearby clears NPCs that it chooses as it runs.
	Incomplete bool
}

// GateOf reads a script for what would take its NPC out of the way.
func GateOf(tree *gs1.Tree) Gate { return reader{tree}.readGate(tree.Statements()) }

type reader struct{ *gs1.Tree }

func (r reader) readGate(statements []gs1.Statement) Gate {
	var gate Gate
	var clearing []gs1.Statement
	for _, s := range statements {
		gate.Incomplete = gate.Incomplete || s.Effects.Has(effect.JoinsClass)
		if way, ok := effectOf(s); ok && !inWith(s) && (way < Moves || !r.setsUp(s)) {
			clearing = append(clearing, s)
		}
	}
	slices.SortStableFunc(clearing, func(a, b gs1.Statement) int {
		first, _ := effectOf(a)
		second, _ := effectOf(b)
		return int(first) - int(second)
	})
	// Later statements of a block add nothing to the surest one.
	told := map[*gs1.Block]bool{}
	for _, s := range clearing {
		if told[s.Within] {
			continue
		}
		told[s.Within] = true
		if len(gate.Openings) == MaxOpenings {
			gate.More = true
			break
		}
		opening := Opening{When: r.when(s.Within, statements), Line: s.Line}
		opening.Way, _ = effectOf(s)
		gate.Openings = append(gate.Openings, opening)
	}
	return gate
}

func effectOf(s gs1.Statement) (Way, bool) {
	for way, effects := range [...]effect.Set{
		Opens:        effect.ClearsWay,
		WarpsPlayer:  effect.WarpsPlayer,
		CanBeLifted:  effect.AllowsLifting,
		CanBeShoved:  effect.AllowsPushing,
		Moves:        effect.MovesNPC,
		ChangesShape: effect.SetsImage | effect.SetsShape,
	} {
		if s.Effects.Has(effects) {
			return Way(way), true
		}
	}
	return 0, false
}

// setsUp reports whether a statement runs whenever the player comes, and so made the NPC what it is now.
func (r reader) setsUp(s gs1.Statement) bool {
	if s.Within == nil {
		return true
	}
	isComing := func(test string) bool {
		word, _ := r.valueWord(strings.ToLower(strings.TrimSpace(test)))
		return word.Effects.Has(effect.OnArrival)
	}
	return s.Within.Kind == gs1.IfBlock && s.Within.Outer == nil &&
		slices.ContainsFunc(split(s.Within.Text, "||"), isComing)
}

func inWith(s gs1.Statement) bool {
	for block := s.Within; block != nil; block = block.Outer {
		if block.Kind == gs1.WithBlock {
			return true
		}
	}
	return false
}

func clearsAnother(s gs1.Statement) bool {
	way, ok := effectOf(s)
	return ok && (way == Opens || way == Moves) && inWith(s)
}
