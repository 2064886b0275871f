package player

import (
	"slices"

	"lintel/internal/game/world"
	"lintel/internal/text"
)

// MaxWeapons is how many the player may have.
const MaxWeapons = 1000

// Weapon is an NPC that goes everywhere with the player.
type Weapon struct {
	Name string
	NPC  *world.NPC
}

// Inventory is the player's weapons, in the order in which they came. The zero Inventory is empty.
type Inventory struct{ Weapons []Weapon }

// Add puts a weapon in place of any with its name.
func (inv *Inventory) Add(weapon Weapon) {
	inv.Remove(weapon.Name)
	if len(inv.Weapons) < MaxWeapons && weapon.Name != "" {
		inv.Weapons = append(inv.Weapons, weapon)
	}
}

// Remove takes away the weapon with exactly this name.
func (inv *Inventory) Remove(name string) {
	inv.Weapons = slices.DeleteFunc(inv.Weapons, func(w Weapon) bool { return w.Name == name })
}

// Has reports whether there is a weapon with a name, in any letter case.
func (inv *Inventory) Has(name string) bool {
	return slices.ContainsFunc(inv.Weapons, func(w Weapon) bool { return text.Name(w.Name).Is(text.Name(name)) })
}
