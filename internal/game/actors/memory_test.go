package actors_test

import (
	"fmt"
	"strings"
	"testing"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/fixture"
	"lintel/internal/game"
	"lintel/internal/game/event"
	"lintel/internal/game/gametest"
	"lintel/internal/net/packet"
)

// hungryDoor is a script that needs a megabyte and a half, a flag and a picture before it opens.
const hungryDoor = `if (playerchats) {
	setarray this.a,100000; setarray b,100000; set opened; showimg 1,a.png,0,0;
	if (opened) say2 open #v(arraylen(this.a)+arraylen(b));
}`

func room(i int) text.Name { return text.Name(fmt.Sprintf("room%d.nw", i)) }

// newCorridor returns a rig whose player is in the first of many empty rooms.
func newCorridor(t *testing.T, rooms int) *gametest.Rig {
	files := fixture.Files{}
	for i := range rooms {
		files[string(room(i))] = fixture.Field()
	}
	r := gametest.New(t, gametest.Preview, gametest.NewWorld(t, files), gametest.Place(room(0), 30, 30), 0)
	r.Given()
	return r
}

// enterRoom adds NPCs to a room, warps the player there, and plays for a second.
func enterRoom(r *gametest.Rig, i int, npcs ...string) {
	r.Preview.AddTo(room(i), npcs...)
	r.Warp(gametest.Place(room(i), 30, 30))
	r.Run(0, geom.Second)
}

func wantDoorToOpen(t *testing.T, r *gametest.Rig, i int) {
	t.Helper()
	enterRoom(r, i, gametest.NPC("door.png", 10, 10, hungryDoor))
	r.Do(game.Say{Text: "open"})
	r.Run(0, geom.Second)
	gametest.Equal(t, "the door", "open 200000", r.Game.Reading())
	gametest.Equal(t, "its pictures", 1, len(r.Game.Level().NPCs[0].Pictures))
}

func TestAScriptThatFillsALimitStopsNoLaterDoor(t *testing.T) {
	for name, source := range map[string]string{
		"the level's variables": "for (i=0;i<99;i++) { setarray a#v(i),100000; sleep 0; }",
		"its own variables":     "for (i=0;i<41;i++) { setarray this.a#v(i),100000; sleep 0; }",
		"pictures":              "for (i=0;i<10000;i++) { showimg 200+i,a.png,0,0; if (i%100==0) sleep 0; }",
		"flags": "for (i=0;i<14;i++) setstring this.s,#s(this.s)#s(this.s).;" +
			"for (i=0;i<600;i++) { setstring temp.f#v(i),#s(this.s); if (i%9==0) sleep 0; }" +
			"for (i=0;i<2000;i++) set temp.g#v(i);",
	} {
		t.Run(name, func(t *testing.T) {
			r := newCorridor(t, 2)
			r.AddToLevel(gametest.NPC("-", 0, 0, source))
			r.Run(0, 10*geom.Second)
			wantDoorToOpen(t, r, 1)
		})
	}
}

func TestTheScriptThatHoldsTheMostIsTheOneThatIsStopped(t *testing.T) {
	r := newCorridor(t, 1)
	hog := gametest.Script("if (created) for (i=0;i<41;i++) { setarray a#v(i),100000; sleep 0; }")
	r.Hear(10*geom.Second, packet.WeaponAdd{Name: "Hog", Props: []packet.NPCProp{hog}})
	wantDoorToOpen(t, r, 0)
	stopped := gametest.Events[event.ScriptStopped](r)
	if len(stopped) != 1 || !strings.HasPrefix(stopped[0].Fault.Error(), "weapon Hog") {
		t.Errorf("these were stopped: %v", stopped)
	}
}

func TestRoomsThatWereLeftBehindMakeRoom(t *testing.T) {
	const rooms = 50
	for _, array := range []string{"a", "this.a"} {
		r := newCorridor(t, rooms+2)
		r.AddToLevel(gametest.NPC("-", 0, 0, "if (playerenters) { this.visits++; say2 #v(this.visits); }"))
		r.Given()
		for i := 1; i <= rooms; i++ {
			source := fmt.Sprintf("if (created) setarray %s,100000; say2 #v(arraylen(%[1]s));", array)
			enterRoom(r, i, gametest.NPC("-", 0, 0, source))
		}
		wantDoorToOpen(t, r, rooms+1)
		enterRoom(r, 1)
		gametest.Equal(t, "an array that was given up, on return", "100000", r.Game.Reading())
		enterRoom(r, 0)
		gametest.Equal(t, "visits, by a script that holds little", "2", r.Game.Reading())
		gametest.Equal(t, "stopped", nil, gametest.Events[event.ScriptStopped](r))
	}
}

func TestARunawayScriptCostsNoOtherItsMemory(t *testing.T) {
	r := newCorridor(t, 2)
	r.AddToLevel(gametest.NPC("-", 0, 0, "if (playerenters) { this.visits++; say2 #v(this.visits); }"))
	r.Given()
	enterRoom(r, 1, gametest.NPC("-", 0, 0, "for (i=0;i<999;i++) { setarray a#v(i),10000; if (i%9==0) sleep 0; }"))
	r.Run(0, 5*geom.Second)
	gametest.Equal(t, "stopped", 1, len(gametest.Events[event.ScriptStopped](r)))
	enterRoom(r, 0)
	gametest.Equal(t, "visits", "2", r.Game.Reading())
}

func TestAWithBlockThatOutlivesItsNPCCannotHoldMemoryForEver(t *testing.T) {
	r := newCorridor(t, 2)
	const source = "if (created) with (npcs[0]) { destroy; for (i=0;i<99;i++) { setarray this.a#v(i),100000; sleep 0; } }"
	r.AddToLevel(gametest.NPC("-", 0, 0, ""), gametest.NPC("-", 0, 0, source))
	r.Run(0, 10*geom.Second)
	wantDoorToOpen(t, r, 1)
}
