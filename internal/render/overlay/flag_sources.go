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

// detail is how much a card says of flags.
type detail uint8

const (
	// inBrief gives only the flags that guard a way, and one place for each.
	inBrief detail = iota
	// inFull gives any flag, and the conditions of each place.
	inFull
)

// flagLines says where a script's flags are set.
func (o *Overlay) flagLines(f Frame, s actors.Script, how detail) (lines []ui.Paragraph) {
	lookup := o.lookups.of(f.Report, s)
	if lookup == nil {
		return nil
	}
	total := lookup.total
	if how == inBrief {
		total = lookup.awaited
	}
	for i, flag := range lookup.flags[:min(len(lookup.flags), total)] {
		switch {
		case len(flag.Places) == 0:
			lines = append(lines, flag.whyNoPlace(i < lookup.awaited))
		case how == inBrief:
			lines = append(lines, o.briefLine(flag))
		default:
			lines = append(lines, o.fullLines(flag)...)
		}
	}
	if total > maxFlagsTold {
		lines = append(lines, small("And "+text.Count(total-maxFlagsTold, "more flag")+".", ui.Faint))
	}
	return lines
}

func (flag foundFlag) whyNoPlace(guardsWay bool) ui.Paragraph {
	name := text.Show(flag.name)
	if flag.Elsewhere {
		return small(name+" may be set by the server, or under a computed name.", ui.Faint)
	}
	line := small("Nothing sets "+name+".", ui.Accent)
	if flag.Likely != "" {
		line.Text += " Did you mean " + text.Show(flag.Likely) + "?"
	}
	if guardsWay {
		line.Colour = ui.Trouble
	}
	return line
}

func (o *Overlay) briefLine(flag foundFlag) ui.Paragraph {
	line := text.Show(flag.name) + " is set by " + o.namePlace(flag.Places[0])
	if more := len(flag.Places) - 1; more > 0 {
		line += ", and in " + text.Count(more, "more place")
	}
	return small(line+".", ui.Info)
}

func (o *Overlay) fullLines(flag foundFlag) []ui.Paragraph {
	heading := text.Show(flag.name)
	if len(flag.Places) > maxPlacesTold {
		heading += fmt.Sprintf(" (%d of %d places)", maxPlacesTold, len(flag.Places))
	}
	lines := []ui.Paragraph{{Text: heading, Font: ui.SmallStrong, Colour: ui.Ink}}
	for _, place := range flag.Places[:min(len(flag.Places), maxPlacesTold)] {
		lines = append(lines, small("by "+o.namePlace(place), ui.Info))
		if place.When != "" {
			const longest = 130 // That is about two lines.
			when := place.When
			if len(when) > longest {
				when = when[:longest] + "..."
			}
			lines = append(lines, small("when "+text.Show(when), ui.Faint))
		}
	}
	return lines
}

func (o *Overlay) namePlace(place check.FlagSource) string {
	return text.Line(place.String()) + o.offer(place)
}
