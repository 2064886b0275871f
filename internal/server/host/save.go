package host

import (
	"bytes"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"runtime"
	"slices"

	"lintel/internal/app/platform"
	"lintel/internal/base/text"
	"lintel/internal/server/save"
)

// Save is a saved game, and the file that it is kept in. No other Lintel can open that file until it is closed.
type Save struct {
	// Game is what the file held when it was opened. It has no accounts if there was no file.
	Game save.Game
	file platform.SaveFile
	// written is the content that was last written.
	written []byte
}

// OpenSave locks the save at a path, and reads it if it exists. An error names the file, and wraps a *save.Fault if the
// content is at fault. A file that cannot be read is left as it is.
func OpenSave(system platform.Platform, path string) (*Save, error) {
	file, err := system.OpenSave(path)
	if err != nil {
		return nil, fmt.Errorf("cannot use the save %s: %w", text.ShowPath(path), err)
	}
	s := &Save{file: file}
	data, err := file.Read()
	if err == nil {
		s.Game, err = save.Decode(data)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		file.Close()
		return nil, unreadable(path, err)
	}
	if s.Game.Salt == "" {
		s.Game.Salt = rand.Text()
	}
	return s, nil
}

func unreadable(path string, cause error) error {
	where := text.ShowPath(path)
	if fault, ok := errors.AsType[*save.Fault](cause); ok && fault.Line > 0 {
		where += fmt.Sprintf(":%d", fault.Line)
	}
	return fmt.Errorf("cannot read the save %s: %w; it is left as it is", where, cause)
}

// Close lets another Lintel have the file. A host that is given the save does this by itself.
func (s *Save) Close() { s.file.Close() }

// Forget drops the account at an index, if that is not -1, and the flags that all players share. The file keeps both
// until a new game has begun.
func (s *Save) Forget(index int) {
	s.Game.Flags = nil
	if index >= 0 {
		s.Game.Accounts = slices.Delete(s.Game.Accounts, index, index+1)
	}
}

// write replaces the file's content with a game. It does nothing if that content was the last to be written.
func (s *Save) write(game save.Game) error {
	game.Salt = s.Game.Salt
	encode := save.Encode
	if runtime.GOOS == "js" { // A page has one thread, so a frame waits for this. No one reads local storage, either.
		encode = save.EncodeCompact
	}
	data, err := encode(game)
	if err == nil && !bytes.Equal(data, s.written) {
		err = s.file.Write(data)
	}
	if err != nil {
		return fmt.Errorf("cannot save the game to %s: %w", text.ShowPath(s.file.Path()), err)
	}
	s.written = data
	return nil
}
