package packet_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"lintel/internal/base/geom"
	"lintel/internal/fixture"
	"lintel/internal/level"
	"lintel/internal/net/packet"
)

func playTurns(t testing.TB) []fixture.Turn {
	t.Helper()
	return slices.Concat(fixture.Turns(t, "gserver3-play-a"), fixture.Turns(t, "gserver3-play-b"))
}

// firstIn returns the first packet with an id that a side sent under a note, in either capture of play.
func firstIn(t *testing.T, note, side string, id packet.ID) packet.Raw {
	t.Helper()
	for _, line := range slices.Concat(fixture.Listing(t, "gserver3-play-a"), fixture.Listing(t, "gserver3-play-b")) {
		if line.Note == note && line.Side == side && line.ID == id {
			return line.Raw
		}
	}
	t.Fatalf("there is no packet %d", id)
	return packet.Raw{}
}

func byAlice[P packet.Relayable](p P) packet.From[P] { return packet.From[P]{Player: 2, Packet: p} }

func TestPacketsOfPlayAreTheRecordedOnes(t *testing.T) {
	right := geom.Offset{X: packet.MaxPush}
	bomb := packet.BombAdd{Pos: geom.At(31, 33), Power: 1, Fuse: 55}
	arrow := packet.ArrowAdd{Pos: geom.At(32.5, 31.5), Dir: geom.Right, ByPlayer: true, Kind: packet.Arrow}
	fire := packet.FireSpy{Length: 3, Power: 1}
	explosion := packet.Explosion{Radius: 2, Pos: geom.At(20, 30), Power: 1}
	blow := packet.HitObjects{Damage: 2, Pos: geom.At(20, 20)}
	npcsBlow := packet.HitObjects{Damage: 2, Pos: geom.At(20, 20), NPC: 10_001}
	baddyHit := packet.BaddyHurt{Baddy: 1, Push: right, Damage: 1}
	report := packet.BaddyProps{Baddy: 1, Props: []packet.BaddyProp{
		{ID: packet.BaddyX, Number: 11 * 16},
		{ID: packet.BaddyPower, Number: 1, Text: "baddygray.png"},
		{ID: packet.BaddyMode, Number: int(level.ModeHurt)},
	}}
	horse := packet.HorseAdd{Pos: geom.At(40, 25), Dir: geom.Down, Bushes: 1, Image: "horse.png"}
	rupee := packet.ItemAdd{Pos: geom.At(40.5, 20), Item: level.BlueRupee}
	for _, c := range []struct {
		note  string
		sent  packet.FromClient
		heard packet.FromServer
	}{
		{"Alice lays a bomb.", bomb, byAlice(bomb)},
		{"Alice picks it up.", packet.BombDel{Pos: bomb.Pos}, packet.BombDel{Pos: bomb.Pos}},
		{"Alice shoots an arrow to the right.", arrow, byAlice(arrow)},
		{"Alice breathes fire.", fire, byAlice(fire)},
		{"Alice makes an explosion.", explosion, byAlice(explosion)},
		{"Alice hits a point.", blow, byAlice(blow)},
		{"Alice hits a point for an NPC.", npcsBlow, packet.From[packet.HitObjects]{Packet: npcsBlow}},
		{"Alice throws it.", packet.ThrowCarried{}, byAlice(packet.ThrowCarried{})},
		{"Alice throws it.", packet.Set(packet.CarryNothing.Prop(), packet.PlayerProp{ID: packet.CarriedNPC}), nil},
		{"Alice hits baddy 1.", baddyHit, baddyHit},
		{"Alice reports it moved and hurt.", report, report},
		{"Bob adds a baddy with power 20.", packet.BaddyAdd{Pos: geom.At(40, 30), Type: 2, Power: 20, Image: "imp.png"}, nil},
		{
			"Alice hits Bob to the right, for a heart.",
			packet.HurtPlayer{Player: 3, Push: right, Damage: 2},
			packet.HurtPlayer{Player: 2, Push: right, Damage: 2},
		},
		{"Alice the leader, dies and blames Bob.", packet.ClaimKiller{Player: 3}, nil},
		{"Alice leaves a horse and lays a heart.", horse, horse},
		{"Bob mounts the horse.", packet.HorseDel{Pos: horse.Pos}, packet.HorseDel{Pos: horse.Pos}},
		{"Alice lays a blue rupee.", rupee, rupee},
		{"Bob takes it.", packet.ItemTake{Pos: rupee.Pos}, packet.ItemDel{Pos: rupee.Pos}},
		{"Alice asks for the fireball.", packet.TakeWeapon{Item: level.Fireball}, packet.DefaultWeapon{Item: level.Fireball}},
		{"Bob runs toweapons in the wand.", packet.TakeWeapon{NPC: 10_001}, nil},
		{"Bob deletes the weapon.", packet.WeaponDel{Name: "Wand"}, nil},
		{"Alice puts an NPC.", packet.PutNPC{Image: "post.png", Script: "post.txt", Pos: geom.At(35, 20)}, nil},
	} {
		t.Run(fmt.Sprintf("%s/%T", c.note, c.sent), func(t *testing.T) {
			ours := packet.EncodeClient(c.sent)
			recorded := firstIn(t, c.note, "C", ours.ID)
			read, err := packet.DecodeClient(recorded)
			fixture.Must(t, err)
			if diff := cmp.Diff(c.sent, read) + cmp.Diff(string(recorded.Body), string(ours.Body)); diff != "" {
				t.Errorf("from the client: %s", diff)
			}
			if c.heard == nil {
				return
			}
			ours = packet.EncodeServer(c.heard)
			recorded = firstIn(t, c.note, "S", ours.ID)
			heard, err := new(packet.Decoder).Decode(recorded)
			fixture.Must(t, err)
			if diff := cmp.Diff(c.heard, heard) + cmp.Diff(string(recorded.Body), string(ours.Body)); diff != "" {
				t.Errorf("from the server: %s", diff)
			}
		})
	}
}

