package server

import (
	"path"
	"slices"
	"strings"

	"lintel/internal/level"
)

// Changes is the set of paths that have changed within a world's folder. A folder's path stands for all that is in it.
type Changes map[string]bool

// covers reports whether a path, or a folder that contains it, has changed.
func (c Changes) covers(name string) bool {
	for ; name != "."; name = path.Dir(name) {
		if c[name] {
			return true
		}
	}
	return c["."]
}

// hasSettings reports whether one of a server's settings files has changed, in whatever letter case it is spelt.
func (c Changes) hasSettings() bool {
	lower := Changes{}
	for name := range c {
		lower[strings.ToLower(name)] = true
	}
	return slices.ContainsFunc([]string{level.OptionsPath, level.AccountPath, level.FoldersConfig}, lower.covers)
}

func (c Changes) hasFile(file level.File) bool { return c.covers(file.Path) }
