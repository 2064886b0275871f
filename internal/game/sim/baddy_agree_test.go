package sim_test

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"lintel/internal/base/geom"
	"lintel/internal/fixture"
	"lintel/internal/game"
	"lintel/internal/game/gametest"
	"lintel/internal/game/sim"
	"lintel/internal/level"
	"lintel/internal/net/packet"
)

// isAnItemOnTheWire reports whether any news of an item has yet to reach the server or a client.
func isAnItemOnTheWire(r *gametest.Rig) bool {
	up, down := r.OnTheWire()
	return len(gametest.Only[packet.ItemTake](up)) > 0 ||
		slices.ContainsFunc(down, gametest.Is[packet.ItemDel]) || slices.ContainsFunc(down, gametest.Is[packet.ItemAdd])
}

// picture is what two clients must agree on.
type picture struct {
	Baddies []seenBaddy
	// Items has the kinds at each position, sorted. The server may scatter one onto another.
	Items map[geom.Point][]level.Item
}

type seenBaddy struct {
	Pos       geom.Point
	Mode      level.BaddyMode
	Power     int
	Dir, Head geom.Dir
}

func pictureOf(r *gametest.Rig) picture {
	seen := picture{Items: map[geom.Point][]level.Item{}}
	for _, b := range gametest.InLevel[*sim.Baddy](r) {
		seen.Baddies = append(seen.Baddies, seenBaddy{b.Pos, b.Mode, b.Power, b.Dir, b.Head})
	}
	for _, item := range gametest.InLevel[*sim.Item](r) {
		seen.Items[item.Pos] = append(seen.Items[item.Pos], item.Kind)
		slices.Sort(seen.Items[item.Pos])
	}
	return seen
}

func TestTwoClientsAgreeOnEveryBaddyAndItem(t *testing.T) {
	stage := gametest.NewWorld(t, fixture.Files{"a.nw": fixture.Field()})
	commands := []game.Command{
		game.Swing{}, game.Swing{}, game.Fire{}, game.Drop{Item: level.GreenRupee},
		game.Select{Name: "bow"}, game.Select{Name: "bomb"},
	}
	rapid.Check(t, func(t *rapid.T) {
		first := gametest.Enter(t, gametest.Preview, stage, 0)
		clients := []*gametest.Rig{first, first.Preview.Connect("bob", 0)}
		for _, r := range clients {
			r.Given()
			r.GivenProps(
				gametest.Number(packet.Rupees, 50),
				gametest.Number(packet.Arrows, 50),
				gametest.Number(packet.Bombs, 50),
				packet.PlayerProp{ID: packet.Sword, Number: 32, Text: "sword2.png"},
				gametest.Number(packet.HalfHearts, rapid.IntRange(1, 6).Draw(t, "half hearts")),
			)
			delays := rapid.SliceOfN(rapid.IntRange(0, 15), 1, 7).Draw(t, "delays")
			r.Delay = func() geom.Ticks { return geom.Ticks(delays[int(r.Game.Now())%len(delays)]) }
		}
		near := rapid.IntRange(22, 38)
		var baddies []string
		for _, kind := range rapid.SliceOfN(rapid.IntRange(0, 9), 1, 10).Draw(t, "kinds") {
			x := float64(near.Draw(t, "x"))
			y := float64(near.Draw(t, "y"))
			baddies = append(baddies, gametest.Baddy(level.BaddyKind(kind), x, y))
		}
		first.AddToLevel(baddies...)

		for range 15 { // The fight lasts only five seconds, so that the items are still there at the end.
			var held [2]geom.DirSet
			for i, r := range clients {
				held[i] = geom.DirSet(rapid.IntRange(0, 15).Draw(t, "keys"))
				r.Commands = []game.Command{rapid.SampledFrom(commands).Draw(t, "command")}
			}
			for range geom.Second / 3 {
				for i, r := range clients {
					r.Tick(held[i])
				}
			}
		}
		// Baddies never rest while someone leads, so the lead is taken from both clients. Each then has the baddies where
		// they were last reported.
		for _, r := range clients {
			r.Loses = gametest.Is[packet.IsLeader]
		}
		// A player who comes back to life may land on an item, and the other cannot know that until the news has come.
		for left := 2 * geom.Second; left > 0; left-- {
			for _, r := range clients {
				r.Game.Player().Leads = nil
				r.Tick(0)
			}
			if slices.ContainsFunc(clients, isAnItemOnTheWire) {
				left = max(left, 3) // The server passes news from one wire to the other within two ticks.
			}
		}
		if diff := cmp.Diff(pictureOf(clients[0]), pictureOf(clients[1])); diff != "" {
			t.Fatalf("they disagree (-first +second):\n%s", diff)
		}
	})
}
