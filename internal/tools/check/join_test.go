package check_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"lintel/internal/level"
	"lintel/internal/tools/check"
)

func TestADoorInAClassIsAWay(t *testing.T) {
	const door = "// A door.\nif (playertouchsme) setlevel2 b.nw,30,30;\nif (washit) setlevel2 gone.nw,30,30;"
	for name, files := range map[string]world{
		"joined":            {"a.nw": field() + script("join door;") + script("hide; join door;")},
		"joined to a put":   {"a.nw": field() + script("putnpc a,p.txt,1,1;"), "p.txt": "join door;"},
		"put by a class":    {"a.nw": field() + script("join p;"), "p.txt": "putnpc a,q.txt,1,1;", "q.txt": "join door;"},
		"joined before GS2": {"a.nw": field() + script("join door;\n//#GS2\nx = 1;")},
	} {
		report := run(t, with(files, world{"door.txt": door, "b.nw": field("a.nw 1 1 2 2 5 5")}))
		want := []string{
			"door.txt:3: warning: the script of this class leads to gone.nw, which does not exist [missing-script-level]",
		}
		var got []string
		for _, f := range report.Filtered(check.Filter{Reachable: true}) {
			got = append(got, f.String())
		}
		if diff := cmp.Diff(want, got); diff != "" || !report.Find("b.nw").Reachable {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestALevelGivesItsScriptsAsAPlayerGetsThem(t *testing.T) {
	report := run(t, world{
		"a.nw":  bare("join c;\nputnpc a,p.txt,1,1;"),
		"c.txt": "hide; // Gone.",
		"p.txt": "join c; putnpc a,p.txt,1,1; putnpc a,q.txt,1,1;",
		"q.txt": "show;",
	})
	l := report.Find("a.nw")
	want := []string{";\nputnpc a,p.txt,1,1;\nhide; \n", "; putnpc a,p.txt,1,1; putnpc a,q.txt,1,1;\nhide; \n", "show;"}
	if diff := cmp.Diff(want, append([]string{l.NPCs()[0].Script}, report.PutScripts(l)...)); diff != "" {
		t.Error(diff)
	}
}

func TestMissingScripts(t *testing.T) {
	const npc = "world/a.nw:3: warning: the NPC at 1, 1: "
	in := func(scripts ...string) world { return world{"world/a.nw": bare(scripts...)} }
	options := func(line string) world { return world{level.OptionsPath: "startlevel = a.nw\n" + line} }
	for name, test := range map[string]struct {
		files world
		want  string
	}{
		"all there":  {in("join door; putnpc a,door.txt,1,1;"), ""},
		"a class":    {in("join gone;", "join gone;"), npc + "it joins gone.txt, which does not exist (and 1 more)"},
		"a misspelt": {in("join doro;"), npc + "it joins doro.txt, which does not exist; did you mean door.txt?"},
		"a put":      {in("putnpc a,gone.txt,1,1;"), npc + "putnpc names gone.txt, which does not exist"},
		"a capital": {
			in("join Door;"),
			npc + "it joins Door.txt, but the file is door.txt, and GServer tells capitals from small letters",
		},
		"no rule": {
			with(in("join door;"), world{level.FoldersConfig: "level *.nw\n"}),
			npc + "it joins door.txt, but foldersconfig.txt does not cover world/door.txt",
		},
		"a tab": {
			in("join\tdoor;"),
			npc + `it joins door.txt, but GServer 3 wants exactly "join NAME;", in small letters and with one space`,
		},
		"a class in a class": {
			with(in("join loop;", "hide; join loop;"), world{"world/loop.txt": "\njoin loop;"}),
			"world/loop.txt:2: warning: this class: it joins loop.txt, but GServer 3 does not follow a join within a class",
		},
		"a weapon": {
			world{"weapons/weaponA.txt": "GRAWP001\nREALNAME A\nSCRIPT\njoin door;\nSCRIPTEND\n"},
			"weapons/weaponA.txt:4: warning: the weapon A: it joins door.txt, but GServer 3 joins no class to a weapon",
		},
		"too much": {
			with(in("join big; join big;"), world{"world/big.txt": strings.Repeat("hide;\n", 5000)}),
			npc + "it joins big.txt, but classes may add only 48 KiB to a script, and 16 MiB to a level",
		},
		"putnpc off": {
			with(in("putnpc a,door.txt,1,1;"), options("putnpcenabled = false")),
			npc + "putnpc names door.txt, but putnpcenabled is off in serveroptions.txt",
		},
		"a computed name":  {in("putnpc a,#s(f).txt,1,1;"), ""},
		"a comment":        {in("// join gone;"), ""},
		"a server's part":  {in("join gone;\n//#CLIENTSIDE\nhide;"), ""},
		"a server's class": {with(in("join gone;"), world{"scripts/gone.txt": ""}), ""},
		"an NPC server":    {with(in("join gone;"), options("serverside = true")), ""},
	} {
		files := with(serverWith(world{"world/door.txt": "hide;"}), test.files)
		got := withCode(scriptFindings(t, files), check.MissingScript)
		if diff := cmp.Diff(test.want, strings.Join(got, "\n")); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestWhatGServerDropsAsItJoins(t *testing.T) {
	for source, want := range map[string]string{
		"\nif (playersays(join us)) hide;":      `4 GServer 3 drops "join" from a script's text`,
		"say2 Do join us;":                      `3 GServer 3 drops "join us" from a script's text`,
		"join big;":                             "2 GServer 3 cuts the script of the NPC at 1, 1",
		"join bom;":                             "1 GServer 3 sends the BOM at the start of this file",
		"//#CLIENTSIDE\nhide; join marked;":     "2 on GServer 3, Lintel does not run the own script of the NPC at 1, 1",
		"//#CLIENTSIDE\njoin marked;":           "",
		`n = putnpc2(1,1,"join big2;");`:        "",
		"hide; // They join us here.":           "",
		"say Do join us;\n//#CLIENTSIDE\nhide;": "",
	} {
		report := run(t, world{
			"a.nw":       bare(source),
			"big.txt":    strings.Repeat("hide;\n", 3000),
			"bom.txt":    "\xef\xbb\xbfhide;",
			"marked.txt": "x=1;\n//#CLIENTSIDE\nshow;",
		})
		got := ""
		if i := slices.IndexFunc(report.Findings, func(f check.Finding) bool { return f.Code == check.ServerDrops }); i >= 0 {
			cause, _, _ := strings.Cut(report.Findings[i].Message, ", because")
			cause, _, _ = strings.Cut(cause, ", which")
			got = strconv.Itoa(report.Findings[i].Line) + " " + cause
		}
		if got != want {
			t.Errorf("%q: got %q, want %q", source, got, want)
		}
	}
}

func TestJoinsThatMultiplyStopAtALimit(t *testing.T) {
	report := run(t, world{
		"a.nw":    bare() + strings.Repeat(script(strings.Repeat("join big;", 50)), 2000),
		"big.txt": strings.Repeat("hide;\n", 1000),
	})
	total := 0
	for _, npc := range report.Find("a.nw").NPCs() {
		total += len(npc.Script)
	}
	if total < level.MaxJoinedInLevel || total > level.MaxJoinedInLevel+1<<20 {
		t.Errorf("the scripts have %d bytes", total)
	}
}
