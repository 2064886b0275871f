package text

import (
	"encoding/binary"
	"strings"
)

// Name is the name of a level or file: bytes, never a path. It is compared ignoring ASCII
// case but sent exactly as it came, because servers find files only by their exact name.
type Name string

// Key is a name without its letter case, for use in maps.
type Key string

// Key returns the name in lower case, so that names which differ only in ASCII case have the same key.
func (n Name) Key() Key {
	for i := range len(n) {
		if lower(n[i]) != n[i] {
			folded := []byte(n)
			fold(folded[i:])
			return Key(folded)
		}
	}
	return Key(n)
}

// Lower puts the ASCII letters of raw bytes in lower case. Unlike strings.ToLower, it does not read them as UTF-8.
func Lower(raw string) string { return string(Name(raw).Key()) }

// Is reports whether both names mean the same file.
func (n Name) Is(other Name) bool {
	if len(n) != len(other) {
		return false
	}
	if n == other { // This is the usual case, and much the quickest.
		return true
	}
	for i := range len(n) {
		if lower(n[i]) != lower(other[i]) {
			return false
		}
	}
	return true
}

// ReadsAs reports whether two names are the same to a reader, though one may be in UTF-8 and the other in Windows-1252.
func (n Name) ReadsAs(other Name) bool {
	return n.Is(other) || Name(DecodePath(string(n))).Is(Name(DecodePath(string(other))))
}

// Ext returns the name's extension in lower case, with its dot.
func (n Name) Ext() string {
	if dot := strings.LastIndexByte(string(n), '.'); dot >= 0 {
		return string(n[dot:].Key())
	}
	return ""
}

// IsMap reports whether the name is a gmap's.
func (n Name) IsMap() bool { return n.Ext() == ".gmap" }

// String returns the name in a form that is safe to print, as ShowPath does for a path.
func (n Name) String() string { return ShowPath(string(n)) }

func lower(b byte) byte {
	if 'A' <= b && b <= 'Z' {
		return b + ('a' - 'A')
	}
	return b
}

// fold puts ASCII letters in lower case. It takes eight bytes at a time, since renaming folds every file of a world.
func fold(data []byte) {
	const each = 0x01_01_01_01_01_01_01_01
	const topBits = 0x80 * each
	for ; len(data) >= 8; data = data[8:] {
		word := binary.LittleEndian.Uint64(data)
		low := word &^ topBits
		// Each sum sets the top bit of the bytes that reach a bound, and carries into no other byte.
		fromA := low + (0x80-'A')*each
		pastZ := low + (0x80-'Z'-1)*each
		capitals := fromA &^ pastZ &^ word & topBits
		binary.LittleEndian.PutUint64(data, word|capitals>>2) // A letter's case is two bits below the top.
	}
	for i, b := range data {
		data[i] = lower(b)
	}
}
