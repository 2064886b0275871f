package level

import (
	"errors"
	"fmt"
	"strings"
	"sync"

	"lintel/internal/base/text"
)

// This file finds and reads the files that join and putnpc name.

// ErrNoScript is the reason for not finding a script's file when no file has its name, in any letter case.
var ErrNoScript = errors.New("there is no such file")

// ErrTooManyJoins is the reason for leaving out a class that would pass MaxJoined or MaxJoinedInLevel.
var ErrTooManyJoins = fmt.Errorf(
	"classes may add only %d KiB to a script, and %d MiB to a level", MaxJoined>>10, MaxJoinedInLevel>>20)

// FindScript returns the file that join or putnpc names. Like GServer 3, it wants the name in the file's own letter
// case, and a folder rule that covers the file. If either is lacking, it returns that file along with the error.
func (w *World) FindScript(name text.Name) (File, error) {
	for _, file := range w.Named(name) {
		if file.Spells(name) && w.Lists(file) {
			return file, nil
		}
	}
	switch file, exists := w.Find(name); {
	case !exists:
		return file, ErrNoScript
	case !file.Spells(name):
		return file, fmt.Errorf("the file is %s, and GServer tells capitals from small letters", file.Name)
	default:
		return file, fmt.Errorf("foldersconfig.txt does not cover %s", file.At(0))
	}
}

// ScriptFiles joins a world's classes to scripts, and reads each class once. It is safe for use by many goroutines.
type ScriptFiles struct {
	world *World

	mu sync.Mutex
	// classes has a function for each file, which reads it on the first call.
	classes map[File]func() (string, error)
}

// NewScriptFiles returns the ScriptFiles of a world. It reads no file yet.
func NewScriptFiles(world *World) *ScriptFiles {
	return &ScriptFiles{world: world, classes: map[File]func() (string, error){}}
}

// class returns the code of a class. A download that has failed is tried again on the next call.
func (s *ScriptFiles) class(name text.Name) (file File, code string, err error) {
	if file, err = s.world.FindScript(name); err != nil {
		return file, "", err
	}
	s.mu.Lock()
	read := s.classes[file]
	if read == nil {
		read = sync.OnceValues(func() (string, error) { return s.readClass(file) })
		s.classes[file] = read
	}
	s.mu.Unlock()
	if code, err = read(); errors.Is(err, ErrUnavailable) {
		s.mu.Lock()
		defer s.mu.Unlock()
		delete(s.classes, file)
	}
	return file, code, err
}

func (s *ScriptFiles) readClass(file File) (string, error) {
	data, _, err := s.world.Read(file)
	if err != nil {
		return "", err
	}
	if text.IsWide(data) {
		return "", errors.New("it is not plain text; it may be saved as UTF-16")
	}
	var code strings.Builder
	for lines := text.NewLines(ScriptFile(data).Script); lines.Next(); {
		code.WriteString(withoutLineComment(lines.Text) + "\n")
	}
	kept := withoutBlockComments(code.String())
	if len(kept) > MaxJoined {
		return "", ErrTooManyJoins
	}
	return kept, nil
}

// withoutLineComment cuts a line at its comment. GServer keeps the mark of a client's part.
func withoutLineComment(line string) string {
	if at := lineComment(strings.Replace(line, "//#CLIENTSIDE", "  #CLIENTSIDE", 1)); at >= 0 {
		return line[:at]
	}
	return line
}

// withoutBlockComments removes the block comments of a script, and keeps their line breaks.
func withoutBlockComments(script string) string {
	var removed []text.Splice
	for comment := range blockComments(script, '\n') {
		lineBreaks := strings.Repeat("\n", strings.Count(comment.In(script), "\n"))
		removed = append(removed, text.Splice{Span: comment, With: lineBreaks})
	}
	return text.Spliced(script, removed...)
}
