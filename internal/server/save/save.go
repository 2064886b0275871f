// Package save is the format of saved games: what the preview server keeps of its players, as plain data.
package save

import (
	"fmt"
	"slices"
	"strings"

	"lintel/internal/base/text"

	"golang.org/x/text/encoding/charmap"
)

// Game is the content of a save.
type Game struct {
	// Salt is mixed into every account's key.
	Salt string `json:"salt,omitempty"`
	// Flags has the flags that all players share.
	Flags    []Flag    `json:"flags,omitempty"`
	Accounts []Account `json:"accounts"`
}

// Account is all that is kept of one player: what GServer keeps, and also the chosen weapon.
type Account struct {
	Name Text `json:"name"`
	// Key is derived from the player's password. A game that has only been played offline has none.
	Key string `json:"key,omitempty"`

	Level Text `json:"level"`
	// X and Y are in tiles, within the level or segment.
	X float64 `json:"x"`
	Y float64 `json:"y"`
	// InWall is set if the level's file already had a wall at that position. The player then continues there, and is not
	// moved to a clear spot.
	InWall bool `json:"in_wall,omitempty"`
	// Facing counts from up, anticlockwise.
	Facing int `json:"facing"`

	MaxHearts  int  `json:"max_hearts"`
	HalfHearts int  `json:"half_hearts"`
	Rupees     int  `json:"rupees"`
	Bombs      int  `json:"bombs"`
	Arrows     int  `json:"arrows"`
	GlovePower int  `json:"glove_power"`
	BombPower  int  `json:"bomb_power"`
	Magic      int  `json:"magic"`
	Alignment  int  `json:"alignment"`
	Sword      Gear `json:"sword"`
	Shield     Gear `json:"shield"`
	SpinAttack bool `json:"spin_attack"`

	Nickname Text     `json:"nickname"`
	Head     Text     `json:"head"`
	Body     Text     `json:"body"`
	Colours  [5]uint8 `json:"colours"`
	Female   bool     `json:"female,omitempty"`
	// Attributes has the gani attributes, such as a hat, up to the last that is set.
	Attributes []Text `json:"attributes,omitempty"`

	// Weapons is in the order in which the player got them.
	Weapons []Weapon `json:"weapons,omitempty"`
	// LostWeapons names the weapons that scripts have taken away, so that the next login does not give them again.
	LostWeapons  []Text `json:"lost_weapons,omitempty"`
	ChosenWeapon Text   `json:"chosen_weapon,omitempty"`

	Flags  []Flag  `json:"flags,omitempty"`
	Chests []Chest `json:"opened_chests,omitempty"`
}

// Gear is a sword or a shield. Its power is 0 if the player has none.
type Gear struct {
	Power int  `json:"power"`
	Image Text `json:"image"`
}

// Weapon is a weapon that the player holds. Image and Script are set only if it was taken from an NPC. Any other weapon
// is built in, or is read from the world's folder.
type Weapon struct {
	Name   Text `json:"name"`
	Image  Text `json:"image,omitempty"`
	Script Text `json:"script,omitempty"`
	// Missing is set once the player has been told that the weapon's file is gone.
	Missing bool `json:"missing,omitempty"`
}

// Flag is a flag that is set.
type Flag struct {
	Name  Text `json:"name"`
	Value Text `json:"value,omitempty"`
}

// Chest names a chest by its level and its tile.
type Chest struct {
	Level Text `json:"level"`
	X     int  `json:"x"`
	Y     int  `json:"y"`
}

// Text is a text as its bytes appear in a packet. A save writes each byte as the Latin-1 character with that number, so
// no byte is lost.
type Text string

// MarshalText implements encoding.TextMarshaler.
func (t Text) MarshalText() ([]byte, error) { return charmap.ISO8859_1.NewDecoder().Bytes([]byte(t)) }

// UnmarshalText implements encoding.TextUnmarshaler. A line break becomes a space, since it would end a packet.
func (t *Text) UnmarshalText(written []byte) error {
	raw, err := charmap.ISO8859_1.NewEncoder().String(string(written))
	if err != nil {
		return fmt.Errorf("%.40q has a character that is not in Latin-1", written)
	}
	*t = Text(strings.ReplaceAll(raw, "\n", " "))
	return nil
}

// IndexOffline returns the index of the account that an offline player continues, or -1. Whoever has the file needs no
// password. Among the accounts with the player's name, one with no key is preferred, and otherwise the first is used.
func (g Game) IndexOffline(name text.Name) int {
	first := -1
	for i, account := range slices.Backward(g.Accounts) {
		if !name.Is(text.Name(account.Name)) {
			continue
		}
		if account.Key == "" {
			return i
		}
		first = i
	}
	return first
}
