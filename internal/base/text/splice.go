package text

import (
	"slices"
	"strings"
)

// Span is a run of a file's bytes.
type Span struct{ At, Length int }

// End is the offset of the first byte after it.
func (s Span) End() int { return s.At + s.Length }

// In is its bytes.
func (s Span) In(data string) string { return data[s.At:s.End()] }

// Splice puts some bytes in place of others.
type Splice struct {
	Span
	With string
}

// Spliced makes the splices, and leaves every other byte as it is. Of two that overlap, it makes the first.
func Spliced(data string, splices ...Splice) string {
	var out strings.Builder
	done := 0
	for _, s := range slices.SortedStableFunc(slices.Values(splices), func(a, b Splice) int { return a.At - b.At }) {
		if s.At >= done {
			out.WriteString(data[done:s.At])
			out.WriteString(s.With)
			done = s.End()
		}
	}
	out.WriteString(data[done:])
	return out.String()
}
