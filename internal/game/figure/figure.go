// Package figure is how a player or a character NPC looks, as its props say.
package figure

import (
	"slices"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/media/gani"
	"lintel/internal/net/packet"
)

// The stock animations that the game itself chooses.
const (
	Idle       text.Name = "idle"
	Walk       text.Name = "walk"
	Swim       text.Name = "swim"
	Sit        text.Name = "sit"
	Sleep      text.Name = "sleep"
	Push       text.Name = "push"
	Sword      text.Name = "sword"
	Spin       text.Name = "spin"
	Shoot      text.Name = "shoot"
	Grab       text.Name = "grab"
	Pull       text.Name = "pull"
	Lift       text.Name = "lift"
	Carry      text.Name = "carry"
	CarryStill text.Name = "carrystill"
	Ride       text.Name = "ride"
	RideStill  text.Name = "ridestill"
	Hurt       text.Name = "hurt"
	Dead       text.Name = "dead"
)

// speechTime is how long speech stays over a head. Each letter adds a little to it.
const speechTime = 6 * geom.Second

// Figure is a person's appearance.
type Figure struct {
	Nickname string
	Look     gani.Look
	Colours  gani.Colours
	// ColoursProp is the colours as the server sent them. Some servers send more than are drawn.
	ColoursProp string
	Facing      geom.Dir
	Hidden      bool
	// Height is how far off the ground a script has it drawn.
	Height geom.Px
	// Status has the bits of the prop of that name.
	Status   int
	Carrying packet.Carry
	// Horse is the image of what they ride, or "". It has eaten HorseBushes.
	Horse       text.Name
	HorseBushes int
	// Gani has been playing since the tick Since.
	Gani  text.Name
	Since geom.Ticks
	// Chat is what the figure last said, on the tick Said.
	Chat string
	Said geom.Ticks
}

// New returns a figure that no prop has described yet.
func New() Figure {
	return Figure{
		Colours:  gani.DefaultColours(),
		Facing:   geom.Down,
		Gani:     Idle,
		Status:   packet.StatusMale | packet.StatusWeapons,
		Carrying: packet.CarryNothing,
	}
}

// Is reports whether a bit of the status is set.
func (f *Figure) Is(status int) bool { return f.Status&status != 0 }

// Speech is what to show over the head of a player now, or "".
func (f *Figure) Speech(now geom.Ticks) string {
	if now-f.Said > speechTime+geom.Ticks(3*len(f.Chat)) {
		return ""
	}
	return f.Chat
}

// Apply takes one of a player's props. It passes over those that are not about appearance.
func (f *Figure) Apply(prop packet.PlayerProp, now geom.Ticks) {
	switch prop.ID {
	case packet.Nickname:
		f.Nickname = text.Show(prop.Text)
	case packet.Chat:
		if chat := text.Show(prop.Text); chat != f.Chat {
			f.Chat = chat
			f.Said = now
		}
	case packet.Gani:
		f.play(prop.Text, now)
	case packet.Facing:
		f.Facing = geom.Dir(prop.Number & 3)
	case packet.Status:
		f.Status = prop.Number
		f.Hidden = f.Is(packet.StatusHidden)
	case packet.Carrying:
		f.Carrying = packet.CarryIn(prop)
	case packet.Horse:
		f.Horse = text.Name(prop.Text)
	case packet.HorseBushes:
		f.HorseBushes = prop.Number
	case packet.Colours:
		f.ColoursProp = prop.Text
		copy(f.Colours[:], prop.Text)
		for i := range min(len(prop.Text), len(f.Colours)) {
			f.Colours[i] -= ' '
		}
	case packet.Head:
		f.Look.Head = text.Name(prop.Text)
	case packet.Body:
		f.Look.Body = text.Name(prop.Text)
	case packet.Sword:
		f.Look.Sword = carried(prop)
	case packet.Shield:
		f.Look.Shield = carried(prop)
	default:
		if i, ok := prop.ID.Attribute(); ok {
			f.Look.Attrs[i] = prop.Text
		}
	}
}

// carried returns the image of a sword or a shield, or "" if the prop's number is 0.
func carried(prop packet.PlayerProp) text.Name {
	if prop.Number == 0 {
		return ""
	}
	return text.Name(prop.Text)
}

// play starts an animation. Servers often repeat a player's props, so a stock animation that loops is not restarted.
func (f *Figure) play(prop string, now geom.Ticks) {
	name, params := gani.SplitParams(prop)
	if name == "" {
		name = string(Idle)
	}
	next := text.Name(name)
	if next != f.Gani || !slices.Contains([]text.Name{Idle, Walk, Swim, Push, Carry, Ride, Dead}, next) {
		f.Gani = next
		f.Since = now
	}
	f.Look.Params = params
}

// ApplyNPC takes one of an NPC's props. Many of them mean the same as a player's prop with another number.
func (f *Figure) ApplyNPC(prop packet.NPCProp, now geom.Ticks) {
	if id, ok := prop.ID.AsPlayers(); ok {
		f.Apply(packet.PlayerProp{ID: id, Number: prop.Number, Text: prop.Text}, now)
	}
}
