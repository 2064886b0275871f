package game_test

import (
	"slices"
	"strings"
	"testing"

	"lintel/internal/base/geom"
	"lintel/internal/fixture"
	"lintel/internal/game"
	"lintel/internal/game/event"
	"lintel/internal/game/gametest"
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
				said = append(said, gametest.Only[event.Said](out.Events)...)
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
	gametest.Equal(t, "what was said", want, said)
	gametest.Equal(t, "where Bob was seen", []geom.MapPoint{{X: 472, Y: 480}, {X: 324, Y: 360}}, slices.Compact(seen))
	gametest.Equal(t, "the players left", 0, len(g.Others()))
	gametest.Equal(t, "the changed tile", fixture.Wall, changed)
	gametest.Equal(t, "the chest is open", true, gametest.Entities[*sim.Chest](g, g.Level())[0].Opened)
	gametest.Equal(t, "rupees", 1, g.Player().Rupees)
	gametest.Equal(t, "half hearts", 6, g.Player().HalfHearts)
	gametest.Equal(t, "colours", gani.DefaultColours(), g.Player().Colours)
}

func TestOthersWalkSmoothlyOverSeamsAndWarpWithoutSliding(t *testing.T) {
	r := gametest.New(t, gametest.Preview, gametest.Isles(t), gametest.Place(gametest.Segment(1, 1), 30, 30), 0)
	column := func(n int) packet.PlayerProp { return packet.PlayerProp{ID: packet.MapColumn, Number: n} }
	r.Inject(gametest.Other(5, "m.gmap", geom.At(63, 30), column(1), packet.PlayerProp{ID: packet.MapRow, Number: 1}))
	r.Settle()
	bob := r.Game.Others()[0]
	r.Inject(packet.OtherPlayerProps{Player: 5, Props: []packet.PlayerProp{{ID: packet.Joined}}})
	r.Run(0, 2)
	r.Inject(gametest.Other(5, "m.gmap", geom.At(0.5, 30), column(2), packet.PlayerProp{ID: packet.Joined, Number: 1}))
	for range 10 {
		before := bob.Shown
		r.Tick(0)
		if !bob.InView || bob.Shown.X < before.X || bob.Shown.X > before.X+4 {
			t.Fatalf("Bob went from %v to %v, in view: %v", before, bob.Shown, bob.InView)
		}
	}
	if want := geom.At(0.5, 30).On(geom.Cell{Col: 2, Row: 1}); bob.Shown != want {
		t.Errorf("Bob is at %v, want %v", bob.Shown, want)
	}
	r.Inject(gametest.Other(5, "", geom.At(20, 30)))
	r.Tick(0)
	if bob.Shown != geom.At(20, 30).On(geom.Cell{Col: 2, Row: 1}) {
		t.Errorf("after a warp Bob is at %v", bob.Shown)
	}
	r.Inject(gametest.Other(5, "hut.nw", geom.At(20, 30)))
	r.Tick(0)
	if bob.InView {
		t.Error("Bob is still in view from indoors")
	}
}

