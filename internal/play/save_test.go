package play_test

import (
	"io"
	"maps"
	"testing"

	"github.com/google/go-cmp/cmp"

	"lintel/assets"
	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/fixture"
	"lintel/internal/game"
	gameplayer "lintel/internal/game/player"
	"lintel/internal/level"
	"lintel/internal/media/gani"
	"lintel/internal/net/packet"
	"lintel/internal/play"
	"lintel/internal/server"
	saves "lintel/internal/server/save"
	"lintel/internal/server/source"
)

// belongings is all that a player has, as their own game sees it.
type belongings struct {
	Stats    gameplayer.Stats
	Weapons  []string
	Chosen   string
	Flags    map[string]string
	HasSpin  bool
	Nickname string
	Look     gani.Look
	Colours  gani.Colours
}

func belongingsOf(g *game.Game) belongings {
	p := g.Player()
	chosen, _ := p.Inventory.Selected()
	b := belongings{
		Stats:    p.Stats,
		Chosen:   chosen.Name,
		Flags:    maps.Collect(g.Scripts().Flags()),
		HasSpin:  p.Is(packet.StatusSpin),
		Nickname: p.Nickname,
		Look:     p.Look,
		Colours:  p.Colours,
	}
	if b.Stats.HalfHearts == 0 { // A game that is saved between death and return continues alive.
		b.Stats.HalfHearts = 2 * b.Stats.MaxHearts
	}
	for _, weapon := range p.Inventory.Weapons {
		b.Weapons = append(b.Weapons, weapon.Name)
	}
	return b
}

// continued returns a new server, which has the games of this one by way of a save's bytes.
func (s *sharedServer) continued(files *source.World) *sharedServer {
	s.t.Helper()
	data, err := saves.Encode(s.Saved())
	fixture.Must(s.t, err)
	saved, err := saves.Decode(data)
	fixture.Must(s.t, err)
	rules, err := server.New(files, server.Options{Saved: saved})
	fixture.Must(s.t, err)
	return &sharedServer{Server: rules, t: s.t, games: s.games}
}

// continuingEveryTick returns a Pace that continues the player's game from a save before each tick, and requires it to
// have all that they have. What the last tick did may still be on its way to the server.
func (p *player) continuingEveryTick(files *source.World) play.Pace {
	last := belongingsOf(p.Game)
	lastPlace := p.Game.Place()
	return func() error {
		again := p.shared.continued(files).login("alice")
		got := belongingsOf(again.Game)
		now := belongingsOf(p.Game)
		if !cmp.Equal(got, now) && !cmp.Equal(got, last) {
			p.t.Fatalf("tick %d: %s", p.Game.Now(), cmp.Diff(now, got))
		}
		place := p.Game.Place()
		if at := again.Game.Place(); !isNear(at, place) && !isNear(at, lastPlace) {
			p.t.Fatalf("tick %d: a game at %v continues at %v", p.Game.Now(), place, at)
		}
		again.Close()
		last = now
		lastPlace = place
		return nil
	}
}

// isNear allows for the server hearing of a walking player only on every half tile.
func isNear(a, b level.Place) bool {
	return a.Level == b.Level && a.Pos.Sub(b.Pos).Length() <= geom.TileSize
}

func TestAGameSavedAtAnyPointOfTheTourContinuesWithAllThatItHad(t *testing.T) {
	t.Parallel()
	steps, err := play.ParseSteps(tour(t, ".steps"))
	fixture.Must(t, err)
	p := share(t, assets.Demo(), server.Options{}).login("alice")
	fixture.Must(t, play.Walk(p.Play, steps, p.continuingEveryTick(openSource(t, assets.Demo())), io.Discard))
	if flags := belongingsOf(p.Game).Flags; len(flags) == 0 {
		t.Error("the tour earns nothing")
	}
}

func atTheKeep() server.Options {
	return server.Options{Start: level.Place{Level: "field.nw", Pos: geom.At(8.5, 26)}}
}

func TestAGameSavedAtAnyPointOfTheKeepContinuesWithAllThatItHad(t *testing.T) {
	t.Parallel()
	p := share(t, assets.Demo(), atTheKeep()).login("alice")
	p.pace = p.continuingEveryTick(openSource(t, assets.Demo()))
	p.playKeep()
}

