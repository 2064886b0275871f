package server

import (
	"errors"
	"fmt"
	"slices"

	"lintel/internal/base/text"
	"lintel/internal/server/save"
)

const (
	// maxAccounts is the most games that a server keeps.
	maxAccounts = 10_000
	// maxKeptBytes bounds the flags and weapons of all games together. It keeps a save within save.MaxBytes even if JSON
	// needs six characters for each byte.
	maxKeptBytes = 32 << 20
)

// Login says whose game a player wants. A game belongs to a name and a key together, so a wrong password starts another
// game. It neither opens the first game nor has the player refused.
type Login struct {
	Account string
	// Key is derived from the password. It is "" for an offline player, who has the save's file and so needs no password.
	Key string
	// MayClaim lets this login take over a game of the same name that has only been played offline, and so has no key.
	MayClaim bool
}

// accounts holds the games that a server keeps.
type accounts struct {
	// saved has each game as it was when its player last left.
	saved []save.Account
	// holders maps a game's index in saved to the player who is playing it now.
	holders map[int]*Player
	// idleBytes is what the games that no one is playing count towards maxKeptBytes.
	idleBytes int
}

func newAccounts(saved []save.Account) accounts {
	a := accounts{saved: slices.Clone(saved), holders: map[int]*Player{}}
	for _, account := range saved {
		a.idleBytes += bytesOf(account)
	}
	return a
}

// bytesOf returns what a game counts towards maxKeptBytes.
func bytesOf(account save.Account) (bytes int) {
	for _, flag := range account.Flags {
		bytes += flagBytes(string(flag.Name), string(flag.Value))
	}
	for _, w := range account.Weapons {
		bytes += len(w.Script)
	}
	return bytes
}

// hasRoomFor reports whether the games may grow by some bytes.
func (a *accounts) hasRoomFor(bytes int) bool {
	bytes += a.idleBytes
	for _, p := range a.holders {
		bytes += p.flags.bytes + p.weapons.takenBytes()
	}
	return bytes <= maxKeptBytes
}

// Revision counts changes, so that a host can tell when there is something new to save.
type Revision struct {
	// Gains goes up when a player's belongings or level change. Moves goes up when a player only moves or changes pose.
	Gains, Moves int
}

// Revision returns the counts of changes so far.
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

// latest returns the present state of a game, including the progress of a player who is playing it.
func (a *accounts) latest(i int) save.Account {
	if holder := a.holders[i]; holder != nil {
		return holder.saved(a.saved[i])
	}
	return a.saved[i]
}

// release stores a player's game. Nothing that the player does afterwards is saved.
func (a *accounts) release(p *Player) {
	for i, holder := range a.holders {
		if holder == p {
			a.saved[i] = p.saved(a.saved[i])
			a.idleBytes += bytesOf(a.saved[i])
			delete(a.holders, i)
		}
	}
}

// continueAccount hands an existing game to a player. If another connection has that game, it may have dropped
// unnoticed, so the newer connection wins. The older player plays on unsaved, and is told so.
func (s *Server) continueAccount(p *Player, i int, login Login) {
	if older := s.accounts.holders[i]; older != nil {
		s.accounts.release(older)
		older.notify("Your game has been taken up in another window. What you do in this one is no longer kept.")
	}
	account := &s.accounts.saved[i]
	s.accounts.holders[i] = p
	s.accounts.idleBytes -= bytesOf(*account)
	if login.Key != "" && account.Key == "" {
		account.Key = login.Key
		p.notify("This game was played offline. From now on it goes with the password that you have just given.")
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
