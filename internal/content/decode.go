package content

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"
	_ "image/gif" // The formats that servers hold.
	_ "image/jpeg"
	_ "image/png"
	"slices"

	_ "golang.org/x/image/bmp" // Old worlds have a few.

	"lintel/internal/gani"
	"lintel/internal/text"
)

// MaxImageSide is the most pixels that an image may have on a side.
const MaxImageSide = 4096

// Sound is samples that are ready to play.
type Sound []byte

// SoundDecoder reads a sound file.
type SoundDecoder func(data []byte) (Sound, error)

// asset is a decoded file. One field is set, or none if there is no such file.
type asset struct {
	image *image.NRGBA
	gani  *gani.Animation
	sound Sound
	bytes int
}

func (a asset) exists() bool { return a.bytes > 0 }

// decode goes by the extension for the kind of file, and by the content for its format.
func decode(name text.Name, data []byte, decodeSound SoundDecoder) (a asset, err error) {
	defer func() {
		if fault := recover(); fault != nil { // The decoders are others' code, and the data is a server's.
			a = asset{}
			err = fmt.Errorf("it cannot be decoded: %v", fault)
		}
	}()
	switch {
	case name.Ext() == ".gani":
		const perByte = 16
		a.gani, err = gani.Parse(string(data))
		a.bytes = perByte * len(data)
	case isSound(name):
		a.sound, err = decodeSound(data)
		a.bytes = len(a.sound)
	default:
		if a.image, err = DecodeImage(data); err == nil {
			a.bytes = len(a.image.Pix)
		}
	}
	if err != nil {
		return asset{}, err
	}
	return a, nil
}

func isSound(name text.Name) bool {
	return slices.Contains([]string{".wav", ".ogg", ".mp3"}, name.Ext())
}

// DecodeImage reads a PNG, GIF, JPEG or BMP. It refuses one over MaxImageSide before decoding it.
func DecodeImage(data []byte) (*image.NRGBA, error) {
	config, _, err := image.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	if min(config.Width, config.Height) < 1 || max(config.Width, config.Height) > MaxImageSide {
		return nil, fmt.Errorf("it is %d×%d px, and a side may be from 1 to %d", config.Width, config.Height, MaxImageSide)
	}
	decoded, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	whole := image.Rect(0, 0, config.Width, config.Height) // A GIF's first frame may be smaller.
	if ready, ok := decoded.(*image.NRGBA); ok && ready.Rect == whole {
		return ready, nil
	}
	picture := image.NewNRGBA(whole)
	draw.Draw(picture, whole, decoded, image.Point{}, draw.Src)
	return picture, nil
}
