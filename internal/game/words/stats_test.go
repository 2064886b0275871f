package words_test

import (
	"lintel/internal/net/packet"
)

func statCases() []wordCase {
	return []wordCase{
		{
			name: "the account stays within what servers keep",
			source: `playerdarts=500; playerbombs=-3; playerbombs+=7;
				playerglovepower=9; playerbombpower=9; playermp=900;`,
			want: sends(packet.Set(
				packet.PlayerProp{ID: packet.Arrows, Number: 99},
				packet.PlayerProp{ID: packet.Bombs, Number: 7},
				packet.PlayerProp{ID: packet.GlovePower, Number: 3},
				packet.PlayerProp{ID: packet.BombPower, Number: 3},
				packet.PlayerProp{ID: packet.Magic, Number: 100},
			)),
		},
		{
			name:   "more hearts are full ones",
			source: "playerfullhearts=99; say2 #v(playerfullhearts) #v(playerhearts);",
			want:   shows("20 20"),
		},
		{
			name: "another's account cannot be changed, nor the player's by way of it",
			source: `with (players[1]) { playerdarts=1; playerhearts=0; setsword a.png,1;
				say2 #v(playerhearts) #v(playerid); }`,
			want: allOf(shows("3 5"), sends()),
		},
		{
			name:   "a stock sword's image follows its power",
			source: "playerswordpower=1; playerswordpower++; playershieldpower=99; say2 #1 #2 #v(playershieldpower);",
			want:   shows("sword2.png shield3.png 10"),
		},
		{
			name:   "a new image keeps the power",
			source: "setsword a.png,3; setsword b.png; setshield c.png,2; say2 #1 #v(playerswordpower) #2;",
			want:   allOf(shows("b.png 3 c.png"), leavesAccountWith(packet.Sword, 33)),
		},
		{
			name:   "status",
			source: "if (playerchats) say2 #v(canspin) #v(playerpaused) #v(playerisfemale) #v(playersaysnumber);",
			act:    chatsWith(packet.PlayerProp{ID: packet.Status, Number: packet.StatusSpin | packet.StatusPaused}),
			want:   shows("1 1 1 12"),
		},
		{
			name:   "who the player is",
			source: "setplayerprop #3,head25.png; say2 #v(playerismale) #v(playerap) #v(playerheadset);",
			want:   shows("1 50 25"),
		},
		{
			name:   "who is where",
			source: "say2 #v(testplayer(10,10)) #v(testplayer(31,32)) #v(testplayer(0,0));",
			want:   shows("1 0 -2"),
		},
		{
			name:   "an NPC's counts are its own, and shared",
			source: "hearts=1.5; rupees=300; darts=2; bombs=3; glovepower=1; bombpower=2; ap=500;",
			want: shares(
				packet.NPCProp{ID: packet.NPCHalfHearts, Number: 3},
				packet.NPCProp{ID: packet.NPCRupees, Number: 300},
				packet.NPCProp{ID: packet.NPCArrows, Number: 2},
				packet.NPCProp{ID: packet.NPCBombs, Number: 3},
				packet.NPCProp{ID: packet.NPCGlovePower, Number: 1},
				packet.NPCProp{ID: packet.NPCBombPower, Number: 2},
				packet.NPCProp{ID: packet.NPCAlignment, Number: 223},
			),
		},
		{
			name:   "they keep what the prop cannot",
			source: "hearts=1; hearts-=.125; rupees=-4; say2 #v(hearts) #v(rupees) #v(npcs[1].hearts);",
			want:   shows("0.875 -4 0"),
		},
		{
			name:   "an NPC's powers outlast a new image",
			source: "swordpower=2; shieldpower=30; setcharprop #1,a.png; say2 #v(swordpower) #v(shieldpower);",
			want:   shows("2 10"),
		},
		{
			name:   "sprites are shown as ganis",
			source: "showcharacter; sprite=3; sprite++; playersprite=33; say2 #v(sprite) #m(-1) #v(playersprite) #m;",
			want:   shows("4 walk 33 shoot"),
		},
		{
			name:   "a character's sword strikes",
			source: "showcharacter; x=30; y=28; dir=2; swordpower=2; sprite=9; sprite=10;",
			want:   hasHalfHearts(3),
		},
		{
			name:   "an array of the script's may have a variable's name",
			source: "setarray hearts,2; hearts[1]=4; say2 #v(hearts[1]);",
			want:   shows("4"),
		},
	}
}
