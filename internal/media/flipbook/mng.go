package flipbook

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/png"
	"time"
)

const (
	mngSignature = "\x8aMNG\r\n\x1a\n"
	pngSignature = "\x89PNG\r\n\x1a\n"
)

// framing is MNG's framing mode. A subframe is the pictures from one FRAM chunk to the next.
type framing byte

const (
	showEach framing = 1 + iota
	showTogether
	wipeAndShowEach
	wipeAndShowTogether
)

func (f framing) wipes() bool { return f == wipeAndShowEach || f == wipeAndShowTogether }

func (f framing) together() bool { return f == showTogether || f == wipeAndShowTogether }

// subframe holds the settings that a FRAM chunk can change, either for one subframe or from then on.
type subframe struct {
	delay time.Duration
	clip  image.Rectangle
}

type mngReader struct {
	stack
	rest           []byte
	ticksPerSecond int

	framing        framing
	current, usual subframe
	// started is set once the current subframe has a picture.
	started bool
	// wipe is the area to make transparent before the next picture.
	wipe image.Rectangle
	// at and hidden are from the last DEFI chunk.
	at     image.Point
	hidden bool
	// palette and alphas are the PLTE and tRNS chunks that pictures may share.
	palette, alphas chunk
}

// IsMNG reports whether a file starts as an MNG does.
func IsMNG(data []byte) bool { return bytes.HasPrefix(data, []byte(mngSignature)) }

// DecodeMNG reads an MNG that is a series of PNGs, and refuses one that needs more, such as JPEGs or
// stored objects. The background is always transparent, since the picture stands on a level.
func DecodeMNG(data []byte) (*Book, error) {
	header, rest := cutChunk(bytes.TrimPrefix(data, []byte(mngSignature)))
	if header == nil || header.name() != "MHDR" {
		return nil, errors.New("it has no MNG header")
	}
	f := header.fields()
	width := f.number()
	height := f.number()
	s, err := newStack(width, height)
	if err != nil {
		return nil, err
	}
	r := mngReader{stack: s, rest: rest, ticksPerSecond: max(f.number(), 1), framing: showEach}
	r.usual = subframe{delay: r.duration(1), clip: s.bounds}
	r.current = r.usual
	for c := r.next(); c != nil && c.name() != "MEND"; c = r.next() {
		if err := r.read(c); err != nil {
			return nil, err
		}
	}
	return r.flatten(png.Decode)
}

func (r *mngReader) next() (c chunk) {
	c, r.rest = cutChunk(r.rest)
	return c
}

func (r *mngReader) duration(ticks int) time.Duration {
	return min(time.Duration(max(ticks, 0))*time.Second/time.Duration(r.ticksPerSecond), time.Hour)
}

func (r *mngReader) read(c chunk) error {
	switch c.name() {
	case "IHDR":
		return r.readPicture(c)
	case "FRAM":
		r.readFraming(c.fields())
	case "DEFI":
		r.readPlace(c.fields())
	case "PLTE":
		r.palette = c
	case "tRNS":
		r.alphas = c
	case "JHDR", "DHDR", "BASI", "CLON", "PAST", "SHOW", "MOVE", "MAGN":
		return fmt.Errorf("it needs MNG's %s chunk, which Lintel does not read", c.name())
	}
	return nil
}

func (r *mngReader) readPlace(f fields) {
	f.skip(2) // Skip the object's number.
	r.hidden = f.byte() != 0
	f.skip(1) // Skip the flag that says whether the object is concrete.
	r.at.X = f.number()
	r.at.Y = f.number()
}

func (r *mngReader) readFraming(f fields) {
	const fromNowOn = 2
	if mode := framing(f.byte()); mode != 0 {
		r.framing = mode
	}
	_, f, _ = bytes.Cut(f, []byte{0}) // Skip the subframe's name.
	changeDelay := f.byte()
	changeTimeout := f.byte()
	changeClip := f.byte()
	f.skip(1) // Skip the flag that says whether sync ids follow.

	lastClip := r.current.clip
	r.current = r.usual
	r.started = false
	if changeDelay != 0 {
		r.current.delay = r.duration(f.number())
	}
	if changeTimeout != 0 {
		f.skip(4)
	}
	if changeClip != 0 {
		r.current.clip = readClip(f, lastClip)
	}
	if changeDelay == fromNowOn {
		r.usual.delay = r.current.delay
	}
	if changeClip == fromNowOn {
		r.usual.clip = r.current.clip
	}
	if r.framing.wipes() { // The wipe holds even if this subframe has no picture; many files clear a frame that way.
		r.wipe = r.wipe.Union(r.current.clip)
	}
}

func readClip(f fields, last image.Rectangle) image.Rectangle {
	var clip image.Rectangle
	if relative := f.byte() != 0; relative {
		clip = last
	}
	clip.Min.X += f.number()
	clip.Max.X += f.number()
	clip.Min.Y += f.number()
	clip.Max.Y += f.number()
	return clip
}

func (r *mngReader) readPicture(header chunk) error {
	f := header.fields()
	width := f.number()
	height := f.number()
	if width > r.bounds.Dx() || height > r.bounds.Dy() {
		return fmt.Errorf("it has a frame of %d×%d px, which is larger than the image", width, height)
	}
	pieces := r.cutPNG(header)
	if pieces == nil || r.hidden {
		return nil
	}
	if r.framing == wipeAndShowEach {
		r.wipe = r.wipe.Union(r.current.clip)
	}
	if r.framing.together() && r.started {
		r.layers[len(r.layers)-1].delay = 0
	}
	l := layer{pieces: pieces, wipe: r.wipe, at: r.at, clip: r.current.clip, delay: r.current.delay}
	r.started = true
	r.wipe = image.Rectangle{}
	return r.push(l)
}

// cutPNG reads to the end of a picture, and returns the pieces of a PNG file. It returns nil if the end is missing.
func (r *mngReader) cutPNG(header chunk) [][]byte {
	var palette, alphas chunk
	for {
		start := r.rest
		c := r.next()
		switch {
		case c == nil:
			return nil
		case c.name() == "PLTE" && len(c.fields()) == 0:
			palette = r.palette
			alphas = r.alphas
		case c.name() == "PLTE":
			palette = c
		case c.name() == "tRNS":
			alphas = c
		case c.name() == "IDAT":
			for c != nil && c.name() != "IEND" {
				c = r.next()
			}
			if c == nil {
				return nil
			}
			return [][]byte{[]byte(pngSignature), header, palette, alphas, start[:len(start)-len(r.rest)]}
		}
	}
}
