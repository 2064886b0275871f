package level

import (
	"slices"
	"strings"
)

// Item is something to pick up, numbered as on the wire.
type Item int

func itemNames() []string {
	return []string{
		"greenrupee", "bluerupee", "redrupee", "bombs", "darts", "heart", "glove1", "bow", "bomb", "shield",
		"sword", "fullheart", "superbomb", "battleaxe", "goldensword", "mirrorshield", "glove2", "lizardshield",
		"lizardsword", "goldrupee", "fireball", "fireblast", "nukeshot", "joltbomb", "spinattack",
	}
}

func itemNamed(name string) Item { return Item(slices.Index(itemNames(), strings.ToLower(name))) }

// Valid reports whether there is such an item.
func (i Item) Valid() bool { return 0 <= i && int(i) < len(itemNames()) }

// Worth is the number of rupees that an item gives.
func (i Item) Worth() int {
	rupees := map[Item]int{
		itemNamed("greenrupee"): 1,
		itemNamed("bluerupee"):  5,
		itemNamed("redrupee"):   30,
		itemNamed("goldrupee"):  100,
	}
	return rupees[i]
}

// Hearts is how much an item raises a player's maximum of hearts.
func (i Item) Hearts() int {
	if i == itemNamed("fullheart") {
		return 1
	}
	return 0
}
