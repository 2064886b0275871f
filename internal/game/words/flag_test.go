package words_test

import (
	"lintel/internal/net/packet"
)

func flagCases() []wordCase {
	return []wordCase{
		{
			name: "only the last change to a shared flag is sent",
			source: `set a; setstring server.b,1; unset given; unset never;
				set local.c; set clientr.d; setstring gr.x,3; set this.e; setstring server.b,2=2;`,
			want: sends(
				packet.FlagSet{Name: "a"},
				packet.FlagSet{Name: "server.b", Value: "2=2"},
				packet.FlagErase{Name: "given"},
				packet.FlagDel{Name: "given"},
			),
		},
		{
			name:   "the server sets and unsets flags",
			source: "say2 #s(given) #v(!gone);",
			want:   shows("yes 1"),
		},
	}
}
