package player

import (
	"lintel/internal/base/text"
	"lintel/internal/game/figure"
)

// State is what the player is doing.
type State uint8

// The states.
const (
	Idle State = iota
	Walk
	Hop
	Swim
	Sit
	Sleep
	Push
	Swing
	Spin
	Shoot
	Grab
	Pull
	Lift
	Carry
	CarryStill
	Ride
	RideStill
	Hurt
	Dead
)

// Gani is the stock animation that shows the state.
func (s State) Gani() text.Name {
	return [...]text.Name{
		Idle:       figure.Idle,
		Walk:       figure.Walk,
		Hop:        figure.Walk,
		Swim:       figure.Swim,
		Sit:        figure.Sit,
		Sleep:      figure.Sleep,
		Push:       figure.Push,
		Swing:      figure.Sword,
		Spin:       figure.Spin,
		Shoot:      figure.Shoot,
		Grab:       figure.Grab,
		Pull:       figure.Pull,
		Lift:       figure.Lift,
		Carry:      figure.Carry,
		CarryStill: figure.CarryStill,
		Ride:       figure.Ride,
		RideStill:  figure.RideStill,
		Hurt:       figure.Hurt,
		Dead:       figure.Dead,
	}[s]
}

// Buttons is a set of the keys, other than directions, that count for as long as they are held.
type Buttons uint8

// The buttons. Recordings hold their numbers.
const (
	WeaponButton Buttons = 1 << iota
	SwordButton
	GrabButton
	// Unharmed and Ghost are a builder's aids, and count as held for as long as they are on. With Unharmed nothing
	// hurts the player, and with Ghost nothing blocks them.
	Unharmed
	Ghost
)

// Has reports whether a button is held.
func (b Buttons) Has(button Buttons) bool { return b&button != 0 }
