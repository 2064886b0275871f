// Package flipbook reads animated images, GIF and MNG, into whole frames, and times them in ticks.
package flipbook

import (
	"bytes"
	"image"
	"slices"
	"time"

	"lintel/internal/base/geom"
)

// Book holds an image's frames, which are all of one size. No frame is the same as the frame before it.
type Book struct {
	frames []*image.NRGBA
	// ends holds the time at which each frame ends.
	ends []geom.Ticks
	// length is the exact sum of the delays, so that the errors of rounding to ticks do not add up.
	length time.Duration
}

// Still returns a book of one frame.
func Still(picture *image.NRGBA) *Book {
	return &Book{frames: []*image.NRGBA{picture}, ends: []geom.Ticks{1}}
}

// At returns the frame on show at a time. A book loops for ever, and returns the same pointer for the same frame.
func (b *Book) At(now geom.Ticks) *image.NRGBA {
	within := now % b.ends[len(b.ends)-1]
	i, _ := slices.BinarySearch(b.ends, within+1)
	return b.frames[i]
}

// Bytes returns the memory that the frames take.
func (b *Book) Bytes() int { return len(b.frames) * len(b.frames[0].Pix) }

// add appends a copy of the canvas as a frame that lasts for delay, or at least one tick. If the canvas is unchanged,
// it lengthens the last frame instead.
func (b *Book) add(canvas *image.NRGBA, delay time.Duration) {
	b.length += delay
	end := geom.Ticks(b.length.Seconds()*float64(geom.Second) + 0.5)
	if last := len(b.frames) - 1; last >= 0 {
		end = max(end, b.ends[last]+1)
		if bytes.Equal(canvas.Pix, b.frames[last].Pix) {
			b.ends[last] = end
			return
		}
	}
	b.frames = append(b.frames, clone(canvas))
	b.ends = append(b.ends, max(end, 1))
}

func clone(picture *image.NRGBA) *image.NRGBA {
	return &image.NRGBA{Pix: slices.Clone(picture.Pix), Stride: picture.Stride, Rect: picture.Rect}
}
