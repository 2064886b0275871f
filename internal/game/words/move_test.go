package words_test

import (
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/game"
	"lintel/internal/game/event"
	"lintel/internal/game/gametest"
	"lintel/internal/game/world"
	"lintel/internal/net/packet"
)

func npcStandsAt(x, y float64) expectation {
	return expect(geom.At(x, y), func(_ *gametest.Rig, n *world.NPC) geom.Point { return n.Pos })
}

func playerStandsAt(x, y float64) expectation {
	return expect(geom.At(x, y), func(r *gametest.Rig, _ *world.NPC) geom.Point { return r.Game.Place().Pos })
}

func moveCases() []wordCase {
	return []wordCase{
		{
			name:   "a move is smooth",
			source: "if (created) { move 4,-2,1,16; timeout=.5; } if (timeout) say2 #v(x),#v(y) #v(dir);",
			want:   allOf(shows("12,9 3"), npcStandsAt(14, 8)),
		},
		{
			name:   "moves wait for each other, and tell when they are done",
			source: "if (created) { move 1,0,.2,2; move 0,3,.2,10; } if (movementfinished) say2 #v(x),#v(y);",
			want:   shows("11,13"),
		},
		{
			name:   "a move that does not wait finishes the others",
			source: "move 8,0,60,0; move 0,1,60,0; say2 #v(x);",
			want:   shows("18"),
		},
		{
			name:   "a move stops at a wall",
			source: "x=5; y=2; move -4,0,.5,4;",
			want:   npcStandsAt(3, 2),
		},
		{
			name:   "setting the position ends a move",
			source: "move 8,0,1,0; setx 3; sety 4;",
			want:   npcStandsAt(3, 4),
		},
		{
			name:   "an NPC follows the player",
			source: "x=30.5; y=20; followplayer; say2 #v(followsplayer);",
			want:   allOf(shows("1"), npcStandsAt(30.5, 28.0625)),
		},
		{
			name: "the player rides on an NPC",
			source: `if (created) { x=29; y=28; setshape 1,96,96; attachplayertoobj 0,id; move 3,0,.5,8; }
				if (movementfinished) {
					say2 #v(playerattached) #v(playerattachid) #v(playerx),#v(playery) #v(levelorgx),#v(levelorgy);
				}`,
			want: allOf(playerStandsAt(33, 30), shows("1 1 1,2 32,28")),
		},
		{
			name:   "the player gets off",
			source: "attachplayertoobj 0,id; detachplayer; move 3,0,.5,0; say2 #v(playerattachtype);",
			want:   allOf(playerStandsAt(30, 30), shows("-1")),
		},
		{
			name:   "the player walks on a deck over a wall, and does not swim",
			source: "x=0; y=0; setshape 1,160,160; setplayerx 5; setplayery 0; attachplayertoobj 0,id;",
			act:    walks(5, geom.Left),
			want:   playerStandsAt(0, 0),
		},
		{
			name:   "a script takes over the keys",
			source: "if (created) { disabledefmovement; timeout=.1; } if (timeout && keydown(3)) playery=40;",
			act:    inTurn(walks(3, geom.Right), does(game.Swing{})),
			want:   allOf(playerStandsAt(30, 40), sendsOnly[packet.HitObjects]()),
		},
		{
			name:   "it gives them back",
			source: "disabledefmovement; enabledefmovement;",
			act:    walks(3, geom.Right),
			want:   playerStandsAt(33, 30),
		},
		{
			name:   "a shape blocks with some tiles, and seats with others",
			source: "x=30.5; y=28; setshape2 2,4,{22,22, 0,0, 3,3, 11,0}; say2 #v(tiletype(31,30))#v(onwater(31,31));",
			act:    inTurn(walks(3, geom.Up), waits(2)),
			want: allOf(
				playerStandsAt(30, 28),
				expect("sit", func(r *gametest.Rig, _ *world.NPC) text.Name { return r.Game.Player().Gani }),
				emits(event.ReadSign{Text: "31"}),
			),
		},
		{
			name:   "both are drawn off the ground",
			source: "z=2; playerz=1.5;",
			want: expect([2]geom.Px{32, 24}, func(r *gametest.Rig, n *world.NPC) [2]geom.Px {
				return [...]geom.Px{n.Height, r.Game.Player().Height}
			}),
		},
		{
			name:   "the timer is shown",
			source: "timershow; timeout=100;",
			want:   expect(98, func(_ *gametest.Rig, n *world.NPC) int { return int(n.Countdown / geom.Second) }),
		},
	}
}

