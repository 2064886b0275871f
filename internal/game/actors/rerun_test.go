package actors_test

import (
	"fmt"
	"strings"
	"testing"

	"lintel/internal/base/geom"
	"lintel/internal/game"
	"lintel/internal/game/actors"
	"lintel/internal/game/event"
	"lintel/internal/game/gametest"
	"lintel/internal/game/world"
	"lintel/internal/level"
	"lintel/internal/net/packet"
)

// newScene returns a yard that the player leads, with an NPC for each script. The first NPC is just below the player.
func newScene(t *testing.T, sources ...string) (*gametest.Rig, []*world.NPC) {
	r := gametest.NewYard(t)
	npcs := []string{gametest.NPC("a.png", 30.5, 33, sources[0])}
	for _, source := range sources[1:] {
		npcs = append(npcs, gametest.NPC("a.png", 10, 10, source))
	}
	r.AddToLevel(npcs...)
	r.Run(0, 5)
	return r, r.Game.Level().NPCs
}

// touch bumps into the first NPC of a scene once, and lets two ticks pass.
func touch(r *gametest.Rig) {
	r.Run(geom.SetOf(geom.Down), 1)
	r.Run(0, 2)
}

// earned returns how many rupees the player has gained in a yard.
func earned(r *gametest.Rig) int { return r.Game.Player().Rupees - gametest.YardRupees }

func TestAScriptRunsAgainWhenAFlagThatItReadsChanges(t *testing.T) {
	for _, c := range []struct{ change, gate string }{
		{"set open;", "if (open) hidelocal;"},
		{"set local.open;", "if (local.open) hidelocal;"},
		{"set server.open;", "if (server.open) hidelocal;"},
		{"toinventory key;", "if (key) hidelocal;"},
		{"set gotbow;", "if (gotbow) hidelocal;"},
		{"setstring quest,2;", "if (strequals(#s(quest),2)) hidelocal;"},
		{"addstring keys,red;", "if (lindexof(red,keys)>=0) hidelocal;"},
		{"set door7;", "n=7; if (door#v(n)) hidelocal;"},
		{"unset shut;", "if (created) set shut; if (!shut) hidelocal;"},
		{"set open;", "function look() { if (open) hidelocal; } look();"},
		{"set open;", "if (playertouchsother) return; if (open) hidelocal;"},
		{"set open;", "if (open) hidelocal; if (created) sleep 100;"},
	} {
		lever := "if (playertouchsme) " + c.change
		r, npcs := newScene(t, lever, c.gate)
		gametest.Equal(t, c.gate+" hidden before", false, npcs[1].Hidden)
		touch(r)
		gametest.Equal(t, c.gate+" hidden", true, npcs[1].Hidden)
	}
}

func TestAScriptRunsAgainForTheServersFlagsAndItsOwn(t *testing.T) {
	r, npcs := newScene(t, "if (b) hidelocal; if (a) set b; if (playertouchsme) set a;", "if (clientr.won) hidelocal;")
	touch(r)
	r.Hear(3, packet.FlagSet{Name: "clientr.won"})
	gametest.Equal(t, "hidden", []bool{true, true}, []bool{npcs[0].Hidden, npcs[1].Hidden})
}

func TestRunningAgainPaysNothingTwice(t *testing.T) {
	const lever = "if (playertouchsme) set open;"
	for name, sources := range map[string][]string{
		"no event is repeated":       {lever, "if (playerenters || created) playerrupees++; if (open) hide;"},
		"other scripts do not run":   {lever, "playerrupees++; if (shut) hide;"},
		"a flag that is set again":   {lever, "if (open) playerrupees++;"},
		"a flag seen on entering":    {"set open;", "if (open) playerrupees++;"},
		"its own flag, seen at once": {"", "if (playerenters) set open; if (open) playerrupees++;"},
		"a flag that is put back":    {"if (playertouchsme) { set a; unset a; }", "if (!a) playerrupees++;"},
		"a scene that is not over": {
			lever, "if (over) hide; if (open) { playerrupees++; set over; sleep 0.5; set done; unset open; }",
		},
		"an NPC that is gone": {"if (open) playerrupees++; if (playertouchsme) { set open; playerrupees++; destroy; }"},
	} {
		r, _ := newScene(t, sources...)
		touch(r)
		touch(r)
		r.Run(0, geom.Second)
		gametest.Equal(t, name, 1, earned(r))
	}
}

func TestAScriptRunsAgainForANumberThatAnswersThePlayer(t *testing.T) {
	for event, act := range map[string]game.Command{
		"playerchats":    game.Say{Text: "buy"},
		"playerlaysitem": game.Drop{Item: level.GreenRupee},
	} {
		r, npcs := newScene(t, "if ("+event+") paid=1;", "if (created) hidelocal; if (paid==1) showlocal;",
			"if (paid==1) x++; if ("+event+") y++;", "x++; if (other==1) hide;")
		r.Do(act)
		r.Run(0, 5)
		gametest.Equal(t, event+": the goods are hidden", false, npcs[1].Hidden)
		gametest.Equal(t, event+": one that names it runs once", geom.At(11, 11), npcs[2].Pos)
		gametest.Equal(t, event+": others do not run", geom.At(11, 10), npcs[3].Pos)
	}
}

