package text

import "strings"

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
			for ; i < len(folded); i++ {
				folded[i] = lower(folded[i])
			}
			return Key(folded)
		}
	}
	return Key(n)
}

// Is reports whether both names mean the same file.
func (n Name) Is(other Name) bool {
	if len(n) != len(other) {
		return false
	}
	for i := range len(n) {
		if lower(n[i]) != lower(other[i]) {
			return false
		}
	}
	return true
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
