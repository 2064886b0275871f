package actors_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"lintel/internal/base/geom"
	"lintel/internal/game/gametest"
	"lintel/internal/net/packet"
)

func TestALongFlagIsWrittenBackWhole(t *testing.T) {
	long := strings.Repeat("x", 1000)
	r := gametest.NewStage(t)
	r.Given(packet.FlagSet{Name: "diary", Value: long})
	r.AddToLevel(gametest.NPC("-", 1, 1, "setstring diary,#s(diary)y;"))
	r.Settle()
	want := []packet.FlagSet{{Name: "diary", Value: long + "y"}}
	if diff := cmp.Diff(want, gametest.Sent[packet.FlagSet](r)); diff != "" {
		t.Error(diff)
	}
}

func TestAFlagBehindAFloodWaitsItsTurn(t *testing.T) {
	r := gametest.NewStage(t)
	r.AddToLevel(gametest.NPC("-", 1, 1, "for (i=0;i<12000;i++) set f#v(i); set key;"))
	r.Run(0, 210*geom.Second)
	flags := gametest.Sent[packet.FlagSet](r)
	if len(flags) != 12001 || flags[len(flags)-1].Name != "key" {
		t.Errorf("%d flags were sent", len(flags))
	}
}

func TestPlainVariablesAndLocalFlagsBelongToTheLevel(t *testing.T) {
	const tell = "if (playerenters) { visits++; say2 #v(visits) [#s(local.seen)]; setstring local.seen,#L; }"
	r := gametest.NewStage(t, gametest.NPC("-", 1, 1, tell))
	got := []string{r.Game.Reading()}
	for id, to := range []string{"b.nw", "a.nw"} {
		r.Given(gametest.DescribedNPC(packet.NPCID(10+id), "-", 1, 1, "if (created) setlevel2 "+to+",30,30;"))
		if to == "b.nw" {
			r.AddToLevel(gametest.NPC("-", 1, 1, tell))
			r.Given()
		}
		got = append(got, r.Game.Reading())
	}
	gametest.Equal(t, "what was told", []string{"1 []", "1 []", "2 [a.nw]"}, got)
}
