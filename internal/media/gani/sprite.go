package gani

import (
	"image"
	"image/color"
	"slices"
	"strconv"
	"strings"

	"lintel/internal/base/geom"
)

type spriteID int

func parseSpriteID(field string) (spriteID, bool) {
	// Junk is refused before Atoi sees it, because Atoi allocates its error and a parameter is parsed on every draw.
	const maxDigits = 9
	digits := strings.TrimPrefix(field, "-")
	if digits == "" || len(digits) > maxDigits || strings.Trim(digits, "0123456789") != "" {
		return 0, false
	}
	id, err := strconv.Atoi(field)
	return spriteID(id), err == nil
}

type sprite struct {
	image       reference
	rect        image.Rectangle
	tint        color.NRGBA
	zoom        float64
	effects     Effects
	under, over []attachment
	// partCount counts the sprite and everything that is attached to it.
	partCount int
}

type attachment struct {
	sprite *sprite
	at     geom.Offset
}

// spriteTable collects sprites, which a gani may mention before it defines them.
type spriteTable struct {
	byID    map[spriteID]*sprite
	inOrder []*sprite
}

func (t *spriteTable) get(id spriteID) *sprite {
	s := t.byID[id]
	if s == nil {
		white := color.NRGBA{R: 0xFF, G: 0xFF, B: 0xFF, A: 0xFF}
		s = &sprite{tint: white, zoom: 1, effects: Effects{StretchX: 1, StretchY: 1}}
		t.byID[id] = s
		t.inOrder = append(t.inOrder, s)
	}
	return s
}

// countParts sets each sprite's partCount, and drops the attachments that would close a cycle.
func (t *spriteTable) countParts() error {
	for _, s := range t.inOrder {
		if s.countParts() > MaxParts {
			return tooBig(MaxParts, "parts attached to a sprite")
		}
	}
	return nil
}

func (s *sprite) countParts() int {
	const beingCounted = -1
	if s.partCount != 0 {
		return s.partCount
	}
	s.partCount = beingCounted
	total := 1
	for _, attached := range []*[]attachment{&s.under, &s.over} {
		*attached = slices.DeleteFunc(*attached, func(a attachment) bool { return a.sprite.partCount == beingCounted })
		for _, child := range *attached {
			total = min(total+child.sprite.countParts(), MaxParts+1)
		}
	}
	s.partCount = total
	return total
}
