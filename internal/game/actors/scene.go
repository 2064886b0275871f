package actors

import (
	"image/color"
	"iter"
	"slices"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
)

// MaxLoops is how many sounds may be looped at once.
const MaxLoops = 8

// Scene is how scripts want the game shown and heard, apart from their NPCs and pictures.
type Scene struct {
	// Palette is the image whose colours the tileset takes, or "".
	Palette text.Name
	// Letters is the image whose letters signs are written in, or "".
	Letters text.Name
	// HiddenStats and Disabled are what scripts have switched off.
	HiddenStats Stats
	Disabled    Features
	// Map and Minimap are pictures for the map key.
	Map, Minimap MapPicture
	// MusicSofter is how much of the music's volume is taken off, up to 1.
	MusicSofter float64

	tint     claim[color.NRGBA]
	focus    claim[geom.MapPoint]
	steering claim[bool]
	loops    []claim[text.Name]
	// viewWatched is set once a script has asked where the pointer or the camera is.
	viewWatched bool
}

// claim is a setting that lasts while the script that made it runs. So a level that forgets to undo one, or a
// script that is stopped, cannot leave the player in the dark.
type claim[T comparable] struct {
	by    *Actor
	value T
}

func (c *claim[T]) take(by *Actor, value T) { *c = claim[T]{by, value} }

func (c *claim[T]) release(by *Actor) {
	if c.by == by {
		*c = claim[T]{}
	}
}

func (s *Scene) release(by *Actor) {
	s.tint.release(by)
	s.focus.release(by)
	s.steering.release(by)
	s.loops = slices.DeleteFunc(s.loops, func(loop claim[text.Name]) bool { return loop.by == by })
}

// Tint returns the colour that lies over the view, under the lights.
func (s *Scene) Tint() color.NRGBA { return s.tint.value }

// Focus returns what the camera looks at. It reports false if that is the player.
func (s *Scene) Focus() (at geom.MapPoint, ok bool) { return s.focus.value, s.focus.by != nil }

// Loops yields the sounds that play over and over.
func (s *Scene) Loops() iter.Seq[text.Name] {
	return func(yield func(text.Name) bool) {
		for _, loop := range s.loops {
			if !yield(loop.value) {
				return
			}
		}
	}
}

// Stats is a set of the parts of the HUD, as showstats numbers them.
type Stats uint16

// The parts.
const (
	WeaponStat Stats = 1 << iota
	IconsStat
	RupeesStat
	BombsStat
	ArrowsStat
	HeartsStat
	AlignmentStat
	MagicStat
	MinimapStat
	InventoryStat
	PlayersStat
)

// Features is a set of what the client offers, as enablefeatures numbers that. Lintel has no other features.
type Features uint16

// The features.
const (
	MapFeature       Features = 0x1
	PauseFeature     Features = 0x2
	InventoryFeature Features = 0x4
	DropFeature      Features = 0x10
	SwitchFeature    Features = 0x20
	ChatFeature      Features = 0x40
	SpeechFeature    Features = 0x80
	NamesFeature     Features = 0x200
)
