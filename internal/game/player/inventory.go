package player

import (
	"iter"
	"slices"
	"strings"

	"lintel/internal/base/text"
	"lintel/internal/game/world"
	"lintel/internal/level"
)

// MaxWeapons is how many the player may have.
const MaxWeapons = 1000

// Weapon is something that the player can fire. It is either an NPC, which goes everywhere with the player, or one of
// the built-in weapons, which Item names.
type Weapon struct {
	Name string
	NPC  *world.NPC
	Item level.Item
}

// IsListed is false for a weapon that only runs its script, and cannot be chosen.
func (w Weapon) IsListed() bool { return !strings.HasPrefix(w.Name, "-") }

// Inventory is the player's weapons, in the order in which they came. The zero Inventory is empty.
type Inventory struct {
	Weapons []Weapon
	// chosen is a name, so that the choice outlasts the server sending the weapon anew.
	chosen string
}

// Add puts a weapon in place of any with its name, or else at the end.
func (inv *Inventory) Add(weapon Weapon) {
	if i := inv.index(weapon.Name); i >= 0 {
		inv.Weapons[i] = weapon
	} else if len(inv.Weapons) < MaxWeapons && weapon.Name != "" {
		inv.Weapons = append(inv.Weapons, weapon)
	}
}

func (inv *Inventory) index(name string) int {
	return slices.IndexFunc(inv.Weapons, func(w Weapon) bool { return w.Name == name })
}

// Remove takes away the weapon with exactly this name.
func (inv *Inventory) Remove(name string) {
	if i := inv.index(name); i >= 0 {
		inv.Weapons = slices.Delete(inv.Weapons, i, i+1)
	}
}

// Find returns the weapon with a name or, failing that, one with that name in another letter case.
func (inv *Inventory) Find(name string) (Weapon, bool) {
	if i := inv.index(name); i >= 0 {
		return inv.Weapons[i], true
	}
	for _, w := range inv.Weapons {
		if text.Name(w.Name).Is(text.Name(name)) {
			return w, true
		}
	}
	return Weapon{}, false
}

// Has reports whether there is a weapon with a name, in any letter case.
func (inv *Inventory) Has(name string) bool {
	_, found := inv.Find(name)
	return found
}

// Listed yields the weapons that can be chosen.
func (inv *Inventory) Listed() iter.Seq[Weapon] {
	return func(yield func(Weapon) bool) {
		for _, w := range inv.Weapons {
			if w.IsListed() && !yield(w) {
				return
			}
		}
	}
}

// Select chooses a weapon, if there is one with a name.
func (inv *Inventory) Select(name string) {
	if w, found := inv.Find(name); found && w.IsListed() {
		inv.chosen = w.Name
	}
}

// Selected returns the chosen weapon. If the player no longer has that, it returns the first that can be chosen.
func (inv *Inventory) Selected() (Weapon, bool) {
	if i := inv.index(inv.chosen); i >= 0 {
		return inv.Weapons[i], true
	}
	for w := range inv.Listed() {
		return w, true
	}
	return Weapon{}, false
}
