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

// NewLines returns a reader that stands before the first line of data, past any byte order mark.
func NewLines(data string) *Lines {
	return &Lines{data: data, next: len(data) - len(TrimBOM(data))}
}

// TrimBOM drops the UTF-8 byte order mark that Windows editors write.
func TrimBOM(data string) string { return strings.TrimPrefix(data, "\xef\xbb\xbf") }

// IsWide reports whether a text has a zero byte near its start, as UTF-16 does. No server reads such a file.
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

// NextOffset returns the offset of the next line, or the file's length after the last line.
func (l *Lines) NextOffset() int { return min(l.next, len(l.data)) }

// Span returns where the current line is written, without its line break.
func (l *Lines) Span() Span { return Span{l.Offset, len(l.Text)} }

// Whole returns where the current line is written, with its line break.
func (l *Lines) Whole() Span { return Span{l.Offset, l.NextOffset() - l.Offset} }

// Keyword splits the current line into its first word, in upper case, and the rest.
func (l *Lines) Keyword() (keyword, rest string) {
	keyword, rest = CutField(l.Text)
	return strings.ToUpper(keyword), rest
}

// Block reads past the next line that holds only the word end, and returns the lines before it. If the file ends first,
// Block returns all the remaining lines, and ok is false.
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

// BlockAt reads as Block does, and also returns where the block's lines are written, with their line breaks.
func (l *Lines) BlockAt(end string) (block string, written Span, ok bool) {
	written.At = l.NextOffset()
	block, ok = l.Block(end)
	written.Length = l.NextOffset() - written.At
	if ok {
		written.Length = l.Offset - written.At
	}
	return block, written, ok
}
