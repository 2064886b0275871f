package words

import (
	"slices"

	"lintel/internal/game/actors"

	"lintel/internal/game/player"
	"lintel/internal/game/sim"
	"lintel/internal/level"
	"lintel/internal/script/effect"
	"lintel/internal/script/gs1"
)

func weaponWords() []word {
	weaponCode := func(usage, doc string, get func(player.Weapon) string) word {
		return code(usage, doc, func(h *host, args gs1.Args) string { return get(h.weaponNumbered(args)) })
	}
	return []word{
		condition("weaponfired", "the player uses this weapon", sim.WeaponFired),
		condition("firedonhorse", "the player uses this weapon while riding", sim.FiredOnHorse),
		command("toweapons NAME", "asks the server for the NPC as a weapon; the player is told if none comes",
			(*host).askForWeapon).does(effect.GivesWeapon),
		command("disableweapons", "keeps the player from using the sword, weapons and gloves, on this connection",
			func(h *host, _ gs1.Args) { h.disarm(true) }),
		command("enableweapons", "undoes `disableweapons`",
			func(h *host, _ gs1.Args) { h.disarm(false) }),
		truth("weaponsenabled", "whether the player can use the sword, weapons and gloves",
			func(h *host) bool { return !h.self.Disarmed }),
		variable("weaponscount", "how many weapons the player has",
			func(h *host) float64 { return float64(len(h.self.Inventory.Weapons)) }, nil),
		array("selectedweapon", "the index of the chosen weapon, or -1",
			func(h *host, args gs1.Args) gs1.Value { return gs1.Int(h.selectedWeapon(args)) },
			(*host).selectWeapon),
		weaponCode("#w(index)", "a weapon's name; without the brackets, the chosen one's",
			func(w player.Weapon) string { return w.Name }),
		weaponCode("#W(index)", "a weapon's image",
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
		h.sim.Weapons.SetDisarmed(disarmed)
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
		h.sim.Weapons.Select(weapons[int(index)].Name)
	}
}

// weaponNumbered returns the weapon whose index is the first argument or, without one, the chosen weapon. It returns
// the zero Weapon if there is none.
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

func (h *host) askForWeapon(args gs1.Args) {
	args.Spend(actors.MakeSteps + len(h.env.Roster.Weapons()))
	if h.person == nil {
		h.env.Orders.Place(h.npc, actors.Short(args.Text(0)))
	}
}