func TestATimersNumbersRunNoOtherScript(t *testing.T) {
	r, _ := newScene(t, "n++; timeout=0.05;", "playerrupees++; if (n<0) hide;")
	r.Run(0, geom.Second)
	gametest.Equal(t, "earned", 1, earned(r))
}

func TestAShopSellsOnceForEachLine(t *testing.T) {
	for _, test := range []string{"playersays(beer)", "strequals(#c,beer)", "playersays2(beer) && playerrupees>0"} {
		shop := "if (sold) message Thanks; if (" + test + ") { playerrupees-=2; set sold; } if (playertouchsme) unset sold;"
		r, _ := newScene(t, shop)
		for range 2 {
			r.Do(game.Say{Text: "beer"})
			touch(r)
		}
		gametest.Equal(t, test, -4, earned(r))
	}
}

func TestAWordSaidEarlierStillCountsWithinAnEvent(t *testing.T) {
	for _, door := range []string{
		"if (playertouchsme && playersays(open)) hide;",
		"if (playersays(open)) { if (playertouchsme) hide; }",
		"if (playertouchsme) { if (strequals(#c,open)) hide; }",
	} {
		r, npcs := newScene(t, door)
		r.Do(game.Say{Text: "open"})
		touch(r)
		gametest.Equal(t, door, true, npcs[0].Hidden)
	}
}

func TestFlagsThatSetEachOtherComeToRest(t *testing.T) {
	r, npcs := newScene(t, "if (playertouchsme) hide;", "if (a) { unset a; playerrupees++; }", "if (!a) set b;",
		"if (b) { set a; unset b; }")
	r.Run(0, 5*geom.Second)
	if paid := earned(r); paid > actors.MaxReruns+1 {
		t.Errorf("it paid %d times", paid)
	}
	skipped := fmt.Sprint(gametest.Events[event.Skipped](r))
	gametest.Equal(t, "it is said", true, strings.Contains(skipped, "its flags keep setting each other"))
	r.Sent = nil
	touch(r)
	gametest.Equal(t, "flags sent since", 0, len(gametest.Sent[packet.FlagSet](r)))
	gametest.Equal(t, "the door is open", true, npcs[0].Hidden)
}

func TestALongChainOfFlagsRunsToItsEnd(t *testing.T) {
	sources := []string{"if (playertouchsme) set f0;"}
	for i := 100; i > 0; i-- {
		sources = append(sources, fmt.Sprintf("if (f%d) set f%d;", i-1, i))
	}
	r, _ := newScene(t, sources...)
	touch(r)
	r.Run(0, 2*geom.Second)
	gametest.Equal(t, "the last flag", true, r.Game.Scripts().HasFlag("f100"))
}

func TestAnEventAimedAtAnNPCRunsItsWholeScript(t *testing.T) {
	r, npcs := newScene(t, "if (created) canbepushed; if (y>=36) cannotbepushed;", "if (!created) playerrupees++;")
	r.Run(geom.SetOf(geom.Down), 5*geom.Second)
	r.Do(game.Say{Text: "hello"})
	gametest.Equal(t, "the block", geom.At(30.5, 36), npcs[0].Pos)
	gametest.Equal(t, "runs of a bystander", 0, earned(r))
}

func TestAScriptAloneTakesItsCharactersHearts(t *testing.T) {
	r, _ := newScene(t, `if (created) { showcharacter; hearts=6; }
		if (washit && !this.immune) { hearts-=0.5; this.immune=1; timeout=1; }
		if (timeout) this.immune=0;
		say2 #v(hearts);`)
	for _, want := range []string{"5.5", "5.5"} {
		r.Do(game.Swing{})
		r.Run(0, geom.Second/4)
		gametest.Equal(t, "hearts", want, r.Game.Reading())
	}
}

func TestTheRewardForAFightIsPaidOnce(t *testing.T) {
	r := gametest.NewStage(t)
	r.AddToLevel(gametest.Baddy(level.Frog, 5, 50), gametest.NPC("-", 0, 0, "if (compusdied) playerrupees+=100;"))
	r.Run(0, geom.Second)
	r.Given(packet.BaddyHurt{Baddy: 1, Damage: 9})
	for range 4 {
		for _, to := range []level.Place{gametest.Place("b.nw", 5, 12), gametest.Place("a.nw", 30, 30)} {
			r.Warp(to)
			r.Given()
		}
	}
	gametest.Equal(t, "rupees", 100, r.Game.Player().Rupees)
}

func TestTouchingAWanderingNPCDoesNotTakeOverItsTimer(t *testing.T) {
	r, _ := gametest.NewFollower(t, gametest.NPC("a.png", 30.5, 33, "if (timeout) playerrupees++; timeout=0.1;"))
	touch(r)
	r.Run(0, geom.Second)
	gametest.Equal(t, "timeouts of a player who does not lead", 0, earned(r))
}
