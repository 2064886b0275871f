package app

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"lintel/internal/app/settings"
	"lintel/internal/base/geom"
)

// originalKeys returns the layout of the original game, in which only the arrows walk.
func originalKeys() map[action]ebiten.Key {
	return map[action]ebiten.Key{
		grab:          ebiten.KeyA,
		swing:         ebiten.KeyS,
		useWeapon:     ebiten.KeyD,
		openInventory: ebiten.KeyQ,
	}
}

func (m *keymap) isOriginal() bool {
	for act, key := range originalKeys() {
		if !slices.Contains(m[act].keys, key) {
			return false
		}
	}
	return true
}

func useOriginalLayout(s *settings.Settings) {
	for act, key := range originalKeys() {
		bindKey(s, act, key)
	}
	freeKey(s, ebiten.KeyW)
}

// useUsualLayout undoes useOriginalLayout. It keeps any keys that the player has chosen for walking, or for actions
// outside that layout.
func useUsualLayout(s *settings.Settings) {
	usual := defaultKeymap()
	for act := range originalKeys() {
		delete(s.Keys, usual[act].name)
	}
	for _, dir := range geom.Dirs() {
		walk := usual[action(dir)]
		if arrow := walk.keys[0]; slices.Equal(s.Keys[walk.name], []string{arrow.String()}) {
			delete(s.Keys, walk.name)
		}
	}
}
