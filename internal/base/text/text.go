// Package text converts between the bytes that servers and level files hold and text for people.
package text

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// Decode converts Windows-1252 bytes to UTF-8.
func Decode(raw string) string {
	decoded, _ := charmap.Windows1252.NewDecoder().String(raw) // Every byte decodes.
	return decoded
}

// Encode converts a string to one line of Windows-1252. Characters that the encoding lacks become question marks, and
// control characters become spaces, since a line break would end a packet.
func Encode(s string) string {
	raw := make([]byte, 0, len(s))
	for _, r := range Line(s) {
		b, ok := charmap.Windows1252.EncodeRune(r)
		if !ok {
			b = '?'
		}
		raw = append(raw, b)
	}
	return string(raw)
}

// Line turns control characters into spaces, so that s cannot send commands to a terminal or break a line.
func Line(s string) string {
	return strings.Map(func(r rune) rune {
		if isControl(r) {
			return ' '
		}
		return r
	}, s)
}

// isControl reports whether r is a control character, ends a line, or changes the direction of the text round it.
func isControl(r rune) bool {
	return unicode.IsControl(r) || r > unicode.MaxLatin1 && unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}

// EscapeJSON escapes the control characters that encoding/json leaves raw, since a terminal would act on them. The
// JSON's value stays the same.
func EscapeJSON(compact []byte) []byte {
	escaped := make([]byte, 0, len(compact))
	for _, r := range string(compact) {
		if isControl(r) {
			escaped = fmt.Appendf(escaped, `\u%04x`, r)
		} else {
			escaped = utf8.AppendRune(escaped, r)
		}
	}
	return escaped
}

// DecodePath returns a path on disk as UTF-8. Each part of the path that is not valid UTF-8 is read as Windows-1252.
func DecodePath(path string) string {
	names := strings.Split(path, "/")
	for i, name := range names {
		if !utf8.ValidString(name) {
			names[i] = Decode(name)
		}
	}
	return strings.Join(names, "/")
}

// ShowPath returns a path on disk, or a link that names a file, as one line that is safe to print.
func ShowPath(path string) string { return Line(DecodePath(path)) }

// Show returns Windows-1252 bytes as one line that is safe to print.
func Show(raw string) string { return Line(Decode(raw)) }

// Fields splits raw bytes at ASCII white space. Unlike strings.Fields, it does not read them as UTF-8.
func Fields(raw string) []string {
	fields := make([]string, 0, 8)
	for {
		var field string
		field, raw = CutField(raw)
		if field == "" {
			return fields
		}
		fields = append(fields, field)
	}
}

// CutField returns the first of raw's fields, and what follows it.
func CutField(raw string) (field, rest string) {
	start := 0
	for start < len(raw) && isSpace(raw[start]) {
		start++
	}
	end := start
	for end < len(raw) && !isSpace(raw[end]) {
		end++
	}
	return raw[start:end], raw[end:]
}

// Trim drops ASCII white space from both ends.
func Trim(raw string) string { return strings.Trim(raw, " \t\r\n") }

func isSpace(b byte) bool { return b <= ' ' && (b == ' ' || b == '\t' || b == '\r' || b == '\n') }

// Number parses a field and clamps it to the bounds. It returns 0 for a field that is not a number.
func Number(field string, lowest, highest float64) float64 {
	value, err := strconv.ParseFloat(field, 64)
	if err != nil || math.IsNaN(value) {
		return 0
	}
	return min(max(value, lowest), highest)
}

// Count formats a number of things, such as "1 level" or "3 levels".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}
