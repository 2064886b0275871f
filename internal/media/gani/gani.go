// Package gani reads and plays .gani files, which say how to put a figure together from
// pieces of several images, frame by frame.
package gani

import (
	"image"
	"image/color"
	"sort"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
)

// FrameTicks is how long a frame without a WAIT lasts.
const FrameTicks = geom.Second / 20

// directions is the number of rows in a frame.
const directions = 4

// Animation is a parsed gani. Playing does not change it, so any number of figures may share one.
type Animation struct {
	// Loop is set if the animation starts again after its last frame. Otherwise it holds that frame.
	Loop bool
	// SetBackTo names the animation that follows this one, if any.
	SetBackTo string

	sprites  map[spriteID]*sprite
	defaults map[slot]string
	frames   []frame
}

// Part is one piece of an image to draw.
type Part struct {
	Image  text.Name
	Source Source
	// Rect is where the piece lies in the image. It may reach past the image's edges.
	Rect image.Rectangle
	// At is the piece's top-left corner, from the figure's position and before any zoom.
	At geom.Offset
	// Tint multiplies the piece's colours. It is opaque white unless the gani says otherwise.
	Tint color.NRGBA
	// Zoom scales the piece about its centre. It is 1 unless the gani says otherwise.
	Zoom float64
	Effects
}

// Effects holds the rarer ways in which a gani can change how a piece is drawn.
type Effects struct {
	// StretchX and StretchY scale the piece as Zoom does, each along one axis. A negative value mirrors the piece.
	StretchX, StretchY float64
	// Rotation turns the piece anticlockwise about its centre, in radians.
	Rotation float64
	Mode     Mode
}

// Mode says how a picture is blended with what is beneath it. Scripts use the same numbers.
type Mode uint8

// The modes.
const (
	// Adding adds the picture's colour as light. If the tint is opaque, the picture is drawn normally.
	Adding Mode = iota
	Translucent
	Subtracting
)

type frame struct {
	// end is the age at which the frame ends.
	end    geom.Ticks
	rows   [directions][]placement
	sounds []reference
}

type placement struct {
	sprite spriteID
	// param, unless it is 0, is the PARAMn that holds the sprite's number.
	param int
	at    geom.Offset
}

// Length returns the time that one pass through the frames takes.
func (a *Animation) Length() geom.Ticks {
	if len(a.frames) == 0 {
		return 0
	}
	return a.frames[len(a.frames)-1].end
}

// AppendParts appends what to draw, back to front, at age ticks since the animation started.
// It appends at most MaxParts, and leaves out those that have no image. look may be nil.
func (a *Animation) AppendParts(parts []Part, age geom.Ticks, dir geom.Dir, look *Look) []Part {
	current, _ := a.frameAt(age)
	partsLeft := MaxParts
	for _, place := range current.rows[dir&3] {
		if s := a.spriteOf(place, look); s != nil && s.partCount <= partsLeft {
			partsLeft -= s.partCount
			parts = a.appendSprite(parts, s, place.at, look)
		}
	}
	return parts
}

// Sounds returns the sounds that start exactly at the given age.
func (a *Animation) Sounds(age geom.Ticks, look *Look) []text.Name {
	current, starts := a.frameAt(age)
	if !starts {
		return nil
	}
	var names []text.Name
	for _, sound := range current.sounds {
		if name := a.resolve(sound, look); name != "" {
			names = append(names, name)
		}
	}
	return names
}

// frameAt returns the frame on show at an age, and reports whether that is the frame's first tick.
func (a *Animation) frameAt(age geom.Ticks) (current frame, starts bool) {
	if len(a.frames) == 0 {
		return frame{}, false
	}
	if a.Loop && age > 0 {
		age %= a.Length()
	}
	i := sort.Search(len(a.frames)-1, func(i int) bool { return age < a.frames[i].end })
	if i == 0 {
		return a.frames[0], age == 0
	}
	return a.frames[i], age == a.frames[i-1].end
}

func (a *Animation) spriteOf(place placement, look *Look) *sprite {
	if place.param == 0 {
		return a.sprites[place.sprite]
	}
	id, ok := parseSpriteID(a.value(slot{Param, place.param}, look))
	if !ok {
		return nil
	}
	return a.sprites[id]
}

func (a *Animation) appendSprite(parts []Part, s *sprite, at geom.Offset, look *Look) []Part {
	parts = a.appendAttached(parts, s.under, at, look)
	if name := a.resolve(s.image, look); name != "" && !s.rect.Empty() {
		parts = append(parts, Part{
			Image:   name,
			Source:  s.image.source,
			Rect:    s.rect,
			At:      at,
			Tint:    s.tint,
			Zoom:    s.zoom,
			Effects: s.effects,
		})
	}
	return a.appendAttached(parts, s.over, at, look)
}

func (a *Animation) appendAttached(parts []Part, attached []attachment, at geom.Offset, look *Look) []Part {
	for _, child := range attached {
		parts = a.appendSprite(parts, child.sprite, geom.Offset{X: at.X + child.at.X, Y: at.Y + child.at.Y}, look)
	}
	return parts
}
