package gani

import (
	"cmp"
	"strconv"
	"strings"

	"lintel/internal/base/text"
)

// Look is what a figure wears and holds. Where a field is empty, the gani's default is used, except for Attrs.
type Look struct {
	Head, Body, Sword, Shield, Horse text.Name
	// Attrs[0] is ATTR1.
	Attrs [30]string
	// Params[0] is PARAM1.
	Params []string
}

// Source says where the name of a part's image came from.
type Source uint8

// The sources. Only a Body is recoloured.
const (
	Sprites Source = iota
	Body
	Head
	Sword
	Shield
	Horse
	Attr
	Param
	File
)

// String returns the source's keyword in a gani.
func (s Source) String() string {
	return [...]string{"SPRITES", "BODY", "HEAD", "SWORD", "SHIELD", "HORSE", "ATTR", "PARAM", "FILE"}[min(s, File)]
}

// SplitParams splits a gani prop, name,param1,param2. A parameter in double quotes may hold commas.
func SplitParams(prop string) (name string, params []string) {
	name, rest, more := strings.Cut(prop, ",")
	for more {
		var param string
		param, rest, more = cutParam(rest)
		params = append(params, param)
	}
	return text.Trim(name), params
}

func cutParam(list string) (param, rest string, more bool) {
	if quoted, ok := strings.CutPrefix(list, `"`); ok {
		for i := 0; i < len(quoted); i++ {
			switch {
			case strings.HasPrefix(quoted[i:], `""`):
				i++
			case quoted[i] == '"':
				_, rest, more = strings.Cut(quoted[i:], ",")
				return strings.ReplaceAll(quoted[:i], `""`, `"`), rest, more
			}
		}
	}
	return strings.Cut(list, ",")
}

// slot names a field of a Look. number counts from 1 for an Attr or a Param, and is 0 for other sources.
type slot struct {
	source Source
	number int
}

// reference names a file, either outright or by the slot that holds its name.
type reference struct {
	slot
	file text.Name
}

func parseReference(word string) reference {
	upper := strings.ToUpper(word)
	for source := range File {
		suffix, ok := strings.CutPrefix(upper, source.String())
		if !ok {
			continue
		}
		numbered := source == Attr || source == Param
		if !numbered && suffix == "" {
			return reference{slot: slot{source: source}}
		}
		if number, err := strconv.Atoi(suffix); numbered && err == nil && number > 0 {
			return reference{slot: slot{source, number}}
		}
	}
	return reference{slot: slot{source: File}, file: text.Name(word)}
}

func (a *Animation) resolve(ref reference, look *Look) text.Name {
	if ref.source == File {
		return ref.file
	}
	return text.Name(a.value(ref.slot, look))
}

func (a *Animation) value(s slot, look *Look) string {
	if own := text.Trim(look.value(s)); own != "" {
		return own
	}
	if s.source == Attr {
		// DEFAULTATTR is ignored. Nearly every gani names a hat there, which is only what its author tested it with.
		return ""
	}
	return cmp.Or(a.defaults[s], s.source.stockImage())
}

func (l *Look) value(s slot) string {
	if l == nil {
		return ""
	}
	switch s.source {
	case Body:
		return string(l.Body)
	case Head:
		return string(l.Head)
	case Sword:
		return string(l.Sword)
	case Shield:
		return string(l.Shield)
	case Horse:
		return string(l.Horse)
	case Attr:
		return nth(l.Attrs[:], s.number)
	case Param:
		return nth(l.Params, s.number)
	default:
		return ""
	}
}

func nth(values []string, number int) string {
	if number > len(values) {
		return ""
	}
	return values[number-1]
}

// stockImage returns the image to use when neither the look nor the gani names one.
func (s Source) stockImage() string {
	switch s {
	case Sprites:
		return "sprites.png"
	case Body:
		return "body.png"
	case Head:
		return "head0.png"
	default:
		return ""
	}
}
