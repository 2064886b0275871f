package app

import (
	"errors"
	"fmt"
	"io/fs"

	"lintel/internal/app/ui"
	"lintel/internal/base/text"
	"lintel/internal/level"
	"lintel/internal/server/host"
	"lintel/internal/server/save"
)

// resumption is what becomes of a game that has been saved by itself.
type resumption uint8

const (
	// askPlayer offers the choice, if there is such a game.
	askPlayer resumption = iota
	continueGame
	newGame
)

// openSaved is open for a target that saves by itself. It may show a menu first, and start playing only from there.
func (a *App) openSaved(t Target, fail func(error)) error {
	if t.Dir != "" { // A folder that cannot be played is a worse problem than any that its save may have.
		folder, err := level.OpenFolder(t.Dir)
		if err != nil {
			return err
		}
		folder.Close()
	}
	path, err := a.config.Platform.SaveFor(t.Dir)
	if err != nil {
		a.showUnsaved(t, "", err, fail)
		return nil
	}
	if !t.IsOffline() {
		return a.openAsVisitor(t, path+":visitor", fail)
	}
	saved, err := host.OpenSave(a.config.Platform, path)
	if err != nil {
		a.showUnsaved(t, path, err, fail)
		return nil
	}
	index := saved.Game.IndexOffline(text.Name(text.Encode(t.account())))
	switch {
	case t.resumption == newGame:
		saved.Forget(index)
	case t.resumption == askPlayer && index >= 0:
		saved.Close() // Another window may play it while this one only asks.
		a.showContinue(t, saved.Game.Accounts[index], fail)
		return nil
	}
	t.Preview.Save = saved
	return a.start(t, fail)
}

// openAsVisitor plays a live site as the visitor that this browser was before, or else as a new one.
func (a *App) openAsVisitor(t Target, path string, fail func(error)) error {
	visitor, release, err := a.claimVisitor(path)
	if err != nil {
		a.showUnsaved(t, path, fmt.Errorf("cannot use the save %s: %w", path, err), fail)
		return nil
	}
	t.Server.Account = visitor.Account
	t.Server.Password = visitor.Token
	if err := a.start(t, fail); err != nil {
		release()
		return err
	}
	a.playing().release = release
	return nil
}

// claimVisitor reads or stores who this browser is. No other tab can be that visitor until release is called.
func (a *App) claimVisitor(path string) (visitor save.Visitor, release func(), err error) {
	file, err := a.config.Platform.OpenSave(path)
	if err != nil {
		return visitor, nil, err
	}
	switch data, readErr := file.Read(); {
	case readErr == nil:
		visitor, err = save.DecodeVisitor(data)
	case errors.Is(readErr, fs.ErrNotExist):
		visitor = save.NewVisitor()
		err = file.Write(visitor.Encode())
	default:
		err = readErr
	}
	if err != nil {
		file.Close()
		return visitor, nil, err
	}
	return visitor, file.Close, nil
}

// pushBeforePlay opens a menu that stands between choosing a world and playing it. then closes the menu, and opens a
// target.
func (a *App) pushBeforePlay(title string, fail func(error)) (m *menu, then func(Target)) {
	if a.config.Page != nil {
		a.config.Page.Uncover()
	}
	m = a.push(title)
	m.back = func() {
		a.pop()
		if a.top() == nil {
			a.showStart()
		}
	}
	return m, func(t Target) {
		a.pop()
		a.tryOpen(t, fail)
	}
}

// showContinue offers a saved game.
func (a *App) showContinue(t Target, account save.Account, fail func(error)) {
	m, then := a.pushBeforePlay(t.title(), fail)
	m.Add(&ui.Label{Text: describeGame(account), Font: ui.Body, Colour: ui.Ink})
	m.Add(primary("Continue", func() { then(t.resuming(continueGame)) }))
	m.Add(button("New game", func() { a.confirmNewGame(func() { then(t.resuming(newGame)) }) }))
	if a.config.Page == nil {
		m.Add(button("Back", m.back))
	}
}

func describeGame(account save.Account) string {
	return fmt.Sprintf("You were in %s, with %v of %s and %s.", text.Name(account.Level),
		float64(account.HalfHearts)/2, text.Count(account.MaxHearts, "heart"), text.Count(account.Rupees, "rupee"))
}

// confirmNewGame has the focus on keeping the game, so that no key pressed twice can lose it.
func (a *App) confirmNewGame(start func()) {
	m := a.push("Start a new game?")
	m.Add(&ui.Label{Text: "It takes the place of your saved game in this world.", Font: ui.Body, Colour: ui.Ink})
	m.Add(primary("Keep my game", a.pop), button("Start anew", func() {
		a.pop()
		start()
	}))
}

// showUnsaved says why a game cannot be saved, before any of it is played. The path is "" if there is none.
func (a *App) showUnsaved(t Target, path string, problem error, fail func(error)) {
	a.config.Log.Warn(problem.Error())
	m, then := a.pushBeforePlay("This game cannot be saved", fail)
	m.Add(&ui.Label{Text: ui.Sentence(problem.Error()), Font: ui.Body, Colour: ui.Ink})
	m.Add(primary("Try again", func() { then(t) }))
	m.Add(button("Play without saving", func() { then(t.unsaved()) }))
	if _, damaged := errors.AsType[*save.Fault](problem); damaged {
		m.Add(button("Set that save aside, and start anew", func() {
			name, err := a.setAside(path)
			then(t)
			a.warn(err)
			if err == nil {
				a.notices.Add("The old save is kept as "+text.Line(name)+".", ui.Accent)
			}
		}))
	}
	if a.config.Page == nil {
		m.Add(button("Back", m.back))
	}
}

func (a *App) setAside(path string) (name string, err error) {
	file, err := a.config.Platform.OpenSave(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	return file.SetAside()
}

func (t Target) resuming(how resumption) Target {
	t.resumption = how
	return t
}

// unsaved returns the target with no save. On a live site that is a visitor whom only this tab knows.
func (t Target) unsaved() Target {
	t.AutoSave = false
	t.Preview.Save = nil
	if !t.IsOffline() {
		visitor := save.NewVisitor()
		t.Server.Account = visitor.Account
		t.Server.Password = visitor.Token
	}
	return t
}

// startAnew leaves a game that saves by itself, and begins it again.
func (s *gameScreen) startAnew() {
	a := s.app
	t := s.target.resuming(newGame)
	a.closeScreen()
	a.closeMenus()
	if a.config.Page != nil {
		a.tryOpen(t, a.askPage)
	} else {
		a.tryOpen(t, a.showFailure(t))
	}
}
