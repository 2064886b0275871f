package flipbook

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/gif"
	"time"
)

// The bytes that start a GIF's blocks, and the lengths of their fixed parts.
const (
	gifExtension = 0x21
	gifPicture   = 0x2C
	gifControl   = 0xF9

	gifHeaderLength  = 13
	gifPictureLength = 10
	gifControlLength = 8
)

// IsGIF reports whether a file starts as a GIF does.
func IsGIF(data []byte) bool { return bytes.HasPrefix(data, []byte("GIF8")) }

// DecodeGIF reads a GIF. It finds the frames itself, because gif.DecodeAll allocates every frame before they can be
// counted, and returns no frames at all if the file's end is missing.
func DecodeGIF(data []byte) (*Book, error) {
	config, err := gif.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	s, err := newStack(config.Width, config.Height)
	if err != nil {
		return nil, err
	}
	header := data[:gifHeaderLength+paletteLength(data[10])]
	var control []byte
	var wipe image.Rectangle
	for block, rest := cutBlock(data[len(header):]); block != nil; block, rest = cutBlock(rest) {
		if block[0] == gifExtension {
			if block[1] == gifControl && len(block) == gifControlLength {
				control = block
			}
			continue
		}
		delay, disposal := readControl(control)
		err := s.push(layer{
			pieces: [][]byte{header, control, block},
			wipe:   wipe,
			clip:   s.bounds,
			delay:  delay,
			undo:   disposal == gif.DisposalPrevious,
		})
		if err != nil {
			return nil, err
		}
		control = nil
		wipe = image.Rectangle{}
		if disposal == gif.DisposalBackground {
			wipe = pictureBounds(block)
		}
	}
	return s.flatten(gif.Decode)
}

// cutBlock splits off an extension or a picture. It returns nil if data does not start with a whole block.
func cutBlock(data []byte) (block, rest []byte) {
	var end int
	switch {
	case len(data) < gifPictureLength:
		return nil, nil
	case data[0] == gifExtension:
		end = 2
	case data[0] == gifPicture:
		const codeSizeLength = 1
		end = gifPictureLength + paletteLength(data[9]) + codeSizeLength
	default:
		return nil, nil
	}
	for end < len(data) { // Runs of bytes follow, each after its length. An empty run ends the block.
		run := int(data[end])
		end += 1 + run
		if run == 0 {
			return data[:end], data[end:]
		}
	}
	return nil, nil
}

func paletteLength(flags byte) int {
	const hasPalette = 0x80
	if flags&hasPalette == 0 {
		return 0
	}
	return 3 * (2 << (flags & 7))
}

// readControl reads the extension that comes before a picture, which may be nil.
func readControl(control []byte) (delay time.Duration, disposal byte) {
	const (
		unit = 10 * time.Millisecond
		// usualDelay is what browsers use in place of a delay of 0 or 1, so files with such delays were made for it.
		usualDelay = 10 * unit
	)
	if control == nil {
		return usualDelay, gif.DisposalNone
	}
	delay = time.Duration(binary.LittleEndian.Uint16(control[4:])) * unit
	if delay <= unit {
		delay = usualDelay
	}
	return delay, control[3] >> 2 & 7
}

func pictureBounds(block []byte) image.Rectangle {
	field := func(n int) int { return int(binary.LittleEndian.Uint16(block[1+2*n:])) }
	return image.Rect(0, 0, field(2), field(3)).Add(image.Pt(field(0), field(1)))
}
