package text

import (
	"slices"
	"strings"
)

// Span is a run of a file's bytes.
type Span struct{ At, Length int }

// End returns the offset of the first byte after the span.
func (s Span) End() int { return s.At + s.Length }

// In returns the span's bytes in data.
func (s Span) In(data string) string { return data[s.At:s.End()] }

// Splice is an edit that replaces the bytes of a span.
type Splice struct {
	Span
	With string
}

// Spliced returns data with the splices applied, and every other byte unchanged. If two splices overlap, only the one
// that starts first is applied.
func Spliced(data string, splices ...Splice) string {
	if len(splices) == 0 {
		return data
	}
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