func TestTheKeepCanBeFinishedByAPlayerWhoQuitsBeforeEveryDoor(t *testing.T) {
	t.Parallel()
	files := openSource(t, assets.Demo())
	p := share(t, assets.Demo(), atTheKeep()).login("alice")
	p.enter("keep.nw", geom.Up)
	for _, room := range []struct {
		solve func(*player)
		next  text.Name
	}{
		{(*player).throwPot, "keep_guards.nw"},
		{(*player).fight, "keep_cellar.nw"},
		{(*player).bombWall, "keep_gallery.nw"},
		{(*player).shootTarget, "keep_shop.nw"},
		{(*player).buyKey, "keep_vault.nw"},
	} {
		room.solve(p)
		p.goTo(30.5, 28)
		p.Close()
		p = p.shared.continued(files).login("alice")
		p.passDoor(room.next)
	}
	p.until("the prize", func() bool { return p.Game.Player().Is(packet.StatusSpin) }, geom.Up)
}

func TestLeavingSavesWhatScriptsHaveYetToSend(t *testing.T) {
	const hoarder = "NPC - 1 1\nif (playerchats) {\nfor (i = 0; i < 1000; i++) set flag#v(i);\n" +
		"for (i = 0; i < 100; i++) addstring bag,thing;\nplayerrupees = 9;\n}\nNPCEND\n"
	files := fixture.Files{"a.nw": fixture.Field() + hoarder}.FS()
	p := share(t, files, server.Options{}).login("alice")
	p.tick(0, game.Say{Text: "now"})
	p.until("the hoard", func() bool { return p.Game.Player().Rupees == 9 })
	p.tick(geom.SetOf(geom.Left))
	p.tick(geom.SetOf(geom.Left))
	p.Close()
	again := p.shared.continued(openSource(t, files)).login("alice")
	if diff := cmp.Diff(belongingsOf(p.Game), belongingsOf(again.Game)); diff != "" {
		t.Errorf("%.1000s", diff)
	}
	if again.Game.Place() != p.Game.Place() {
		t.Errorf("a game at %v continues at %v", p.Game.Place(), again.Game.Place())
	}
}

func TestAGameNeverContinuesInsideACliff(t *testing.T) {
	board := fixture.Board(
		fixture.Patch{Y: 34, W: 64, H: 1, Tile: fixture.Ledge},
		fixture.Patch{Y: 35, W: 64, H: 5, Tile: fixture.Wall},
	)
	files := fixture.Files{"a.nw": fixture.NW(board)}.FS()
	parsed := openSource(t, files)
	p := share(t, files, server.Options{Start: atStart()}).login("alice")
	rows := map[float64]bool{}
	p.pace = func() error {
		again := p.shared.continued(parsed).login("alice")
		defer again.Close()
		if p.Game.Player().Hopping() {
			rows[again.Game.Place().Pos.Y.Tiles()] = true
		}
		return nil
	}
	p.until("the ground below", func() bool { return p.Game.Place().Pos.Y > 42*geom.TileSize }, geom.Down)
	if diff := cmp.Diff(map[float64]bool{31: true}, rows); diff != "" {
		t.Error(diff)
	}
}

// A script may give the player ground where the level's file has walls.
func TestAGameContinuesAmongWallsIfItWasLeftThere(t *testing.T) {
	const ferry = "NPC - 1 1\nif (playerchats) playerx = 5.25;\nNPCEND\n"
	board := fixture.Board(fixture.Patch{W: 20, H: 64, Tile: fixture.Wall})
	files := fixture.Files{"a.nw": fixture.NW(board) + ferry}.FS()
	p := share(t, files, server.Options{Start: atStart()}).login("alice")
	p.tick(0, game.Say{Text: "go"})
	p.until("the ferry", func() bool { return p.Game.Place().Pos == geom.At(5.25, 30) })
	p.Close()
	if at := p.shared.continued(openSource(t, files)).login("alice").Game.Place(); at != p.Game.Place() {
		t.Errorf("it continues at %v", at)
	}
}
