package world

import (
	"lintel/internal/base/geom"
	"lintel/internal/base/text"
)

const (
	// StandInSide is the side of an NPC whose image has not come, or never will.
	StandInSide = 2 * geom.TileSize
	// MaxSizes is how many images are measured. Any more keep the size of a stand-in.
	MaxSizes = 20_000
)

// outline is what the game knows of an image. All NPCs with that image share it.
type outline struct {
	size     geom.Offset
	mask     geom.Mask
	measured bool
}

// outlineOf returns an image's outline. The first call starts measuring the image; until that ends, the outline is a
// stand-in's.
func (w *World) outlineOf(image text.Name) *outline {
	o := w.outlines[image.Key()]
	if o != nil {
		return o
	}
	o = &outline{size: geom.Offset{X: StandInSide, Y: StandInSide}}
	if image != "" && image != CharacterImage && len(w.outlines) < MaxSizes {
		w.outlines[image.Key()] = o
		w.unmeasured = append(w.unmeasured, image)
	}
	return o
}

// MeasuredSize is an image's size, or zero if that is not known yet.
func (w *World) MeasuredSize(image text.Name) geom.Offset {
	if o := w.outlineOf(image); o.measured {
		return o.size
	}
	return geom.Offset{}
}

// PresentSize returns the size that an NPC with an image has now. Unlike MeasuredSize, it starts no measuring.
func (w *World) PresentSize(image text.Name) geom.Offset {
	if o := w.outlines[image.Key()]; o != nil {
		return o.size
	}
	return geom.Offset{X: StandInSide, Y: StandInSide}
}

// Unmeasured returns the images that have been asked about since the last call.
func (w *World) Unmeasured() []text.Name {
	names := w.unmeasured
	w.unmeasured = nil
	return names
}

// SetOutline records an image's size, and which of its pixels are opaque.
func (w *World) SetOutline(image text.Name, size geom.Offset, mask geom.Mask) {
	o := w.outlineOf(image)
	w.bytes += len(mask.Bits) - len(o.mask.Bits)
	*o = outline{size: size, mask: mask, measured: true}
}
