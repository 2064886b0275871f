package words_test

import (
	"testing"

	"lintel/internal/base/geom"
	"lintel/internal/game"
	"lintel/internal/game/event"
	"lintel/internal/game/gametest"
	"lintel/internal/level"
	"lintel/internal/net/packet"
)

// firesScript uses a weapon that has the subject's script.
func firesScript(r *gametest.Rig) {
	carryScript(r)
	r.Do(game.Select{Name: "Copy"}, game.Fire{})
}

func weaponCases() []wordCase {
	return []wordCase{
		{
			name:   "a weapon is asked for once, before its seller goes",
			source: "if (!isweapon) { toweapons Copy; toweapons Copy; destroy; }",
			want:   sends(packet.TakeWeapon{NPC: 1}, packet.NPCDel{NPC: 1}),
		},
		{
			name:   "a buyer is told of a weapon that does not come",
			source: "if (playerchats) TOWEAPONS Copy;", // GServer looks for the word in lower case only.
			act: func(r *gametest.Rig) {
				r.Do(game.Say{Text: "now"})
				r.Run(0, 6*geom.Second)
			},
			want: emits(event.Notice{Text: "The server did not give you the weapon Copy."}),
		},
		{
			name:   "and not of one that does",
			source: "if (playerchats) toweapons Copy;",
			act: func(r *gametest.Rig) {
				r.Do(game.Say{Text: "now"})
				r.Run(0, 6*geom.Second)
			},
			want: emits[event.Notice](),
		},
		{
			name:   "a weapon shoots from the player",
			source: "if (weaponfired) shootarrow playerdir;",
			act:    firesScript,
			want:   sendsOnly(packet.ArrowAdd{Pos: geom.At(31, 33), Dir: geom.Down, Kind: packet.Arrow, ByPlayer: true}),
		},
		{
			name:   "a weapon is fired on a horse",
			source: "if (firedonhorse) say2 riding;",
			act: func(r *gametest.Rig) {
				r.Given(packet.Set(packet.Named(packet.Horse, "pony.png")))
				firesScript(r)
			},
			want: shows("riding"),
		},
		{
			name:   "a weapon is used up",
			source: "if (weaponfired) { destroy; destroy; }",
			act:    firesScript,
			want:   sendsOnly(packet.WeaponDel{Name: "Copy"}),
		},
		{
			name:   "weapons are disabled",
			source: "if (created) disableweapons; if (weaponfired) say2 fired;",
			act:    firesScript,
			want:   shows(""),
		},
		{
			name:   "and enabled",
			source: "disableweapons; a=weaponsenabled; enableweapons; say2 #v(a) #v(weaponsenabled);",
			want:   shows("0 1"),
		},
		{
			name:   "the inventory",
			source: "if (playerchats) { selectedweapon=1; say2 #v(weaponscount) #v(selectedweapon) #w(0) #w #W(1); }",
			act: func(r *gametest.Rig) {
				r.Given(packet.WeaponAdd{Name: "Rod", Props: []packet.NPCProp{{ID: packet.NPCImage, Text: "rod.png"}}})
				r.Do(game.Say{Text: "now"})
			},
			want: shows("2 1 Bow Rod rod.png"),
		},
		{
			name:   "a player with no weapon fires nothing",
			source: "if (playerchats) say2 #v(weaponscount) [#w];",
			act:    inTurn(receives(packet.ClearWeapons{}), does(game.Fire{}), chats),
			want:   allOf(shows("0 []"), sendsOnly[packet.ArrowAdd](), sendsOnly[packet.BombAdd]()),
		},
		{
			name:   "the power of a shot",
			source: "x=30.5; y=36; if (wasshot) say2 #v(playershootpower);",
			act:    fires(level.Fireball),
			want:   shows("2"),
		},
	}
}

func TestAWeaponShootsFromItsOwnPosition(t *testing.T) {
	r := gametest.NewYard(t)
	const source = "if (weaponfired) { y+=2; shootarrow 3; y-=4; shootarrow 3; } if (playerchats) shootarrow 3;"
	r.Given(packet.WeaponAdd{Name: "Twin", Props: []packet.NPCProp{gametest.Script(source)}})
	r.Do(game.Select{Name: "Twin"})
	r.Walk(4, geom.Down)
	r.Do(game.Say{Text: "shoot"})
	r.Do(game.Fire{})
	r.Walk(10, geom.Down)
	r.Do(game.Fire{})
	var lanes []float64
	for _, shot := range gametest.Sent[packet.ArrowAdd](r) {
		lanes = append(lanes, shot.Pos.Y.Tiles())
	}
	gametest.Equal(t, "lanes", []float64{35.5, 37.5, 33.5, 47.5, 43.5}, lanes)
}
