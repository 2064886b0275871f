package words

import (
	"slices"
	"strconv"
	"strings"

	"lintel/internal/base/text"
	"lintel/internal/net/packet"
	"lintel/internal/net/wire"
	"lintel/internal/script/effect"
	"lintel/internal/script/gs1"
)

// languageWords lists the old flags that take an argument. It also has the words that belong to the language, but need
// the game's flags or its random numbers.
func languageWords() []word {
	flagKeys := function("getflagkeys(FLAGPREFIX)", "an array of the numbers that follow the prefix in flags' names",
		(*host).flagKeys)
	flagKeys.GivesArray = true
	got := func(usage, doc string, id packet.NPCKey) word {
		return array(usage, doc,
			func(h *host, args gs1.Args) gs1.Value { return gs1.Bool(h.actor.Count(id) >= args.Number(0)) }, nil)
	}
	return []word{
		got("gotrupees n", "whether the NPC has that much money", packet.NPCRupees).
			does(effect.HoldsTaken).about(effect.Rupees),
		got("gotbombs n", "whether the NPC has that many bombs", packet.NPCBombs),
		got("gotdarts n", "whether the NPC has that many arrows", packet.NPCArrows),
		array("playeringuild GUILD", "whether the player's nickname ends in that guild",
			func(h *host, args gs1.Args) gs1.Value { return namesGuild(h.player().Nickname, args) }, nil),
		array("isinguild GUILD", "whether the NPC's nickname ends in that guild",
			func(h *host, args gs1.Args) gs1.Value { return namesGuild(h.npc.Nickname, args) }, nil),
		flagKeys,
		code("#R(LIST)", "one of the texts between the commas, at random",
			func(h *host, args gs1.Args) string {
				args.Spend(len(args.Text(0)))
				if list := wire.SplitList(args.Text(0)); len(list) > 0 {
					return list[h.sim.Random.IntN(len(list))]
				}
				return ""
			}),
	}
}

func namesGuild(nickname string, args gs1.Args) gs1.Value {
	ending := "(" + text.Decode(args.Text(0)) + ")"
	return gs1.Bool(strings.HasSuffix(strings.ToLower(nickname), strings.ToLower(ending)))
}

func (h *host) flagKeys(args gs1.Args) gs1.Value {
	args.Spend(h.env.Flags.Len())
	var keys []float64
	for name := range h.env.Flags.All() {
		if rest, ok := strings.CutPrefix(name, args.Text(0)); ok {
			h.FlagRead(name)
			if key, err := strconv.Atoi(rest); err == nil {
				keys = append(keys, float64(key))
			}
		}
	}
	slices.Sort(keys)
	return gs1.Array(keys)
}
