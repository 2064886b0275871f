package check

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"lintel/internal/atomicfile"
	"lintel/internal/level"
	"lintel/internal/text"
)

// Repair is one name whose letter case was corrected.
type Repair struct {
	File     level.File
	Line     int
	From, To text.Name
}

func (r Repair) String() string {
	return fmt.Sprintf("%s: changed %s to %s", Finding{File: r.File, Line: r.Line}.Where(), r.From, r.To)
}

// FixCase repairs every case mismatch in the world that root holds, and changes no other byte.
// It goes on past a file that it cannot write, and returns a failure for each.
func (r *Report) FixCase(root *os.Root) (repairs []Repair, failures []error) {
	r.sweep(root)
	var files []level.File
	for _, f := range r.Findings {
		if f.Code == CaseMismatch {
			files = append(files, f.File)
		}
	}
	for _, file := range slices.Compact(files) {
		done, err := r.fixFile(root, file)
		if failed, ok := errors.AsType[*fs.PathError](err); ok {
			err = failed.Err // The message names the file already.
		}
		if err != nil {
			failures = append(failures, fmt.Errorf("cannot repair %w", level.InFile(file, err)))
			continue
		}
		repairs = append(repairs, done...)
	}
	return repairs, failures
}

// sweep deletes what an earlier repair left when it was killed.
func (r *Report) sweep(root *os.Root) {
	swept := map[string]bool{}
	for _, file := range r.World.Files() {
		if dir := path.Dir(file.Path); !swept[dir] {
			swept[dir] = true
			atomicfile.Sweep(root, filepath.FromSlash(dir), 0)
		}
	}
}

// mention is a name in a file, which starts at or after offset.
type mention struct {
	name         text.Name
	offset, line int
}

func (r *Report) fixFile(root *os.Root, file level.File) ([]Repair, error) {
	info, err := root.Lstat(filepath.FromSlash(file.Path))
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, errors.New("it is a symbolic link")
	case info.Mode().Perm()&0o200 == 0:
		return nil, errors.New("it is read-only")
	}
	data, _, err := r.World.Read(file) // Again, since it may have been saved meanwhile.
	if err != nil {
		return nil, err
	}
	mentions, err := mentionsIn(file, data)
	if err != nil {
		return nil, err
	}
	var repairs []Repair
	fixed := []byte(data)
	for _, m := range mentions {
		if right, ok := r.rightSpelling(m.name); ok {
			respell(fixed[m.offset:], right)
			repairs = append(repairs, Repair{file, m.line, m.name, right})
		}
	}
	if len(repairs) == 0 {
		return nil, nil
	}
	return repairs, atomicfile.Rewrite(root, filepath.FromSlash(file.Path), fixed)
}

func mentionsIn(file level.File, data string) ([]mention, error) {
	if file.Name.IsMap() {
		return mentionsInMap(data)
	}
	parsed, err := level.ParseFile(file.Name, data)
	if err != nil {
		return nil, err
	}
	var mentions []mention
	for _, line := range parsed.Links {
		if line.Link != nil {
			mentions = append(mentions, mention{line.Link.Level, line.Offset, line.Line})
		}
	}
	return mentions, nil
}

func mentionsInMap(data string) ([]mention, error) {
	layout, err := level.ParseMap(data)
	if err != nil {
		return nil, err
	}
	var mentions []mention
	lines := text.NewLines(data)
	searched := 0
	for cell, name := range layout.Segments() {
		for lines.Number < layout.Line(cell) && lines.Next() {
			searched = 0
		}
		if i := strings.Index(lines.Text[searched:], string(name)); i >= 0 {
			mentions = append(mentions, mention{name, lines.Offset + searched + i, lines.Number})
			searched += i + len(name)
		}
	}
	return mentions, nil
}

// rightSpelling is the file's own name, if the name is wrong and only one spelling can be meant.
func (r *Report) rightSpelling(name text.Name) (text.Name, bool) {
	file, ok := r.World.Find(name)
	if !ok || file.Spells(name) {
		return "", false
	}
	speltOtherwise := func(other level.File) bool { return other.Name != file.Name }
	if slices.ContainsFunc(r.World.Named(name), speltOtherwise) {
		return "", false
	}
	if file.Name.Is(name) {
		return file.Name, true
	}
	return text.Name(path.Base(file.Path)), true
}

// respell overwrites a name at the start of written, whose spaces may be any white space.
func respell(written []byte, name text.Name) {
	for _, letter := range []byte(strings.Join(text.Fields(string(name)), "")) {
		for text.Trim(string(written[:1])) == "" {
			written = written[1:]
		}
		written[0] = letter
		written = written[1:]
	}
}
