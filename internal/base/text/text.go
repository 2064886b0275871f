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

// Decode reads Windows-1252 bytes.
func Decode(raw string) string {
	decoded, _ := charmap.Windows1252.NewDecoder().String(raw) // Every byte decodes.
	return decoded
}

// Encode writes one line of Windows-1252. Characters that it lacks become question marks,
// and control characters become spaces, since a line break would end a packet.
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

// Line turns control characters into spaces, so that s cannot steer a terminal or break a line.
func Line(s string) string {
	return strings.Map(func(r rune) rune {
		if steers(r) {
			return ' '
		}
		return r
	}, s)
}

// steers reports whether r is a control character, ends a line, or changes the direction of the text round it.
func steers(r rune) bool {
	return unicode.IsControl(r) || r > unicode.MaxLatin1 && unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}

// EscapeJSON escapes what encoding/json leaves raw though it can steer a terminal. The value stays the same.
func EscapeJSON(compact []byte) []byte {
	escaped := make([]byte, 0, len(compact))
	for _, r := range string(compact) {
		if steers(r) {
			escaped = fmt.Appendf(escaped, `\u%04x`, r)
		} else {
			escaped = utf8.AppendRune(escaped, r)
		}
	}
	return escaped
}

// DecodePath is a path on disk as UTF-8. A name in it that is not UTF-8 already is read as Windows-1252.
func DecodePath(path string) string {
	names := strings.Split(path, "/")
	for i, name := range names {
		if !utf8.ValidString(name) {
			names[i] = Decode(name)
		}
	}
	return strings.Join(names, "/")
}

// ShowPath is a path on disk, or a link that names a file, as one line that is safe to print.
func ShowPath(path string) string { return Line(DecodePath(path)) }

// Show is raw bytes as one line that is safe to print.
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

// Number reads a field within bounds, and junk as 0.
func Number(field string, lowest, highest float64) float64 {
	value, err := strconv.ParseFloat(field, 64)
	if err != nil || math.IsNaN(value) {
		return 0
	}
	return min(max(value, lowest), highest)
}

// Count writes a number of things, such as "1 level" or "3 levels".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}
