package gs1

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Binding is a variable, and what it holds.
type Binding struct {
	Name string
	// Value is the variable's array, text or number, as a script would write it. A long value is cut short.
	Value string
}

// Bindings lists the first few of the scope's variables in order of name, and says how many there are in all.
func (s *Scope) Bindings(most int) (listed []Binding, count int) {
	var names []string
	for name := range s.cells { // A script may have a hundred thousand, so they are not all sorted.
		if i, _ := slices.BinarySearch(names, name); i < most {
			names = slices.Insert(names[:min(len(names), most-1)], i, name)
		}
	}
	for _, name := range names {
		listed = append(listed, Binding{name, s.cells[name].String()})
	}
	return listed, len(s.cells)
}

// Binding returns one variable, if the scope has it.
func (s *Scope) Binding(name string) (Binding, bool) {
	c := s.cells[name]
	if c == nil {
		return Binding{}, false
	}
	return Binding{name, c.String()}, true
}

// FlagBinding returns the Binding of a flag that is set.
func FlagBinding(name, value string) Binding {
	return Binding{name, (&cell{text: value, set: true}).String()}
}

func (c *cell) String() string {
	const mostItems, mostBytes = 12, 80
	number := func(n float64) string { return strconv.FormatFloat(n, 'g', 6, 64) }
	switch {
	case c.array != nil:
		var items []string
		for _, n := range c.array[:min(len(c.array), mostItems)] {
			items = append(items, number(n))
		}
		if len(c.array) > mostItems {
			items = append(items, fmt.Sprintf("... %d in all", len(c.array)))
		}
		return "{" + strings.Join(items, ",") + "}"
	case c.text != "":
		return `"` + c.text[:min(len(c.text), mostBytes)] + `"`
	case c.set:
		return "set"
	}
	return number(c.number)
}
