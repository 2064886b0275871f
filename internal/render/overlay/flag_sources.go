package overlay

import (
	"fmt"

	"lintel/internal/app/ui"
	"lintel/internal/base/text"
	"lintel/internal/game/actors"
	"lintel/internal/game/survey"
	"lintel/internal/script/gs1"
	"lintel/internal/tools/check"
)

// This file tells on a card where a script's flags are set.

const (
	// maxFlagsTold is the most flags that are told of for one script, and maxPlacesTold the most places for one flag.
	maxFlagsTold  = 3
	maxPlacesTold = 2
	// maxLookups is how many scripts' lookups are remembered.
	maxLookups = 64
)

// flagLookups finds where flags are set. It works on other goroutines, since the first lookup reads the whole world.
type flagLookups struct {
	report    *check.Report
	byProgram map[*gs1.Program]*flagLookup
}

// flagLookup is the flags of one script. Its fields may be read once ended is closed.
type flagLookup struct {
	ended chan struct{}
	// flags has the first few of the script's flags, of which it has total. The first awaited of them guard a way.
	flags          []foundFlag
	total, awaited int
}

type foundFlag struct {
	name string
	check.FlagSources
}

// of returns the lookup for a script. It returns nil until that has ended, and if there is no report to look in.
func (l *flagLookups) of(report *check.Report, s actors.Script) *flagLookup {
	if report == nil || s.Program() == nil {
		return nil
	}
	lookup := l.byProgram[s.Program()]
	if report != l.report || lookup == nil && len(l.byProgram) == maxLookups {
		*l = flagLookups{report, map[*gs1.Program]*flagLookup{}}
		lookup = nil
	}
	if lookup == nil {
		lookup = &flagLookup{ended: make(chan struct{})}
		l.byProgram[s.Program()] = lookup
		go lookup.run(report, s.Tree())
	}
	select {
	case <-lookup.ended:
		return lookup
	default:
		return nil
	}
}

func (l *flagLookup) run(report *check.Report, tree *gs1.Tree) {
	defer close(l.ended)
	var names []string
	names, l.awaited = survey.TestedFlags(tree)
	l.total = len(names)
	for _, name := range names[:min(len(names), maxFlagsTold)] {
		l.flags = append(l.flags, foundFlag{name, report.WhereSet(name)})
	}
}

// flagLines says where a script's flags are set: all of them, or only those that guard a way.
func (o *Overlay) flagLines(f Frame, s actors.Script, onlyAwaited bool) (lines []ui.Paragraph) {
	lookup := o.lookups.of(f.Report, s)
	if lookup == nil {
		return nil
	}
	total := lookup.total
	if onlyAwaited {
		total = lookup.awaited
	}
	for i, flag := range lookup.flags[:min(len(lookup.flags), total)] {
		lines = append(lines, o.linesFor(flag, i < lookup.awaited)...)
	}
	if total > maxFlagsTold {
		lines = append(lines, ui.Paragraph{Text: "And " + text.Count(total-maxFlagsTold, "more flag") + ".", Colour: ui.Faint})
	}
	return lines
}

func (o *Overlay) linesFor(flag foundFlag, guardsWay bool) (lines []ui.Paragraph) {
	name := text.Show(flag.name)
	switch {
	case flag.IsNone():
		line := ui.Paragraph{Text: "Nothing sets " + name + ".", Colour: ui.Accent}
		if flag.Likely != "" {
			line.Text += " Did you mean " + text.Show(flag.Likely) + "?"
		}
		if guardsWay {
			line.Colour = ui.Trouble
		}
		return []ui.Paragraph{line}
	case len(flag.Places) == 0:
		return []ui.Paragraph{{Text: name + " may be set by the server, or under a computed name.", Colour: ui.Faint}}
	}
	for _, place := range flag.Places[:min(len(flag.Places), maxPlacesTold)] {
		line := name + " is set by " + place.String()
		if place.When != "" {
			line += " when " + text.Show(place.When)
		}
		lines = append(lines, ui.Paragraph{Text: text.Line(line) + "." + o.offer(place), Colour: ui.Ink})
	}
	if more := len(flag.Places) - maxPlacesTold; more > 0 {
		lines = append(lines, ui.Paragraph{Text: fmt.Sprintf("And in %s.", text.Count(more, "more place")), Colour: ui.Faint})
	}
	return lines
}
