package packet

import (
	"lintel/internal/level"
	"lintel/internal/net/wire"
)

// WeaponAdd gives the player a weapon, which is an NPC that goes everywhere with them. Props has its image and script.
type WeaponAdd struct {
	Name  string
	Props Props[NPCKey]
}

func (WeaponAdd) serverID() ID { return ploWeaponAdd }

func (p WeaponAdd) write(w *wire.Writer) {
	w.Str(p.Name)
	writeProps(w, p.Props, npcShape)
}

// WeaponDel takes a weapon away. Either side sends it.
type WeaponDel struct{ Name string }

func (WeaponDel) serverID() ID           { return ploWeaponDel }
func (WeaponDel) clientID() ID           { return pliWeaponDel }
func (p WeaponDel) write(w *wire.Writer) { w.Rest(p.Name) }

// DefaultWeapon gives the player one of the weapons that clients have built in, such as the bow.
type DefaultWeapon struct{ Item level.Item }

func (DefaultWeapon) serverID() ID           { return ploDefaultWeapon }
func (p DefaultWeapon) write(w *wire.Writer) { w.G1(int(p.Item)) }

// ClearWeapons takes every weapon away.
type ClearWeapons struct{}

func (ClearWeapons) serverID() ID       { return ploClearWeapons }
func (ClearWeapons) write(*wire.Writer) {}

// TakeWeapon asks for an NPC of the level as a weapon or, if NPC is 0, for the built-in weapon Item. The server answers
// only if the weapon is new to the player.
type TakeWeapon struct {
	NPC  NPCID
	Item level.Item
}

func (TakeWeapon) clientID() ID { return pliTakeWeapon }

func (p TakeWeapon) write(w *wire.Writer) {
	if p.NPC == 0 {
		w.G1(0)
		w.G1(int(p.Item))
	} else {
		w.G1(1)
		w.Number(3, int(p.NPC))
	}
}

func readTakeWeapon(r *wire.Reader) TakeWeapon {
	if r.G1() == 0 {
		return TakeWeapon{Item: level.Item(r.G1())}
	}
	return TakeWeapon{NPC: NPCID(r.Number(3))}
}
