package site

import (
	"errors"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"lintel/internal/base/text"
	"lintel/internal/level"
)

// Pattern is what -exclude takes: a name, a folder or a path, with * and ? within each name, in any letter case.
type Pattern struct {
	written string
	parts   []string
}

// ParsePattern reads a pattern, which may have either kind of slash.
func ParsePattern(written string) (Pattern, error) {
	clean := path.Clean(strings.ReplaceAll(written, `\`, "/"))
	if strings.HasPrefix(clean, "../") {
		absolute, err := filepath.Abs(clean)
		if err != nil {
			return Pattern{}, err
		}
		clean = filepath.ToSlash(absolute)
	}
	if _, err := path.Match(clean, ""); err != nil || clean == "." {
		return Pattern{}, errors.New("want a name, a folder or a pattern, such as 'staff_*.nw'")
	}
	// A pattern fits at any depth and covers whole folders, so ** at either end adds nothing.
	clean = strings.TrimSuffix(strings.TrimPrefix(clean, "**/"), "/**")
	return Pattern{written, partsOf(clean)}, nil
}

func (p Pattern) String() string { return p.written }

func partsOf(slashed string) []string {
	return strings.Split(strings.ToLower(text.DecodePath(slashed)), "/")
}

// endsAt reports whether the pattern fits the last names of a path.
func (p Pattern) endsAt(names []string) bool {
	last := names[max(0, len(names)-len(p.parts)):]
	return slices.EqualFunc(p.parts, last, func(part, name string) bool {
		fits, _ := path.Match(part, name) // ParsePattern has refused a bad one.
		return fits || part == name
	})
}

// Scope is the part of a folder that a builder wants published. The zero Scope is all of it.
type Scope struct {
	exclude []Pattern
	// top is the names in the folder's absolute path. part is the one subfolder of world/ that is published, or "" for
	// all.
	top  []string
	part string
}

// NewScope returns the scope of a folder, or of the part of it that the builder named, less what some patterns exclude.
func NewScope(folder *level.Folder, exclude []Pattern) Scope {
	s := Scope{exclude: exclude, part: folder.Part}
	if folder.Root != nil {
		absolute, _ := filepath.Abs(folder.Root.Name()) // Without it, a pattern still fits paths within the folder.
		s.top = partsOf(filepath.ToSlash(absolute))
	}
	return s
}

func (s Scope) includes(filePath string) bool {
	top, _, _ := strings.Cut(s.part, "/")
	isInAnotherPart := s.part != "" && strings.HasPrefix(filePath, top+"/") && !strings.HasPrefix(filePath, s.part+"/")
	return !isInAnotherPart && !s.excludes(filePath)
}

func (s Scope) excludes(filePath string) bool {
	return slices.ContainsFunc(s.exclude, func(p Pattern) bool { return s.covers(p, filePath) })
}

// covers reports whether a pattern fits a file or a folder that it is in. The pattern may start above the world's
// folder, as a path that a shell has completed does, but must end within it.
func (s Scope) covers(p Pattern, filePath string) bool {
	names := slices.Concat(s.top, partsOf(filePath))
	for end := len(s.top) + 1; end <= len(names); end++ {
		if p.endsAt(names[:end]) {
			return true
		}
	}
	return false
}
