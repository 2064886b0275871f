package app

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"lintel/internal/app/settings"
	"lintel/internal/app/ui"
	"lintel/internal/base/geom"
	"lintel/internal/game/player"
	"lintel/internal/play"
)

// action is something that a key does. The first four are the directions, in geom's order.
// Those from showPlayers on only change what is seen and heard.
type action uint8

const (
	walkUp action = iota
	walkLeft
	walkDown
	walkRight
	swing
	grab
	useWeapon
	nextWeapon
	openInventory
	pause
	openChat
	passWalls
	showPlayers
	showMap
	zoomIn
	zoomOut
	showKeys
	showLinks
	showTileTypes
	showGrid
	showArrivals
	mute
	quieter
	louder
	fullScreen
	takeScreenshot
	actionCount
)

// binding is an action's keys and button. Its name is the one in the settings file.
type binding struct {
	name, label string
	button      string
	keys        []ebiten.Key
}

type keymap [actionCount]binding

func defaultKeymap() keymap {
	bind := func(name, label, button string, keys ...ebiten.Key) binding {
		return binding{name, label, button, keys}
	}
	return keymap{
		walkUp:         bind("walk_up", "Walk up", "Up", ebiten.KeyArrowUp, ebiten.KeyW),
		walkLeft:       bind("walk_left", "Walk left", "Left", ebiten.KeyArrowLeft, ebiten.KeyA),
		walkDown:       bind("walk_down", "Walk down", "Down", ebiten.KeyArrowDown, ebiten.KeyS),
		walkRight:      bind("walk_right", "Walk right", "Right", ebiten.KeyArrowRight, ebiten.KeyD),
		swing:          bind("sword", "Sword, or read on", "A", ebiten.KeySpace),
		grab:           bind("grab", "Grab, lift or throw", "B", ebiten.KeyE),
		useWeapon:      bind("weapon", "Use the weapon", "RT", ebiten.KeyF),
		nextWeapon:     bind("next_weapon", "Next weapon", "LT", ebiten.KeyR),
		openInventory:  bind("inventory", "Inventory", "R3", ebiten.KeyQ),
		pause:          bind("pause", "Pause", "L3", ebiten.KeyP),
		openChat:       bind("chat", "Chat", "X", ebiten.KeyEnter, ebiten.KeyNumpadEnter),
		passWalls:      bind("through_walls", "Through walls", "", ebiten.KeyF7),
		showPlayers:    bind("players", "Players", "Select", ebiten.KeyTab),
		showMap:        bind("map", "Map", "Y", ebiten.KeyM),
		zoomIn:         bind("zoom_in", "Zoom in", "RB", ebiten.KeyEqual, ebiten.KeyNumpadAdd),
		zoomOut:        bind("zoom_out", "Zoom out", "LB", ebiten.KeyMinus, ebiten.KeyNumpadSubtract),
		showKeys:       bind("keys", "List the keys", "", ebiten.KeyF1),
		showLinks:      bind("links", "Links and inspector", "", ebiten.KeyF3),
		showTileTypes:  bind("tile_types", "Tile types", "", ebiten.KeyF4),
		showGrid:       bind("grid", "Grid and coordinates", "", ebiten.KeyF5),
		showArrivals:   bind("arrivals", "Arrival points", "", ebiten.KeyF6),
		mute:           bind("mute", "Mute", "", ebiten.KeyF8),
		quieter:        bind("quieter", "Quieter", "", ebiten.KeyF9),
		louder:         bind("louder", "Louder", "", ebiten.KeyF10),
		fullScreen:     bind("full_screen", "Full screen", "", ebiten.KeyF11),
		takeScreenshot: bind("screenshot", "Save a screenshot", "", ebiten.KeyF12),
	}
}

// buttonNames is in the order of the standard layout's numbers.
func buttonNames() []string {
	return []string{
		"A", "B", "X", "Y",
		"LB", "RB", "LT", "RT",
		"Select", "Start", "L3", "R3",
		"Up", "Down", "Left", "Right",
		"Home",
	}
}

func buttonNamed(name string) ui.PadButton {
	matches := func(known string) bool { return strings.EqualFold(known, name) }
	return ui.PadButton(slices.IndexFunc(buttonNames(), matches))
}

