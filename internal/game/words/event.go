package words

import (
	"lintel/internal/game/actors"
	"lintel/internal/game/sim"
	"lintel/internal/script/effect"
	"lintel/internal/script/gs1"
)

func eventWords() []word {
	return []word{
		condition("created", "the script first runs on this connection", actors.Created).does(effect.OnArrival),
		condition("playerenters", "the player enters the NPC's level or segment", actors.PlayerEnters).does(effect.OnArrival).
			phrased("the player enters"),
		condition("playertouchsme|playertouchesme", "a feeler enters the NPC, or goes half a tile within it",
			actors.PlayerTouchsMe).does(effect.OnTouch).
			phrased("the player touches it"),
		condition("playertouchsother|playertouchesother", "a feeler enters any other NPC, or goes half a tile within it",
			actors.PlayerTouchsOther),
		condition("washit", "the player's sword, or a script, hits the NPC", sim.WasHit).does(effect.OnHit).
			phrased("a sword hits it (washit)"),
		condition("playerchats", "the player says something", sim.PlayerChats),
		condition("playerendsreading", "the player closes a sign, or walks away from it", sim.PlayerEndsReading),
		variable("timeout", "the seconds until the event `timeout`; as a condition, whether the script runs for that event",
			func(h *host) float64 { return h.actor.Timeout().Seconds() },
			func(h *host, seconds float64) { h.actor.SetTimeout(seconds) }).on(actors.Timeout).phrased("its timer runs out"),
		command("timereverywhere", "runs the NPC's timer for every player, not only the level's leader",
			func(h *host, _ gs1.Args) { h.actor.RunTimerEverywhere() }),
		code("#p(index)", "an argument of the event",
			func(_ *host, args gs1.Args) string {
				all := args.EventArgs()
				if i := args.Int(0); 0 <= i && i < len(all) {
					return all[i]
				}
				return ""
			}),
		array("paramscount", "how many arguments the event has",
			func(_ *host, args gs1.Args) gs1.Value { return gs1.Int(len(args.EventArgs())) }, nil),
		truth("isleader", "whether this player is the level's leader",
			func(h *host) bool { return h.self.IsLeader() }).does(effect.TrueOnFoot),
	}
}
