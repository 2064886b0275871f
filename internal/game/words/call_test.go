package words_test

import (
	"testing"

	"lintel/internal/base/geom"
	"lintel/internal/game/gametest"
	"lintel/internal/game/world"
	"lintel/internal/net/packet"
)

func actionFrom(sender packet.PlayerID, x, y float64, list string) packet.FromServer {
	return packet.From[packet.TriggerAction]{Player: sender, Packet: packet.TriggerAction{Pos: geom.At(x, y), List: list}}
}

func callCases() []wordCase {
	return []wordCase{
		{
			name:   "each call of an NPC counts",
			source: "if (created) { callnpc 0,Ring,a,b; callnpc 0,ring,a,b; } if (rIng) { this.n++; say2 #v(this.n) #p(1); }",
			want:   shows("2 b"),
		},
		{
			name:   "a weapon is called",
			source: "if (playerchats && !isweapon) callweapon 1,ring,7; if (ring) say2 #v(isweapon) #p(0);",
			act:    inTurn(carryScript, chats),
			want:   shows("1 7"),
		},
		{
			name:   "an action is raised here, and sent",
			source: `if (playerchats) triggeraction 11,11,Open,"a, b",c; if (actionopen) say2 #p(0)|#p(1);`,
			act:    chats,
			want:   allOf(shows("a, b|c"), sendsOnly(packet.TriggerAction{Pos: geom.At(11, 11), List: `Open,"a, b",c`})),
		},
		{
			name:   "another player's action hits the NPC at its point",
			source: "if (actionopen) { this.n++; say2 #v(this.n) #p(0); } if (actionleftmouse) say2 clicked;",
			act: receives(
				actionFrom(5, 20, 20, "open,far"),
				actionFrom(5, 11, 11, "open,near"),
				actionFrom(5, 11, 11, "leftmouse"),
			),
			want: shows("1 near"),
		},
		{
			name:   "only the server calls a weapon's client side",
			source: "if (actionclientside) { this.n++; say2 #v(this.n) #p(0); }",
			act: inTurn(carryScript,
				receives(actionFrom(5, 31, 32, "clientside,Copy,fake"), actionFrom(0, 0, 0, "clientside,Copy,real"))),
			want: shows("1 real"),
		},
		{
			name:   "a projectile hits an NPC",
			source: "if (playerchats) { setshootparams fire,3; shoot 2,9,0,0,0,0,ball,red; } if (actionprojectile) say2 #p(0);",
			act: inTurn(receives(packet.OtherPlayerProps{Player: 5, Props: packet.Exactly(geom.At(50, 50)).Props}),
				carryScript, chats),
			want: allOf(shows("fire"), expect(
				packet.Shoot{Pos: geom.At(2, 9), Rise: packet.LevelRise, Gani: "ball,red", Params: "fire,3"},
				func(r *gametest.Rig, _ *world.NPC) packet.Shoot {
					return append(gametest.Read[packet.Shoot](r), packet.Shoot{})[0]
				},
			)),
		},
		{
			name: "a thrown one lands, sooner with more gravity",
			source: `if (playerchats) { gravity=8; shoot 40,50,0,pi/2,pi/4,1,ball; }
				if (actionprojectile2) say2 #p(0),#v(int(strtofloat(#p(1))));`,
			act:  chats,
			want: shows("40,47"),
		},
		{
			name:   "another player's projectile hits this one",
			source: "if (actionprojectile && isweapon) say2 #p(0);",
			act: inTurn(carryScript, receives(packet.From[packet.Shoot]{
				Player: 5,
				Packet: packet.Shoot{Pos: geom.At(20, 30), Rise: packet.LevelRise, Gani: "ball", Params: "ouch"},
			})),
			want: shows("ouch"),
		},
	}
}

func TestEachClientTellsTheServerOfItsOwnActionsButOnlyTheLeaderOfTheLevels(t *testing.T) {
	r, _ := gametest.NewFollower(t)
	source := "if (created) { triggeraction 0,0,serverside,shop; triggeraction 5,5,open; }"
	r.AddToLevel(gametest.NPC("x.png", 10, 10, source))
	r.Settle()
	want := []packet.TriggerAction{{List: "serverside,shop"}}
	gametest.Equal(t, "the actions", want, gametest.Sent[packet.TriggerAction](r))
}
