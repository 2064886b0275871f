// Package links knows what a level link is, where it leads, and when the player touches it.
package links

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
)

const (
	// MaxLength is the longest text of one link.
	MaxLength = 1024
	// MaxPerLevel is the most links that one level may have.
	MaxPerLevel = 20_000

	numberFields = 6
	// maxRectNumber bounds a rectangle's numbers, so that arithmetic on them cannot overflow.
	maxRectNumber = 1 << 20
)

// Link is a rectangle in a level that takes the player somewhere else.
type Link struct {
	// Raw is the link's text, with single spaces between its fields: level x y width height destx desty.
	Raw   string
	Level text.Name
	Rect  geom.Rect
	X, Y  Coord
}

// Parse reads one link. A link whose destination cannot be computed still parses, so that it
// can be shown: see Fault.
func Parse(line string) (*Link, error) {
	if len(line) > MaxLength {
		return nil, fmt.Errorf("it is longer than %d bytes", MaxLength)
	}
	fields := text.Fields(line)
	if len(fields) <= numberFields {
		return nil, fmt.Errorf("it has %d of the 7 fields: level x y width height destx desty", len(fields))
	}
	name := fields[:len(fields)-numberFields]
	numbers := fields[len(fields)-numberFields:]
	var rect [4]int
	for i, part := range [...]string{"x", "y", "width", "height"} {
		value, err := strconv.ParseFloat(numbers[i], 64)
		if err != nil || math.IsNaN(value) {
			return nil, fmt.Errorf("its %s is %q, not a number", part, text.Decode(numbers[i]))
		}
		rect[i] = int(min(max(value, -maxRectNumber), maxRectNumber)) // A fraction is accepted because old files write 31.0.
	}
	return &Link{
		Raw:   strings.Join(fields, " "),
		Level: text.Name(strings.Join(name, " ")),
		Rect:  geom.Rect{X: rect[0], Y: rect[1], W: rect[2], H: rect[3]},
		X:     parseCoord(numbers[4], playerX),
		Y:     parseCoord(numbers[5], playerY),
	}, nil
}

// ParseAll reads one link from each line of s. It returns the good links even when there are bad ones.
func ParseAll(s string) ([]*Link, error) {
	var parsed []*Link
	var faults []error
	for lines := text.NewLines(s); lines.Next(); {
		if text.Trim(lines.Text) == "" {
			continue
		}
		link, err := Parse(lines.Text)
		if err != nil {
			faults = append(faults, fmt.Errorf("link %.80q: %w", text.Decode(lines.Text), err))
			continue
		}
		parsed = append(parsed, link)
	}
	return parsed, errors.Join(faults...)
}

// Fault returns the reason why the arrival can never be computed, or nil. A link with a fault never fires.
func (l *Link) Fault() error {
	if l.X.fault != nil {
		return l.X.fault
	}
	return l.Y.fault
}

// Arrival returns where the link puts a player who touches it while standing at from, in the link's own level.
func (l *Link) Arrival(from geom.Point) (geom.Point, error) {
	x, err := l.X.at(from)
	if err != nil {
		return geom.Point{}, err
	}
	y, err := l.Y.at(from)
	return geom.Point{X: x, Y: y}.Clamp(), err
}

// Sides returns the sides of the board along which the link is an edge link: none, one, or two at a corner.
func (l *Link) Sides() geom.DirSet {
	const last = geom.LevelTiles - 1
	var sides geom.DirSet
	for side, along := range [...]bool{
		geom.Up:    l.Rect.H == 1 && l.Rect.Y == 0,
		geom.Left:  l.Rect.W == 1 && l.Rect.X == 0,
		geom.Down:  l.Rect.H == 1 && l.Rect.Y == last,
		geom.Right: l.Rect.W == 1 && l.Rect.X == last,
	} {
		if along {
			sides |= geom.SetOf(geom.Dir(side))
		}
	}
	return sides
}

// UsesPlayer reports whether the arrival depends on where the player stands.
func (l *Link) UsesPlayer() bool { return l.X.usesPlayer || l.Y.usesPlayer }

// Kind is a class of link. The overlay gives each kind its own colour.
type Kind uint8

// The kinds of link.
const (
	Fixed Kind = iota
	Relative
	Edge
)

// Kind returns the first of Edge, Relative and Fixed that applies.
func (l *Link) Kind() Kind {
	switch {
	case l.Sides() != 0:
		return Edge
	case l.UsesPlayer():
		return Relative
	default:
		return Fixed
	}
}

func (k Kind) String() string { return [...]string{"fixed", "relative", "edge"}[k] }
