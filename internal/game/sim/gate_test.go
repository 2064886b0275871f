package sim_test

import (
	"testing"

	"lintel/internal/base/geom"
	"lintel/internal/game"
	"lintel/internal/game/gametest"
)

func TestALinkIsBarredJustIfItDoesNotFire(t *testing.T) {
	type outcome struct {
		State game.LinkState
		Fires bool
	}
	for name, c := range map[string]struct {
		left, right string
		want        outcome
	}{
		"two NPCs side by side": {"setshape 1,16,32;", "setshape 1,16,32;", outcome{game.Barred, false}},
		"one of them hidden":    {"setshape 1,16,32;", "hide;", outcome{game.Ready, true}},
		"a gap between them":    {"setshape 1,8,32;", "setshape 1,16,32;", outcome{game.Ready, true}},
		"both too short":        {"setshape 1,16,29;", "setshape 1,16,29;", outcome{game.Ready, true}},
	} {
		t.Run(name, func(t *testing.T) {
			r := gametest.NewStage(t, gametest.NPC("a.png", 40, 20, c.left), gametest.NPC("a.png", 41, 20, c.right))
			l := r.Game.Level()
			got := outcome{State: r.Game.StateOf(l, l.Links.All()[0])}
			r.Walk(9, geom.Right)
			r.Walk(12, geom.Up)
			r.Run(geom.SetOf(geom.Up, geom.Right), 5)
			r.Settle()
			got.Fires = r.Game.Level() != l
			gametest.Equal(t, "outcome", c.want, got)
		})
	}
}

func TestAGateShutsItsLinkUntilThePasswordIsSaid(t *testing.T) {
	r := gametest.NewStage(t, gametest.NPC("gate.png", 40, 20, "if (playersays(open sesame)) hide;"))
	r.Walk(9.5, geom.Right)
	r.Walk(12, geom.Up)
	r.Do(game.Say{Text: "please"})
	r.Walk(1, geom.Up)
	if r.Game.StateOf(r.Game.Level(), r.Game.Level().Links.All()[0]) != game.Barred {
		t.Error("the link is not barred")
	}
	r.Want(gametest.Place("a.nw", 39.5, 21))
	r.Do(game.Say{Text: "Open Sesame"})
	r.Tick(geom.SetOf(geom.Up))
	r.Want(gametest.Place("b.nw", 5, 5), gametest.Entered("b.nw", 5, 5))
}
