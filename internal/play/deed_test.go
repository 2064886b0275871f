package play_test

import (
	"strings"
	"testing"
	"time"

	"lintel/internal/fixture"
	"lintel/internal/level"
	"lintel/internal/server/host"
)

const inTheHall = "hall.nw 29.5 30"

// hall returns the folder of a world with one room to act in, and a vault. The room has a vase and a bush, and a pen
// that nobody can walk into.
func hall(t *testing.T, lines ...string) string {
	patches := append(fixture.Thing(level.Vase, 36, 36), fixture.Thing(level.Bush, 40, 36)...)
	patches = append(patches, fixture.Patch{Tile: fixture.Floor, X: 2, Y: 2, W: 6, H: 6})
	return fixture.Files{"hall.nw": fixture.RoomWith(patches, lines...), "vault.nw": fixture.Room()}.Dir(t)
}

func TestEachStepWaitsForItsOutcomeWhateverTheLatency(t *testing.T) {
	t.Parallel()
	doneIf := func(condition string) string { return fixture.NPC(20, 24, "if ("+condition+") set done;") }
	const done = "; expect flag done"
	for steps, line := range map[string]string{
		"enter 30 9; expect vault.nw":   fixture.North("vault.nw"),
		"touch 20 24" + done:            doneIf("playertouchsme"),
		"hit 20 24" + done:              doneIf("washit"),
		"face 20 24; swing" + done:      doneIf("washit"),
		"shoot 20 24" + done:            doneIf("wasshot"),
		"bomb 20 24" + done:             doneIf("exploded"),
		"lift 36 36; pelt 20 24" + done: doneIf("waspelt"),
		"fight" + done:                  doneIf("compusdied") + "\nBADDY 40 24 0\n\n\n\nBADDYEND",

		"stand 44 40; expect hall.nw 44 40":   "",
		"open 20 24; drop redrupee":           "CHEST 20 24 redrupee -1",
		"gather 5 rupees; drop bluerupee":     "",
		"touch 20 24; collect; drop redrupee": fixture.NPC(20, 24, "if (playertouchsme) { hide; lay2 redrupee,40,24; }"),
		"touch 20 24; expect weapon Lamp":     fixture.NPC(20, 24, "if (playertouchsme) toweapons Lamp;"),
		"push 20 24 right 3" + done:           fixture.NPC(20, 24, "if (created) canbepushed; if (x == 23) set done;"),
		"pull 20 24 down 2" + done:            fixture.NPC(20, 24, "if (created) canbepulled; if (y == 26) set done;"),
		"fight 20 24" + done:                  fixture.NPC(20, 24, "if (washit) n++; if (n == 5) { set done; hide; }"),
		"touch 20 24; touch 20 24" + done:     fixture.NPC(20, 24, "if (playertouchsme) { set done; hide; }"),
		"touch 40 24" + done:                  fixture.NPC(40, 24, "if (playertouchsme) { set done; destroy; }"),
		"await vault.nw":                      fixture.NPC(0, 0, "if (playerenters) { sleep 40; setlevel vault.nw; }"),
	} {
		for _, latency := range []time.Duration{0, 400 * time.Millisecond} {
			if o := walk(t, hall(t, line), inTheHall, host.Options{Latency: latency}, steps); o.err != nil {
				t.Errorf("%q with a latency of %v: %v", steps, latency, o.err)
			}
		}
	}
}

func TestAStepThatCannotBeDoneSaysWhy(t *testing.T) {
	t.Parallel()
	dir := hall(t, fixture.North("vault.nw"), fixture.PassageGate("if (playertouchsme && haskey) hide;"),
		fixture.NPC(20, 24, ""), fixture.NPC(3, 3, ""), "BADDY 5 5 0\n\n\n\nBADDYEND")
	for steps, want := range map[string]string{
		"enter 20 40":        "cannot enter 20, 40 in hall.nw: there is no link there",
		"enter 30 9":         "bars the way until the player touches it and the flag haskey is set",
		"touch 40 24":        "cannot touch at 40, 24 in hall.nw: it is not there",
		"hit 3 3":            "cannot hit at 3, 3 in hall.nw: there is no way to get at it",
		"fight":              "cannot beat the baddies in hall.nw: one of them is out of reach",
		"fight 20 24":        "it still stands after 50 blows",
		"open 20 24":         "there is no chest there",
		"lift 20 24":         "it does not come up",
		"pelt 20 24":         "the player carries nothing to throw",
		"push 20 24 up 1":    "it does not move",
		"expect flag haskey": "expected the flag haskey, but the player does not have it",
		"expect weapon Lamp": "expected the weapon Lamp, but the player does not have it",
		"await vault.nw":     "expected to be in vault.nw, but the player is in hall.nw",
	} {
		if o := walk(t, dir, inTheHall, host.Options{}, steps); o.err == nil || !strings.Contains(o.err.Error(), want) {
			t.Errorf("%q gives %v, want %q", steps, o.err, want)
		}
	}
	o := walk(t, dir, "vault.nw 30 30", host.Options{}, "gather 5 rupees")
	if want := "there is no bush within reach"; o.err == nil || !strings.Contains(o.err.Error(), want) {
		t.Errorf("gather gives %v, want %q", o.err, want)
	}
}
