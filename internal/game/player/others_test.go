package player_test

import (
	"testing"

	"lintel/internal/base/geom"
	"lintel/internal/game/gametest"
	"lintel/internal/net/packet"
)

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
