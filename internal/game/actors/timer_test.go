package actors_test

import (
	"testing"

	"lintel/internal/base/geom"
	"lintel/internal/game"
	"lintel/internal/game/gametest"
	"lintel/internal/net/packet"
)

func TestWhoseTimersRun(t *testing.T) {
	const clock = "if (timeout) x++; if (created || timeout) timeout=.1;"
	const afterChat = "if (timeout) x++; if (playerchats || timeout) timeout=.1;"
	for name, c := range map[string]struct {
		leader bool
		source string
		// x is where the NPC ends, and packets is how many times the server is told that it has moved.
		x       float64
		packets int
	}{
		"the leader's runs and is shared":      {leader: true, source: clock, x: 20, packets: 10},
		"another's does not run":               {source: clock, x: 10},
		"timereverywhere runs unshared":        {source: "timereverywhere;" + clock, x: 20},
		"one that the player starts is shared": {source: afterChat, x: 20, packets: 10},
		"a sleep ends unshared":                {source: "while (created) { sleep .1; x++; }", x: 20},
	} {
		t.Run(name, func(t *testing.T) {
			r, leader := gametest.NewFollower(t)
			if c.leader {
				leader.Leave()
			}
			r.AddToLevel(gametest.NPC("x.png", 10, 10, c.source))
			r.Tick(0)
			r.Do(game.Say{Text: "go"})
			r.Run(0, geom.Second)
			gametest.Equal(t, "x", geom.FromTiles(c.x), r.Game.Level().NPCs[0].Pos.X)
			gametest.Equal(t, "packets", c.packets, len(gametest.Sent[packet.NPCProps](r)))
		})
	}
}

func TestLeadershipEndsOnLeaving(t *testing.T) {
	teller := gametest.NPC("-", 1, 1, `
		if (playerchats) setlevel2 b.nw,5,5;
		if (playerenters) { sleep 1; say2 #v(isleader); }`)
	r := gametest.Enter(t, gametest.Preview, gametest.StageWorld(t, teller), 2)
	r.Preview.AddPuppet() // The lead passes to the puppet when the player leaves.
	r.Do(game.Say{Text: "go"})
	r.Settle()
	r.Walk(2.5, geom.Down)
	r.Run(0, 2*geom.Second)
	if r.Game.Reading() != "0" {
		t.Errorf("in %v, isleader is %q", r.Game.Place(), r.Game.Reading())
	}
}

func TestASleepThatThePlayerLeftEndsWithoutMovingThem(t *testing.T) {
	door := "if (playerchats) { hide; setlevel2 b.nw,5,5; sleep 1; show; setlevel2 b.nw,5,5; }"
	r := gametest.NewStage(t, gametest.NPC("x.png", 1, 1, door))
	r.Do(game.Say{Text: "go"})
	r.Walk(2.5, geom.Down)
	r.Run(0, 2*geom.Second)
	if r.Game.Place().Level != "a.nw" || r.Game.Level().NPCs[0].Hidden {
		t.Errorf("after %+v the door is hidden: %v", r.Story(), r.Game.Level().NPCs[0].Hidden)
	}
}

func TestSettingTheTimeoutCancelsASleep(t *testing.T) {
	r := gametest.NewStage(t, gametest.NPC("-", 1, 1, "if (created) { sleep 3; say2 woke; } if (playerchats) timeout=0;"))
	r.Do(game.Say{Text: "stop"})
	r.Run(0, 4*geom.Second)
	if r.Game.Reading() != "" {
		t.Error("it woke")
	}
}
