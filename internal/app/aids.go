package app

import (
	"lintel/internal/app/ui"
	"lintel/internal/game/player"
	"lintel/internal/render/overlay"
)

// isBuilding reports whether the world is a folder of the player's own. Anywhere else, the aids would be cheating.
func (s *gameScreen) isBuilding() bool { return s.play.Preview() != nil && s.target.Dir != "" }

// aids is the builder's aids that apply now. They also do under a menu, and while a line is typed.
func (s *gameScreen) aids() (aids player.Buttons) {
	if s.isBuilding() && s.overlay.Shows(overlay.Links) {
		aids |= player.Unharmed
	}
	if s.ghost {
		aids |= player.Ghost
	}
	return aids
}

func (s *gameScreen) toggleGhost() {
	if s.isBuilding() {
		s.ghost = !s.ghost
		return
	}
	const why = "Walking through walls is for testing a world folder of your own. Here it would be cheating."
	s.app.notices.Add(why, ui.Accent)
}

// whoHandlesLinks is known only of the preview server.
func (s *gameScreen) whoHandlesLinks() overlay.Handler {
	switch preview := s.play.Preview(); {
	case preview == nil:
		return overlay.Unknown
	case preview.HandlesLinks():
		return overlay.Server
	}
	return overlay.Client
}
