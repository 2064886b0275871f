package words_test

import (
	"lintel/internal/base/geom"
	"lintel/internal/game"
	"lintel/internal/game/gametest"
)

func eventCases() []wordCase {
	return []wordCase{
		{
			name:   "a new script is created and entered",
			source: "if (created && playerenters) say2 new;",
			want:   shows("new"),
		},
		{
			name:   "walking into the NPC touches it",
			source: "x=30.5; y=27; if (playertouchsme) say2 touched;",
			act:    walks(2, geom.Up),
			want:   shows("touched"),
		},
		{
			name:   "the sword hits it",
			source: "x=30.5; y=33; if (washit) say2 hit;",
			act:    does(game.Swing{}),
			want:   shows("hit"),
		},
		{
			name:   "the player chats",
			source: "if (playerchats) say2 heard;",
			act:    does(game.Say{Text: "hello"}),
			want:   shows("heard"),
		},
		{
			name:   "the player closes a sign",
			source: "if (created) say2 first; if (playerendsreading) say2 second;",
			act:    does(game.Dismiss{}),
			want:   shows("second"),
		},
		{
			name:   "the timer runs out",
			source: "if (created) timeout=3; else if (timeout) say2 late;",
			act:    waits(3 * geom.Second),
			want:   shows("late"),
		},
		{
			name: "timereverywhere outlasts being the leader",
			source: `if (created) { timereverywhere; timeout=1; setlevel2 b.nw,5,5; }
				if (timeout) say2 leader: #v(isleader);`,
			act: func(r *gametest.Rig) {
				r.Preview.AddPuppet() // The lead passes to the puppet while the player is away.
				r.Walk(2.5, geom.Down)
			},
			want: shows("leader: 0"),
		},
	}
}
