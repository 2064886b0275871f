package app

import (
	"errors"
	"fmt"
	"path/filepath"

	"github.com/hajimehoshi/ebiten/v2"

	"lintel/internal/app/platform"
	"lintel/internal/app/ui"
	"lintel/internal/render/overlay"
)

// This file opens the lines that the inspector names in the builder's editor.

// openScript handles the keys that do so, and reports whether one was pressed.
func (s *gameScreen) openScript(in ui.Input) bool {
	if !in.Control() {
		return false
	}
	for i, offer := range s.overlay.Offers() {
		if in.Keys.JustPressed(ebiten.KeyDigit1 + ebiten.Key(i)) {
			s.openInEditor(offer, nil)
			return true
		}
	}
	if !s.overlay.ShowsScript() || !in.Keys.JustPressed(ebiten.KeyO) {
		return false
	}
	s.openInEditor(s.overlay.ScriptLine())
	return true
}

// openInEditor opens a line, or says why it cannot. unknown is the reason if the line could not be found.
func (s *gameScreen) openInEditor(at overlay.SourceLine, unknown error) {
	a := s.app
	fail := func(err error) { a.showError(fmt.Errorf("cannot open the script: %w", err)) }
	switch {
	case s.play.Preview() == nil:
		fail(errors.New("its file is on the server"))
	case !s.isBuilding():
		fail(errors.New("this world is not a folder on your computer"))
	case unknown != nil:
		fail(unknown)
	case at.Line == 0:
		fail(fmt.Errorf("%s is a binary level, which only a level editor can open", at.File.At(0)))
	case a.editing.HoldsTerminal():
		fail(fmt.Errorf("%s is still open in the terminal", a.editing.Editor))
	default:
		system := a.config.Platform
		path := filepath.Join(s.target.Dir, at.File.NativePath())
		a.inBackground(func() func() {
			editing, err := system.OpenInEditor(path, at.Line)
			return func() {
				if err != nil {
					fail(err)
					return
				}
				a.editing = editing
				a.notices.Add(describeEditing(editing, at), ui.Good)
			}
		})
	}
}

func describeEditing(editing platform.Editing, at overlay.SourceLine) string {
	switch {
	case !editing.IsAtLine:
		const format = "Opened %s; the line is %d. Set VISUAL to your editor to go straight there."
		return fmt.Sprintf(format, at.File.At(0), at.Line)
	case editing.Ended != nil:
		return fmt.Sprintf("Opened %s in %s, in the terminal.", at.File.At(at.Line), editing.Editor)
	}
	return fmt.Sprintf("Opened %s in %s.", at.File.At(at.Line), editing.Editor)
}
