package content

import (
	"bytes"
	"image"
	"image/png"
	"io/fs"

	"lintel/assets"
	"lintel/internal/gani"
	"lintel/internal/text"
)

// Library finds images and animations by name.
type Library struct {
	images map[text.Key]image.Image
	ganis  map[text.Key]*gani.Animation
}

// NewLibrary has the built-in stand-ins.
func NewLibrary() *Library {
	return &Library{images: map[text.Key]image.Image{}, ganis: map[text.Key]*gani.Animation{}}
}

// Image is the image with a name, or nil.
func (l *Library) Image(name text.Name) image.Image {
	img, ok := l.images[name.Key()]
	if !ok {
		data, _ := fs.ReadFile(assets.StandIns(), string(name.Key()))
		img, _ = png.Decode(bytes.NewReader(data))
		l.images[name.Key()] = img
	}
	return img
}

// Gani is the animation with a name, or nil.
func (l *Library) Gani(name text.Name) *gani.Animation {
	animation, ok := l.ganis[name.Key()]
	if !ok {
		data, _ := fs.ReadFile(assets.StandIns(), string(name.Key())+".gani")
		animation, _ = gani.Parse(string(data))
		l.ganis[name.Key()] = animation
	}
	return animation
}
