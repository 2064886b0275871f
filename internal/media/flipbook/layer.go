package flipbook

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"io"
	"slices"
	"time"
)

// The limits, which are checked before any frame is decoded.
const (
	// MaxSide is the most pixels that an image may have on a side.
	MaxSide = 4096
	// MaxFrames is the most frames in a file.
	MaxFrames = 1000
	// MaxBytes is the most memory that a file's frames may take together. It equals the largest still image.
	MaxBytes = MaxSide * MaxSide * pixelBytes

	pixelBytes = 4
)

// CheckSize returns an error for an image that is empty, or has a side over MaxSide.
func CheckSize(width, height int) error {
	if min(width, height) < 1 || max(width, height) > MaxSide {
		return fmt.Errorf("it is %d×%d px, and a side may be from 1 to %d", width, height, MaxSide)
	}
	return nil
}

// layer is one of a file's pictures, still encoded, and how it changes the canvas.
type layer struct {
	// pieces, joined together, make a file that holds just this picture. The picture is no larger than the canvas.
	pieces [][]byte
	// wipe is the area that is made transparent first. The picture is then drawn, moved by at and cut to clip.
	wipe image.Rectangle
	at   image.Point
	clip image.Rectangle
	// delay is how long the result is shown. If it is 0, the next layer is part of the same frame.
	delay time.Duration
	// undo is set if the canvas goes back to its earlier state after this layer has been shown.
	undo bool
}

// stack collects the layers of a file, within the limits.
type stack struct {
	bounds image.Rectangle
	layers []layer
}

func newStack(width, height int) (stack, error) {
	return stack{bounds: image.Rect(0, 0, width, height)}, CheckSize(width, height)
}

func (s *stack) push(l layer) error {
	if len(s.layers) == MaxFrames {
		return fmt.Errorf("it has more than %d frames", MaxFrames)
	}
	size := s.bounds.Size()
	if (len(s.layers)+1)*size.X*size.Y*pixelBytes > MaxBytes {
		return fmt.Errorf("its frames of %d×%d px come to more than %d MiB", size.X, size.Y, MaxBytes>>20)
	}
	s.layers = append(s.layers, l)
	return nil
}

// flatten draws the layers in turn to make the frames. As in a browser, a damaged layer ends the animation early. It is
// an error only if no frame comes before it.
func (s *stack) flatten(decode func(io.Reader) (image.Image, error)) (*Book, error) {
	if len(s.layers) == 0 {
		return nil, errors.New("it has no whole frame")
	}
	book := &Book{}
	canvas := image.NewNRGBA(s.bounds)
	for i, l := range s.layers {
		picture, err := decode(bytes.NewReader(slices.Concat(l.pieces...)))
		if err != nil {
			if len(book.frames) == 0 {
				return nil, err
			}
			break
		}
		draw.Draw(canvas, l.wipe, image.Transparent, image.Point{}, draw.Src)
		drawn := canvas
		if l.undo {
			drawn = clone(canvas)
		}
		box := picture.Bounds().Add(l.at).Intersect(l.clip)
		draw.Draw(drawn, box, picture, box.Min.Sub(l.at), draw.Over)
		if l.delay > 0 || i == len(s.layers)-1 {
			book.add(drawn, l.delay)
		}
	}
	return book, nil
}
