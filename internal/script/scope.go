package script

import "strings"

const (
	// MaxArray is the most elements in an array.
	MaxArray = 100_000
	// MaxText is the most bytes in a text.
	MaxText = 32 << 10
	// MaxBytes is the most that the variables of all scripts may hold.
	MaxBytes = 32 << 20

	// cellBytes is what a variable counts towards MaxBytes, besides its name and contents.
	cellBytes = 128
)

// Scope is a set of variables. The zero Scope is empty.
type Scope struct {
	cells map[string]*cell
	// tokens is what tokenize last made, which takes up tokenBytes.
	tokens     []string
	tokenBytes int
	// skips is the words that the scope's own script has used to no effect.
	skips map[string]Skip
}

// cell is a variable. One name has a number and a text, which are independent of each other.
type cell struct {
	number float64
	array  []float64
	text   string
	set    bool
}

// IsEmpty reports whether the scope has no variables.
func (s *Scope) IsEmpty() bool { return len(s.cells) == 0 }

// Release empties a scope, and gives its memory back to the other scripts.
func (m *Machine) Release(s *Scope) {
	for name, c := range s.cells {
		m.bytes -= cellBytes + len(name) + len(c.text) + 8*len(c.array)
	}
	m.bytes -= s.tokenBytes
	*s = Scope{}
}

// locate finds the scope of a name. Within a with block, "thiso." reaches the script's own NPC.
func (t *Thread) locate(name string) (*Scope, string) {
	if rest, ok := strings.CutPrefix(name, "this."); ok {
		return t.host().This(), rest
	}
	if rest, ok := strings.CutPrefix(name, "thiso."); ok {
		return t.own.This(), rest
	}
	return &t.machine.Level, name
}

func (t *Thread) read(name string) cell {
	scope, name := t.locate(name)
	if c := scope.cells[name]; c != nil {
		return *c
	}
	return cell{}
}

func (t *Thread) write(name string) *cell {
	scope, name := t.locate(name)
	c := scope.cells[name]
	if c == nil {
		t.grow(cellBytes + len(name))
		if scope.cells == nil {
			scope.cells = map[string]*cell{}
		}
		c = &cell{}
		scope.cells[strings.Clone(name)] = c
	}
	return c
}

func (t *Thread) grow(bytes int) {
	if t.machine.bytes+bytes > MaxBytes {
		t.fail("the scripts' variables would hold more than %d MiB", MaxBytes>>20)
	}
	t.machine.bytes += bytes
}

func (t *Thread) setArray(c *cell, array []float64) {
	t.grow(8 * (len(array) - len(c.array)))
	c.array = array
}

func (t *Thread) setTokens(tokens []string, textBytes int) {
	const headerBytes = 16
	scope := t.own.This()
	bytes := textBytes + headerBytes*cap(tokens)
	t.grow(bytes - scope.tokenBytes)
	scope.tokens = tokens
	scope.tokenBytes = bytes
}

func (t *Thread) checkLength(bytes int) {
	if bytes > MaxText {
		t.fail("a text would be longer than %d KiB", MaxText>>10)
	}
}

// isHosts reports whether the host keeps a flag. It keeps all but the NPC's own and the level's.
func (t *Thread) isHosts(name string) bool {
	scope, _ := t.locate(name)
	return scope == &t.machine.Level && !strings.HasPrefix(name, "local.")
}

// flag is a flag's text, and whether it is set.
func (t *Thread) flag(name string) (string, bool) {
	if t.isHosts(name) {
		return t.own.Flag(name)
	}
	c := t.read(name)
	return c.text, c.set
}

func (t *Thread) setFlag(name, value string, set bool) Value {
	t.checkLength(len(value))
	if t.isHosts(name) {
		t.own.SetFlag(name, value, set)
		return Value{}
	}
	c := t.write(name)
	t.grow(len(value) - len(c.text))
	c.text = strings.Clone(value) // A part of a text would keep all of it alive.
	c.set = set
	return Value{}
}
