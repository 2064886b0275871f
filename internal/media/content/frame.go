package content

import (
	"image"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
)

// Frame returns the frame that an image shows at a time, or nil if there is no such image.
func (l *Library) Frame(name text.Name, now geom.Ticks) *image.NRGBA {
	if frames := l.find(name).frames; frames != nil {
		return frames.At(now)
	}
	return nil
}
