package game_test

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"lintel/internal/base/geom"
	"lintel/internal/fixture"
	"lintel/internal/game"
	"lintel/internal/game/sim"
	"lintel/internal/level"
	"lintel/internal/net/packet"
)

// relay passes play between two clients in one level, as GServer 3 does.
type relay struct {
	clients [2]*rig
	up      [2]delayed[packet.FromClient]
	leader  int
	now     geom.Ticks
	// over is set once the lead is given to no one.
	over bool
}

func (s *relay) tick(from int, held geom.DirSet) {
	for _, p := range s.clients[from].tick(held).Send {
		s.up[from].put(s.now+s.clients[from].delay(), p)
	}
}

func (s *relay) deliver() {
	s.now++
	for from := range s.up {
		for _, p := range overTheWire(s.clients[from].t, s.up[from].take(s.now)) {
			s.pass(from, p)
		}
	}
}

func (s *relay) pass(from int, p packet.FromClient) {
	id := packet.PlayerID(from + 2)
	peer := s.clients[1-from].server
	switch p := p.(type) {
	case packet.PlayerProps:
		peer.send(packet.OtherPlayerProps{Player: id, Props: p.Props})
		// The status changes only when they die, and pass the lead on, or come back and are reminded of it.
		if status, ok := p.Props.Find(packet.Status); ok && from == s.leader && !s.over {
			if status.Number&packet.StatusDead != 0 {
				s.leader = 1 - from
			}
			s.clients[s.leader].server.send(packet.IsLeader{})
		}
	case packet.BaddyProps:
		s.clients[1-s.leader].server.send(p)
	case packet.BaddyHurt:
		s.clients[s.leader].server.send(p)
	case packet.ArrowAdd:
		peer.send(packet.From[packet.ArrowAdd]{Player: id, Packet: p})
	case packet.BombAdd:
		peer.send(packet.From[packet.BombAdd]{Player: id, Packet: p})
	case packet.ItemAdd:
		peer.send(p)
	case packet.ItemTake:
		peer.send(packet.ItemDel(p))
	}
}

func (s *relay) isAnItemOnTheWire() bool {
	for i, r := range s.clients {
		coming := slices.Concat(r.server.out, r.down.items)
		if len(only[packet.ItemTake](s.up[i].items))+len(only[packet.ItemDel](coming)) > 0 {
			return true
		}
	}
	return false
}

// picture is what two clients must agree on.
type picture struct {
	Baddies []seenBaddy
	Items   map[geom.Point]level.Item
}

type seenBaddy struct {
	Pos       geom.Point
	Mode      level.BaddyMode
	Power     int
	Dir, Head geom.Dir
}

func pictureOf(r *rig) picture {
	seen := picture{Items: map[geom.Point]level.Item{}}
	for _, b := range inLevel[*sim.Baddy](r) {
		seen.Baddies = append(seen.Baddies, seenBaddy{b.Pos, b.Mode, b.Power, b.Dir, b.Head})
	}
	for _, item := range inLevel[*sim.Item](r) {
		seen.Items[item.Pos] = item.Kind
	}
	return seen
}

func TestTwoClientsAgreeOnEveryBaddyAndItem(t *testing.T) {
	stage := newAtlas(t, fixture.Files{"a.nw": fixture.Field()})
	commands := []game.Command{
		game.Swing{}, game.Swing{}, game.Fire{}, game.Drop{Item: level.GreenRupee},
		game.Select{Name: "bow"}, game.Select{Name: "bomb"},
	}
	rapid.Check(t, func(t *rapid.T) {
		s := &relay{}
		for i := range s.clients {
			r := newRig(t, gserver3, stage, place("a.nw", 30, 30), 0)
			r.add()
			delays := rapid.SliceOfN(rapid.IntRange(0, 15), 1, 7).Draw(t, "delays")
			r.delay = func() geom.Ticks { return geom.Ticks(delays[int(s.now)%len(delays)]) }
			r.server.send(
				packet.Set(number(packet.Rupees, 50), number(packet.Arrows, 50), number(packet.Bombs, 50),
					packet.PlayerProp{ID: packet.Sword, Number: 32, Text: "sword2.png"},
					number(packet.HalfHearts, rapid.IntRange(1, 6).Draw(t, "half hearts"))),
				packet.DefaultWeapon{Item: level.Bow},
				packet.DefaultWeapon{Item: level.Bomb},
				other(packet.PlayerID(3-i), "a.nw", geom.At(30, 30)),
			)
			s.clients[i] = r
		}
		near := rapid.IntRange(22, 38)
		for i, kind := range rapid.SliceOfN(rapid.IntRange(0, 9), 1, 10).Draw(t, "kinds") {
			x, y := float64(near.Draw(t, "x")), float64(near.Draw(t, "y"))
			for _, r := range s.clients {
				r.server.send(describedBaddy(packet.BaddyID(i+1), level.BaddyKind(kind), x, y))
			}
		}
		s.clients[0].server.send(packet.IsLeader{})

		for range 15 { // Five seconds, so that items are still there at the end.
			var held [2]geom.DirSet
			for i, r := range s.clients {
				held[i] = geom.DirSet(rapid.IntRange(0, 15).Draw(t, "keys"))
				r.commands = []game.Command{rapid.SampledFrom(commands).Draw(t, "command")}
			}
			for range geom.Second / 3 {
				s.tick(0, held[0])
				s.tick(1, held[1])
				s.deliver()
			}
		}
		// Baddies never rest, so no one leads at the end. Each then has them where they were last reported.
		s.over = true
		// A player who comes back to life may land on an item, and the other cannot know that until the news has come.
		for end := s.now + 2*geom.Second; s.now < end || s.isAnItemOnTheWire(); {
			for i, r := range s.clients {
				r.game.Player().Leads = nil
				s.tick(i, 0)
			}
			s.deliver()
		}
		if diff := cmp.Diff(pictureOf(s.clients[0]), pictureOf(s.clients[1])); diff != "" {
			t.Fatalf("they disagree (-first +second):\n%s", diff)
		}
	})
}

func TestTwoItemsOnOneSpotAreBothKept(t *testing.T) {
	r := newYard(t)
	spot := geom.At(30.5, 34)
	r.add(packet.ItemAdd{Pos: spot, Item: level.Heart}, packet.ItemAdd{Pos: spot}, packet.ItemAdd{Pos: spot})
	r.add(packet.ItemDel{Pos: spot})
	r.walk(3, geom.Down)
	wantEqual(t, "taken", []packet.ItemTake{{Pos: spot}, {Pos: spot}}, only[packet.ItemTake](r.sent))
}
