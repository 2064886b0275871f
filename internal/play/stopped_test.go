package play_test

import (
	"strings"
	"testing"

	"lintel/internal/base/geom"
	"lintel/internal/fixture"
	"lintel/internal/game"
	"lintel/internal/level"
	"lintel/internal/server/host"
)

// withNPCs returns an empty level with an NPC for each script. The first is just below a player at 30, 30.
func withNPCs(sources ...string) string {
	data := fixture.Field()
	for i, source := range sources {
		data += "NPC " + []string{"a.png 30.5 33", "- 5 5"}[min(i, 1)] + "\n" + source + "\nNPCEND\n"
	}
	return data
}

func atStart() level.Place { return level.Place{Level: "a.nw", Pos: geom.At(30, 30)} }

func TestALongScriptLosesItsCommentsBeforeItsEnd(t *testing.T) {
	t.Parallel()
	commented := strings.Repeat("  // thirty bytes of a comment\n", 1000) + "say2 whole;"
	long := strings.Repeat("this.a=1;\n", 3000)
	p := join(t, local(fixture.Files{"a.nw": withNPCs(commented, long)}.Dir(t), atStart()))
	p.until("the script's last line", func() bool { return p.Game.Reading() == "whole" })
	p.untilTold("a.nw:1069: the NPC at 5, 5: the script is cut, since it is over 28767 bytes without its comments")
}

func TestTheFirstSwordKillsASwampSoldier(t *testing.T) {
	t.Parallel()
	room := withNPCs("dontblock; if (compusdied) say2 open;") + "BADDY 30 32.5 4\nBADDYEND\n"
	p := join(t, local(fixture.Files{"a.nw": room}.Dir(t), atStart()))
	p.until("the door", func() bool {
		p.tick(0, game.Swing{})
		return p.Game.Reading() == "open"
	})
}

func TestAWalkPutsAwayASignThatKeepsThePlayerFrozen(t *testing.T) {
	t.Parallel()
	const elder = "if (playertouchsme) { say2 Listen; freezeplayer 600; } if (playerendsreading) freezeplayer 0;"
	together(t, map[string]string{"swing": "swing", "grab": "grab", "fire": "fire"}, func(t *testing.T, step string) {
		dir := fixture.Files{"a.nw": withNPCs(elder)}.Dir(t)
		o := walk(t, dir, "a.nw 30 30", host.Options{}, "wait 0.2; down 0.2; "+step+"; left 2; expect a.nw 28 30")
		fixture.Must(t, o.err)
	})
}
