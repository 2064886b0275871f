package route

import (
	"unicode/utf8"

	"lintel/internal/base/text"
)

// SameLevel reports whether two names mean one level. Besides their letter case they may differ in their encoding,
// since one file is found both by its name in UTF-8 and by its name in Windows-1252.
func SameLevel(a, b text.Name) bool { return a.Is(b) || keyOf(a) == keyOf(b) }

// keyOf returns what all the names of one level have in common.
func keyOf(name text.Name) text.Key {
	if !utf8.ValidString(string(name)) {
		name = text.Name(text.Decode(string(name)))
	}
	return name.Key()
}
