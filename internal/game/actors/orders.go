package actors

import (
	"fmt"
	"slices"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/game/world"
)

// weaponWait is how long a server may take to give a weapon.
const weaponWait = 5 * geom.Second

// Orders holds the weapons that the server has lately been asked for, so that the player can be told if one does not
// come. Some servers never give any.
type Orders struct {
	env  *Env
	open []order
}

type order struct {
	name    string
	asked   geom.Ticks
	trigger Trigger
	came    bool
}

// Place asks the server for an NPC as a weapon. It asks even if the player has that weapon, since that is how a
// server learns of a newer script.
func (ord *Orders) Place(npc *world.NPC, name string) {
	env := ord.env
	owned := env.Sim.Player.Inventory.Has(name)
	// A weapon that came and has been used up since can be ordered again.
	if npc.IsWeapon || slices.ContainsFunc(ord.open, func(o order) bool { return o.name == name && o.came == owned }) {
		return
	}
	why := env.Turn.Trigger()
	if !env.Limits.Take(weaponOrders) {
		env.Limits.Warn(why, fmt.Sprintf("You were not given %s: scripts give too many weapons.", text.Show(name)))
		return
	}
	env.Sim.Weapons.Request(npc)
	ord.open = append(ord.open, order{name: name, asked: env.Sim.Now(), trigger: why})
}

// check closes the orders whose time is over, and tells of those that have not come.
func (ord *Orders) check() {
	s := ord.env.Sim
	for i := range ord.open {
		o := &ord.open[i]
		o.came = o.came || s.Player.Inventory.Has(o.name) // The weapon may be used up before the time is over.
	}
	for len(ord.open) > 0 && s.Dialect.Overdue(ord.open[0].asked, weaponWait) {
		if o := ord.open[0]; !o.came {
			ord.env.Limits.Warn(o.trigger, fmt.Sprintf("The server did not give you the weapon %s.", text.Show(o.name)))
		}
		ord.open = ord.open[1:]
	}
}
