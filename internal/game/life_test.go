package game_test

import (
	"slices"
	"strings"
	"testing"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/fixture"
	"lintel/internal/game"
	"lintel/internal/game/event"
	"lintel/internal/game/sim"
	"lintel/internal/level"
	"lintel/internal/media/gani"
	"lintel/internal/net/packet"
)

func TestThePlayersCapture(t *testing.T) {
	g := game.NewLibrary().NewGame("alice")
	var said []event.Said
	var seen []geom.MapPoint
	var changed level.TileID
	for _, turn := range fixture.Turns(t, "players")[:2] {
		for _, p := range turn.Server {
			for in := (game.Input{Packets: []packet.FromServer{p}}); ; in = (game.Input{}) {
				out, err := g.Step(in)
				fixture.Must(t, err)
				said = append(said, only[event.Said](out.Events)...)
				if people := g.Others(); len(people) > 0 && people[0].InView {
					seen = append(seen, people[0].Shown)
				}
				if in.Packets == nil {
					break
				}
			}
		}
		changed = g.Level().Board.At(geom.Tile{X: 6, Y: 5})
	}
	want := []event.Said{
		{
			Channel: event.Greeting,
			Text:    "Welcome to Proving Ground. OpenGraal GS2Emu programmed by Joey, Nalin, Codr, and Cadavre.",
		},
		{Channel: event.Greeting, Text: "Proving ground"},
		{From: "Bob", Text: "café?"},
		{Channel: event.ToAll, From: "Bob", Text: "hello all"},
		{Channel: event.Private, From: "Bob", Text: "hello, you"},
	}
	wantEqual(t, "what was said", want, said)
	wantEqual(t, "where Bob was seen", []geom.MapPoint{{X: 472, Y: 480}, {X: 324, Y: 360}}, slices.Compact(seen))
	wantEqual(t, "the players left", 0, len(g.Others()))
	wantEqual(t, "the changed tile", fixture.Wall, changed)
	wantEqual(t, "the chest is open", true, entities[*sim.Chest](g, g.Level())[0].Opened)
	wantEqual(t, "rupees", 1, g.Player().Rupees)
	wantEqual(t, "half hearts", 6, g.Player().HalfHearts)
	wantEqual(t, "colours", gani.DefaultColours(), g.Player().Colours)
}

func other(id packet.PlayerID, in text.Name, pos geom.Point, more ...packet.PlayerProp) packet.OtherPlayerProps {
	if in != "" {
		more = append(more, packet.PlayerProp{ID: packet.InLevel, Text: string(in)})
	}
	return packet.OtherPlayerProps{Player: id, Props: packet.Exactly(pos, more...).Props}
}

func TestOthersWalkSmoothlyOverSeamsAndWarpWithoutSliding(t *testing.T) {
	r := newRig(t, gserver3, isles(t), place(segment(1, 1), 30, 30), 0)
	column := func(n int) packet.PlayerProp { return packet.PlayerProp{ID: packet.MapColumn, Number: n} }
	r.server.send(other(5, "m.gmap", geom.At(63, 30), column(1), packet.PlayerProp{ID: packet.MapRow, Number: 1}))
	r.settle()
	bob := r.game.Others()[0]
	r.server.send(packet.OtherPlayerProps{Player: 5, Props: []packet.PlayerProp{{ID: packet.Joined}}})
	r.run(0, 2)
	r.server.send(other(5, "m.gmap", geom.At(0.5, 30), column(2), packet.PlayerProp{ID: packet.Joined, Number: 1}))
	for range 10 {
		before := bob.Shown
		r.tick(0)
		if !bob.InView || bob.Shown.X < before.X || bob.Shown.X > before.X+4 {
			t.Fatalf("Bob went from %v to %v, in view: %v", before, bob.Shown, bob.InView)
		}
	}
	if want := geom.At(0.5, 30).On(geom.Cell{Col: 2, Row: 1}); bob.Shown != want {
		t.Errorf("Bob is at %v, want %v", bob.Shown, want)
	}
	r.server.send(other(5, "", geom.At(20, 30)))
	r.tick(0)
	if bob.Shown != geom.At(20, 30).On(geom.Cell{Col: 2, Row: 1}) {
		t.Errorf("after a warp Bob is at %v", bob.Shown)
	}
	r.server.send(other(5, "hut.nw", geom.At(20, 30)))
	r.tick(0)
	if bob.InView {
		t.Error("Bob is still in view from indoors")
	}
}

