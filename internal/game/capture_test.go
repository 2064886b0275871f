package game_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/fixture"
	"lintel/internal/game"
	"lintel/internal/game/gametest"
	"lintel/internal/game/sim"
	"lintel/internal/game/world"
	"lintel/internal/net/packet"
)

// playCapture plays what the server sent in the first turns of a capture to a game, two seconds apart.
func playCapture(t *testing.T, scene string, turns int) *game.Game {
	t.Helper()
	g := game.NewLibrary().NewGame("walker")
	for _, turn := range fixture.Turns(t, scene)[:turns] {
		in := game.Input{Packets: turn.Server}
		for _, file := range gametest.Only[packet.File](turn.Server) {
			in.Facts = append(in.Facts, game.MapFile{Name: file.Name, Data: string(file.Data)})
		}
		for range 2 * geom.Second {
			_, err := g.Step(in)
			fixture.Must(t, err)
			in = game.Input{}
		}
	}
	return g
}

func destinations(l *world.Level) (names []text.Name) {
	for _, link := range l.Links.All() {
		names = append(names, link.Level)
	}
	return names
}

func TestDataForOneLevelNeverLandsOnAnother(t *testing.T) {
	g := playCapture(t, "gmap", 6) // In the sixth turn, the cave and a segment are asked for at once.
	type content struct {
		Links, Signs, NPCs int
		Layer              bool
	}
	for name, want := range map[text.Name]content{
		"town.nw":    {Links: 8, Signs: 1, NPCs: 1, Layer: true},
		"isle_b2.nw": {Links: 5},
		"isle_c2.nw": {Links: 4, NPCs: 1},
		"isle_c3.nw": {Links: 2},
		"cave.nw":    {Links: 1, NPCs: 1}, // Its layer came after the segment's board, so it could be either's.
	} {
		t.Run(string(name), func(t *testing.T) {
			l := g.World().Find(name)
			got := content{Links: len(l.Links.All()), Signs: len(l.Signs), NPCs: len(l.NPCs), Layer: l.Layers[0] != nil}
			if diff := cmp.Diff(want, got); diff != "" {
				t.Errorf("%s\nits links lead to %v", diff, destinations(l))
			}
		})
	}
}

func TestLayersInDoubtAreAskedForAgainOneAtATime(t *testing.T) {
	files := fixture.Files{
		"hall.nw": fixture.Field("a.nw 1 1 1 1 1 1", "b.nw 2 2 1 1 1 1"),
		"a.nw":    fixture.Field(),
		"b.nw":    fixture.Field() + "BOARD 1 1 1 2 AE\n",
	}
	r := gametest.New(t, gametest.Preview, gametest.NewWorld(t, files), gametest.Place("hall.nw", 9, 9), 0)
	r.Run(0, 10*geom.Second)
	for name, want := range map[text.Name]bool{"hall.nw": false, "a.nw": false, "b.nw": true} {
		if got := r.Game.World().Find(name).Layers[1] != nil; got != want {
			t.Errorf("%s has the layer: %v", name, got)
		}
	}
}

func TestLinksThatComeAgainReplaceTheOldOnes(t *testing.T) {
	g := playCapture(t, "pygserver", 8)
	town := g.World().Find("town.nw")
	if len(town.Links.All()) != 10 || len(town.Signs) != 1 || len(gametest.Entities[*sim.Chest](g, town)) != 1 {
		t.Errorf("the town has the links %v and %d signs", destinations(town), len(town.Signs))
	}
	got := g.Place()
	if got != gametest.Place("isle_b2.nw", 30, 30) || !g.Area().IsMap() || len(g.Level().Links.All()) != 5 {
		t.Errorf("at %v, with the links %v", got, destinations(g.Level()))
	}
}

func TestLoggingInOntoAMap(t *testing.T) {
	g := playCapture(t, "login-v6-gmap", 1)
	if got := g.Place(); got != gametest.Place("isle_b2.nw", 30, 30) {
		t.Errorf("at %v", got)
	}
	if l := g.Level(); l.MapName() != "isle.gmap" || l.Cell != (geom.Cell{Col: 1, Row: 1}) {
		t.Errorf("in %v of %s", l.Cell, l.MapName())
	}
}

func TestAWholeMapsNPCsFindTheirSegments(t *testing.T) {
	r := gametest.New(t, gametest.GServer4, gametest.Isles(t), gametest.Place(gametest.Segment(1, 1), 30, 30), 0)
	r.Inject(packet.NPCProps{NPC: 7, Props: []packet.NPCProp{
		{ID: packet.NPCMapColumn, Number: 2},
		{ID: packet.NPCMapRow, Number: 2},
	}})
	r.Settle()
	here := r.Game.Level().NPCs
	there := r.Game.World().Find(gametest.Segment(2, 2)).NPCs
	if len(here) != 0 || len(there) != 1 {
		t.Errorf("%d NPCs here, and %d there", len(here), len(there))
	}
}
