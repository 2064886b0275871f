package app

import (
	"fmt"
	"time"

	"lintel/internal/app/ui"
	"lintel/internal/base/text"
)

// explorerRows is the part of the menu of findings that runs the explorer.
type explorerRows struct {
	builder *builder
	// toggle starts and stops the explorer. It is one button, so that it keeps the focus.
	toggle            ui.Button
	limit             ui.Choice
	meter             ui.Meter
	notReached        ui.Button
	status, outOfDate ui.Label
}

func newExplorerRows(b *builder) *explorerRows {
	e := &b.exploring
	r := &explorerRows{builder: b}
	r.toggle.Press = func() {
		if e.run != nil {
			e.run.stop()
		} else {
			b.explore()
		}
	}
	r.limit = ui.Choice{
		Label: "Limit",
		Value: func() string { return describeLimit(e.timeLimit()) },
		Step:  e.stepLimit,
	}
	r.notReached.Press = b.showNotReached
	r.outOfDate = ui.Label{Font: ui.Small, Colour: ui.Accent}
	return r
}

func describeLimit(limit time.Duration) string {
	if limit < time.Minute {
		return fmt.Sprintf("%.0f s", limit.Seconds())
	}
	return fmt.Sprintf("%.0f min", limit.Minutes())
}

// rows returns the rows that suit what the explorer is doing. Their text is kept up to date by update.
func (r *explorerRows) rows() []ui.Row {
	e := &r.builder.exploring
	controls := ui.Row{&r.toggle, &r.limit}
	switch {
	case e.run != nil:
		controls = ui.Row{&r.toggle, &r.meter}
	case e.last != nil && len(e.last.NotReached) > 0:
		controls = append(controls, &r.notReached)
	}
	return []ui.Row{controls, {&r.status}, {&r.outOfDate}}
}

func (r *explorerRows) update() {
	e := &r.builder.exploring
	r.status = *hint("The explorer plays the world as a new player would, and finds locks, traps and dead doors.")
	r.outOfDate.Text = ""
	r.toggle.Label = "Explore the world"
	if e.last != nil {
		r.showResult(e.last)
	}
	if e.run != nil {
		r.showRun(e.run)
	}
}

func (r *explorerRows) showResult(last *explored) {
	r.toggle.Label = "Explore again"
	r.notReached.Label = fmt.Sprintf("Not reached (%d)…", len(last.NotReached))
	r.status = ui.Label{Text: last.summary(), Font: ui.Small, Colour: ui.Ink}
	if last.Unfinished {
		r.status.Colour = ui.Accent
	}
	if r.builder.isExploredOutOfDate() {
		r.outOfDate.Text = "The world has changed since it was explored, so what the explorer found is out of date."
	}
}

func (r *explorerRows) showRun(run *explorerRun) {
	progress := run.progress.Load()
	r.meter.Text = fmt.Sprintf("Reached %d of %s", progress.Reached, text.Count(progress.Levels, "level"))
	r.meter.Share = float64(progress.Reached) / float64(max(progress.Levels, 1))
	if run.ctx.Err() != nil {
		r.toggle.Label = "Stopping…"
		r.status = *hint("The explorer is gathering what it has found.")
		return
	}
	deadline, _ := run.ctx.Deadline()
	r.toggle.Label = "Stop exploring"
	r.status = *hint(fmt.Sprintf("At most %s is left. You can close this menu and go on building meanwhile.",
		minutesAndSeconds(time.Until(deadline))))
}

// minutesAndSeconds writes a time as a clock does, such as 1:05.
func minutesAndSeconds(d time.Duration) string {
	seconds := int(max(d, 0).Round(time.Second).Seconds())
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// isExploredOutOfDate reports whether the world has changed since the explorer's last result was begun.
func (b *builder) isExploredOutOfDate() bool {
	return b.exploring.last != nil && b.exploring.last.report != b.screen.report
}