func TestThoseLeftBehindOnPygserverAreNotGhosts(t *testing.T) {
	r := newRig(t, pygserver, village(t), place("town.nw", 29.5, 15), 0)
	r.server.send(other(5, "town.nw", geom.At(9, 9)))
	r.settle()
	for _, dir := range []geom.Dir{geom.Up, geom.Down} {
		r.tick(geom.SetOf(dir))
		r.settle()
	}
	if r.game.Place().Level != "town.nw" || r.game.Others()[0].InView {
		t.Errorf("in %s, Bob is in view: %v", r.game.Place().Level, r.game.Others()[0].InView)
	}
}

func TestOthersAreToldWhatThePlayerIsDoing(t *testing.T) {
	const chair, bed = 0x0E1 + 0x200, 0x2D4
	board := fixture.Board(
		fixture.Patch{Tile: fixture.Water, X: 10, W: 4, H: 64},
		fixture.Patch{Tile: chair, X: 20, W: 2, H: 64},
		fixture.Patch{Tile: bed, X: 30, W: 2, H: 64},
		fixture.Patch{Tile: fixture.Wall, X: 40, W: 2, H: 64},
	)
	r := newRig(t, gserver3, newAtlas(t, fixture.Files{"a.nw": fixture.NW(board)}), place("a.nw", 0, 30), 0)
	r.settle()
	for _, tiles := range []float64{19.5, 10, 20} {
		r.walk(tiles, geom.Right)
		r.tick(0)
	}
	var poses []string
	for _, p := range only[packet.PlayerProps](r.sent) {
		if prop, ok := p.Props.Find(packet.Gani); ok {
			poses = append(poses, prop.Text)
		}
	}
	wantEqual(t, "the ganis", []string{"walk", "swim", "walk", "sit", "walk", "sleep", "walk", "push", "idle"}, poses)
}

func TestASignIsReadOncePerPushAndStaysUntilLeft(t *testing.T) {
	r := newRig(t, gserver3, village(t), place("town.nw", 9.5, 16), 0)
	r.server.send(packet.LevelSign{At: geom.Tile{X: 10, Y: 15}, Glyphs: level.EncodeSign("Caf\xe9 #u\n#A 50%")})
	r.settle()
	r.walk(5, geom.Up)
	r.run(0, 99)
	if r.game.Reading() != "Café ↑\n[A] 50%" || len(only[event.ReadSign](r.events)) != 1 {
		t.Errorf("reading %q after %v", r.game.Reading(), r.events)
	}
	r.tick(geom.SetOf(geom.Up))
	_, err := r.game.Step(game.Input{Held: geom.SetOf(geom.Up), Commands: []game.Command{game.Dismiss{}}})
	r.walk(5, geom.Up)
	if r.game.Reading() != "" || len(only[event.ReadSign](r.events)) != 2 || err != nil {
		t.Errorf("reading %q after dismissing it", r.game.Reading())
	}
	r.server.send(packet.SignText{Text: "One#btwo"})
	r.tick(0)
	if r.game.Reading() != "One\ntwo" {
		t.Errorf("reading %q", r.game.Reading())
	}
	r.walk(2, geom.Down)
	if r.game.Reading() != "" {
		t.Error("the sign followed the player")
	}
}

