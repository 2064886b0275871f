package game_test

import (
	"testing"

	"lintel/internal/base/geom"
	"lintel/internal/game"
	"lintel/internal/game/gametest"
	"lintel/internal/game/survey"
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

func TestAGateSaysWhatItWaitsFor(t *testing.T) {
	opens := func(when string, line int) survey.Gate {
		return survey.Gate{Openings: []survey.Opening{{When: when, Line: line}}}
	}
	for name, c := range map[string]struct {
		source string
		want   survey.Gate
	}{
		"a fight": {"if (created) x=40;\nif (CompusDied) {\n hide; dontblock;\n}",
			opens("all baddies are dead (compusdied)", 3)},
		"a key": {"if (haskey && playertouchsme) destroy;",
			opens("the flag haskey is set and the player touches it", 1)},
		"else": {"if (playerenters) {} else if (washit) { if (a && !b) show; else hidelocal; }",
			opens("a sword hits it (washit) and (the flag a is not set or the flag b is set)", 1)},
		"after an if": {"if (a) show;\nif (b) hide;", opens("the flag b is set", 2)},
		"a comparison": {"if ((playerrupees>5) && !(a) && (b)==(c)) hide;",
			opens(`"playerrupees>5" is true and the flag a is not set and "(b)==(c)" is true`, 1)},
		"a function": {"if (exploded) Open(); if (playersays(hi)) open();\nfunction open() { hide; }",
			opens(`a bomb goes off by it (exploded) or the player says "hi"`, 2)},
		"a move": {"if (playertouchsme) y-=2;",
			survey.Gate{Openings: []survey.Opening{{Way: survey.Moves, When: "the player touches it", Line: 1}}}},
		"never":       {"if (playertouchsme) say2 hide; // hide;", survey.Gate{}},
		"another NPC": {"if (washit) with (npcs[1]) hide;", survey.Gate{Incomplete: true}},
		"a class":     {"join door;", survey.Gate{Incomplete: true}},
	} {
		t.Run(name, func(t *testing.T) {
			r := gametest.NewStage(t, gametest.NPC("gate.png", 40, 20, c.source))
			gametest.Equal(t, "gate", c.want, r.Game.Scripts().GateOf(r.Game.Level().NPCs[0]))
		})
	}
}
