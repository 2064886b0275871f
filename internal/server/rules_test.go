package server_test

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"lintel/assets"
	"lintel/internal/base/geom"
	"lintel/internal/fixture"
	"lintel/internal/level"
	"lintel/internal/net/packet"
	"lintel/internal/net/wire"
	"lintel/internal/server"
)

// inYard runs a test with two players who have heard their logins. Alice, who is player 2, leads.
func inYard(t *testing.T, seed uint64, test func(t *testing.T, alice, bob *seat)) {
	t.Helper()
	tb := newTable(t, yard().FS(), server.Options{Seed: seed})
	alice := tb.join("alice")
	bob := tb.join("bob")
	alice.heard()
	bob.heard()
	test(t, alice, bob)
}

func wantSame[T any](t *testing.T, what string, want, got T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s: %s", what, diff)
	}
}

func number(id packet.PlayerKey, n int) packet.PlayerProp {
	return packet.PlayerProp{ID: id, Number: n}
}

// numbers returns the last value of each of the player's own props among some packets.
func numbers(packets []packet.FromServer) map[packet.PlayerKey]int {
	last := map[packet.PlayerKey]int{}
	for _, p := range only[packet.PlayerProps](packets) {
		for _, prop := range p.Props {
			last[prop.ID] = prop.Number
		}
	}
	return last
}

func cut(thing level.Thing, x int) packet.BoardModify {
	return packet.BoardModify{Rect: geom.Rect{X: x, Y: 10, W: 2, H: 2}, Tiles: thing.Leaves()}
}

// addedIn returns a packet that reports a mode for the first baddy that is added to the yard.
func addedIn(mode level.BaddyMode) packet.BaddyProps {
	return packet.BaddyProps{Baddy: 12, Props: []packet.BaddyProp{{ID: packet.BaddyMode, Number: int(mode)}}}
}

func TestTheSeedDecidesWhatBushesDrop(t *testing.T) {
	drops := func(seed uint64) (items []level.Item) {
		inYard(t, seed, func(_ *testing.T, alice, _ *seat) {
			alice.send(slices.Repeat([]packet.FromClient{cut(level.Bush, 10)}, 200)...)
			for _, drop := range only[packet.ItemAdd](alice.heard()) {
				items = append(items, drop.Item)
			}
		})
		return items
	}
	got := drops(1)
	wantSame(t, "with the same seed", got, drops(1))
	if slices.Equal(got, drops(2)) || len(got) < 75 || len(got) > 125 {
		t.Errorf("200 bushes dropped %v", got)
	}
	slices.Sort(got)
	wantSame(t, "the kinds", []level.Item{0, 1, 2, 3, 4, 5}, slices.Compact(got))
}

func TestAVaseHoldsAHeart(t *testing.T) {
	inYard(t, 1, func(t *testing.T, alice, bob *seat) {
		alice.send(cut(level.Vase, 18), cut(level.Stone, 22))
		wantSame(t, "drops", []packet.ItemAdd{{Pos: geom.At(18, 10), Item: level.Heart}}, only[packet.ItemAdd](bob.heard()))
	})
}

func TestWhatTheDeadLoseCanBePickedUp(t *testing.T) {
	for seed := range uint64(20) {
		inYard(t, seed, func(t *testing.T, alice, bob *seat) {
			corner := geom.Point{X: 3, Y: 61*geom.TileSize + 5}
			alice.send(packet.Exactly(corner, number(packet.Rupees, 45), number(packet.Status, packet.StatusDead)))
			left := numbers(alice.heard())
			for _, item := range only[packet.ItemAdd](bob.heard()) {
				alice.send(packet.ItemTake{Pos: item.Pos})
			}
			maps.Copy(left, numbers(alice.heard()))
			wantSame(t, "afterwards", map[packet.PlayerKey]int{packet.Rupees: 45, packet.Arrows: 10, packet.Bombs: 5}, left)
		})
	}
}

func TestAKillCostsAlignmentExceptInASparringZone(t *testing.T) {
	inYard(t, 1, func(t *testing.T, alice, bob *seat) {
		alice.send(packet.ClaimKiller{Player: 3})
		wantSame(t, "in the yard", map[packet.PlayerKey]int{packet.Alignment: 44}, numbers(bob.heard()))
		alice.send(packet.LevelWarp{Level: "ring.nw"}, packet.ClaimKiller{Player: 3})
		wantSame(t, "in the ring", map[packet.PlayerKey]int{}, numbers(bob.heard()))
	})
}

