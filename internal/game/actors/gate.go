package actors

import (
	"slices"

	"lintel/internal/game/world"
	"lintel/internal/script/gs1"
)

// MaxOpenings is the most that are listed for one NPC.
const MaxOpenings = 4

// Effect is how a statement could take an NPC out of the way.
type Effect uint8

// The effects, from the surest to the least sure.
const (
	Opens Effect = iota
	WarpsPlayer
	CanBeLifted
	CanBeShoved
	Moves
	ChangesShape
)

// Opening is a statement that could clear the way.
type Opening struct {
	Effect Effect
	// When is the conditions round it in plain words, or "" if there are none. It is Windows-1252.
	When string
	// Line counts within the script.
	Line int
	// Skipped is the command, if Lintel does not have it.
	Skipped string
}

// Gate is what scripts show of how a solid NPC gets out of the way.
type Gate struct {
	// Openings is the surest first. More is set if some were left out.
	Openings []Opening
	More     bool
	// Untold is set if there may be a way that cannot be read: its script has not been read yet or joins
	// a class, or a script nearby clears NPCs that it chooses as it runs.
	Untold bool
}

// GateOf reads the scripts for what would take an NPC out of the way. It does not ask whether that can happen.
func (r *Runner) GateOf(npc *world.NPC) Gate {
	a := r.actors[npc]
	if a == nil || a.program == nil || a.program.GS2 {
		return Gate{Untold: npc.Script != ""}
	}
	gate := r.readGate(a.program.Statements())
	read := map[*gs1.Program]bool{nil: true}
	for _, other := range r.active {
		if !read[other.program] && slices.ContainsFunc(other.program.Statements(), clearsAnother) {
			gate.Untold = true
		}
		read[other.program] = true
	}
	return gate
}

func (r *Runner) readGate(statements []gs1.Statement) Gate {
	var gate Gate
	var clearing []gs1.Statement
	for _, s := range statements {
		gate.Untold = gate.Untold || s.Word == "join"
		if effect, ok := effectOf(s); ok && !inWith(s) && (effect < Moves || !setsUp(s)) {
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
		opening.Effect, _ = effectOf(s)
		if !s.Assigns && !s.IsCommand {
			opening.Skipped = s.Word
		}
		gate.Openings = append(gate.Openings, opening)
	}
	return gate
}

func effectOf(s gs1.Statement) (Effect, bool) {
	if s.Assigns {
		return Moves, s.Word == "x" || s.Word == "y"
	}
	switch s.Word {
	case "hide", "hidelocal", "dontblock", "dontblocklocal", "destroy":
		return Opens, true
	case "setlevel", "setlevel2":
		return WarpsPlayer, true
	case "canbecarried":
		return CanBeLifted, true
	case "canbepushed", "canbepulled":
		return CanBeShoved, true
	case "move":
		return Moves, true
	case "setimg", "setgif", "setimgpart", "setgifpart", "setshape", "setshape2":
		return ChangesShape, true
	}
	return 0, false
}

// setsUp reports whether a statement runs whenever the player comes, and so made the NPC what it is now.
func setsUp(s gs1.Statement) bool {
	if s.Within == nil {
		return true
	}
	isComing := func(test string) bool { return isWord(test, created) || isWord(test, playerEnters) }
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
	effect, ok := effectOf(s)
	return ok && (effect == Opens || effect == Moves) && inWith(s)
}