func TestTouchingFiresAgainOnEachHalfTileButNotWhilePushing(t *testing.T) {
	for source, want := range map[string]string{"dontblock;": "2", "": "1"} {
		counter := "if (playertouchsme) this.n++; if (playerchats) say2 #v(this.n);"
		r := gametest.NewStage(t, gametest.NPC("x.png", 30.5, 28, source+counter))
		r.Walk(1.9, geom.Up)
		chats(r)
		gametest.Equal(t, "the touches with "+source, want, r.Game.Reading())
	}
}

func TestOnAGmapScriptsCountFromTheCornerOfTheMap(t *testing.T) {
	r := gametest.New(t, gametest.Preview, gametest.StageWorld(t), gametest.Place("m_1_0.nw", 30, 30), 0)
	r.Given()
	r.AddToLevel(gametest.NPC("x.png", 10, 10, `if (playerchats) {
		say2 #v(x) #v(playerx) #v(onmapx(m_2_0.nw)) #v(testnpc(74.5,10.5));
		x=70; putbomb 1,80,5; showimg 1,a.png,81,5; tiles[65,1]=7; updateboard 65,1,1,1;
	}`))
	r.Given()
	chats(r)
	here := r.Game.Level()
	gametest.Equal(t, "the sign", "74 94 2 0", r.Game.Reading())
	gametest.Equal(t, "the NPC", geom.At(6, 10), here.NPCs[0].Pos)
	gametest.Equal(t, "the bomb", geom.At(16, 5), gametest.Sent[packet.BombAdd](r)[0].Pos)
	gametest.Equal(t, "the tile", 7, here.Board.At(geom.Tile{X: 1, Y: 1}))
	gametest.Equal(t, "the picture", pictured(1, "a.png", 81, 5).At, here.NPCs[0].Pictures[0].At)
}

func TestACrowdAnswersAsAFewNPCsDo(t *testing.T) {
	stage := gametest.StageWorld(t)
	rapid.Check(t, func(t *rapid.T) {
		at := func(name string) float64 { return float64(rapid.IntRange(-8, 140).Draw(t, name)) / 2 }
		source := fmt.Sprintf(`if (playerchats) {
			before=testnpc(%[1]v,%[2]v);
			with (npcs[1]) { x=%[1]v-%[3]v; y=%[2]v-%[4]v; setshape 1,%[5]v,%[5]v; }
			say2 #v(before) #v(testnpc(%[1]v,%[2]v)) #v(onwall2(%[1]v,%[2]v,3,9));
		}`, at("x"), at("y"), at("dx")/8, at("dy")/8, rapid.SampledFrom([]int{8, 70, 600}).Draw(t, "size"))
		ask := func(extras packet.NPCID) string {
			r := gametest.New(t, gametest.Preview, stage, gametest.Place("a.nw", 30, 30), 0)
			r.Run(0, 5)
			r.AddToLevel(gametest.NPC("-", 0, 0, source), gametest.NPC("x.png", 20, 20, ""))
			for id := range extras {
				r.Inject(gametest.DescribedNPC(3+id, "x.png", 300, 300, ""))
			}
			r.Run(0, 3)
			chats(r)
			return r.Game.Reading()
		}
		few := ask(0)
		if many := ask(50); few != many || few == "" {
			t.Fatalf("%q with a few, and %q in a crowd", few, many)
		}
	})
}
