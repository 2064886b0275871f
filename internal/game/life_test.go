package game_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"lintel/internal/fixture"
	"lintel/internal/game"
	"lintel/internal/game/event"
	"lintel/internal/game/sim"
	"lintel/internal/gani"
	"lintel/internal/geom"
	"lintel/internal/level"
	"lintel/internal/net/packet"
	"lintel/internal/text"
)

func TestThePlayersCapture(t *testing.T) {
	g := game.New("alice")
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
		{Channel: event.Greeting, Text: "Welcome to Proving Ground. OpenGraal GS2Emu programmed by Joey, Nalin, Codr, and Cadavre."},
		{Channel: event.Greeting, Text: "Proving ground"},
		{From: "Bob", Text: "café?"},
		{Channel: event.ToAll, From: "Bob", Text: "hello all"},
		{Channel: event.Private, From: "Bob", Text: "hello, you"},
	}
	if diff := cmp.Diff(want, said); diff != "" {
		t.Error(diff)
	}
	if diff := cmp.Diff([]geom.MapPoint{{X: 472, Y: 480}, {X: 324, Y: 360}}, slices.Compact(seen)); diff != "" || len(g.Others()) != 0 {
		t.Errorf("Bob was seen at %s, and %d players are left", diff, len(g.Others()))
	}
	self := g.Player()
	if changed != fixture.Wall || !entities[*sim.Chest](g, g.Level())[0].Opened || self.Rupees != 1 || self.HalfHearts != 6 || self.Colours != gani.DefaultColours() {
		t.Errorf("the tile is %#x, the chest %+v, and the player %+v", changed, entities[*sim.Chest](g, g.Level()), self)
	}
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
	board := fixture.Board(fixture.Patch{Tile: fixture.Water, X: 10, W: 4, H: 64}, fixture.Patch{Tile: chair, X: 20, W: 2, H: 64},
		fixture.Patch{Tile: bed, X: 30, W: 2, H: 64}, fixture.Patch{Tile: fixture.Wall, X: 40, W: 2, H: 64})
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
	if got := strings.Join(poses, " "); got != "walk swim walk sit walk sleep walk push idle" {
		t.Errorf("got %s", got)
	}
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
	r.server.send(packet.LevelChest{Chest: level.Chest{At: geom.Tile{X: 10, Y: 20}, Item: 2, Sign: -1}}, packet.ItemAdd{Pos: geom.At(10.5, 26), Item: 5})
	r.settle()
	r.walk(20, geom.Up)
	if opened, taken := only[packet.OpenChest](r.sent), only[packet.ItemTake](r.sent); r.game.Place().Pos != geom.At(9.5, 21) ||
		len(opened) != 1 || len(taken) != 1 || taken[0].Pos != geom.At(10.5, 26) || len(entities[*sim.Item](r.game, r.game.Level())) != 0 {
		t.Errorf("at %v, opened %v and took %v", r.game.Place(), opened, taken)
	}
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
	out, err := game.New("a").Step(game.Input{Commands: []game.Command{
		game.Say{Text: typed}, game.SayToAll{Text: typed}, game.Whisper{To: 2, Text: typed}, game.Rename{Nickname: typed},
	}})
	fixture.Must(t, err)
	var content []byte
	for _, p := range out.Send {
		content = packet.AppendClient(content, p)
	}
	var got []packet.FromClient
	for raw := range packet.SplitClient(content) {
		p, err := packet.DecodeClient(raw)
		fixture.Must(t, err)
		got = append(got, p)
	}
	if diff := cmp.Diff(out.Send, got); diff != "" || !strings.HasPrefix(only[packet.SayToAll](got)[0].Text, "hi . \"??\xe9") {
		t.Error(diff, got)
	}
}

