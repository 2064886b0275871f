package words_test

import (
	"lintel/internal/game/gametest"
	"lintel/internal/game/world"
	"lintel/internal/net/packet"
)

func entityCases() []wordCase {
	return []wordCase{
		{
			name: "bombs",
			source: `putbomb 1,3,4; putbomb 2,5,6; bombs=7; a=testbomb(6,7); removebomb 0;
				say2 #v(a) #v(bombs) #v(bombscount) #v(bombs[0].x) #v(bombs[0].y) #v(bombs[0].power) #v(bombs[0].time);`,
			want: shows("1 7 1 5 6 2 3"),
		},
		{
			name:   "a fuse is cut",
			source: "putbomb 1,3,4; explodebomb 0; say2 #v(bombs[0].time) #v(bombs[9].x);",
			want:   shows("0.25 0"),
		},
		{
			name: "arrows",
			source: `shootarrow up; shootfireball left; removearrow 0; reflectarrow 0;
				say2 #v(arrowscount) #v(arrows[0].dir) #v(arrows[0].dx) #v(arrows[0].type) #v(arrows[0].from);`,
			want: shows("1 3 1 2 0"),
		},
		{
			name: "items",
			source: `lay2 heart,3,4; lay2 darts,8,9; sleep 1; a=testitem(9,10); removeitem 0;
				say2 #v(a) #v(itemscount) #v(items[0].type) #v(items[0].time);`,
			want: shows("1 1 4 7"),
		},
		{
			name: "explosions",
			source: `putexplosion2 3,1,50,50; a=testexplo(51,49); removeexplo 0;
				say2 #v(a) #v(exploscount) #v(explos[0].y) #v(explos[0].power) #v(explos[0].time);`,
			want: shows("1 4 48 3 0.3"),
		},
		{
			name: "horses",
			source: `puthorse a.png,40,40; puthorse b.png,50,50; puthorse c.png,4.5,0;
				a=testhorse(51,52); removehorse 0; takehorse 0;
				say2 #v(a) #v(horsescount) #v(horses[0].type) #v(horses[0].dir) #v(horses[0].bushes);`,
			want: allOf(shows("1 1 1 2 0"), expect("b.png", func(_ *gametest.Rig, npc *world.NPC) string {
				horse, _ := npc.Shared.Find(packet.NPCHorse)
				return horse.Text
			})),
		},
	}
}