func TestThoseLeftBehindOnPygserverAreNotGhosts(t *testing.T) {
	r := gametest.New(t, gametest.Pygserver, gametest.Village(t), gametest.Place("town.nw", 29.5, 15), 0)
	r.Inject(gametest.Other(5, "town.nw", geom.At(9, 9)))
	r.Settle()
	for _, dir := range []geom.Dir{geom.Up, geom.Down} {
		r.Tick(geom.SetOf(dir))
		r.Settle()
	}
	if r.Game.Place().Level != "town.nw" || r.Game.Others()[0].InView {
		t.Errorf("in %s, Bob is in view: %v", r.Game.Place().Level, r.Game.Others()[0].InView)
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
	world := gametest.NewWorld(t, fixture.Files{"a.nw": fixture.NW(board)})
	r := gametest.New(t, gametest.Preview, world, gametest.Place("a.nw", 0, 30), 0)
	r.Settle()
	for _, tiles := range []float64{19.5, 10, 20} {
		r.Walk(tiles, geom.Right)
		r.Tick(0)
	}
	var poses []string
	for _, p := range gametest.Sent[packet.PlayerProps](r) {
		if prop, ok := p.Props.Find(packet.Gani); ok {
			poses = append(poses, prop.Text)
		}
	}
	gametest.Equal(t, "the ganis", []string{"walk", "swim", "walk", "sit", "walk", "sleep", "walk", "push", "idle"}, poses)
}

func TestASignIsReadOncePerPushAndStaysUntilLeft(t *testing.T) {
	village := gametest.Village(t, gametest.Sign(10, 15, "Caf\xe9 #u\n#A 50%"))
	r := gametest.New(t, gametest.Preview, village, gametest.Place("town.nw", 9.5, 16), 0)
	r.Settle()
	r.Walk(5, geom.Up)
	r.Run(0, 99)
	if r.Game.Reading() != "Café ↑\n[A] 50%" || len(gametest.Events[event.ReadSign](r)) != 1 {
		t.Errorf("reading %q after %v", r.Game.Reading(), r.Events)
	}
	r.Tick(geom.SetOf(geom.Up))
	_, err := r.Game.Step(game.Input{Held: geom.SetOf(geom.Up), Commands: []game.Command{game.Dismiss{}}})
	r.Walk(5, geom.Up)
	if r.Game.Reading() != "" || len(gametest.Events[event.ReadSign](r)) != 2 || err != nil {
		t.Errorf("reading %q after dismissing it", r.Game.Reading())
	}
	r.Inject(packet.SignText{Text: "One#btwo"})
	r.Tick(0)
	if r.Game.Reading() != "One\ntwo" {
		t.Errorf("reading %q", r.Game.Reading())
	}
	r.Walk(2, geom.Down)
	if r.Game.Reading() != "" {
		t.Error("the sign followed the player")
	}
}

func TestChestsBlockAndOpenAndItemsArePickedUp(t *testing.T) {
	village := gametest.Village(t, gametest.Chest(10, 20, level.RedRupee))
	r := gametest.New(t, gametest.Preview, village, gametest.Place("town.nw", 9.5, 30), 0)
	r.Inject(packet.ItemAdd{Pos: geom.At(10.5, 26), Item: level.Heart})
	r.Settle()
	r.Walk(20, geom.Up)
	gametest.Equal(t, "the position", geom.At(9.5, 21), r.Game.Place().Pos)
	gametest.Equal(t, "opened", []packet.OpenChest{{At: geom.Tile{X: 10, Y: 20}}}, gametest.Sent[packet.OpenChest](r))
	gametest.Equal(t, "taken", []packet.ItemTake{{Pos: geom.At(10.5, 26)}}, gametest.Sent[packet.ItemTake](r))
	gametest.Equal(t, "the items left", 0, len(gametest.Entities[*sim.Item](r.Game, r.Game.Level())))
}

func TestTheServerCanFreezeThePlayer(t *testing.T) {
	r := gametest.New(t, gametest.GServer4, gametest.Village(t), gametest.Place("jail.nw", 9, 9), 0)
	r.Inject(packet.Freeze{})
	r.Walk(5, geom.Down)
	r.Inject(packet.Unfreeze{})
	r.Walk(2, geom.Down)
	if r.Game.Place().Pos != geom.At(9, 11) {
		t.Errorf("at %v", r.Game.Place())
	}
}

func TestTypedTextCannotBreakAPacket(t *testing.T) {
	typed := "hi\n.\x00\"日本" + strings.Repeat("é", 500)
	out, err := game.NewLibrary().NewGame("a").Step(game.Input{Commands: []game.Command{
		game.Say{Text: typed}, game.SayToAll{Text: typed}, game.Whisper{To: 2, Text: typed}, game.Rename{Nickname: typed},
	}})
	fixture.Must(t, err)
	got := gametest.OverTheWire(t, out.Send)
	gametest.Equal(t, "what the server reads", out.Send, got)
	if said := gametest.Only[packet.SayToAll](got)[0].Text; !strings.HasPrefix(said, "hi . \"??\xe9") {
		t.Errorf("it said %q", said)
	}
}

func BenchmarkStep(b *testing.B) {
	for name, players := range map[string]int{"players=100": 100, "players=1000": 1000} {
		b.Run(name, func(b *testing.B) {
			world := gametest.NewWorld(b, fixture.Files{"a.nw": fixture.Field("a.nw 1 1 1 1 1 1")})
			r := gametest.New(b, gametest.Preview, world, gametest.Place("a.nw", 20, 20), 0)
			for id := range players {
				r.Inject(gametest.Other(packet.PlayerID(id), "a.nw", geom.At(float64(id%60), 30)))
			}
			r.Settle()
			b.ReportAllocs()
			for b.Loop() {
				if _, err := r.Game.Step(game.Input{Held: geom.SetOf(geom.Dir(r.Game.Now() / 60 % 4))}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func TestWhatOnlyPygserverIsSpared(t *testing.T) {
	board := fixture.Board()
	bush := packet.BoardModify{
		Rect:  geom.Rect{X: 30, Y: 20, W: 2, H: 2},
		Tiles: []level.TileID{0x002, 0x003, 0x012, 0x013},
	}
	bush.Apply(board)
	world := gametest.NewWorld(t, fixture.Files{"a.nw": fixture.NW(board)})
	start := gametest.Place("a.nw", 29.5, 21)
	gametest.OnEach(t, gametest.Dialects(), world, start, 0, func(t *testing.T, r *gametest.Rig) {
		r.Given(packet.Set(packet.ColoursProp(nil, packet.EightColours, ""), packet.PlayerProp{ID: packet.Facing}))
		r.Do(game.Swing{})
		r.Given(packet.Freeze{}, packet.ItemAdd{Pos: geom.At(5, 5)})
		r.Run(0, 11*geom.Second)
		r.Inject(packet.Unfreeze{})
		here := r.Game.Level()
		frozen := r.Game.Frozen()
		r.Settle()
		r.Run(0, 1)
		spared := r.Kind == gametest.Pygserver
		gametest.Equal(t, "the cut bush", 0x2A5, here.Board.At(geom.Tile{X: 30, Y: 20}))
		gametest.Equal(t, "still frozen", !spared, frozen)
		gametest.Equal(t, "the item is still there", spared, len(gametest.Entities[*sim.Item](r.Game, here)) == 1)
		r.Given(bush)
		r.Do(game.Swing{})
		gametest.Equal(t, "the cut is sent", !spared, len(gametest.Sent[packet.BoardModify](r)) > 0)
	})
}

func TestTileChangesComeInEitherFormAndOutlastAskingForLayers(t *testing.T) {
	r := gametest.New(t, gametest.Preview, gametest.Village(t), gametest.Place("jail.nw", 9, 9), 0)
	r.Request(packet.AdjacentLevel{Level: "town.nw"}, packet.AdjacentLevel{Level: "jail.nw"})
	const ploBoardModify = 7
	r.Inject(
		packet.BoardLayer{Layer: 1, Tiles: fixture.Board()},
		gametest.FromBytes(t, ploBoardModify, "!!!!%E"),        // The tile at 1, 1, as a Graal number.
		gametest.FromBytes(t, ploBoardModify, "\"!!!\xa5\x02"), // The tile at 2, 1, as two plain bytes.
	)
	r.Run(0, 3*geom.Second)
	asked := slices.Contains(gametest.Sent[packet.AdjacentLevel](r), packet.AdjacentLevel{Level: "jail.nw"})
	gametest.Equal(t, "asked again", true, asked)
	gametest.Equal(t, "the tiles", []level.TileID{0x2A5, 0x2A5}, r.Game.Level().Board[65:67])
}

func TestTheServerMovesAndWarpsNPCs(t *testing.T) {
	r := gametest.NewYard(t, gametest.NPC("x.png", 2, 4, ""), gametest.NPC("x.png", 5, 5, ""))
	// The bytes are as the server's source writes them.
	const ploMove2 = 189
	move := gametest.FromBytes(t, ploMove2, "  ! `!  @ A * ")
	by := geom.Offset{X: geom.TileSize, Y: -geom.TileSize}
	want := packet.NPCMoves{NPC: 1, Moves: []packet.Move{{From: geom.At(2, 4), By: by, Time: geom.Second / 2}}}
	gametest.Equal[packet.FromServer](t, "the move", want, move)
	const ploNPCMoved = 24
	gone := gametest.FromBytes(t, ploNPCMoved, `  "`)
	gametest.Equal[packet.FromServer](t, "the warp", packet.NPCGone{NPC: 2}, gone)
	r.Inject(move, gone)
	r.Run(0, geom.Second/4)
	gametest.Equal(t, "half way", geom.At(2.5, 3.5), r.Game.Level().NPCs[0].Pos)
	r.Settle()
	if npcs := r.Game.Level().NPCs; len(npcs) != 1 || npcs[0].Pos != geom.At(3, 3) {
		t.Errorf("there are %d, and the first is at %v", len(npcs), npcs[0].Pos)
	}
}

func TestANewImageKeepsThePowerOfASwordAndAShield(t *testing.T) {
	source := "if (playerchats) { setplayerprop #1,a.png; setplayerprop #2,b.png; }"
	r := gametest.NewYard(t, gametest.NPC("x.png", 2, 2, source))
	r.Given(packet.Set(
		packet.PlayerProp{ID: packet.Sword, Number: 33, Text: "sword3.png"},
		packet.PlayerProp{ID: packet.Shield, Number: 2},
	))
	r.Do(game.Say{Text: "hi"})
	want := packet.Set(
		packet.PlayerProp{ID: packet.Sword, Number: 33, Text: "a.png"},
		packet.PlayerProp{ID: packet.Shield, Number: 12, Text: "b.png"},
	)
	sent := gametest.Sent[packet.PlayerProps](r)
	gametest.Equal(t, "the last props", want, sent[len(sent)-1])
}
