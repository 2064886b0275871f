package site

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"lintel/internal/base/text"
	"lintel/internal/level"
)

// This file decides whether a world can be published at all.

// Follow returns the function that a live site calls on each new listing of the folder, to get what may be published of
// it. The function refuses a listing in which a settings file is gone or empty, as it may be while an editor saves it.
// Otherwise everything that the file held back would be published.
func (e *Edition) Follow() func(*level.World) (*level.World, error) {
	first := e.source
	needed := slices.DeleteFunc(slices.Clone(first.Options.Files), func(file level.File) bool {
		return first.Opening(file) == ""
	})
	return func(world *level.World) (*level.World, error) {
		for _, file := range needed {
			isRead := slices.Contains(world.Options.Files, file) || strings.EqualFold(file.Path, level.FoldersConfig)
			if !isRead || world.Opening(file) == "" {
				return nil, level.InFile(file, errors.New("it is gone or empty, and says what may be published"))
			}
		}
		return NewEdition(world, e.scope).World, nil
	}
}

// Check says why the world cannot be published, or returns nil. chosen replaces its own start, if it names a level.
func (e *Edition) Check(chosen level.Place) error {
	for _, folder := range e.source.Unlisted {
		if e.mayHoldSettings(folder.Path) {
			const format = "%s cannot be read, so there is no telling what players may get: %w"
			return fmt.Errorf(format, text.ShowPath(folder.Path), folder.Err)
		}
	}
	return e.checkStart(chosen)
}

// mayHoldSettings reports whether a folder that cannot be read could change what is published. A server's accounts/
// lists a new player's weapons. In what seems a plain folder, any config/ may show that it is really a server's.
func (e *Edition) mayHoldSettings(folder string) bool {
	if e.source.Options.ServerFolder {
		return strings.EqualFold(folder, "accounts")
	}
	return strings.EqualFold(path.Base(folder), "config")
}

// checkStart says why a visitor would have no level to start in, or returns nil.
func (e *Edition) checkStart(chosen level.Place) error {
	isReadable := func(file level.File) bool {
		_, _, err := e.World.Read(file)
		return err == nil
	}
	if !slices.ContainsFunc(e.World.Levels(), isReadable) {
		if len(e.source.Unlisted) > 0 {
			return errors.New(e.source.Unlisted[0].String())
		}
		return errors.New("the world has no readable level that players would be served")
	}
	start := cmp.Or(chosen.Level, e.source.Options.Start.Level)
	_, exists := e.source.Find(start)
	file, isPublished := e.World.Find(start)
	if (exists || chosen.Level != "") && (!isPublished || !isReadable(file)) {
		return fmt.Errorf("cannot start in %s: no such level is published; choose another with -start", start)
	}
	return nil
}
