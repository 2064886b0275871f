package explore_test

import (
	"slices"
	"strings"
	"testing"

	. "lintel/internal/fixture" //nolint:revive,staticcheck // The worlds read better without the package's name.
	"lintel/internal/level"
)

// flaw is a world that stops the player, and all that is to be said of it.
type flaw struct {
	files Files
	says  []string
}

func locks() map[string]flaw {
	const gate = "world/hall.nw:67: warning: the NPC gate.png at 30, 18 bars the way until "
	const gamble = "if (random(0,1) > 0.5) set haskey;"
	const shut = ", so the link to vault.nw was never taken; "
	const cause = "vault.nw: in hall.nw, "
	return map[string]flaw{
		"a key behind its own door": {
			gated(Files{"vault.nw": Room(South("hall.nw"), NPC(20, 24, key))}, PassageGate(keyGate)),
			[]string{gate + "the player touches it and the flag haskey is set" + shut +
				"haskey is set by the NPC at 20, 24 in world/vault.nw:68, which was not reached [locked]", cause}},
		"a key behind its own gate, in one room": {
			Files{"hall.nw": Room(PassageGate(keyGate), NPC(30, 10, key))},
			[]string{"haskey is set by the NPC at 30, 10 in world/hall.nw:70, which the player did not get to [locked]"}},
		"a misspelt flag": {
			gated(nil, PassageGate("if (playertouchsme && has_key) hide;"), NPC(20, 24, key)),
			[]string{shut + "nothing sets has_key; did you mean haskey? [locked]", cause}},
		"a key whose seller waits for a misspelt flag": {
			gated(nil, PassageGate("if (playertouchsme && hasweapon(Key)) set open; if (open) hide;"),
				switchAt(20, "set has_paid; if (haspaid) toweapons Key;")),
			[]string{"open is set by the NPC at 30, 18 in world/hall.nw:68 when the player touches it and the player has " +
				"the weapon Key; the weapon key is given by the NPC at 20, 36 in world/hall.nw:70; " +
				"nothing sets haspaid; did you mean has_paid? [locked]", cause}},
		"no baddies to beat": {
			gated(nil, PassageGate("if (compusdied) hide;")),
			[]string{gate + "all baddies are dead (compusdied)" + shut + "the level has no baddies [locked]", cause}},
		"no baddies to beat, for a warp": {
			warping(nil, NPC(20, 24, "if (compusdied) setlevel vault.nw;")),
			[]string{"world/hall.nw:67: warning: the NPC thing.png at 20, 24 leads to vault.nw only when all baddies", cause}},
		"too little money": {
			gated(nil, PassageGate("if (playertouchsme && playerrupees >= 50) hide;"), "CHEST 20 24 redrupee -1"),
			[]string{shut + "it takes 50 rupees, and the player found 30 in all [locked]", cause}},
		"gloves behind their stone": {
			inPassage(level.Stone, Files{"vault.nw": Room(South("hall.nw"), "CHEST 20 24 glove1 -1")}),
			[]string{"world/hall.nw:66: warning: the stone at 30, 18 needs gloves of power 2", cause}},
		"a weapon that nobody gives": {
			warping(nil, switchAt(20, "if (hasweapon(Key)) setlevel vault.nw;")),
			[]string{"and it never did; nothing in the levels gives the weapon key [locked]", cause}},
		"a statue": {
			gated(nil, PassageGate("")),
			[]string{"is in the way, and nothing in its script moves it" + shut + "the world lacks its image", cause}},
		"a door whose class is absent": {
			gated(nil, PassageGate("join door;")), []string{"it joins a class that it does not get [locked]", cause}},
		"a doorman who wants what nobody has": {
			gated(Files{"vault.nw": Room(NPC(0, 0, "if (playerenters && !pass) setlevel2 hall.nw,29.5,30;"))}),
			[]string{"world/vault.nw:67: warning: the NPC at 0, 0 turns the player away when the player enters and the " +
				"flag pass is not set; nothing sets pass [locked]", "vault.nw: "}},
		"a gate that is open by day": {
			gated(nil, PassageGate("if (playerenters && int(timevar / 720) % 24 < 12) hide;")),
			[]string{"that worked in only some of the games that were tried [locked]", cause}},
		"a key that is given by chance, two rooms away": {
			gated(Files{
				"west.nw": Room(East("hall.nw"), North("far.nw")),
				"far.nw":  Room(South("west.nw"), NPC(0, 0, "if (playerenters && !seen) { set seen; "+gamble+" }")),
			}, West("west.nw"), PassageGate(keyGate)),
			[]string{"vault.nw: it was got to, but the steps failed when they were replayed"}},
		"a gate that opens by chance": {
			gated(nil, PassageGate("if (playertouchsme && !tried) { set tried; if (random(0,1) < 0.5) hide; }")),
			[]string{"[locked]", "vault.nw: "}},
	}
}

