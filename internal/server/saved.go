package server

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/media/gani"
	"lintel/internal/net/packet"
	"lintel/internal/server/save"
)

// This file turns a player into a saved account, and back.

// savedNumber is a prop, and the field of an account that holds its number.
type savedNumber struct {
	id    packet.PlayerKey
	field *int
}

// savedNumbers pairs each numeric prop with its field. MaxHearts comes before HalfHearts, because it limits them.
func savedNumbers(a *save.Account) []savedNumber {
	return []savedNumber{
		{packet.MaxHearts, &a.MaxHearts},
		{packet.HalfHearts, &a.HalfHearts},
		{packet.Rupees, &a.Rupees},
		{packet.Bombs, &a.Bombs},
		{packet.Arrows, &a.Arrows},
		{packet.GlovePower, &a.GlovePower},
		{packet.BombPower, &a.BombPower},
		{packet.Magic, &a.Magic},
		{packet.Alignment, &a.Alignment},
		{packet.Facing, &a.Facing},
	}
}

// isPose reports whether a prop changes with every step or swing, and so is no reason to save at once.
func isPose(id packet.PlayerKey) bool { return id == packet.Facing || id == packet.Gani }

// saved returns the player's game as an account. The name and the key are copied from last.
func (p *Player) saved(last save.Account) save.Account {
	a := save.Account{
		Name:       last.Name,
		Key:        last.Key,
		Level:      save.Text(p.room.File.Name),
		X:          p.savedPos.X.Tiles(),
		Y:          p.savedPos.Y.Tiles(),
		InWall:     !p.room.isClear(p.savedPos),
		Sword:      p.gear(packet.Sword),
		Shield:     p.gear(packet.Shield),
		SpinAttack: p.has(packet.StatusSpin),
		Nickname:   p.text(packet.Nickname),
		Head:       p.text(packet.Head),
		Body:       p.text(packet.Body),
		Female:     !p.has(packet.StatusMale),
		Attributes: p.attributes(),
		Flags:      p.flags.saved(),
		Chests:     slices.SortedFunc(maps.Keys(p.opened), compareChests),
	}
	for _, n := range savedNumbers(&a) {
		*n.field = p.number(n.id)
	}
	colours := p.text(packet.Colours)
	for i := range min(len(colours), len(a.Colours)) {
		a.Colours[i] = colours[i] - ' '
	}
	p.weapons.saveTo(&a)
	return a
}

func (p *Player) text(id packet.PlayerKey) save.Text {
	prop, _ := p.props.Find(id)
	return save.Text(prop.Text)
}

func (p *Player) gear(id packet.PlayerKey) save.Gear {
	prop, _ := p.props.Find(id)
	if prop.Number == 0 {
		return save.Gear{}
	}
	return save.Gear{Power: packet.Power(prop), Image: save.Text(prop.Text)}
}

func (p *Player) attributes() (attributes []save.Text) {
	for _, prop := range p.props {
		if i, ok := prop.ID.Attribute(); ok && prop.Text != "" {
			attributes = append(attributes, make([]save.Text, max(0, i+1-len(attributes)))...)
			attributes[i] = save.Text(prop.Text)
		}
	}
	return attributes
}

func compareChests(a, b save.Chest) int {
	return cmp.Or(cmp.Compare(a.Level, b.Level), cmp.Compare(a.Y, b.Y), cmp.Compare(a.X, b.X))
}

// chestAt returns the key under which an opened chest is saved. The level's name is in lower case, so the chest stays
// open if the file's name changes case.
func chestAt(r *room, tile geom.Tile) save.Chest {
	return save.Chest{Level: save.Text(r.File.Name.Key()), X: tile.X, Y: tile.Y}
}

// restore gives a new player all that an account had, except its place. A save may have been edited by hand, so each
// value is brought within what its packet can carry.
func (p *Player) restore(a save.Account) {
	a.MaxHearts = max(a.MaxHearts, 1)
	if a.HalfHearts <= 0 { // The player left while they were dead, and comes back with full hearts.
		a.HalfHearts = math.MaxInt
	}
	for _, n := range savedNumbers(&a) {
		p.keep(numberProp(n.id, *n.field))
	}
	status := packet.StatusWeapons
	if a.SpinAttack {
		status |= packet.StatusSpin
	}
	if !a.Female {
		status |= packet.StatusMale
	}
	p.keep(numberProp(packet.Status, status))
	p.keep(gearProp(packet.Sword, a.Sword))
	p.keep(gearProp(packet.Shield, a.Shield))
	p.keep(packet.ColoursProp(a.Colours[:], packet.FiveColours, ""))
	p.restoreText(packet.Nickname, a.Nickname)
	p.restoreText(packet.Head, a.Head)
	p.restoreText(packet.Body, a.Body)
	for i, attribute := range a.Attributes[:min(len(a.Attributes), len(gani.Look{}.Attrs))] {
		p.restoreText(packet.AttributeKey(i), attribute)
	}
	p.flags = flagsOf(a.Flags)
	for _, chest := range a.Chests {
		chest.Level = save.Text(text.Name(chest.Level).Key())
		p.opened[chest] = true
	}
	p.weapons.restore(a)
}

func (p *Player) restoreText(id packet.PlayerKey, value save.Text) {
	if value != "" {
		p.keep(packet.Named(id, string(clipName(text.Name(value)))))
	}
}

func gearProp(id packet.PlayerKey, gear save.Gear) packet.PlayerProp {
	if gear == (save.Gear{}) {
		return packet.PlayerProp{ID: id}
	}
	return packet.WithPower(packet.Named(id, string(gear.Image)), packet.PowerWithin(id, gear.Power))
}
