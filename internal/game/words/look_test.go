package words_test

import (
	"lintel/internal/net/packet"
)

func lookCases() []wordCase {
	// The protocol adds these to a prop's number to say that the name of a head's or a sword's image follows.
	const namedHead, namedSword = 100, 30
	redCoat := []uint8{2, 4, 10, 4, 18}
	return []wordCase{
		{
			name: "the NPC's looks are shared with the colours last",
			source: `setcharprop #C1,red; setcharprop #3,h.png; setcharprop #1,s.png; setcharprop #P6,hat;
				setcharani walk,;`,
			want: shares(
				packet.NPCProp{ID: packet.NPCHead, Number: namedHead + len("h.png"), Text: "h.png"},
				packet.NPCProp{ID: packet.NPCSword, Number: namedSword + 1, Text: "s.png"},
				packet.NPCProp{ID: packet.NPCAttribute6, Text: "hat"},
				packet.NPCProp{ID: packet.NPCGani, Text: "walk"},
				packet.NPCProp{ID: packet.NPCColours, Text: packet.ColoursProp(redCoat, packet.FiveColours, "").Text},
			),
		},
		{
			name: "codes read the NPC's looks",
			source: `setcharprop #2,s; setcharprop #8,b; setcharprop #P30,p; setcharprop #C4,blue;
				say2 #2(-1) #8(-1) #P30(-1) #C4(-1) #C0 #m(-1) #1(9)#P1;`,
			want: shows("s b p blue orange idle"),
		},
		{
			name:   "the player's looks are sent",
			source: "setplayerprop #c,Ow; setani sit;",
			want:   sends(packet.Set(packet.Named(packet.Chat, "Ow"), packet.Named(packet.Gani, "sit"))),
		},
	}
}
