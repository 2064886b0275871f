package actors_test

import (
	"testing"

	"lintel/internal/game/gametest"
	"lintel/internal/game/survey"
)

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
		"setx": {"if (playertouchsme) setx 3;",
			survey.Gate{Openings: []survey.Opening{{Way: survey.Moves, When: "the player touches it", Line: 1}}}},
		"sety": {"if (playertouchsme) sety 3;",
			survey.Gate{Openings: []survey.Opening{{Way: survey.Moves, When: "the player touches it", Line: 1}}}},
		"toinventory": {"if (playertouchsme) toinventory key;", opens("the player touches it", 1)},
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
