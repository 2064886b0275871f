package gs1

import (
	"slices"
	"strings"
)

// Flag is the state of a flag. The zero Flag is not set.
type Flag struct {
	Text string
	Set  bool
}

// IsOwn reports whether a name belongs to one NPC.
func IsOwn(name string) bool {
	return strings.HasPrefix(name, "this.") || strings.HasPrefix(name, "thiso.")
}

// IsKeptByHost reports whether the host keeps a flag. The host keeps every flag but the NPC's own and the level's.
func IsKeptByHost(name string) bool { return !IsOwn(name) && !strings.HasPrefix(name, "local.") }

// flag reads a flag for the script.
func (t *Thread) flag(name string) (string, bool) {
	t.own.FlagRead(name)
	flag := t.peekFlag(name)
	return flag.Text, flag.Set
}

func (t *Thread) peekFlag(name string) Flag {
	if IsKeptByHost(name) {
		value, set := t.own.Flag(name)
		return Flag{value, set}
	}
	c := t.read(name)
	return Flag{c.text, c.set}
}

func (t *Thread) setFlag(name, value string, set bool) Value {
	t.checkLength(len(value))
	before := t.peekFlag(name)
	if IsKeptByHost(name) {
		t.own.SetFlag(name, value, set)
	} else {
		t.setText(name, Flag{value, set})
	}
	if after := t.peekFlag(name); after != before && !IsOwn(name) {
		t.own.FlagChanged(name, before, after)
		t.noteOwnChange(name, before)
	}
	return Value{}
}

// SetFlag sets a flag, as the command set does.
func (a Args) SetFlag(name string) { a.thread.setFlag(name, "", true) }

// noteOwnChange remembers a flag's old state, if the run has changed it after passing a statement that reads it.
func (t *Thread) noteOwnChange(name string, before Flag) {
	const most = 64
	if _, known := t.changedLate[name]; known || len(t.changedLate) == most {
		return
	}
	here := t.next
	if len(t.frames) > 0 {
		here = t.frames[0].back - 1
	}
	t.spend(len(t.reads.prefixes))
	if first, reads := t.reads.first(name); reads && first < here {
		if t.changedLate == nil {
			t.changedLate = map[string]Flag{}
		}
		t.changedLate[strings.Clone(name)] = before
	}
}

// IsOutdated reports whether the run has changed a flag that an earlier part of its script reads.
func (t *Thread) IsOutdated() bool {
	for name, before := range t.changedLate {
		if t.peekFlag(name) != before {
			return true
		}
	}
	return false
}

// maxPrefixes is how many prefixes of computed names are kept for a script. A script with more counts as reading every
// flag.
const maxPrefixes = 32

// flagReads is the flags that a script may read.
type flagReads struct {
	// names has the first instruction that reads each flag. prefixes has the same for computed names, by the constant text
	// that they start with.
	names, prefixes map[string]int
	// numbered has the script's own flags whose names are numbers.
	numbered map[string]bool
}

func (r flagReads) first(name string) (at int, reads bool) {
	at, reads = r.names[name]
	for prefix, other := range r.prefixes {
		if strings.HasPrefix(name, prefix) && (!reads || other < at) {
			at = other
			reads = true
		}
	}
	return at, reads
}

// Reads picks from a sorted list the flags that the script may read. Of the flags that match one computed name, it
// takes only the first 64.
func (p *Program) Reads(sorted []string) (read []string) {
	const enough = 64
	if len(sorted) < len(p.reads.names) {
		for _, name := range sorted {
			if _, found := p.reads.names[name]; found {
				read = append(read, name)
			}
		}
	} else {
		for name := range p.reads.names {
			if _, found := slices.BinarySearch(sorted, name); found {
				read = append(read, name)
			}
		}
	}
	for prefix := range p.reads.prefixes {
		first, _ := slices.BinarySearch(sorted, prefix)
		for _, name := range sorted[first:min(first+enough, len(sorted))] {
			if strings.HasPrefix(name, prefix) {
				read = append(read, name)
			}
		}
	}
	slices.Sort(read)
	return read
}

// noteRead lists a name that the next instruction may read as a flag. If isPrefix is set, it may read any flag whose
// name starts so.
func (c *compiler) noteRead(name Template, isPrefix bool) {
	start := name.Tail
	if len(name.Codes) > 0 {
		start = name.Codes[0].Before
		isPrefix = true
	}
	list := c.program.reads.names
	if isPrefix {
		list = c.program.reads.prefixes
	}
	if isPrefix && len(list) >= maxPrefixes {
		start = ""
	}
	switch _, known := list[start]; {
	case IsOwn(start):
	case c.inFunction: // The function may be called from anywhere.
		list[start] = -1
	case !known:
		list[start] = len(c.program.code)
	}
}