func TestAPushInTilesIsRead(t *testing.T) {
	const note = "Alice hits him to the left in pyReborn's way, with -2."
	want := packet.HurtPlayer{Player: 2, Push: geom.Offset{X: -2 * geom.TileSize}, Damage: 1}
	heard, err := new(packet.Decoder).Decode(firstIn(t, note, "S", packet.EncodeServer(want).ID))
	if err != nil || heard != want {
		t.Errorf("from the server: %+v, %v", heard, err)
	}
	want.Player = 3
	sent, err := packet.DecodeClient(firstIn(t, note, "C", packet.EncodeClient(want).ID))
	if err != nil || sent != want {
		t.Errorf("from the client: %+v, %v", sent, err)
	}
}

// Each recorded body is tried with every id, since the tail of a packet can arrive as another.
func TestEveryReaderSurvivesAShortBody(t *testing.T) {
	const longest = 80
	starts := map[string]bool{}
	for _, scene := range fixture.Scenes(t) {
		for _, line := range fixture.Listing(t, scene) {
			for length := range min(len(line.Body), longest) + 1 {
				starts[string(line.Body[:length])] = true
			}
			for length := range line.Body {
				checkReadable(t, packet.Raw{ID: line.ID, Body: line.Body[:length]})
			}
		}
	}
	for start := range starts {
		for id := range 256 {
			checkReadable(t, packet.Raw{ID: packet.ID(id), Body: []byte(start)})
		}
	}
}

// checkReadable requires either an error, or a packet of the same id that can be written.
func checkReadable(t *testing.T, raw packet.Raw) {
	if p, err := new(packet.Decoder).Decode(raw); err == nil && packet.EncodeServer(p).ID != raw.ID {
		t.Errorf("%d %q from a server is %#v", raw.ID, raw.Body, p)
	}
	if p, err := packet.DecodeClient(raw); err == nil && packet.EncodeClient(p).ID != raw.ID {
		t.Errorf("%d %q from a client is %#v", raw.ID, raw.Body, p)
	}
}