func TestAnAddedBaddyNeverReturnsAndItsIDIsUsedAgain(t *testing.T) {
	inYard(t, 1, func(t *testing.T, alice, bob *seat) {
		alice.send(packet.BaddyAdd{Power: 1}, addedIn(level.ModeDying))
		bob.heard()
		alice.pass(100)
		wantSame(t, "its end", []packet.BaddyProps{addedIn(level.ModeDead)}, only[packet.BaddyProps](bob.heard()))
		alice.send(packet.BaddyAdd{Power: 1})
		wantSame(t, "the next id", 12, only[packet.BaddyProps](bob.heard())[0].Baddy)
	})
}

func TestHitsGoToTheNextLeaderWhenOneLogsOff(t *testing.T) {
	inYard(t, 1, func(t *testing.T, alice, bob *seat) {
		alice.leave()
		wantSame(t, "appointments", 1, count[packet.IsLeader](bob.heard()))
		hit := packet.BaddyHurt{Baddy: 1, Damage: 1}
		bob.send(hit)
		wantSame(t, "hits", []packet.BaddyHurt{hit}, only[packet.BaddyHurt](bob.heard()))
	})
}

func TestALaterArrivalSeesAHorseUntilItGoes(t *testing.T) {
	inYard(t, 1, func(t *testing.T, alice, bob *seat) {
		horse := packet.HorseAdd{Pos: geom.At(5, 5), Image: "horse.png"}
		bob.send(packet.LevelWarp{Level: "ring.nw"})
		alice.send(horse)
		wantSame(t, "from another level", nil, only[packet.HorseAdd](bob.heard()))
		bob.send(packet.LevelWarp{Level: "yard.nw"})
		alice.pass(29)
		heard := bob.heard()
		wantSame(t, "on arriving", []packet.HorseAdd{horse}, only[packet.HorseAdd](heard))
		wantSame(t, "after 29 s", nil, only[packet.HorseDel](heard))
		alice.pass(1)
		wantSame(t, "after 30 s", []packet.HorseDel{{Pos: horse.Pos}}, only[packet.HorseDel](bob.heard()))
	})
}

func TestADeletedWeaponCanBeTakenAgain(t *testing.T) {
	inYard(t, 1, func(t *testing.T, alice, _ *seat) {
		wand := packet.TakeWeapon{NPC: 1}
		alice.send(wand, wand, packet.WeaponDel{Name: "Wand"}, wand, packet.TakeWeapon{NPC: 2}, packet.TakeWeapon{NPC: 99})
		wantSame(t, "weapons", 2, count[packet.WeaponAdd](alice.heard()))
	})
}

func TestPutNPCReadsAFileOfTheWorldOnly(t *testing.T) {
	inYard(t, 1, func(t *testing.T, alice, bob *seat) {
		alice.send(packet.PutNPC{Script: "post.txt"}, packet.PutNPC{Script: "serveroptions.txt"})
		var scripts []string
		for _, npc := range only[packet.NPCProps](bob.heard()) {
			script, _ := npc.Props.Find(packet.NPCScript)
			scripts = append(scripts, script.Text)
		}
		want := []string{"//#CLIENTSIDE\xa7if (playertouchsme) { message Hello; }\xa7", "//#CLIENTSIDE\xa7\xa7"}
		wantSame(t, "scripts", want, scripts)
		wantSame(t, "complaints", 1, count[packet.AdminMessage](alice.heard()))
	})
}

func TestTheDemosChestGivesAFourthHeart(t *testing.T) {
	alice := newTable(t, assets.Demo(), server.Options{Seed: 1}).join("alice")
	alice.send(packet.LevelWarp{Level: "lighthouse.nw"})
	alice.heard()
	alice.send(packet.OpenChest{At: geom.Tile{X: 27, Y: 29}})
	wantSame(t, "props", map[packet.PlayerKey]int{packet.MaxHearts: 4, packet.HalfHearts: 8}, numbers(alice.heard()))
}