func TestChestsBlockAndOpenAndItemsArePickedUp(t *testing.T) {
	r := newRig(t, gserver3, village(t), place("town.nw", 9.5, 30), 0)
	r.server.send(
		packet.LevelChest{Chest: level.Chest{At: geom.Tile{X: 10, Y: 20}, Item: 2, Sign: -1}},
		packet.ItemAdd{Pos: geom.At(10.5, 26), Item: 5},
	)
	r.settle()
	r.walk(20, geom.Up)
	wantEqual(t, "the position", geom.At(9.5, 21), r.game.Place().Pos)
	wantEqual(t, "opened", []packet.OpenChest{{At: geom.Tile{X: 10, Y: 20}}}, only[packet.OpenChest](r.sent))
	wantEqual(t, "taken", []packet.ItemTake{{Pos: geom.At(10.5, 26)}}, only[packet.ItemTake](r.sent))
	wantEqual(t, "the items left", 0, len(entities[*sim.Item](r.game, r.game.Level())))
}

func TestTheServerCanFreezeThePlayer(t *testing.T) {
	r := newRig(t, gserver4, village(t), place("jail.nw", 9, 9), 0)
	r.server.send(packet.Freeze{})
	r.walk(5, geom.Down)
	r.server.send(packet.Unfreeze{})
	r.walk(2, geom.Down)
	if r.game.Place().Pos != geom.At(9, 11) {
		t.Errorf("at %v", r.game.Place())
	}
}

func TestTypedTextCannotBreakAPacket(t *testing.T) {
	typed := "hi\n.\x00\"日本" + strings.Repeat("é", 500)
	out, err := game.NewLibrary().NewGame("a").Step(game.Input{Commands: []game.Command{
		game.Say{Text: typed}, game.SayToAll{Text: typed}, game.Whisper{To: 2, Text: typed}, game.Rename{Nickname: typed},
	}})
	fixture.Must(t, err)
	got := overTheWire(t, out.Send)
	wantEqual(t, "what the server reads", out.Send, got)
	if said := only[packet.SayToAll](got)[0].Text; !strings.HasPrefix(said, "hi . \"??\xe9") {
		t.Errorf("it said %q", said)
	}
}

