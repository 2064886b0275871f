package words_test

import (
	"lintel/internal/base/geom"
	"lintel/internal/game"
	"lintel/internal/game/event"
	"lintel/internal/level"
	"lintel/internal/net/packet"
)

func itemCases() []wordCase {
	return []wordCase{
		{
			name:   "a pot leaves its item where it stood",
			source: "lay heart; hide;",
			want:   sendsOnly(packet.ItemAdd{Pos: geom.At(10, 10), Item: level.Heart}),
		},
		{
			name:   "a solid seller lays it within reach",
			source: "laydarts;",
			want:   sendsOnly(packet.ItemAdd{Pos: geom.At(10, 12), Item: level.Darts}),
		},
		{
			name:   "two items at one point both lie",
			source: "lay2 bombs,5,6; lay2 BOMBS,5,6;",
			want: sendsOnly(
				packet.ItemAdd{Pos: geom.At(5, 6), Item: level.Bombs},
				packet.ItemAdd{Pos: geom.At(5.5, 6), Item: level.Bombs},
			),
		},
		{
			name:   "a buyer is told of an item that there is not",
			source: "if (playerchats) lay cake;",
			act:    does(game.Say{Text: "buy"}),
			want:   emits(event.Notice{Text: `A script laid "cake", but there is no such item.`}),
		},
		{
			name:   "the NPC takes what the player drops",
			source: "x=30; y=38; if (playerlaysitem) { take greenrupee; take bluerupee; say2 #v(rupees); }",
			act:    does(game.Drop{Item: level.BlueRupee}),
			want:   shows("5"),
		},
		{
			name:   "it cannot reach far",
			source: "if (playerlaysitem) { take bluerupee; a=rupees; take2 0; say2 #v(a) #v(rupees); }",
			act:    does(game.Drop{Item: level.BlueRupee}),
			want:   shows("0 5"),
		},
		{
			name:   "toinventory",
			source: "toinventory key; if (key) say2 #v(visible);",
			want:   allOf(shows("0"), sendsOnly(packet.FlagSet{Name: "key"})),
		},
		{
			name:   "putnpc",
			source: "putnpc a.png,a.txt,5,99;",
			want:   sendsOnly(packet.PutNPC{Image: "a.png", Script: "a.txt", Pos: geom.At(5, 63.5)}),
		},
		{
			name:   "say2 with no text is a sign's number",
			source: "say0; say2;",
			want:   shows("Welcome"),
		},
	}
}