func TestALevelHoldsOnlySoMuch(t *testing.T) {
	for name, c := range map[string]struct {
		request packet.FromClient
		heard   func([]packet.FromServer) int
		want    int
	}{
		"items":   {packet.ItemAdd{}, count[packet.ItemAdd], 1024},
		"horses":  {packet.HorseAdd{}, count[packet.HorseAdd], 1024},
		"baddies": {packet.BaddyAdd{}, count[packet.BaddyProps], 51 - 11},
		"NPCs":    {packet.PutNPC{Script: "post.txt"}, count[packet.NPCProps], 200},
	} {
		t.Run(name, func(t *testing.T) {
			inYard(t, 1, func(t *testing.T, alice, bob *seat) {
				alice.send(slices.Repeat([]packet.FromClient{c.request}, 1100)...)
				wantSame(t, "added", c.want, c.heard(bob.heard()))
			})
		})
	}
}

// Each seat also fails the test if the server sends it a packet that cannot be read.
func TestJunkFromOneClientLeavesTheOthersPlaying(t *testing.T) {
	inYard(t, 1, func(t *testing.T, alice, bob *seat) {
		random := rand.New(rand.NewPCG(1, 0))
		for range 100 {
			var junk []packet.FromClient
			for range 200 {
				body := make([]byte, random.IntN(9))
				highest := []int{12, 45, wire.MaxG1 + 1}[random.IntN(3)] // Small numbers name things that exist.
				for i := range body {
					body[i] = byte(' ' + random.IntN(highest) - random.IntN(2))
				}
				junk = append(junk, packet.Raw{ID: packet.ID(random.IntN(42)), Body: body})
			}
			alice.send(junk...)
			alice.pass(1)
		}
		alice.heard()
		bob.heard()
		bob.send(packet.TakeWeapon{Item: level.Nukeshot})
		wantSame(t, "the answer", []packet.DefaultWeapon{{Item: level.Nukeshot}}, only[packet.DefaultWeapon](bob.heard()))
	})
}

func TestASwampSoldierThatIsReportedHurtIsHealed(t *testing.T) {
	wounded := packet.BaddyProp{ID: packet.BaddyPower, Number: 1}
	for told, wantHealed := range map[level.BaddyMode]bool{level.ModeHurt: true, level.ModeBumped: false} {
		inYard(t, 1, func(t *testing.T, alice, _ *seat) {
			alice.send(packet.BaddyAdd{Type: int(level.SwampSoldier), Power: 2})
			alice.heard()
			alice.send(packet.BaddyProps{Baddy: 12, Props: append(addedIn(told).Props, wounded)}, addedIn(level.ModeLook))
			alice.pass(3)
			heard := only[packet.BaddyProps](alice.heard())
			wantSame(t, "healed", wantHealed, len(heard) == 1 && heard[0].Props.Has(packet.BaddyType))
		})
	}
}

func TestAWeaponIsMadeOfAnNPCsOwnScriptAlone(t *testing.T) {
	files := fixture.Files{
		"a.nw":     fixture.Field() + "NPC - 1 1\ntoweapons Wand; join glow;\nNPCEND\nNPC - 2 2\njoin give;\nNPCEND\n",
		"put.txt":  "toweapons Rod; join glow;",
		"glow.txt": "drawaslight;",
		"give.txt": "toweapons Gift;",
	}
	alice := newTable(t, files.FS(), server.Options{}).join("alice")
	alice.send(packet.PutNPC{Script: "put.txt"})
	alice.heard()
	alice.send(packet.TakeWeapon{NPC: 1}, packet.TakeWeapon{NPC: 2}, packet.TakeWeapon{NPC: 3})
	var scripts []string
	for _, weapon := range only[packet.WeaponAdd](alice.heard()) {
		script, _ := weapon.Props.Find(packet.NPCScript)
		scripts = append(scripts, strings.TrimPrefix(strings.ReplaceAll(script.Text, "\xa7", ""), "//#CLIENTSIDE"))
	}
	wantSame(t, "the weapons", []string{"toweapons Wand; join glow;", "toweapons Rod; join glow;"}, scripts)
}

func TestPutNPCCanBeSwitchedOff(t *testing.T) {
	files := fixture.Files{
		"config/serveroptions.txt": "startlevel = a.nw\nputnpcenabled = false\n",
		"world/a.nw":               fixture.Field(),
		"world/put.txt":            "hide;",
	}
	alice := newTable(t, files.FS(), server.Options{}).join("alice")
	alice.heard()
	alice.send(packet.PutNPC{Script: "put.txt"})
	heard := alice.heard()
	wantSame(t, "NPCs", 0, count[packet.NPCProps](heard))
	wantNotice(t, heard, "putnpcenabled is off")
}
