package text

import "strings"

// Lines reads a text file a line at a time, whichever system saved it.
type Lines struct {
	data string
	next int

	// Number is the current line's number, from 1, and Offset is where it starts in the file.
	Number, Offset int
	// Text is the current line without its line break.
	Text string
}

// NewLines starts before the first line of data, past any byte order mark.
func NewLines(data string) *Lines {
	return &Lines{data: data, next: len(data) - len(TrimBOM(data))}
}

// TrimBOM drops the UTF-8 byte order mark that Windows editors write.
func TrimBOM(data string) string { return strings.TrimPrefix(data, "\xef\xbb\xbf") }

// IsWide reports whether a text has a zero byte within its first lines, as one in UTF-16 has. No server reads that.
func IsWide(data string) bool {
	const enough = 1024
	return strings.Contains(data[:min(len(data), enough)], "\x00")
}

// HasBareReturn reports whether a carriage return with no line feed stands between two pieces of text.
func HasBareReturn(data string) bool {
	for line := range strings.Lines(data) {
		if strings.Contains(Trim(line), "\r") {
			return true
		}
	}
	return false
}

// WithLineFeeds puts a line feed in place of each bare carriage return. Every other byte keeps its offset.
func WithLineFeeds(data string) string {
	var out strings.Builder
	for line := range strings.Lines(data) {
		body := strings.TrimRight(line, "\r\n")
		out.WriteString(strings.ReplaceAll(body, "\r", "\n"))
		out.WriteString(line[len(body):])
	}
	return out.String()
}

// Next moves to the next line and reports whether there is one.
func (l *Lines) Next() bool {
	if l.next >= len(l.data) {
		return false
	}
	line, _, _ := strings.Cut(l.data[l.next:], "\n")
	l.Number++
	l.Offset = l.next
	l.Text = strings.TrimRight(line, "\r")
	l.next += len(line) + 1
	return true
}

// NextOffset is where the next line starts, or the end of the file.
func (l *Lines) NextOffset() int { return min(l.next, len(l.data)) }

// Span is where the current line is, without its line break.
func (l *Lines) Span() Span { return Span{l.Offset, len(l.Text)} }

// Whole is the same with its line break.
func (l *Lines) Whole() Span { return Span{l.Offset, l.NextOffset() - l.Offset} }

// Keyword splits the current line into its first word, in upper case, and the rest.
func (l *Lines) Keyword() (keyword, rest string) {
	keyword, rest = CutField(l.Text)
	return strings.ToUpper(keyword), rest
}

// Block returns the lines up to the one that holds only end. If the file ends first, it returns them all,
// and ok is false.
func (l *Lines) Block(end string) (block string, ok bool) {
	var lines []string
	for l.Next() {
		if strings.EqualFold(Trim(l.Text), end) {
			return strings.Join(lines, "\n"), true
		}
		lines = append(lines, l.Text)
	}
	return strings.Join(lines, "\n"), false
}

// BlockAt is Block, and also returns where those lines are written, with their line breaks.
func (l *Lines) BlockAt(end string) (block string, written Span, ok bool) {
	written.At = l.NextOffset()
	block, ok = l.Block(end)
	written.Length = l.NextOffset() - written.At
	if ok {
		written.Length = l.Offset - written.At
	}
	return block, written, ok
}
