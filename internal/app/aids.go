package app

import (
	"runtime"

	"lintel/internal/app/ui"
	"lintel/internal/game/player"
	"lintel/internal/render/overlay"
)

// hasFolders is false in a browser, which cannot open a folder. It is a constant, so that the compiler leaves the
// builder's tools and the explorer out of the WebAssembly.
const hasFolders = runtime.GOOS != "js"

// isBuilding reports whether the world is a folder of the player's own. Anywhere else, the builder's aids would be
// cheating.
func (s *gameScreen) isBuilding() bool {
	return hasFolders && s.play.Preview() != nil && s.target.Dir != ""
}

// aids returns the builder's aids that apply now. They also apply while a menu is open or a line is being typed.
func (s *gameScreen) aids() (aids player.Buttons) {
	if s.isBuilding() && s.overlay.Shows(overlay.Links) {
		aids |= player.Unharmed
	}
	if s.question != nil { // The player did not open this menu, and so must come to no harm under it.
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

// whoHandlesLinks returns whether the server or the client follows links. That is known only for the preview server.
func (s *gameScreen) whoHandlesLinks() overlay.Handler {
	switch preview := s.play.Preview(); {
	case preview == nil:
		return overlay.Unknown
	case preview.HandlesLinks():
		return overlay.Server
	}
	return overlay.Client
}
