package check_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"
)

// bare is a level with no board, whose first NPC starts on line 2 and has its script from line 3.
func bare(scripts ...string) string {
	data := "GLEVNW01\n"
	for _, source := range scripts {
		data += script(source)
	}
	return data
}

// serverWith is a server's folder that starts in a.nw, with more files.
func serverWith(more world) world {
	return with(world{"config/serveroptions.txt": "startlevel = a.nw\n", "world/a.nw": bare()}, more)
}

func TestWhereSetNamesEachKindOfPlace(t *testing.T) {
	report := run(t, serverWith(world{
		"world/a.nw": bare(
			"if (playertouchsme && paid)\nset key;",
			"join giver;",
			"putnpc a.png,put.txt,1,1; if (key) unset key; set this.key;",
		),
		"world/giver.txt":       "// Gives the key.\r\nif (washit) toinventory key;\r\n",
		"world/put.txt":         "setstring key,brass;",
		"world/unused.txt":      "set key;",
		"weapons/weaponMap.txt": "GRAWP001\nREALNAME Map\nSCRIPT\nset key;\nSCRIPTEND\n",
	}))
	var got []string
	for _, place := range report.WhereSet("key").Places {
		got = append(got, place.String()+" | "+place.When)
	}
	want := []string{
		"the weapon Map in weapons/weaponMap.txt:4 | ",
		"the NPC that putnpc makes of world/put.txt:1 | ",
		"the NPC at 1, 1 in world/a.nw:4 | the player touches it and the flag paid is set",
		"the NPC at 1, 1 in a.nw, by its class world/giver.txt:2 | a sword hits it (washit)",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestWhereSetKnowsWhatItCannotFollow(t *testing.T) {
	inLevel := func(scripts ...string) world { return world{"world/a.nw": bare(scripts...)} }
	for name, test := range map[string]struct {
		files world
		flag  string
		want  bool
	}{
		"nothing":                    {inLevel("if (key3) hide;"), "key3", false},
		"a computed name":            {inLevel("set key#v(n);"), "key3", true},
		"another computed name":      {inLevel("set door#v(n);"), "key3", false},
		"a name from a text":         {inLevel("setstring this.f,key3; set #s(this.f);"), "key3", true},
		"a name from the chat":       {inLevel("set #c;"), "key3", false},
		"a level's name":             {inLevel("set #L;"), "a.nw", true},
		"a server's part":            {inLevel("set key3;\n//#CLIENTSIDE\nhide;"), "key3", true},
		"a server's other flag":      {inLevel("set door;\n//#CLIENTSIDE\nif (key3) hide;"), "key3", false},
		"a server's computed name":   {inLevel("set key#v(n);\n//#CLIENTSIDE\nhide;"), "key3", true},
		"GS2":                        {inLevel("function onCreated() { client.(\"key\" @ n) = 1; }"), "client.key3", true},
		"a flag of the server's":     {inLevel(), "clientr.key", true},
		"the default account":        {world{"accounts/defaultaccount.txt": "GRACC001\nFLAG key3\n"}, "key3", true},
		"another player's account":   {world{"accounts/alice.txt": "GRACC001\nFLAG key3\n"}, "key3", false},
		"the server's flags":         {world{"serverflags.txt": "server.open=1\n"}, "server.open", true},
		"a class of the server's":    {world{"scripts/quest.txt": "player.flags['key3'] = 1;"}, "key3", true},
		"a gani":                     {world{"world/a.gani": "GANI0001\nSCRIPT\nset key3;\nSCRIPTEND\n"}, "key3", true},
		"a computed file to put":     {with(inLevel("putnpc a,#s(f),1,1;"), world{"world/p.txt": "set key3;"}), "key3", true},
		"a statement with a mistake": {inLevel("if (x >) set key3;"), "key3", true},
	} {
		if got := run(t, serverWith(test.files)).WhereSet(test.flag); got.Elsewhere != test.want || got.Places != nil {
			t.Errorf("%s: %+v", name, got)
		}
	}
}

func TestWhereSetSuggestsASpelling(t *testing.T) {
	report := run(t, world{"a.nw": bare("set haskey; set door1; set client.metking; set lantern;")})
	for flag, want := range map[string]string{
		"has_key": "haskey", "HasKey": "haskey", "metking": "client.metking", "lantren": "lantern",
		"door2": "", "sword": "", "haskey": "",
	} {
		if got := report.WhereSet(flag).Likely; got != want {
			t.Errorf("%s: got %q, want %q", flag, got, want)
		}
	}
}
