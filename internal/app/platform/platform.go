// Package platform is what the client needs from the system that it runs on: connections, and places to keep things.
// Package desktop provides it for Linux, macOS and Windows.
package platform

import (
	"context"
	"io"
	"net"
)

// Platform is a system to run on. Its methods are called from any goroutine.
type Platform interface {
	// Dial connects to a game server or a list server at HOST:PORT. The connection must honour deadlines.
	Dial(ctx context.Context, address string) (net.Conn, error)
	// Settings returns the file of settings, which other windows may be using too.
	Settings() File
	// SaveFor returns the path of a world folder's automatic save. If worldDir is "", it returns the path for the demo
	// world, or for a page's own world.
	SaveFor(worldDir string) (path string, err error)
	// OpenSave locks a save for this window alone. The save need not exist yet. OpenSave fails if the save cannot be
	// written.
	OpenSave(path string) (SaveFile, error)
	// OpenMap returns the shelf for the map of one player in one world. The owner may hold any bytes.
	OpenMap(owner string) (Shelf, error)
	Keyring() Keyring
	// OpenCache opens the cache of one server's files. A platform that keeps none returns NoCache.
	OpenCache(server string) (Cache, error)
	// CreateRecording opens a recording for writing. An older recording of that name is left alone until the first write.
	CreateRecording(name string) (io.WriteCloser, error)
	// SaveScreenshot hands the player a PNG, and returns where they will find it.
	SaveScreenshot(name string, png []byte) (where string, err error)
	// OpenURL shows a web page that the player has agreed to see.
	OpenURL(url string) error
	// OpenInEditor shows a line of a text file in the user's editor. It does not wait for the editor to end.
	OpenInEditor(path string, line int) (Editing, error)
	// ReadClipboard returns the text to paste. It may wait for another program, or for the player's consent.
	ReadClipboard() (string, error)
}

// Editing is an editor that has been started.
type Editing struct {
	// Editor is the program's name. IsAtLine is false if it could not be told the line.
	Editor   string
	IsAtLine bool
	// Ended is closed when an editor that runs in the terminal ends. It is nil for an editor with a window of its own.
	Ended <-chan struct{}
}

// HoldsTerminal reports whether the editor still runs in the terminal, where there is no room for a second one.
func (e Editing) HoldsTerminal() bool {
	select {
	case <-e.Ended:
		return false
	default:
		return e.Ended != nil
	}
}

// File holds the settings, a saved game, or a part of a map.
type File interface {
	// Path names the file in messages.
	Path() string
	// Read returns an error that is fs.ErrNotExist if nothing has been saved yet. Any other error is shown to the
	// player as it is.
	Read() ([]byte, error)
	// Write replaces the content in one step.
	Write(data []byte) error
	// SetAside moves the content out of the way without losing it, and returns the name that it is kept under.
	SetAside() (name string, err error)
}

// SaveFile is a File that no other window can open as a save until it is closed, or this process ends.
type SaveFile interface {
	File
	Close()
}

// Shelf is a set of small files, which other windows may be using too. Lintel itself chooses their names.
type Shelf interface {
	// List returns the names of the files. It returns none, and no error, if nothing has been written yet.
	List() ([]string, error)
	// File returns a file, which need not exist yet.
	File(name string) File
	Remove(name string) error
	// Lock keeps other windows from locking the shelf until release is called. It waits a little for its turn.
	Lock() (release func(), err error)
}

// Keyring keeps passwords by login, which is ACCOUNT@HOST:PORT. Its calls may wait for the player to unlock it.
// They fail on a platform that has nowhere safe for passwords.
type Keyring interface {
	Password(login string) (string, error)
	Save(login, password string) error
	Forget(login string) error
}

// Cache keeps one server's files between runs, and may drop any of them. The server chooses the keys, so they may
// hold any bytes.
type Cache interface {
	Get(key string) (data []byte, ok bool)
	Put(key string, data []byte) error
	Remove(key string)
	Close()
}

// NoCache is a Cache that keeps nothing.
type NoCache struct{}

// Get finds nothing.
func (NoCache) Get(string) ([]byte, bool) { return nil, false }

// Put drops the data.
func (NoCache) Put(string, []byte) error { return nil }

// Remove does nothing.
func (NoCache) Remove(string) {}

// Close does nothing.
func (NoCache) Close() {}