func BenchmarkStep(b *testing.B) {
	for name, players := range map[string]int{"players=100": 100, "players=1000": 1000} {
		b.Run(name, func(b *testing.B) {
			world := newAtlas(b, fixture.Files{"a.nw": fixture.Field("a.nw 1 1 1 1 1 1")})
			r := newRig(b, gserver3, world, place("a.nw", 20, 20), 0)
			for id := range players {
				r.server.send(other(packet.PlayerID(id), "a.nw", geom.At(float64(id%60), 30)))
			}
			r.settle()
			b.ReportAllocs()
			for b.Loop() {
				if _, err := r.game.Step(game.Input{Held: geom.SetOf(geom.Dir(r.game.Now() / 60 % 4))}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

// fromBytes decodes a server's packet, for tests in which the encoding is the point.
func fromBytes(t *testing.T, id packet.ID, body string) packet.FromServer {
	t.Helper()
	p, err := new(packet.Decoder).Decode(packet.Raw{ID: id, Body: []byte(body)})
	fixture.Must(t, err)
	return p
}

func TestWhatOnlyPygserverIsSpared(t *testing.T) {
	board := fixture.Board()
	bush := packet.BoardModify{
		Rect:  geom.Rect{X: 30, Y: 20, W: 2, H: 2},
		Tiles: []level.TileID{0x002, 0x003, 0x012, 0x013},
	}
	bush.Apply(board)
	world := newAtlas(t, fixture.Files{"a.nw": fixture.NW(board)})
	forEachKind(t, world, place("a.nw", 29.5, 21), 0, func(t *testing.T, r *rig) {
		r.add(packet.Set(packet.ColoursProp(nil, packet.EightColours, ""), packet.PlayerProp{ID: packet.Facing}))
		r.do(game.Swing{})
		r.add(packet.Freeze{}, packet.ItemAdd{Pos: geom.At(5, 5)})
		r.run(0, 11*geom.Second)
		r.server.send(packet.Unfreeze{})
		here := r.game.Level()
		frozen := r.game.Frozen()
		r.settle()
		r.run(0, 1)
		spared := r.server.kind == pygserver
		wantEqual(t, "the cut bush", 0x2A5, here.Board.At(geom.Tile{X: 30, Y: 20}))
		wantEqual(t, "still frozen", !spared, frozen)
		wantEqual(t, "the item is still there", spared, len(entities[*sim.Item](r.game, here)) == 1)
		r.add(bush)
		r.do(game.Swing{})
		wantEqual(t, "the cut is sent", !spared, len(only[packet.BoardModify](r.sent)) > 0)
	})
}

func TestTileChangesComeInEitherFormAndOutlastAskingForLayers(t *testing.T) {
	r := newRig(t, gserver3, village(t), place("jail.nw", 9, 9), 0)
	r.server.adjacent("town.nw")
	r.server.adjacent("jail.nw")
	const ploBoardModify = 7
	r.server.send(
		packet.BoardLayer{Layer: 1, Tiles: fixture.Board()},
		fromBytes(t, ploBoardModify, "!!!!%E"),        // The tile at 1, 1, as a Graal number.
		fromBytes(t, ploBoardModify, "\"!!!\xa5\x02"), // The tile at 2, 1, as two plain bytes.
	)
	r.run(0, 3*geom.Second)
	asked := slices.Contains(only[packet.AdjacentLevel](r.sent), packet.AdjacentLevel{Level: "jail.nw"})
	wantEqual(t, "asked again", true, asked)
	wantEqual(t, "the tiles", []level.TileID{0x2A5, 0x2A5}, r.game.Level().Board[65:67])
}

func TestTheServerMovesAndWarpsNPCs(t *testing.T) {
	r := newRig(t, gserver3, village(t), place("jail.nw", 9, 9), 0)
	r.add(npc(1, "x.png", 2, 4, ""), npc(2, "x.png", 5, 5, ""))
	// The bytes are as the server's source writes them.
	const ploMove2 = 189
	move := fromBytes(t, ploMove2, "  ! `!  @ A * ")
	by := geom.Offset{X: geom.TileSize, Y: -geom.TileSize}
	want := packet.NPCMoves{NPC: 1, Moves: []packet.Move{{From: geom.At(2, 4), By: by, Time: geom.Second / 2}}}
	wantEqual[packet.FromServer](t, "the move", want, move)
	const ploNPCMoved = 24
	gone := fromBytes(t, ploNPCMoved, `  "`)
	wantEqual[packet.FromServer](t, "the warp", packet.NPCGone{NPC: 2}, gone)
	r.server.send(move, gone)
	r.run(0, geom.Second/4)
	wantEqual(t, "half way", geom.At(2.5, 3.5), r.game.Level().NPCs[0].Pos)
	r.settle()
	if npcs := r.game.Level().NPCs; len(npcs) != 1 || npcs[0].Pos != geom.At(3, 3) {
		t.Errorf("there are %d, and the first is at %v", len(npcs), npcs[0].Pos)
	}
}

func TestANewImageKeepsThePowerOfASwordAndAShield(t *testing.T) {
	r := newRig(t, gserver3, village(t), place("jail.nw", 9, 9), 0)
	r.add(
		packet.Set(
			packet.PlayerProp{ID: packet.Sword, Number: 33, Text: "sword3.png"},
			packet.PlayerProp{ID: packet.Shield, Number: 2},
		),
		npc(1, "x.png", 2, 2, "if (playerchats) { setplayerprop #1,a.png; setplayerprop #2,b.png; }"),
	)
	r.do(game.Say{Text: "hi"})
	want := packet.Set(
		packet.PlayerProp{ID: packet.Sword, Number: 33, Text: "a.png"},
		packet.PlayerProp{ID: packet.Shield, Number: 12, Text: "b.png"},
	)
	sent := only[packet.PlayerProps](r.sent)
	wantEqual(t, "the last props", want, sent[len(sent)-1])
}
