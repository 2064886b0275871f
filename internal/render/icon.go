package render

import (
	"image"
	"strings"

	"lintel/internal/app/ui"
	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/game/player"
	"lintel/internal/game/sim"
	"lintel/internal/level"
)

// ItemTitle returns an item's name as players see it.
func ItemTitle(item level.Item) string {
	if !item.Valid() {
		return "Nothing"
	}
	return [...]string{
		level.GreenRupee:   "1 rupee",
		level.BlueRupee:    "5 rupees",
		level.RedRupee:     "30 rupees",
		level.GoldRupee:    "100 rupees",
		level.Bombs:        "5 bombs",
		level.Darts:        "5 arrows",
		level.Heart:        "Heart",
		level.FullHeart:    "Heart container",
		level.Glove1:       "Gloves",
		level.Glove2:       "Golden gloves",
		level.Shield:       "Shield",
		level.MirrorShield: "Mirror shield",
		level.LizardShield: "Lizard shield",
		level.Sword:        "Sword",
		level.BattleAxe:    "Battle axe",
		level.LizardSword:  "Lizard sword",
		level.GoldenSword:  "Golden sword",
		level.SpinAttack:   "Spin attack",
		level.Bow:          "Bow",
		level.Bomb:         "Bomb",
		level.Superbomb:    "Superbomb",
		level.Joltbomb:     "Joltbomb",
		level.Fireball:     "Fireball",
		level.Fireblast:    "Fireblast",
		level.Nukeshot:     "Nukeshot",
	}[item]
}

// WeaponTitle returns a weapon's name as players see it.
func WeaponTitle(weapon player.Weapon) string {
	if weapon.NPC == nil {
		return ItemTitle(weapon.Item)
	}
	return text.Line(text.Show(weapon.Name))
}

// DrawItem draws an item in the middle of a box.
func (r *Renderer) DrawItem(c ui.Canvas, box image.Rectangle, item level.Item) {
	if look := sim.ItemLook(item); look.Sheet != "" {
		r.drawIcon(c, box, r.art.builtIn(string(look.Sheet)), look.Part)
	}
}

// DrawWeapon draws a weapon in the middle of a box. A weapon with no image is shown by its initial.
func (r *Renderer) DrawWeapon(c ui.Canvas, box image.Rectangle, weapon player.Weapon, now geom.Ticks) {
	if weapon.NPC == nil {
		r.DrawItem(c, box, weapon.Item)
		return
	}
	source := r.art.library.Frame(weapon.NPC.Image, now)
	if source == nil {
		title := []rune(strings.TrimLeft(WeaponTitle(weapon), "* ") + "?")
		c.TextIn(strings.ToUpper(string(title[0])), box, ui.Large, ui.Accent)
		return
	}
	part := weapon.NPC.Part.Intersect(source.Rect)
	if part.Empty() {
		part = source.Rect
	}
	r.drawIcon(c, box, source, part)
}

// drawIcon draws a part of an image in the middle of a box. It enlarges by whole numbers only, which keeps pixel art
// crisp, and shrinks a part that is too large.
func (r *Renderer) drawIcon(c ui.Canvas, box image.Rectangle, source *image.NRGBA, part image.Rectangle) {
	room := min(box.Dx(), box.Dy())
	side := max(part.Dx(), part.Dy(), 1)
	size := part.Size().Mul(room / side)
	if side > room {
		size = part.Size().Mul(room).Div(side)
	}
	piece := r.art.piece(cutout{source: source, part: part})
	c.Draw(ui.Centred(ui.Centre(box), size), piece.Texture, piece.Src, ui.White.NRGBA(), ui.Over)
}
