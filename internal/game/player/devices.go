package player

import (
	"strings"

	"lintel/internal/base/geom"
)

// KeyCode is a key as Windows numbers it, which is how scripts know keys.
type KeyCode uint8

// The modifier keys.
const (
	ShiftKey   KeyCode = 16
	ControlKey KeyCode = 17
	AltKey     KeyCode = 18
)

// CodeOf returns the key that types a text's first character on a US keyboard, or 0.
func CodeOf(typed string) KeyCode {
	if typed == "" {
		return 0
	}
	first := strings.ToUpper(typed[:1])
	for _, row := range [...]struct {
		code           KeyCode
		plain, shifted string
	}{
		{' ', " ", ""},
		{'0', "0123456789", ")!@#$%^&*("},
		{'A', "ABCDEFGHIJKLMNOPQRSTUVWXYZ", ""},
		{186, ";=,-./`", ":+<_>?~"},
		{219, `[\]'`, `{|}"`},
	} {
		if i := max(strings.Index(row.plain, first), strings.Index(row.shifted, first)); i >= 0 {
			return row.code + KeyCode(i)
		}
	}
	return 0
}

// MouseButtons is a set of the bits below.
type MouseButtons uint8

// The buttons of the mouse.
const (
	LeftMouse MouseButtons = 1 << iota
	MiddleMouse
	RightMouse
)

// MenuKeys is a set of the keys that open something. Scripts number them from 7, in this order.
type MenuKeys uint8

// The keys.
const (
	MapKey MenuKeys = 1 << iota
	ChatKey
	InventoryKey
	PauseKey
)

// Devices is the keyboard, the mouse and the window, as scripts see them.
type Devices struct {
	// Keys and Menus are the keys that are down.
	Keys  []KeyCode
	Menus MenuKeys
	Mouse MouseButtons
	// View is the part of the player's area that is on screen. Pointer counts from its corner.
	View    geom.Box
	Pointer geom.Offset
	// MapOpen is set while the map is on screen.
	MapOpen bool
}

// UsualView is the size of the view when there is no window.
func UsualView() geom.Offset { return geom.Offset{X: 640, Y: 360} }

// Pointed is the point of the area that is under the pointer.
func (d *Devices) Pointed() geom.MapPoint { return d.View.Corner.Add(d.Pointer) }