// lockReasons has locks for which the world has something like what they want.
func lockReasons() map[string]flaw {
	const cause = "vault.nw: in hall.nw, "
	const toll = "if (playertouchsme && playerrupees >= 50) { playerrupees -= 50; hide; }"
	says := func(reason string) []string { return []string{reason + " [locked]", cause} }
	return map[string]flaw{
		"a key that stays hidden": {
			withWestRoom(keyGate, NPC(20, 24, "if (created) hide;"+key)), says("west.nw:67, which stayed hidden")},
		"a flag of the server's scripts": {
			withWestRoom("if (playertouchsme && clientr.key) hide;", switchAt(20, "set clientr.key;")),
			says("only a server's scripts can set clientr.key, and Lintel does not run those")},
		"a flag with another text": {
			withWestRoom("if (strequals(#s(quest),done)) hide;", switchAt(20, "setstring quest,over;")),
			says(`but its text was "over" and never "done"`)},
		"a misspelt event": {
			gated(nil, PassageGate("if (playertouchme) hide;")), says("did you mean playertouchsme?")},
		"a misspelt weapon": {
			withWestRoom("if (playertouchsme && hasweapon(Lantern)) hide;", switchAt(20, "toweapons Lanturn;")),
			says("did you mean Lanturn?")},
		"a syntax error": {
			gated(nil, PassageGate("if (playertouchsme { hide;")),
			says(`a part of its script does not run: expected ")", but found "{"`)},
		"more hearts than the server allows": {
			withWestRoom("if (playertouchsme && playerfullhearts >= 4) hide;", "CHEST 20 24 fullheart -1"),
			says("it takes 4 hearts, and the server's heartlimit allows 3")},
		"money for only one of two tolls": {
			gated(nil, PassageGate(toll), NPC(30, 13, toll), "CHEST 20 24 redrupee -1", "CHEST 40 24 redrupee -1"),
			says("it takes 50 rupees, and no way was found to come here with enough of the 60 in all")},
		"a gate that slams, and no baddies": {
			gated(nil, PassageGate(slamming+"if (compusdied) hide;")), says("the level has no baddies")},
		"a gate before a seam": {
			island(gateAt(62, keyGate), ""), says("so the seam to vault.nw was never crossed; nothing sets haskey")},
		"a wall that is redrawn for a flag": {
			withHallFloor(gated(nil), []Patch{{Tile: Wall, X: 30, Y: 18, W: 2, H: 1}},
				NPC(0, 0, "if (playerenters && haskey) { tiles[30,18] = 0; updateboard 30,18,2,1; }")),
			says("and it never did; nothing sets haskey")},
		"a gate that is put": {
			gated(Files{"gate.txt": keyGate}, NPC(0, 0, "if (playerenters) putnpc gate.png,gate.txt,30,18;")),
			[]string{"world/gate.txt:1: warning: the NPC gate.png at 30, 18 bars the way", cause}},
	}
}

func traps() map[string]flaw {
	ledge := []Patch{
		{Tile: Wall, W: 64, H: 64},
		{Tile: Floor, X: 16, Y: 20, W: 32, H: 6},
		{Tile: Ledge, X: 40, Y: 26, W: 4, H: 1},
		{Tile: Floor, X: 40, Y: 28, W: 24, H: 4},
	}
	return map[string]flaw{
		"a sealed room": {
			gated(Files{"vault.nw": Room()}),
			[]string{"world/hall.nw:66: warning: this link puts the player at 29.5, 39 in vault.nw, " +
				"from where no way out was found [trap]"}},
		"an arrival in a wall": {
			gated(Files{"vault.nw": RoomWith([]Patch{{Tile: Wall, X: 26, Y: 36, W: 10, H: 8}}, West("hall.nw"))}),
			[]string{"from where no way out was found [trap]"}},
		"two rooms that lead only to each other": {
			gated(Files{"vault.nw": Room(West("west.nw")), "west.nw": Room(East("vault.nw"))}),
			[]string{"world/hall.nw:66: warning: this link puts the player at 29.5, 39 in vault.nw, " +
				"from where no way back to the start was found [trap]"}},
		"a ledge before a seam": {
			with(island("", ""), Files{
				"config/serveroptions.txt": "startlevel = home.nw\ngmaps = island.gmap\n",
				"home.nw":                  Room("LINK hall.nw 30 44 2 1 29.5 21"),
				"hall.nw":                  NW(Board(ledge...)) + "LINK home.nw 30 19 2 1 29.5 30\n"}),
			[]string{"world/vault.nw:1: warning: a one-way walk, as over a ledge, puts the player at 0.5, 29 in vault.nw"}},
		"a trapdoor": {
			warping(Files{"vault.nw": Room()}, switchAt(20, "setlevel2 vault.nw,30,30;")),
			[]string{"world/hall.nw:67: warning: the NPC thing.png at 20, 36 puts the player at 30, 30 in vault.nw"}},
		"a cell whose key lies outside": {
			gated(Files{"vault.nw": Room(North("hall.nw"), PassageGate(keyGate))}, NPC(20, 24, key)),
			[]string{"world/hall.nw:66: warning: this link puts the player at 29.5, 39 in vault.nw, from where no way out"}},
	}
}

