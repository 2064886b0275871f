package world

import (
	"lintel/internal/geom"
	"lintel/internal/text"
)

const (
	// StandInSide is the side of an NPC whose image has not come, or never will.
	StandInSide = 2 * geom.TileSize
	// MaxSizes is how many images are measured. Any more keep the size of a stand-in.
	MaxSizes = 20_000
)

// sizeOf is shared by all NPCs with an image, and changes when that has been measured.
func (w *World) sizeOf(image text.Name) *geom.Offset {
	size := w.sizes[image.Key()]
	if size != nil {
		return size
	}
	size = &geom.Offset{X: StandInSide, Y: StandInSide}
	if image != "" && image != CharacterImage && len(w.sizes) < MaxSizes {
		w.sizes[image.Key()] = size
		w.unmeasured = append(w.unmeasured, image)
	}
	return size
}

// Unmeasured returns the images that NPCs have newly been given.
func (w *World) Unmeasured() []text.Name {
	names := w.unmeasured
	w.unmeasured = nil
	return names
}

// SetSize records an image's size.
func (w *World) SetSize(image text.Name, size geom.Offset) { *w.sizeOf(image) = size }
