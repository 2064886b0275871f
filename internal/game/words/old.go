package words

import (
	"fmt"
	"strings"

	"lintel/internal/game/actors"

	"lintel/internal/net/packet"
	"lintel/internal/script/gs1"
)

// oldWords lists the words from before there were variables and message codes for the same things.
func oldWords() []word {
	look := func(usage, code string) word {
		return command(usage, "is `setplayerprop "+code+"`",
			func(h *host, args gs1.Args) { h.setPlayerLook(code, args.Text(0)) })
	}
	reduce := func(usage, what string, id packet.NPCKey) word {
		return command(usage, "takes from the NPC's `"+what+"`",
			func(h *host, args gs1.Args) { h.actor.SetCount(id, max(0, h.actor.Count(id)-args.Number(0))) })
	}
	sword := func(usage string, power int) word {
		return truth(usage, fmt.Sprintf("whether the NPC's `swordpower` is %d", power),
			func(h *host) bool { return h.npcPower(packet.Sword) == power })
	}
	shield := func(usage string, power int) word {
		return truth(usage, fmt.Sprintf("whether the NPC's `shieldpower` is %d", power),
			func(h *host) bool { return h.npcPower(packet.Shield) == power })
	}
	has := func(usage, what string, id packet.NPCKey, least float64) word {
		return truth(usage, fmt.Sprintf("whether the NPC's `%s` is at least %v", what, least),
			func(h *host) bool { return h.actor.Count(id) >= least })
	}
	owned := []word{
		sword("gotsword", 1),
		sword("gotaxe", 2),
		sword("gotlizardsword", 3),
		sword("gotgoldensword", 4),
		shield("gotshield", 1),
		shield("gotmirrorshield", 2),
		shield("gotlizardshield", 3),
		has("gotbomb", "bombpower", packet.NPCBombPower, 1),
		has("gotsuperbomb", "bombpower", packet.NPCBombPower, 2),
		has("gotglove1", "glovepower", packet.NPCGlovePower, 1),
		has("gotglove2", "glovepower", packet.NPCGlovePower, 2),
		has("gotbow", "darts", packet.NPCArrows, 1),
	}
	for i := range owned {
		owned[i] = orFlag(owned[i])
	}
	return append(owned,
		look("setskincolor COLOUR", "#C0"),
		look("setcoatcolor COLOUR", "#C1"),
		look("setsleevecolor COLOUR", "#C2"),
		look("setshoecolor COLOUR", "#C3"),
		look("setbeltcolor COLOUR", "#C4"),
		look("sethead IMAGE", "#3"),
		look("setbody IMAGE", "#8"),
		command("setgender GENDER", "makes the player `male` or `female`",
			func(h *host, args gs1.Args) {
				if h.person == nil && h.isAllowed(args, actors.Actions) {
					h.sim.Account.SetStatus(packet.StatusMale, !strings.EqualFold(args.Text(0), "female"))
				}
			}),
		reduce("reducerupees n", "rupees", packet.NPCRupees),
		reduce("reducebombs n", "bombs", packet.NPCBombs),
		reduce("reducedarts n", "darts", packet.NPCArrows),
		variable("headset", "the number in the name of the NPC's head, or -1",
			func(h *host) float64 { return numberIn(h.npc.Look.Head, "head") },
			func(h *host, n float64) { h.setNPCLook("#3", fmt.Sprintf("head%d.png", int(n))) }),
	)
}

// orFlag makes a word true also if a flag of its name is set. Later worlds did not know the word, and use it as a flag.
func orFlag(w word) word {
	holds := w.do
	w.IsAlsoFlag = true
	w.Doc += ", or the player has a flag of this name"
	w.do = func(h *host, args gs1.Args) gs1.Value {
		h.FlagRead(args.Word)
		_, set := h.Flag(args.Word)
		return gs1.Bool(set || holds(h, args).Number != 0)
	}
	return w
}
