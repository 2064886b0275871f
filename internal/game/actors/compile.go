package actors

import (
	"fmt"
	"strings"

	"lintel/internal/game/event"
	"lintel/internal/game/survey"
	"lintel/internal/script/gs1"
)

const (
	// stepsPerByte is the cost of reading a script.
	stepsPerByte = 8
	// stepsPerReport is the cost of telling of a statement that cannot be read.
	stepsPerReport = 200
)

// compiled is what the game keeps of a script: its instructions, and a few facts from its tree. It never changes, so
// all actors with that script share it.
type compiled struct {
	*gs1.Program
	survey.Summary
}

// compile parses the actor's script, unless another has the same one, and returns what that cost in steps.
func (a *actor) compile() (steps int) {
	if a.programs[a.source] == nil && a.sourceBytes+len(a.source) > MaxSourceBytes {
		steps += len(a.actors)
		a.forgetInactive()
	}
	a.program = a.programs[a.source]
	if a.program == nil {
		cause := fmt.Sprintf("the scripts nearby are longer than %d MiB", MaxSourceBytes>>20)
		a.program = &compiled{Program: &gs1.Program{Err: &gs1.Error{Line: 1, Cause: cause}}}
		if a.sourceBytes+len(a.source) <= MaxSourceBytes {
			a.program = a.cache.compile(a.language, a.source)
			a.programs[a.source] = a.program
			a.sourceBytes += len(a.source)
			steps += stepsPerByte * len(a.source)
		}
	}
	if a.program.Err != nil {
		a.stop(a.program.Err)
		return steps
	}
	a.npc.Stopped = a.cannotRun()
	for _, problem := range a.program.Problems {
		if problem.Kind == gs1.Unreadable && !a.program.ServerSide {
			fault := Fault{a.name(), &gs1.Error{Line: problem.Line, Cause: problem.Cause}}
			a.sim.Out.Emit(event.StatementSkipped{Fault: fault})
			steps += stepsPerReport
		}
	}
	a.needsBaddies = a.program.needsBaddies()
	a.movesPlayer = a.program.MovesPlayer
	a.warps = a.program.Warps
	a.npc.LeadsTo = nil
	for _, warp := range a.warps {
		a.npc.LeadsTo = append(a.npc.LeadsTo, warp.To.Level)
		a.world.Version++
	}
	return steps + len(a.warps)
}

// parse reads the client's part of the actor's script.
func (a *actor) parse() *gs1.Tree { return a.language.ParseClient(asWritten(a.source)) }

// asWritten undoes what servers do to a script, so that line numbers match its file.
func asWritten(sent string) string {
	return strings.ReplaceAll(strings.TrimPrefix(sent, "//#CLIENTSIDE\xa7"), "\xa7", "\n")
}

// cannotRun reports whether there is no knowing what the NPC would do, so that it must not stand in the way.
func (a *actor) cannotRun() bool { return a.fault != nil || a.program != nil && a.program.GS2 }

// forgetInactive frees the scripts that are not near the player. They start afresh if the player comes back.
func (r *Runner) forgetInactive() {
	for _, a := range r.actors {
		if !a.active {
			r.forget(a)
		}
	}
	r.scopes.forget(&r.machine)
	clear(r.programs)
	r.sourceBytes = 0
	for _, a := range r.active {
		if a.program != nil && r.programs[a.source] == nil {
			r.programs[a.source] = a.program
			r.sourceBytes += len(a.source)
		}
	}
}
