package actors

import (
	"image/color"
	"slices"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
)

// These verbs change the Scene. One that takes an actor lasts only while that actor's script runs.

// SetTint lays a colour over the view.
func (s *Scene) SetTint(by *Actor, tint color.NRGBA) { s.tint.take(by, tint) }

// ClearTint takes the tint away, whichever script set it.
func (s *Scene) ClearTint() { s.tint = claim[color.NRGBA]{} }

// SetFocus has the camera look at a point.
func (s *Scene) SetFocus(by *Actor, at geom.MapPoint) { s.focus.take(by, at) }

// ClearFocus has the camera follow the player again.
func (s *Scene) ClearFocus() { s.focus = claim[geom.MapPoint]{} }

// SetSteering decides whether a script has taken the keys from walking and fighting.
func (s *Scene) SetSteering(by *Actor, steers bool) { s.steering.take(by, steers) }

// ClearSteering gives the keys back, whichever script took them.
func (s *Scene) ClearSteering() { s.steering = claim[bool]{} }

// Loop plays a sound over and over. If there are too many loops, the oldest ends.
func (s *Scene) Loop(by *Actor, sound text.Name) {
	s.EndLoop(sound)
	if len(s.loops) == MaxLoops {
		s.loops = slices.Delete(s.loops, 0, 1)
	}
	s.loops = append(s.loops, claim[text.Name]{by, sound})
}

// EndLoop stops repeating a sound.
func (s *Scene) EndLoop(sound text.Name) {
	s.loops = slices.DeleteFunc(s.loops, func(loop claim[text.Name]) bool { return loop.value.Is(sound) })
}

// SetMusicVolume sets the music's volume, from 0 to 1.
func (s *Scene) SetMusicVolume(volume float64) { s.MusicSofter = 1 - min(max(volume, 0), 1) }

// SetPalette gives the tileset the colours of an image.
func (s *Scene) SetPalette(image text.Name) { s.Palette = image }

// SetLetters has signs written in the letters of an image.
func (s *Scene) SetLetters(image text.Name) { s.Letters = image }

// ShowOnly shows some parts of the HUD, and hides the rest.
func (s *Scene) ShowOnly(stats Stats) { s.HiddenStats = ^stats }

// EnableOnly switches some features on, and the rest off.
func (s *Scene) EnableOnly(features Features) { s.Disabled = ^features }

// Enable switches some features on.
func (s *Scene) Enable(features Features) { s.Disabled &^= features }

// Disable switches some features off.
func (s *Scene) Disable(features Features) { s.Disabled |= features }

// WatchView notes that a script wants to know where the pointer or the camera is. Those move all the time, so the
// game is told of them only from then on.
func (s *Scene) WatchView() { s.viewWatched = true }
