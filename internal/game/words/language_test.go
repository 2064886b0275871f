package words_test

import (
	"lintel/internal/base/geom"
	"lintel/internal/game"
	"lintel/internal/game/gametest"
	"lintel/internal/game/world"
	"lintel/internal/net/packet"
)

func languageCases() []wordCase {
	return []wordCase{
		{
			name:   "a doubled sign in a sign",
			source: "say2 Room ##4 ##bay##K(65)#b#4 ###v(1);",
			want:   shows("Room #4 #bay#K(65)\n♥ #1"),
		},
		{
			name:   "a doubled sign in a picture",
			source: "showtext 1,0,0,,,##bay#bnext; showimg 2,@##bay,0,0;",
			want: expect([]string{"#bay\nnext", "#bay"}, func(_ *gametest.Rig, subject *world.NPC) (texts []string) {
				for _, picture := range subject.Pictures {
					texts = append(texts, picture.Text)
				}
				return texts
			}),
		},
		{
			name:   "quoted arguments in brackets",
			source: `setcharani("sit",""); say2 #m(-1);`,
			want:   shows("sit"),
		},
		{
			name:   "an array in brackets",
			source: "setshape2(2,2,{3,3,3,3}); say2 #v(tiletype(11,11));",
			want:   shows("3"),
		},
		{
			name:   "a sum that the player says",
			source: "if (playerchats) say2 #v(playersaysnumber);",
			act:    does(game.Say{Text: "4+3 please"}),
			want:   shows("7"),
		},
		{
			name: "the nearest players for whom a condition holds",
			source: `a=getnearestplayers(0,0); b=getnearestplayers(0,0,playerx>20); c=getnearestplayers(0,0,strequals(#n,Bob));
				say2 #v(a=={1,0})#v(b=={0})#v(c=={1});`,
			want: shows("111"),
		},
		{
			name: "players are walls, except where there is no killing",
			source: `this.a=onwall(31.5,32); this.b=onwall2(9,9,2,2); this.c=onwall(34,32); noplayerkilling;
				say2 #v(this.a)#v(this.b)#v(this.c)#v(onwall(31.5,32));`,
			want: shows("1100"),
		},
		{
			name:   "a script that moves the player does not find them in their own way",
			source: "if (!onwall(playerx+1.5,playery+2)) playerx+=1; say2 #v(playerx) #v(onwall(10.5,10));",
			want:   shows("31 1"),
		},
		{
			name:   "who set an action off",
			source: "if (actionpoke) { setstring this.s,#s(this.s) #v(actionplayer); say2 #s(this.s); }",
			act: inTurn(
				receives(gametest.FromBob(packet.TriggerAction{Pos: geom.At(11, 11), List: "poke"})),
				receives(packet.From[packet.TriggerAction]{Packet: packet.TriggerAction{NPC: 1, List: "poke"}}),
				receives(gametest.DescribedNPC(3, "", 0, 0, "triggeraction 11,11,poke;")),
			),
			want: shows(" 1 -1 0"),
		},
		{
			name: "the old flags for what an NPC has",
			source: `rupees=5; bombs=2; darts=3;
				say2 #v(gotrupees 5)#v(gotrupees 6) #v(gotbombs 2)#v(gotbombs 3) #v(gotdarts 3)#v(gotdarts 4);`,
			want: shows("10 10 10"),
		},
		{
			name: "the old flags for guilds",
			source: `setplayerprop #n,Al (Red Hand); setcharprop #n,Guard (Watch);
				say2 #v(playeringuild red hand)#v(playeringuild Red) #v(isinguild Watch)#v(isinguild Red Hand);`,
			want: shows("10 10"),
		},
		{
			name:   "the numbers in flags' names",
			source: "set bank_7; set bank_2; set bank_x; a=getflagkeys(bank_); say2 #v(arraylen(a)) #v(a[0]) #v(a[1]);",
			want:   shows("2 2 7"),
		},
		{
			name:   "a text at random",
			source: "for (i=0;i<50;i++) set got#R(a,b); if (gota && gotb && !got) say2 both;",
			want:   shows("both"),
		},
	}
}