func BenchmarkStep(b *testing.B) {
	for name, players := range map[string]int{"players=100": 100, "players=1000": 1000} {
		b.Run(name, func(b *testing.B) {
			r := newRig(b, gserver3, newAtlas(b, fixture.Files{"a.nw": fixture.Field("a.nw 1 1 1 1 1 1")}), place("a.nw", 20, 20), 0)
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

// fromBytes is a server's packet as its source writes it.
func fromBytes(t *testing.T, id packet.ID, body string) packet.FromServer {
	t.Helper()
	p, err := new(packet.Decoder).Decode(packet.Raw{ID: id, Body: []byte(body)})
	fixture.Must(t, err)
	return p
}

func TestWhatOnlyPygserverIsSpared(t *testing.T) {
	board := fixture.Board()
	board[20*64+30], board[20*64+31], board[21*64+30], board[21*64+31] = 0x002, 0x003, 0x012, 0x013
	forEachKind(t, newAtlas(t, fixture.Files{"a.nw": fixture.NW(board)}), place("a.nw", 29.5, 21), 0, func(t *testing.T, r *rig) {
		r.add(packet.Set(packet.ColoursProp(nil, packet.EightColours), packet.PlayerProp{ID: packet.Facing}))
		r.do(game.Swing{})
		r.add(packet.Freeze{}, packet.ItemAdd{Pos: geom.At(5, 5)})
		r.run(0, 11*geom.Second)
		r.server.send(packet.Unfreeze{})
		here := r.game.Level()
		frozen := r.game.Frozen()
		r.settle()
		r.run(0, 1)
		if spared := r.server.kind == pygserver; here.Board[20*64+30] != 0x2A5 || frozen == spared || (len(entities[*sim.Item](r.game, here)) == 1) != spared {
			t.Errorf("the bush is %x, frozen is %v, and the items are %v", here.Board[20*64+30], frozen, entities[*sim.Item](r.game, here))
		}
		r.add(packet.BoardModify{Rect: geom.Rect{X: 30, Y: 20, W: 2, H: 2}, Tiles: []level.TileID{0x002, 0x003, 0x012, 0x013}})
		r.do(game.Swing{})
		if (len(only[packet.BoardModify](r.sent)) == 0) != (r.server.kind == pygserver) {
			t.Errorf("it sent %v", r.sent)
		}
	})
}

func TestTileChangesComeInEitherFormAndOutlastAskingForLayers(t *testing.T) {
	r := newRig(t, gserver3, village(t), place("jail.nw", 9, 9), 0)
	r.server.adjacent("town.nw")
	r.server.adjacent("jail.nw")
	r.server.send(packet.BoardLayer{Layer: 1, Tiles: fixture.Board()}, fromBytes(t, 7, "!!!!%E"), fromBytes(t, 7, "\"!!!\xa5\x02"))
	r.run(0, 3*geom.Second)
	asked := slices.Contains(only[packet.AdjacentLevel](r.sent), packet.AdjacentLevel{Level: "jail.nw"})
	if got := r.game.Level().Board[65:67]; !asked || got[0] != 0x2A5 || got[1] != 0x2A5 {
		t.Errorf("asked again: %v; the tiles are %x", asked, got)
	}
}

func TestTheServerMovesAndWarpsNPCs(t *testing.T) {
	r := newRig(t, gserver3, village(t), place("jail.nw", 9, 9), 0)
	r.add(npc(1, "x.png", 2, 4, ""), npc(2, "x.png", 5, 5, ""))
	r.add(fromBytes(t, 189, "  ! `!  @ A * "), fromBytes(t, 24, `  "`))
	if npcs := r.game.Level().NPCs; len(npcs) != 1 || npcs[0].Pos != geom.At(3, 3) {
		t.Errorf("there are %d, and the first is at %v", len(npcs), npcs[0].Pos)
	}
}

func TestANewImageKeepsThePowerOfASwordAndAShield(t *testing.T) {
	r := newRig(t, gserver3, village(t), place("jail.nw", 9, 9), 0)
	r.add(packet.Set(packet.PlayerProp{ID: packet.Sword, Number: 33, Text: "sword3.png"}, packet.PlayerProp{ID: packet.Shield, Number: 2}),
		npc(1, "x.png", 2, 2, "if (playerchats) { setplayerprop #1,a.png; setplayerprop #2,b.png; }"))
	r.do(game.Say{Text: "hi"})
	want := packet.Props[packet.PlayerKey]{{ID: packet.Sword, Number: 33, Text: "a.png"}, {ID: packet.Shield, Number: 12, Text: "b.png"}}
	if sent := only[packet.PlayerProps](r.sent); !slices.Equal(sent[len(sent)-1].Props, want) {
		t.Errorf("it sent %v", sent)
	}
}
