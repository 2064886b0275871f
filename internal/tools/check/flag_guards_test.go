package check_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"lintel/internal/tools/check"
)

// gates is a level whose NPCs have an image, and so block. The first script starts on line 3.
func gates(scripts ...string) string {
	return strings.ReplaceAll(bare(scripts...), "NPC -", "NPC gate.png")
}

func withCode(findings []string, code check.Code) (found []string) {
	for _, f := range findings {
		if message, hasCode := strings.CutSuffix(f, " ["+string(code)+"]"); hasCode {
			found = append(found, message)
		}
	}
	return found
}

func TestAFlagThatGuardsAWayMustBeSet(t *testing.T) {
	for source, purpose := range map[string]string{
		"if (key) hide;": "clear the way",
		"if (playertouchsme && key) setlevel2 a.nw,1,1;":          "warp the player",
		"if (key) { tiles[1,1]=0; updateboard 1,1,1,1; }":         "change the level's tiles",
		"if (key) playery=5;":                                     "move the player",
		"if (key) show; if (playertouchsme) setlevel a.nw;":       "appear",
		"if (!key) say 1; else dontblock;":                        "clear the way",
		"if (playertouchsme) { if (!key) return; destroy; }":      "clear the way",
		"if (key) open(); function open() { hide; }":              "clear the way",
		"if (strequals(#s(key),brass)) hide;":                     "clear the way",
		"if (strtofloat(#s(key))>=3) hide;":                       "clear the way",
		"if (key==1) hide;":                                       "clear the way",
		"if (key) set door; if (door) hide;":                      "set door, which a way needs",
		"if (key) set a; if (a) set door; if (door) canbepushed;": "set a, which a way needs",

		"if (key) hide; if (washit) set key;":                            "",
		"if (key) hide; if (washit) key=1;":                              "",
		"if (key) say 1;":                                                "",
		"if (!key) hide;":                                                "",
		"if (key || playerrupees>5) hide;":                               "",
		"if (key<3) hide;":                                               "",
		"if (strequals(#s(key),)) hide;":                                 "",
		"if (key) show;":                                                 "",
		"dontblock; if (key) hide;":                                      "",
		"if (key) set door; if (door) say 1;":                            "",
		"if (key) set door; if (washit) set door; if (door) hide;":       "",
		"if (key) open(); if (washit) open(); function open() { hide; }": "",
		"if (clientr.key) hide;":                                         "",
		"if (actionopen) hide;":                                          "",
		"if (playertouchme) hide;":                                       "",
		"if (key) hide; set k#s(rest);":                                  "",
		"set key;\n//#CLIENTSIDE\nif (key) hide;":                        "",
		"if (a) set b; if (b) set a; if (a) hide;":                       "",
	} {
		var want []string
		if purpose != "" {
			want = []string{"a.nw:3: warning: the NPC at 1, 1: nothing sets the flag key, which it waits for to " + purpose}
		}
		got := withCode(scriptFindings(t, world{"a.nw": gates(source)}), check.FlagNeverSet)
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%s: %s", source, diff)
		}
	}
}

func TestAMisspeltFlagIsReportedWhereItIsTested(t *testing.T) {
	got := scriptFindings(t, world{
		"a.nw":      gates("join guard;", "join guard;") + script("if (unseen) hide;"),
		"b.nw":      gates("if (door) setlevel a.nw;", "set haskey;"),
		"guard.txt": "\xef\xbb\xbf/* The\r\nguard. */\r\nif (has_key)\r\n\tset door;\r\n",
	})
	want := []string{
		"guard.txt:3: warning: this class: nothing sets the flag has_key, which it waits for to set door, " +
			"which a way needs; did you mean haskey?",
	}
	if diff := cmp.Diff(want, withCode(got, check.FlagNeverSet)); diff != "" {
		t.Error(diff)
	}
}

func TestAServersScriptMaySetAnyFlagThatItNames(t *testing.T) {
	files := serverWith(world{"world/a.nw": gates("if (key) hide;")})
	if got := withCode(scriptFindings(t, files), check.FlagNeverSet); len(got) != 1 {
		t.Errorf("with no NPC server: %v", got)
	}
	files["config/serveroptions.txt"] += "serverside = true\n"
	if got := withCode(scriptFindings(t, files), check.FlagNeverSet); got != nil {
		t.Errorf("with one: %v", got)
	}
}

func TestALongChainOfFlagsEnds(t *testing.T) {
	source := "if (f0) hide;\n"
	for i := range 2000 {
		source += fmt.Sprintf("if (f%d) set f%d;\n", i+1, i)
	}
	got := scriptFindings(t, world{"a.nw": gates(source, "if (key) hide;")})
	got = withCode(got, check.FlagNeverSet)
	if len(got) != 1 || !strings.Contains(got[0], "the flag key,") {
		t.Error(got)
	}
}
