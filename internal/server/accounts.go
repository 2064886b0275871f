package server

import (
	"errors"
	"fmt"
	"slices"

	"lintel/internal/base/text"
	"lintel/internal/server/save"
)

// maxAccounts is the most games that a server keeps.
const maxAccounts = 10_000

// Login says whose game a player wants. A game belongs to a name and a key together, so no one can take over another's
// game, and no one is ever turned away.
type Login struct {
	Account string
	// Key is derived from the password. It is "" for an offline player, who has the save and so needs none.
	Key string
	// MayClaim lets the key take a game of that name which has only been played offline.
	MayClaim bool
}

// accounts is the games that a server keeps.
type accounts struct {
	// saved has each game as it was when its player last left.
	saved []save.Account
	// holders has the player who now plays a game, by the game's index.
	holders map[int]*Player
}

// Revision tells when there is something new to save.
type Revision struct {
	// Gains goes up when a player's belongings or level change, and Moves when they only move.
	Gains, Moves int
}

// Revision returns the counts so far.
func (s *Server) Revision() Revision { return s.revision }

// Saved returns all that the server keeps, as it is now. It shares nothing that the server will change.
func (s *Server) Saved() save.Game {
	game := save.Game{Flags: s.flags.saved(), Accounts: slices.Clone(s.accounts.saved)}
	for i, p := range s.accounts.holders {
		game.Accounts[i] = p.saved(game.Accounts[i])
	}
	return game
}

// find returns the index of the game that a login continues, or -1.
func (a *accounts) find(login Login) int {
	if login.Key == "" {
		return save.Game{Accounts: a.saved}.IndexOffline(text.Name(login.Account))
	}
	if i := a.index(login.Account, login.Key); i >= 0 || !login.MayClaim {
		return i
	}
	return a.index(login.Account, "")
}

func (a *accounts) index(name, key string) int {
	return slices.IndexFunc(a.saved, func(account save.Account) bool {
		return account.Key == key && text.Name(name).Is(text.Name(account.Name))
	})
}

// latest returns a game as it is now, also if someone is playing it.
func (a *accounts) latest(i int) save.Account {
	if holder := a.holders[i]; holder != nil {
		return holder.saved(a.saved[i])
	}
	return a.saved[i]
}

// release stores a player's game, and stops following the player.
func (a *accounts) release(p *Player) {
	for i, holder := range a.holders {
		if holder == p {
			a.saved[i] = p.saved(a.saved[i])
			delete(a.holders, i)
		}
	}
}

// takeUp has a game follow a player from now on. A connection that had it may have dropped unnoticed, so the newer one
// wins. The older plays on, and is told.
func (s *Server) takeUp(p *Player, i int, login Login) {
	if older := s.accounts.holders[i]; older != nil {
		s.accounts.release(older)
		older.notify("Your game has been taken up in another window. What you do in this one is no longer kept.")
	}
	s.accounts.holders[i] = p
	if login.Key != "" {
		s.accounts.saved[i].Key = login.Key
	}
}

// openAccount starts keeping a new player's game. The error says why it cannot be kept.
func (s *Server) openAccount(p *Player, login Login) error {
	a := &s.accounts
	if len(a.saved) >= maxAccounts {
		return fmt.Errorf("%w, because the server has %d games already", errNotKept, maxAccounts)
	}
	isNamesake := func(account save.Account) bool { return text.Name(login.Account).Is(text.Name(account.Name)) }
	if slices.ContainsFunc(a.saved, isNamesake) {
		p.notify("This is a new game. The earlier game under that name goes with another password.")
	}
	a.holders[len(a.saved)] = p
	a.saved = append(a.saved, save.Account{Name: save.Text(login.Account), Key: login.Key})
	return nil
}

var errNotKept = errors.New("what you do here will not be kept")