func deadDoors() map[string]flaw {
	const link = "world/hall.nw:66: warning: this link does not take the player to "
	return map[string]flaw{
		"a missing level": {
			Files{"hall.nw": Room(North("gone.nw"))}, []string{link + "gone.nw: there is no such level [dead-door]"}},
		"another letter case": {
			with(gated(nil), Files{"hall.nw": Room(North("Vault.nw"))}),
			[]string{link + "Vault.nw: GServer refuses it, because the file is vault.nw [dead-door]",
				"vault.nw: the door in hall.nw does not work"}},
		"a line that GServer drops": {
			with(gated(nil), Files{"hall.nw": Room(strings.Replace(North("vault.nw"), "LINK", "link", 1))}),
			[]string{link + "vault.nw: GServer 3 drops this LINK", "vault.nw: the door in hall.nw does not work"}},
		"a level that GServer cannot load": {
			Files{"hall.nw": Room(North("vault.graal")), "vault.graal": Room()},
			[]string{link + "vault.graal: GServer 3 cannot load this level", "vault.graal: the door in hall.nw does not"}},
		"a link under another": {
			with(gated(westRoom()), Files{"hall.nw": Room(North("west.nw"), North("vault.nw"))}),
			[]string{"world/hall.nw:67: warning: this link does not take the player to vault.nw", "vault.nw: "}},
		"a script that sends everyone back": {
			gated(Files{"vault.nw": Room(NPC(0, 0, "if (playerenters) setlevel2 hall.nw,29.5,30;"))}),
			[]string{link + "vault.nw: a script there sends them straight back [dead-door]",
				"vault.nw: a script there sends the player on to hall.nw at once"}},
		"a script that names a missing level": {
			Files{"hall.nw": Room(switchAt(20, "setlevel gone.nw;"))},
			[]string{"world/hall.nw:67: warning: the NPC thing.png at 20, 36 does not take the player to gone.nw"}},
	}
}

func levelsApart() map[string]flaw {
	return map[string]flaw{
		"no door at all": {warping(nil), []string{"vault.nw: no link, seam or script that Lintel runs names it"}},
		"a level that GServer reads differently": {
			gated(Files{"vault.nw": Room(North("attic.nw"), "chest 20 24 redrupee -1"), "attic.nw": Room()}),
			[]string{"attic.nw: it lies beyond vault.nw, which would not be the same on a server: " +
				"world/vault.nw:67: GServer 3 drops this CHEST"}},
		"a door that is walled up": {
			withHallFloor(gated(Files{"vault.nw": Room(North("attic.nw")), "attic.nw": Room()}),
				[]Patch{{Tile: Wall, X: 30, Y: 14, W: 2, H: 1}}),
			[]string{"attic.nw: it is entered only from vault.nw, which was not reached",
				"vault.nw: no way was found through the link at 30, 9 in hall.nw"}},
		"a password that is a server's command": {
			gated(nil, PassageGate("if (playersays(warpto vault.nw)) hide;")), []string{"[locked]", "vault.nw: "}},
	}
}

func TestEachFlawIsReportedAndNothingElse(t *testing.T) {
	for _, flaws := range []map[string]flaw{locks(), lockReasons(), traps(), deadDoors(), levelsApart()} {
		for name, f := range flaws {
			t.Run(name, func(t *testing.T) {
				t.Parallel()
				said := describe(newWorld(t, f.files).exploreAll())
				if !slices.EqualFunc(strings.Split(said, "\n"), f.says, strings.Contains) {
					t.Errorf("got:\n%s\nwant lines that have:\n%s", said, strings.Join(f.says, "\n"))
				}
			})
		}
	}
}

func TestTheStepsOfAFindingLeadUpToIt(t *testing.T) {
	w := newWorld(t, Files{
		"hall.nw":  Room(North("vault.nw"), West("west.nw"), East("gone.nw")),
		"west.nw":  Room(East("hall.nw"), North("attic.nw"), PassageGate(keyGate)),
		"vault.nw": Room(),
		"attic.nw": Room(),
	})
	ends := map[string]string{"trap": "vault.nw", "locked": "west.nw 29.5 19", "dead-door": "hall.nw 45.5 29"}
	for _, f := range w.exploreAll().Findings {
		if err := w.walk(strings.Join(f.Steps, ";")+"; expect "+ends[string(f.Code)], 0, 0); err != nil {
			t.Errorf("the steps %q of %v: %v", f.Steps, f.Finding, err)
		}
		delete(ends, string(f.Code))
	}
	if len(ends) > 0 {
		t.Errorf("these were not found: %v", ends)
	}
}
