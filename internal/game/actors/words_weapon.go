package actors

import (
	"fmt"
	"slices"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/game/outbox"
	"lintel/internal/game/player"
	"lintel/internal/game/sim"
	"lintel/internal/level"
	"lintel/internal/net/packet"
	"lintel/internal/script/gs1"
)

// weaponWait is how long a server may take to give a weapon.
const weaponWait = 5 * geom.Second

func weaponWords() []word {
	weaponCode := func(usage, doc string, get func(player.Weapon) string) word {
		return code(usage, doc, func(h *host, args gs1.Args) string { return get(h.weaponNumbered(args)) })
	}
	return []word{
		condition("weaponfired", "the player uses this weapon", sim.WeaponFired),
		condition("firedonhorse", "they use it while riding", sim.FiredOnHorse),
		command("toweapons NAME", "asks the server for the NPC as a weapon; the player is told if none comes",
			(*host).askForWeapon),
		command("disableweapons", "keeps the player from using the sword, weapons and gloves, on this connection",
			func(h *host, _ gs1.Args) { h.disarm(true) }),
		command("enableweapons", "ends that",
			func(h *host, _ gs1.Args) { h.disarm(false) }),
		truth("weaponsenabled", "whether they can use them",
			func(h *host) bool { return !h.self.Disarmed }),
		variable("weaponscount", "how many weapons the player has",
			func(h *host) float64 { return float64(len(h.self.Inventory.Weapons)) }, nil),
		array("selectedweapon", "the index of the chosen one, or -1",
			func(h *host, args gs1.Args) gs1.Value { return gs1.Int(h.selectedWeapon(args)) },
			(*host).selectWeapon),
		weaponCode("#w(index)", "a weapon's name; without the brackets, the chosen one's",
			func(w player.Weapon) string { return w.Name }),
		weaponCode("#W(index)", "its image",
			func(w player.Weapon) string {
				if w.NPC == nil {
					return ""
				}
				return string(w.NPC.Image)
			}),
		variable("playershootpower", "2 to 4 if the chosen weapon is the fireball, the fireblast or the nuke; else 1",
			func(h *host) float64 {
				chosen, _ := h.self.Inventory.Selected()
				return float64(2 + slices.Index([]level.Item{level.Fireball, level.Fireblast, level.Nukeshot}, chosen.Item))
			}, nil),
	}
}

func (h *host) disarm(disarmed bool) {
	if h.mayMovePlayer() || h.person == nil && !disarmed {
		h.self.Disarmed = disarmed
	}
}

func (h *host) selectedWeapon(args gs1.Args) int {
	weapons := h.self.Inventory.Weapons
	args.Spend(len(weapons))
	chosen, _ := h.self.Inventory.Selected()
	return slices.Index(weapons, chosen)
}

func (h *host) selectWeapon(args gs1.Args, index float64) {
	weapons := h.self.Inventory.Weapons
	args.Spend(len(weapons))
	if 0 <= index && index < float64(len(weapons)) {
		h.self.Inventory.Select(weapons[int(index)].Name)
	}
}

// weaponNumbered is the chosen one without an index, and the zero Weapon if there is none.
func (h *host) weaponNumbered(args gs1.Args) player.Weapon {
	i := args.Int(0)
	if args.Len() == 0 {
		i = h.selectedWeapon(args)
	}
	if weapons := h.self.Inventory.Weapons; 0 <= i && i < len(weapons) {
		return weapons[i]
	}
	return player.Weapon{}
}

// removeWeapon spares a newer weapon of the same name, and tells the server only once.
func (h *host) removeWeapon() {
	if owned, _ := h.self.Inventory.Find(h.weapon); owned.NPC == h.npc {
		h.sim.Weapons.Remove(outbox.Player, h.weapon)
	}
}

// order is a weapon that the server has been asked for.
type order struct {
	name    string
	asked   geom.Ticks
	trigger trigger
	came    bool
}

// askForWeapon sends at once, since the script may destroy the NPC next. It asks for one that the player has,
// too: that is how a server learns of a newer script.
func (h *host) askForWeapon(args gs1.Args) {
	name := short(args.Text(0))
	args.Spend(makeSteps + h.weapons)
	owned := h.self.Inventory.Has(name)
	// One that came and has been used up since can be bought again.
	ordered := slices.ContainsFunc(h.orders, func(o order) bool { return o.name == name && o.came == owned })
	if h.npc.IsWeapon || h.person != nil || ordered {
		return
	}
	why := h.acting.running.trigger
	if !h.allowed.weapons.Take(h.world.Now) {
		h.warn(why, fmt.Sprintf("You were not given %s: scripts give too many weapons.", text.Show(name)))
		return
	}
	h.sim.Out.TellOnce(outbox.Player, nil, packet.TakeWeapon{NPC: h.npc.ID})
	h.orders = append(h.orders, order{name: name, asked: h.world.Now, trigger: why})
}

// checkOrders tells of the weapons that have not come. Some servers never give any.
func (r *Runner) checkOrders() {
	for i := range r.orders {
		o := &r.orders[i]
		o.came = o.came || r.self.Inventory.Has(o.name) // It may be used up before the time is over.
	}
	for len(r.orders) > 0 && r.sim.Dialect.Overdue(r.orders[0].asked, weaponWait) {
		if o := r.orders[0]; !o.came {
			r.warn(o.trigger, fmt.Sprintf("The server did not give you the weapon %s.", text.Show(o.name)))
		}
		r.orders = r.orders[1:]
	}
}

// keepUp moves a weapon with the player, along each axis on which its script has not moved it elsewhere.
func (a *actor) keepUp() {
	player := a.self.Place().Pos
	for axis, at := range axes(&a.npc.Pos) {
		if *at == *axes(&a.carriedTo)[axis] {
			*at = *axes(&player)[axis]
		}
	}
	a.carriedTo = player
}

// takeInHand puts a weapon back where the player is.
func (a *actor) takeInHand() {
	a.glides = nil
	a.npc.Pos = a.self.Place().Pos
	a.carriedTo = a.npc.Pos
}
