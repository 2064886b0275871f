package overlay

import (
	"lintel/internal/check"
	"lintel/internal/game"
	"lintel/internal/game/known"
	"lintel/internal/ui"
)

func (f Frame) findingsIn(l *known.Level, keep func(check.Finding) bool) []check.Finding {
	const most = 3
	if f.Report == nil {
		return nil
	}
	var kept []check.Finding
	for _, finding := range f.Report.In(l.Name) {
		if keep(finding) && len(kept) < most {
			kept = append(kept, finding)
		}
	}
	return kept
}

func (f Frame) findingsOf(p placed) []check.Finding {
	return f.findingsIn(p.level, func(finding check.Finding) bool { return finding.Link != nil && finding.Link.Raw == p.Raw })
}

func severityTone(finding check.Finding) ui.Colour {
	return map[check.Severity]ui.Colour{check.Error: ui.Trouble, check.Warning: ui.Accent, check.Note: ui.Info}[finding.Code.Severity()]
}

// remarkOn is a word or two on what is the matter with a link, or "" if nothing is.
func (f Frame) remarkOn(p placed) (string, ui.Colour) {
	state := f.Game.StateOf(p.level, p.Link)
	if findings := f.findingsOf(p); len(findings) > 0 && (state == game.Ready || state == game.NotAnswering) {
		return string(findings[0].Code), severityTone(findings[0])
	}
	if state == game.Ready {
		return "", ui.Ink
	}
	return briefly(state), toneOf(state)
}

// drawLevelFindings lists what has no link on screen to be shown with.
func drawLevelFindings(column *ui.Column, f Frame) {
	findings := f.findingsIn(f.Game.Level(), func(finding check.Finding) bool { return finding.Link == nil || f.Game.ServerHandlesLinks() })
	if len(findings) > 0 {
		column.Heading("FINDINGS")
	}
	for _, finding := range findings {
		column.Paragraph(finding.Where()+": "+finding.Message, ui.Small, severityTone(finding))
	}
}
