package app

import (
	"cmp"

	"lintel/internal/app/settings"
	"lintel/internal/app/ui"
	"lintel/internal/play"
)

// server combines the target with what the settings remember of its server.
func (t Target) server(s *settings.Settings) settings.Server {
	if t.form != nil {
		return t.form(t.Server.Address)
	}
	server := s.Server(t.Server.Address)
	if server.Account != t.Server.Account {
		server.PasswordSaved = false
	}
	server.Account = t.Server.Account
	server.Tileset = cmp.Or(t.Tileset, server.Tileset)
	if t.HasLayout {
		server.TilesetType = t.Layout
	}
	return server
}

// entered is called when the first level of a connection has come. It closes the menus, and remembers the server and
// its password.
func (a *App) entered(t Target, p *play.Play) {
	a.failed = false
	a.closeMenus()
	if t.IsOffline() || t.Ours {
		return
	}
	server := t.server(&a.settings.Settings)
	before := a.settings.Server(t.Server.Address)
	server.Version = before.Version
	if !t.KeepVersion {
		server.Version = p.Version()
	}
	if !a.settings.ToldOfPlainPasswords && t.form == nil && a.config.Page == nil { // Both login forms show the warning.
		a.notices.Add(plainPasswordWarning, ui.Accent)
	}
	save := server.PasswordSaved && t.form != nil
	if save {
		server.PasswordSaved = false // updateKeyring sets it once the keyring has the password.
	}
	a.changeSettings(func(s *settings.Settings) {
		s.ToldOfPlainPasswords = true
		s.Remember(server)
	})
	forget := before.PasswordSaved && !server.PasswordSaved
	if forget || save {
		a.updateKeyring(before, server, t.Server.Password, save)
	}
}

// updateKeyring removes the password that was saved before and, if save is set, saves the new one.
func (a *App) updateKeyring(before, server settings.Server, password string, save bool) {
	keyring := a.config.Platform.Keyring()
	a.inBackground(func() func() {
		if before.PasswordSaved {
			_ = keyring.Forget(before.Login()) // The password may have been removed by hand.
		}
		if !save {
			return func() {}
		}
		if err := keyring.Save(server.Login(), password); err != nil {
			return func() { a.notices.Add(noKeyringWarning, ui.Accent) }
		}
		server.PasswordSaved = true
		return func() { a.changeSettings(func(s *settings.Settings) { s.Remember(server) }) }
	})
}
