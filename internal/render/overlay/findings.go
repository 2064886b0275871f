package overlay

import (
	"lintel/internal/app/ui"
	"lintel/internal/game"
	"lintel/internal/tools/check"
)

const maxFindings = 3

func (f Frame) findingsOf(p placedLink) []check.Finding {
	if f.Report == nil {
		return nil
	}
	findings := f.Report.About(p.level.Name, p.Link)
	return findings[:min(len(findings), maxFindings)]
}

func severityColour(finding check.Finding) ui.Colour {
	colours := map[check.Severity]ui.Colour{check.Error: ui.Trouble, check.Warning: ui.Accent, check.Note: ui.Info}
	return colours[finding.Code.Severity()]
}

// problemWith returns a word or two on what is wrong with a link, or "" if nothing is.
func (f Frame) problemWith(p placedLink) (string, ui.Colour) {
	state := f.Game.StateOf(p.level, p.Link)
	if findings := f.findingsOf(p); len(findings) > 0 && (state == game.Ready || state == game.NotAnswering) {
		return string(findings[0].Code), severityColour(findings[0])
	}
	if state == game.Ready {
		return "", ui.Ink
	}
	return shortName(state), stateColour(state)
}

// drawLevelFindings lists the checker's findings for this level that no link on screen can show.
func drawLevelFindings(column *ui.Column, f Frame) {
	if f.Report == nil {
		return
	}
	findings := f.Report.About(f.Game.Level().Name, nil)
	if f.handler() == Server {
		findings = f.Report.In(f.Game.Level().Name)
	}
	if len(findings) > 0 {
		column.Heading("FINDINGS")
	}
	for _, finding := range findings[:min(len(findings), maxFindings)] {
		column.Paragraph(finding.Where()+": "+finding.Message, ui.Small, severityColour(finding))
	}
}
