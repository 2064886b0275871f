package content

import (
	"image"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
)

// Frame is an image as it looks at a time, or nil. For a still image, that is what Image gives.
func (l *Library) Frame(name text.Name, now geom.Ticks) *image.NRGBA {
	if frames := l.find(name).frames; frames != nil {
		return frames.At(now)
	}
	return nil
}
