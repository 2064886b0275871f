package play

import (
	"slices"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/game"
	"lintel/internal/game/world"
	"lintel/internal/media/content"
)

// sizes tells the game how large its NPCs' images are, and where they are opaque.
type sizes struct {
	waiting []text.Name
	told    map[text.Key]bool
}

// measure returns the size of each image that the game has asked about, once the server has answered
// for it, and again if the server replaces it.
func (s *sizes) measure(library *content.Library, more []text.Name) (facts []game.Fact) {
	for _, name := range library.Changed() {
		if s.told[name.Key()] {
			s.waiting = append(s.waiting, name)
		}
	}
	s.waiting = slices.DeleteFunc(append(s.waiting, more...), func(name text.Name) bool {
		img := library.Image(name)
		if library.Pending(name) {
			return false
		}
		fact := game.ImageSize{Name: name, Size: geom.Offset{X: world.StandInSide, Y: world.StandInSide}}
		if img != nil {
			fact.Size = geom.Offset{X: geom.Px(img.Rect.Dx()), Y: geom.Px(img.Rect.Dy())}
			fact.Mask = geom.MaskOf(img)
		}
		facts = append(facts, fact)
		s.told[name.Key()] = true
		return true
	})
	return facts
}
