package game_test

import (
	"slices"
	"testing"

	"lintel/internal/game/event"
	"lintel/internal/geom"
	"lintel/internal/net/packet"
)

func languageCases() []wordCase {
	return []wordCase{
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

func TestPlainVariablesAndLocalFlagsBelongToTheLevel(t *testing.T) {
	const tell = "if (playerenters) { visits++; say2 #v(visits) [#s(local.seen)]; setstring local.seen,#L; }"
	r := newStage(t, gserver3, 0)
	r.add(npc(1, "-", 1, 1, tell))
	got := []string{r.game.Reading()}
	for id, to := range []string{"b.nw", "a.nw"} {
		r.add(npc(packet.NPCID(10+id), "-", 1, 1, "if (created) setlevel2 "+to+",30,30;"))
		if to == "b.nw" {
			r.add(npc(2, "-", 1, 1, tell))
		}
		got = append(got, r.game.Reading())
	}
	wantEqual(t, "what was told", []string{"1 []", "1 []", "2 [a.nw]"}, got)
}

func TestASlipIsReportedOnceAndTheRestRuns(t *testing.T) {
	r := newStage(t, gserver3, 0)
	const source = "if (timeout||) hide;\nthis.n++; timeout=.1; if (this.n==3) say2 third;"
	r.server.send(packet.IsLeader{}, npc(1, "-", 1, 2, source))
	r.run(0, geom.Second)
	wantEqual(t, "the sign", "third", r.game.Reading())
	wantEqual(t, "the reports", 1, len(only[event.StatementSkipped](r.events)))
	if npc := r.game.Level().NPCs[0]; npc.Stopped || npc.Hidden {
		t.Errorf("stopped: %v, hidden: %v", npc.Stopped, npc.Hidden)
	}
}

func TestGS2AndAServersPartAreLeftAlone(t *testing.T) {
	r := newStage(t, gserver3, 0)
	r.add(
		npc(1, "x.png", 1, 1, `hide; function onCreated() { chat = "hi"; }`),
		npc(2, "x.png", 5, 5, "hide; x=*;\n//#CLIENTSIDE\nsay2 mine;"),
	)
	wantEqual(t, "the sign", "mine", r.game.Reading())
	wantEqual(t, "the faults", 0, len(slices.Collect(r.game.Scripts().Faults())))
	gs2 := r.game.Level().NPCs[0]
	split := r.game.Level().NPCs[1]
	if gs2.Hidden || split.Hidden || !gs2.Stopped || split.Stopped {
		t.Errorf("the NPCs are %+v and %+v", gs2, split)
	}
}
