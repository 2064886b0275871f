package app

import (
	"fmt"
	"slices"

	"lintel/internal/app/ui"
	"lintel/internal/base/geom"
	"lintel/internal/game"
	"lintel/internal/game/actors"
	"lintel/internal/level"
)

// Page is the web page round the game, when that runs in a browser. It takes the place of the start screen.
type Page interface {
	// Begin waits for what to play. The problem, if there is one, is why the last try failed.
	Begin(problem error) Target
	// Uncover shows the game, for a menu that comes before the first level.
	Uncover()
	// ShowPlace says where the player is, for the page's address.
	ShowPlace(level.Place)
	ShowInAtlas()
	// Buttons names those that are held on the page's gamepad, for touch screens.
	Buttons() []string
	// Requests is what has been asked for on the page since the last call.
	Requests() PageRequests
	// Pulses has one for each tick while the page is hidden, and so gets no frames.
	Pulses() <-chan struct{}
}

// PageRequests is what the page asks of the game.
type PageRequests struct {
	// GoTo is the place in the address, if that has been changed.
	GoTo level.Place
	// Via is how the address came to have that place.
	Via  Via
	Chat string
	// Actions names those that only change the view, as the settings file does.
	Actions []string
}

// Via is how a page's address came to name a place.
type Via string

// The ways.
const (
	// ViaEdit is a change to the address while the game runs, as the atlas makes.
	ViaEdit Via = "edit"
	// ViaLink is the address that the page was opened with.
	ViaLink Via = "link"
	// ViaReload is an address that the game itself wrote, on an earlier visit.
	ViaReload Via = "reload"
)

// address keeps the page's address and the player's place the same.
type address struct {
	// wanted is where a link leads, until the player has been sent there.
	wanted level.Place
	shown  level.Place
	// age is the time since the address was written. Browsers allow only a few changes a second.
	age geom.Ticks
}

func (a *App) askPage(problem error) {
	if a.askingPage {
		return
	}
	a.askingPage = true
	a.inBackground(func() func() {
		target := a.config.Page.Begin(problem)
		return func() {
			a.askingPage = false
			a.tryOpen(target, a.askPage)
		}
	})
}

func (s *gameScreen) followPage() {
	page := s.app.config.Page
	if page == nil {
		return
	}
	asked := page.Requests()
	for act, binding := range s.app.keymap {
		if slices.Contains(asked.Actions, binding.name) {
			s.do(action(act))
		}
	}
	if asked.Chat != "" {
		s.say(asked.Chat)
	}
	if asked.GoTo.Level != "" && s.target.Ours { // On someone else's server, this would be cheating.
		s.follow(asked.GoTo, asked.Via)
	}
	s.address.age++
	switch here := s.shown.Place(); {
	case !s.shown.Settled():
	case s.address.wanted.Level != "":
		s.queued = append(s.queued, game.GoTo{Place: s.address.wanted})
		s.address = address{}
	case here.Level != s.address.shown.Level || here != s.address.shown && s.address.age > geom.Second/2:
		page.ShowPlace(here)
		s.address = address{shown: here}
	}
}

// follow takes the player to the place in the page's address. A continued game has a place of its own, which an old
// bookmark must not cost the player unasked.
func (s *gameScreen) follow(place level.Place, via Via) {
	continued := s.shown.IsContinued()
	switch {
	case via == ViaReload && (continued || s.target.resumption == newGame):
	case via == ViaLink && continued && !place.Level.Is(s.shown.Place().Level):
		a := s.app
		m := a.push("Follow the link?")
		const question = "The link leads to %s. Your game is in %s. You keep all that you have, either way."
		m.Add(&ui.Label{Text: fmt.Sprintf(question, place.Level, s.shown.Place().Level), Font: ui.Body, Colour: ui.Ink})
		goThere := func() {
			a.pop()
			s.address.wanted = place
		}
		m.Add(primary("Go there", goThere), button("Stay here", a.pop))
	default:
		s.address.wanted = place
	}
}

func (s *gameScreen) say(line string) {
	if !s.allows(actors.ChatFeature, "chat") {
		return
	}
	command, err := s.shown.ParseChat(line)
	if err != nil {
		s.app.showError(err)
		return
	}
	s.queued = append(s.queued, command)
}