// newKeymap applies the player's bindings. One with a name that it does not know keeps its usual keys, and it says so.
func newKeymap(s *settings.Settings) (keymap, error) {
	m := defaultKeymap()
	var problems []string
	bindingOf := func(action string) *binding {
		if i := slices.IndexFunc(m[:], func(b binding) bool { return b.name == action }); i >= 0 {
			return &m[i]
		}
		problems = append(problems, fmt.Sprintf("there is no action %q", action))
		return &binding{}
	}
	for _, action := range slices.Sorted(maps.Keys(s.Keys)) {
		keys := make([]ebiten.Key, len(s.Keys[action]))
		known := true
		for i, name := range s.Keys[action] {
			if keys[i].UnmarshalText([]byte(name)) != nil {
				problems = append(problems, fmt.Sprintf("there is no key %q, for %s", name, action))
				known = false
			}
		}
		b := bindingOf(action)
		if known {
			b.keys = keys
		}
	}
	for _, action := range slices.Sorted(maps.Keys(s.Buttons)) {
		if name := s.Buttons[action]; name != "" && buttonNamed(name) < 0 {
			problems = append(problems, fmt.Sprintf("there is no gamepad button %q, for %s", name, action))
		} else {
			bindingOf(action).button = name
		}
	}
	m.giveWay(s)
	if problems != nil {
		return m, fmt.Errorf("%s: %s", settings.FileName, strings.Join(problems, "; "))
	}
	return m, nil
}

// yieldingActions is those that a settings file may be older than.
func yieldingActions() []action {
	return []action{grab, useWeapon, nextWeapon, openInventory, pause, passWalls}
}

// giveWay takes from the yielding actions each usual key and button that the player has chosen for something else.
func (m *keymap) giveWay(s *settings.Settings) {
	for _, act := range yieldingActions() {
		b := &m[act]
		_, keysChosen := s.Keys[b.name]
		_, buttonChosen := s.Buttons[b.name]
		for _, other := range m {
			if other.name == b.name {
				continue
			}
			if !keysChosen {
				b.keys = slices.DeleteFunc(b.keys, func(key ebiten.Key) bool { return slices.Contains(other.keys, key) })
			}
			if !buttonChosen && strings.EqualFold(b.button, other.button) {
				b.button = ""
			}
		}
	}
}

// displaced lists the labels of the actions that have given way, and so have no key.
func (m *keymap) displaced(s *settings.Settings) (labels []string) {
	for _, act := range yieldingActions() {
		if _, chosen := s.Keys[m[act].name]; !chosen && len(m[act].keys) == 0 {
			labels = append(labels, "“"+m[act].label+"”")
		}
	}
	return labels
}

func (m *keymap) pressed(in ui.Input, a action) bool {
	if in.Keys.JustPressed(m[a].keys...) {
		return true
	}
	return len(in.Pad.Pressed) > 0 && in.Pad.JustPressed(buttonNamed(m[a].button))
}

func (m *keymap) down(in ui.Input, a action) bool {
	return in.Keys.Down(m[a].keys...) || in.Pad.Down(buttonNamed(m[a].button))
}

func (m *keymap) held(in ui.Input) play.Keys {
	var keys play.Keys
	for _, dir := range geom.Dirs() {
		if m.down(in, action(dir)) {
			keys.Held |= geom.SetOf(dir)
		}
	}
	if m.down(in, swing) {
		keys.Buttons |= player.SwordButton
	}
	if m.down(in, grab) {
		keys.Buttons |= player.GrabButton
	}
	if m.down(in, useWeapon) {
		keys.Buttons |= player.WeaponButton
	}
	return keys
}

// keyNames is an action's keys as they are printed on them.
func (b binding) keyNames() string {
	var names []string
	for _, key := range b.keys {
		names = append(names, keyName(key))
	}
	if names == nil {
		return "none"
	}
	return strings.Join(slices.Compact(names), " or ")
}

func keyName(key ebiten.Key) string {
	switch key {
	case ebiten.KeyArrowUp:
		return "↑"
	case ebiten.KeyArrowLeft:
		return "←"
	case ebiten.KeyArrowDown:
		return "↓"
	case ebiten.KeyArrowRight:
		return "→"
	case ebiten.KeyEqual, ebiten.KeyNumpadAdd:
		return "+"
	case ebiten.KeyMinus, ebiten.KeyNumpadSubtract:
		return "−"
	case ebiten.KeyNumpadEnter:
		return "Enter"
	default:
		return strings.Replace(strings.TrimPrefix(key.String(), "Digit"), "Numpad", "Num ", 1)
	}
}
