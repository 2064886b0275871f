package app

import (
	"fmt"
	"slices"
	"strings"

	"lintel/internal/app/ui"
	"lintel/internal/base/text"
	"lintel/internal/tools/check"
	"lintel/internal/tools/edit"
)

const (
	// maxFindingRows is how many findings are listed at once.
	maxFindingRows       = 100
	findingsWidth  ui.Dp = 760
)

// findingList is the menu of the whole world's findings. It follows the checker as the world changes.
type findingList struct {
	builder *builder
	menu    *menu
	report  *check.Report
	// The filter belongs to the builder, so that it is still set when the menu is opened again.
	*findingFilter
	head []ui.Row
}

type findingFilter struct {
	field ui.Field
	// severities is the index of the choice under "Show".
	severities int
	reachable  bool
}

func (b *builder) showFindings() {
	l := &findingList{builder: b, menu: b.screen.app.push("Findings"), findingFilter: &b.filter}
	l.menu.fullHeight = true
	l.menu.width = findingsWidth
	l.field.Label = "Filter"
	l.field.Hint = "a code, a level, or any words"
	l.field.Changed = l.fill
	shows := [...]string{"errors and warnings", "all, with notes", "errors"}
	l.menu.Add(&l.field)
	l.menu.Add(&ui.Choice{
		Label: "Show",
		Value: func() string { return shows[l.severities] },
		Step: func(by int) {
			l.severities = (l.severities + by + len(shows)) % len(shows)
			l.fill()
		},
	}, ui.Switch("Only reachable levels", func() bool { return l.reachable }, func(on bool) {
		l.reachable = on
		l.fill()
	}))
	l.head = l.menu.Rows
	l.menu.tick = func() {
		if l.report != b.screen.report {
			l.fill()
		}
	}
	l.fill()
}

func (l *findingList) wants(f check.Finding) bool {
	severity := f.Code.Severity()
	isShown := [...]bool{severity != check.Note, true, severity == check.Error}[l.severities]
	if !isShown || l.reachable && !l.report.IsReachable(f) {
		return false
	}
	all := strings.ToLower(f.String())
	isMissing := func(word string) bool { return !strings.Contains(all, word) }
	return !slices.ContainsFunc(strings.Fields(strings.ToLower(l.field.Text())), isMissing)
}

func (l *findingList) fill() {
	l.report = l.builder.screen.report
	l.menu.Rows = slices.Clone(l.head)
	if l.report == nil {
		l.menu.Add(hint("Checking the world…"))
		return
	}
	var wanted []check.Finding
	for _, f := range l.report.Findings {
		if l.wants(f) {
			wanted = append(wanted, f)
		}
	}
	count := fmt.Sprintf("%d of %s", len(wanted), text.Count(len(l.report.Findings), "finding"))
	if len(wanted) > maxFindingRows {
		count += fmt.Sprintf("; the first %d are listed", maxFindingRows)
	}
	l.menu.Add(hint(count + "."))
	for _, f := range wanted[:min(len(wanted), maxFindingRows)] {
		l.menu.Add(&ui.Button{
			Label:  text.Line(f.Cause()),
			Detail: fmt.Sprintf("%s · %s · %s", f.Where(), f.Code.Severity(), f.Code),
			Press:  func() { l.builder.showFinding(l.report, f) },
		})
	}
}

// showFinding opens a menu with a finding's full text, and with buttons for what can be done about it.
func (b *builder) showFinding(report *check.Report, f check.Finding) {
	a := b.screen.app
	m := a.push(f.Where())
	m.width = findingsWidth * 3 / 4
	m.Add(&ui.Label{Text: text.Line(f.Cause()), Font: ui.Body, Colour: ui.Ink})
	if f.Text != "" {
		m.Add(&ui.Label{Text: "LINK " + text.ShowPath(f.Text), Font: ui.Mono, Colour: ui.Faint})
	}
	m.Add(hint(fmt.Sprintf("%s · %s", f.Code.Severity(), f.Code)))
	commit := func(what string, d *draft) {
		a.pop()
		b.commit(what, d)
	}
	if remedy, ok := report.RemedyFor(f); ok {
		m.Add(&ui.Button{
			Label:   "Repair it",
			Detail:  "Change " + text.Show(remedy.Note.From) + " to " + text.Show(remedy.Note.To),
			Primary: remedy.Sure,
			Press:   func() { commit("Repaired "+f.Where(), &draft{changes: []edit.Change{remedy.Change}}) },
		})
	}
	if place, ok := report.PlaceOf(f); ok {
		m.Add(button("Go there", func() {
			b.goTo(place)
			if f.Link != nil {
				b.choose(place.Level, f.Link)
			}
		}))
	}
	if f.Text != "" && report.World.IsFound(f.File) {
		m.Add(button("Delete the link", func() {
			d := b.newDraft()
			d.in(f.File.Name, func(c *edit.Change) error { return c.RemoveLink(f.Text) })
			commit("Deleted a link in "+f.File.At(0), d)
		}))
	}
	m.Add(button("Back", a.pop))
}
