package level

import (
	"slices"
	"strings"
)

// Item is something to pick up, numbered as on the wire.
type Item int

// The items.
const (
	GreenRupee Item = iota
	BlueRupee
	RedRupee
	Bombs
	Darts
	Heart
	Glove1
	Bow
	Bomb
	Shield
	Sword
	FullHeart
	Superbomb
	BattleAxe
	GoldenSword
	MirrorShield
	Glove2
	LizardShield
	LizardSword
	GoldRupee
	Fireball
	Fireblast
	Nukeshot
	Joltbomb
	SpinAttack
)

const (
	// PackSize is how many bombs or arrows the items Bombs and Darts hold.
	PackSize = 5
	// MaxAmmunition is the most bombs, and the most arrows, that servers keep in an account.
	MaxAmmunition = 99
)

func itemNames() []string {
	return []string{
		"greenrupee", "bluerupee", "redrupee", "bombs", "darts", "heart", "glove1", "bow", "bomb", "shield",
		"sword", "fullheart", "superbomb", "battleaxe", "goldensword", "mirrorshield", "glove2", "lizardshield",
		"lizardsword", "goldrupee", "fireball", "fireblast", "nukeshot", "joltbomb", "spinattack",
	}
}

// ItemNamed returns the item with a name, in any letter case. For an unknown name the result is not Valid.
func ItemNamed(name string) Item { return Item(slices.Index(itemNames(), strings.ToLower(name))) }

// Valid reports whether there is such an item.
func (i Item) Valid() bool { return GreenRupee <= i && i <= SpinAttack }

// Name is the item's name in levels and scripts.
func (i Item) Name() string {
	if !i.Valid() {
		return "unknown"
	}
	return itemNames()[i]
}

// Worth is the money that an item gives.
func (i Item) Worth() int {
	return map[Item]int{GreenRupee: 1, BlueRupee: 5, RedRupee: 30, GoldRupee: 100}[i]
}

// Hearts returns how far an item raises the player's maximum hearts.
func (i Item) Hearts() int {
	if i == FullHeart {
		return 1
	}
	return 0
}

// IsWeapon reports whether the item is one of the default weapons.
func (i Item) IsWeapon() bool {
	return slices.Contains([]Item{Bow, Bomb, Superbomb, Fireball, Fireblast, Nukeshot, Joltbomb}, i)
}
