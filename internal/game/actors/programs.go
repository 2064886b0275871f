package actors

import (
	"fmt"
	"strings"

	"lintel/internal/game/event"
	"lintel/internal/game/sim"
	"lintel/internal/game/survey"
	"lintel/internal/script/gs1"
)

const (
	// MaxSourceBytes is the most text that the different scripts of all actors may have together.
	MaxSourceBytes = 4 << 20
	// StepsPerByte is what reading a script costs.
	StepsPerByte = 8
	// stepsPerReport is what it costs to report a statement that cannot be read.
	stepsPerReport = 200
)

// compiled is what the game keeps of a script: its instructions, and a few facts from its tree. It never changes, so
// all actors with that script share it.
type compiled struct {
	*gs1.Program
	survey.Summary
	role survey.Role
	// needsBaddies is set if the script would go wrong if it ran before its level's baddies had come.
	needsBaddies bool
}

func compile(language *gs1.Language, source string) *compiled {
	tree := parse(language, source)
	c := &compiled{Program: tree.Compile(), Summary: survey.Summarise(tree), role: survey.RoleOf(tree)}
	c.needsBaddies = c.ListensFor(sim.CompusDied) || c.ChangesBaddies
	return c
}

// parse reads the client's part of a script as a server has sent it.
func parse(language *gs1.Language, source string) *gs1.Tree {
	return language.ParseClient(AsWritten(source))
}

// AsWritten undoes what servers do to a script, so that line numbers match its file.
func AsWritten(sent string) string {
	return strings.ReplaceAll(strings.TrimPrefix(sent, "//#CLIENTSIDE\xa7"), "\xa7", "\n")
}

// programs holds the compiled scripts of one game, each once.
type programs struct {
	env      *Env
	language *gs1.Language
	cache    *Cache
	bySource map[string]*compiled
	// bytes is the length of the sources in bySource.
	bytes int
}

// get returns the program for a script, and the steps that getting it costs. If there is no room for the script, the
// program has an Err.
func (p *programs) get(source string) (program *compiled, steps int) {
	if p.bySource[source] == nil && p.bytes+len(source) > MaxSourceBytes {
		steps += len(p.env.Roster.byNPC)
		p.env.Roster.forgetInactive()
	}
	if known := p.bySource[source]; known != nil {
		return known, steps
	}
	if p.bytes+len(source) > MaxSourceBytes {
		cause := fmt.Sprintf("the scripts nearby are longer than %d MiB", MaxSourceBytes>>20)
		return &compiled{Program: &gs1.Program{Err: &gs1.Error{Line: 1, Cause: cause}}}, steps
	}
	program = p.cache.compile(p.language, source)
	p.add(source, program)
	return program, steps + StepsPerByte*len(source)
}

func (p *programs) add(source string, program *compiled) {
	p.bySource[source] = program
	p.bytes += len(source)
}

// keepOnly forgets all programs but those of some actors.
func (p *programs) keepOnly(actors []*Actor) {
	clear(p.bySource)
	p.bytes = 0
	for _, a := range actors {
		if a.program != nil && p.bySource[a.source] == nil {
			p.add(a.source, a.program)
		}
	}
}

// load gives the actor its program, reports what is wrong with that, and returns the cost in steps.
func (a *Actor) load() (steps int) {
	s := a.env.Sim
	a.program, steps = a.env.programs.get(a.source)
	if a.program.Err != nil {
		a.stop(a.program.Err)
		return steps
	}
	a.NPC.Stopped = a.cannotRun()
	for _, problem := range a.program.Problems {
		if problem.Kind == gs1.Unreadable && !a.program.ServerSide {
			fault := Fault{a.name(), &gs1.Error{Line: problem.Line, Cause: problem.Cause}}
			s.Out.Emit(event.StatementSkipped{Fault: fault})
			steps += stepsPerReport
		}
	}
	a.NPC.LeadsTo = nil
	for _, warp := range a.program.Warps {
		a.NPC.LeadsTo = append(a.NPC.LeadsTo, warp.To.Level)
		s.World.Version++
	}
	return steps + len(a.program.Warps)
}

// cannotRun reports whether the script is stopped or in another language. There is then no knowing what the NPC
// would do, so it must not stand in the way.
func (a *Actor) cannotRun() bool { return a.fault != nil || a.program != nil && a.program.GS2 }
