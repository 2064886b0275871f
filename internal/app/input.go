package app

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"lintel/internal/geom"
)

// input is the keyboard and the mouse on one tick. Screens see nothing else, so tests can drive them.
type input struct {
	// down is the keys that are held, and pressed those that went down on this tick.
	down, pressed []ebiten.Key
	pointer       image.Point
	clicked       bool
	// wheel is in whole notches, upwards.
	wheel int
}

func (in input) isDown(keys ...ebiten.Key) bool { return anyOf(in.down, keys) }

func (in input) isPressed(keys ...ebiten.Key) bool { return anyOf(in.pressed, keys) }

func anyOf(have, want []ebiten.Key) bool {
	return slices.ContainsFunc(want, func(key ebiten.Key) bool { return slices.Contains(have, key) })
}

func (in input) control() bool {
	return in.isDown(ebiten.KeyControlLeft, ebiten.KeyControlRight, ebiten.KeyMetaLeft, ebiten.KeyMetaRight)
}

// held counts a key that was tapped within one tick too.
func (in input) held() geom.Held {
	var held geom.Held
	for _, dir := range geom.Dirs() {
		if keys := action(dir).keys(); in.isDown(keys...) || in.isPressed(keys...) {
			held |= geom.Hold(dir)
		}
	}
	return held
}

func (in input) did(a action) bool { return in.isPressed(a.keys()...) }

// keyboard reads the real devices.
type keyboard struct {
	// wheel keeps the fractions of a notch that touchpads send.
	wheel float64
}

func (k *keyboard) read() input {
	_, turned := ebiten.Wheel()
	k.wheel += turned
	notches := int(k.wheel)
	k.wheel -= float64(notches)
	return input{
		down: inpututil.AppendPressedKeys(nil), pressed: inpututil.AppendJustPressedKeys(nil),
		pointer: image.Pt(ebiten.CursorPosition()), clicked: inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft),
		wheel: notches,
	}
}
