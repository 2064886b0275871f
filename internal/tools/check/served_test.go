package check_test

import (
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"lintel/internal/base/text"
	"lintel/internal/fixture"
	"lintel/internal/fixture/worldtest"
	"lintel/internal/tools/check"
	"lintel/internal/tools/edit"
)

const (
	toB     = "b.nw 10 10 2 1 5 5"
	folders = "level *.nw # the usual\r\nlevel *.graal\r\nlevel *.gmap\r\nLEVEL levels\\*.nw\r\nfile *.txt\r\n"
)

// served is a server's folder with a.nw and b.nw, some options, and some more files.
func served(options string, more world) world {
	return with(world{
		"config/serveroptions.txt": options,
		"config/foldersconfig.txt": folders,
		"world/a.nw":               field(),
		"world/b.nw":               field(),
	}, more)
}

func gmap(rows ...string) string {
	header := fmt.Sprintf("GRMAP001\nWIDTH %d\nHEIGHT %d\n", strings.Count(rows[0], ",")+1, len(rows))
	return header + "LEVELNAMES\n" + strings.Join(rows, "\n") + "\nLEVELNAMESEND\n"
}

func weapon(source string) string {
	return "GRAWP001\nREALNAME Home\nSCRIPT\n" + source + "\nSCRIPTEND\n"
}

// problems is the errors and warnings, each as "path:line code".
func problems(t *testing.T, files world) (all []string) {
	t.Helper()
	for _, f := range run(t, files).Findings {
		if f.Code.Severity() != check.Note {
			all = append(all, f.Where()+" "+string(f.Code))
		}
	}
	return all
}

// deadDoor is a world that Lintel plays and GServer 3 does not.
type deadDoor struct {
	files world
	want  []string
	// fixed has the files that -fix changes, which leaves nothing to report. It is nil if -fix changes none.
	fixed world
}

func inLevel(tail, want, fixed string) deadDoor {
	c := deadDoor{files: served("", world{"world/a.nw": field() + tail}), want: []string{"world/a.nw:" + want}}
	if fixed != "" {
		c.fixed = world{"world/a.nw": field() + fixed}
	}
	return c
}

func droppedLines() map[string]deadDoor {
	const link = "LINK " + toB + "\n"
	return map[string]deadDoor{
		"a tab before":        inLevel("\t"+link, "66 server-drops", link),
		"a tab within":        inLevel("LINK b.nw\t10 10 2 1 5 5\r\n", "66 server-drops", "LINK "+toB+"\r\n"),
		"a tab as a field":    inLevel("LINK "+toB+" \t\n", "66 server-drops", link),
		"lower case":          inLevel("link "+toB, "66 server-drops", "LINK "+toB),
		"a lower-case NPC":    inLevel("npc - 1 1\nNPCEND\n", "66 server-drops", "NPC - 1 1\nNPCEND\n"),
		"after NPCEND":        inLevel("NPC - 1 1\nNPCEND \n"+link, "67 server-drops", "NPC - 1 1\nNPCEND\n"+link),
		"before SIGNEND":      inLevel("SIGN 1 1\n\tSIGNEND\n"+link, "67 server-drops", "SIGN 1 1\nSIGNEND\n"+link),
		"a spare field":       inLevel("SIGN 1 1 0\nHi\nSIGNEND\n", "66 server-drops", ""),
		"an item's spelling":  inLevel("CHEST 5 5 GreenRupee 0\n", "66 server-drops", "CHEST 5 5 greenrupee 0\n"),
		"no image":            inLevel("NPC 12 12\nNPCEND\n", "66 server-drops", "NPC - 12 12\nNPCEND\n"),
		"no y":                inLevel("NPC a.png 12\nNPCEND\n", "66 server-drops", ""),
		"a baddy's name":      inLevel("BADDY 5 5 dragon\nBADDYEND\n", "66 server-drops", "BADDY 5 5 9\nBADDYEND\n"),
		"a baddy's fraction":  inLevel("BADDY 5.5 5 0\nBADDYEND\n", "66 server-drops", ""),
		"a missing NPCEND":    inLevel("NPC - 1 1\nhide;\nNPC a.png 2 2\nNPCEND\n", "66 damaged", ""),
		"layer numbers":       inLevel("LINK "+toB+" 0 0\n", "66 bad-link", link),
		"a long script":       inLevel(script(strings.Repeat("this.a=1;\n", 1700)), "66 server-drops", ""),
		"a comment in one":    inLevel(script("\n/* a // b */"), "68 server-drops", script("\n/* a / / b */")),
		"a Windows path":      inLevel("LINK C:\\levels\\B.nw 10 10 2 1 5 5\n", "66 missing-level", link),
		"a URL":               inLevel("LINK http://example.com/"+toB+"\n", "66 missing-level", link),
		"an old extension":    inLevel("LINK b.graal 10 10 2 1 5 5\n", "66 missing-level", link),
		"a script's spelling": inLevel(script("setlevel B.NW;"), "67 missing-script-level", script("setlevel b.nw;")),
	}
}

func droppedFiles() map[string]deadDoor {
	const options = "config/serveroptions.txt"
	linkTo := func(name string) string { return field(name+" 10 10 2 1 5 5", name+" 20 10 2 1 5 5") }
	uncovered := func(file, data string) deadDoor {
		files := served("", world{"world/a.nw": linkTo(path.Base(file)), "world/" + file: data})
		return deadDoor{files: files, want: []string{"world/a.nw:66 not-served", "world/a.nw:67 not-served"}}
	}
	added := func(options, file, data, want string) deadDoor {
		return deadDoor{files: served(options, world{file: data}), want: []string{want}}
	}
	miscased := added("gmaps = ISLE\n", "world/isle.gmap", gmap("b.nw"), options+":1 case-mismatch")
	miscased.fixed = world{options: "gmaps = isle\n"}
	tabbed := added("", "world/c.graal", fixture.Binary("GR-V1.03", "", "b.nw\t1 1 1 1 5 5"), "world/c.graal server-drops")
	tabbed.fixed = world{"world/c.graal": fixture.Binary("GR-V1.03", "", "b.nw 1 1 1 1 5 5")}
	returns := added("name = x\r\nstartlevel = b.nw\rstartx = 5\r", "world/x.txt", "", options+":2 server-drops")
	returns.fixed = world{options: "name = x\r\nstartlevel = b.nw\nstartx = 5\r"}
	const rules = "config/foldersconfig.txt"
	rulesReturns := added("startlevel = b.nw", rules, "file *.png\rlevel *.nw", rules+":1 server-drops")
	rulesReturns.fixed = world{rules: "file *.png\nlevel *.nw"}
	capital := uncovered("deep/c.nw", field())
	capital.files[options] = "nofoldersconfig = True"
	capital.want = append([]string{options + ":1 server-drops"}, capital.want...)
	put := added("", "world/p.txt", "//** A guard */\r\nhide; // the end\r\n", "world/p.txt:1 server-drops")
	put.files["world/a.nw"] = field() + script("putnpc a.png,p.txt,1,1;")
	put.fixed = world{"world/p.txt": "/* ** A guard * / */\r\nhide; // the end\r\n"}
	marked := added("", "world/p.txt", "a=1;\n//clientside\nhide;", "world/p.txt:2 server-drops")
	marked.files["world/a.nw"] = put.files["world/a.nw"]
	bom := added("\xef\xbb\xbfstartx = 5", "world/x.txt", "", options+":1 server-drops")
	bom.fixed = world{options: "startx = 5"}
	return map[string]deadDoor{
		"a mark for putnpc":    marked,
		"a BOM":                bom,
		"UTF-16":               added("\xff\xfea\x00\r\x00\n\x00b\x00", "world/x.txt", "", options+":1 server-drops"),
		"a comment for putnpc": put,
		"CRs in the options":   returns,
		"CRs in the rules":     rulesReturns,
		"True for true":        capital,
		"an option set twice":  added("startx = 5\nstartx = 6", "world/x.txt", "", options+":2 server-drops"),
		"a decimal comma":      added("\nstartx = 30,5", "world/x.txt", "", options+":2 damaged"),
		"a subfolder":          uncovered("houses/c.nw", field()),
		"capitals":             uncovered("C.NW", field()),
		"a .zelda":             uncovered("c.zelda", fixture.Binary("Z3-V1.04", "")),
		"a second dot":         uncovered("c.old.nw", field()),
		"a map's letter case":  miscased,
		"a binary tab":         tabbed,
		"GR-V1.01":             added("", "world/c.graal", fixture.Binary("GR-V1.01", ""), "world/c.graal server-drops"),
		"text as .graal":       added("", "world/c.graal", field(), "world/c.graal:1 server-drops"),
		"a hole":               added("gmaps=isle", "world/isle.gmap", gmap("a.nw,,b.nw"), "world/isle.gmap:5 server-drops"),
		"an unlisted map":      added("", "world/isle.gmap", gmap("b.nw"), "world/isle.gmap:1 server-drops"),
		"a bigmap's level":     added("maps = big.txt", "world/big.txt", "a.nw,gone.nw", "world/big.txt:1 bad-map"),
		"unstickmelevel":       added("\nunstickmelevel = gone.nw", "world/x.txt", "", options+":2 missing-level"),
		"jaillevels":           added("jaillevels = b.nw,gone.nw", "world/x.txt", "", options+":1 missing-level"),
		"a weapon's warp": added("", "weapons/weaponHome.txt", weapon("setlevel gone.nw;"),
			"weapons/weaponHome.txt:4 missing-script-level"),
		"a weapon's folder": added("", "weapons/old/weaponA.txt", weapon(""), "weapons/old/weaponA.txt:1 server-drops"),
		"a weapon's name":   added("", "weapons/home.txt", weapon("hide;"), "weapons/home.txt:1 server-drops"),
	}
}

func TestWhatGServerDropsIsReportedAndFixedIfThereIsOneWay(t *testing.T) {
	cases := droppedLines()
	maps.Copy(cases, droppedFiles())
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			if diff := cmp.Diff(c.want, problems(t, c.files)); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
			dir := c.files.Dir(t)
			report, editor := openForRepair(t, dir)
			remedy, hasRemedy := report.RemedyFor(firstProblem(report))
			if c.fixed != nil && (!hasRemedy || !remedy.Sure || remedy.After != c.fixed[remedy.File.Path]) {
				t.Errorf("the remedy is %v", remedy.Note)
			}
			fix(t, report, editor, check.Filter{})
			after := fixture.Snapshot(t, dir)
			if diff := cmp.Diff(with(c.files, c.fixed), after); diff != "" {
				t.Errorf("after the repair (-want +got):\n%s", diff)
			}
			if left := problems(t, after); c.fixed != nil && left != nil {
				t.Errorf("it leaves %v", left)
			}
		})
	}
}

func openForRepair(t *testing.T, dir string) (*check.Report, *edit.Editor) {
	t.Helper()
	editor := worldtest.Edit(t, dir)
	return check.Run(editor.World, check.Options{}), editor
}

func fix(t *testing.T, report *check.Report, editor *edit.Editor, filter check.Filter) *check.Plan {
	t.Helper()
	plan := report.PlanRepairs(editor, filter)
	plan.Apply()
	fixture.Must(t, errors.Join(plan.Failures...))
	return plan
}

func firstProblem(report *check.Report) check.Finding {
	isProblem := func(f check.Finding) bool { return f.Code.Severity() != check.Note }
	return report.Findings[slices.IndexFunc(report.Findings, isProblem)]
}

func TestWhatGServerReadsIsNotReported(t *testing.T) {
	comments := script("/* http://a.example */ /* a\n // b\n */ hide; // c /* d // */\n" +
		strings.Repeat("// long\n", 3000))
	for name, files := range map[string]world{
		"spaces and CRLF":  served("", world{"world/a.nw": field() + "  LINK  " + toB + "\t\r\nNPC - 1 1\r\nNPCEND\r\n"}),
		"comments":         served("", world{"world/a.nw": field() + comments}),
		"a covered folder": served("", world{"world/a.nw": field("c.nw 10 10 2 1 5 5"), "world/levels/c.nw": field()}),
		"nofoldersconfig": served("nofoldersconfig = true",
			world{"world/a.nw": field("c.nw 10 10 2 1 5 5"), "world/deep/c.nw": field()}),
		"nofoldersconfig = 1": served("nofoldersconfig = 1",
			world{"world/a.nw": field("c.nw 10 10 2 1 5 5"), "world/deep/c.nw": field()}),
		"a gray soldier by name": served("", world{"world/a.nw": field() + "BADDY 5 5 graysoldier\nBADDYEND\n"}),
		"a groupmap":             served("groupmaps = isle.gmap", world{"world/isle.gmap": gmap("a.nw,b.nw")}),
		"only its own links lead in": served("",
			world{"world/b.nw": patched(walls(0, 20, 64, 1), "b.nw 10 10 2 1 5 5", "a.nw 10 40 2 1 5 5")}),
	} {
		if found := problems(t, files); found != nil {
			t.Errorf("%s: %v", name, found)
		}
	}
}

func TestAGroupmapIsWalkedAcross(t *testing.T) {
	report := run(t, served("groupmaps = isle.gmap", world{"world/isle.gmap": gmap("a.nw,b.nw")}))
	if !report.Find("b.nw").Reachable {
		t.Error("the next segment cannot be reached")
	}
}

func TestOnlyALikelySlipGetsASuggestion(t *testing.T) {
	for wrong, want := range map[string]text.Name{
		"libary.nw": "library.nw", "lirbary.nw": "library.nw", "library.graal": "library.nw",
		"cave3.nw": "", "c.nw": "", "liberty.nw": "", "taverm.nw": "",
	} {
		report := run(t, world{
			"a.nw": field(), "library.nw": field(), "cave2.nw": field(), "tavern.nw": field(wrong + " 1 1 1 1 5 5"),
		})
		if got := firstProblem(report).Likely; got != want {
			t.Errorf("for %s it suggests %q", wrong, got)
		}
	}
}

func TestALikelyNameIsOfferedButNeverFixedUnasked(t *testing.T) {
	files := world{"a.nw": field("libary.nw 1 1 1 1 5 5"), "library.nw": field()}
	report, editor := openForRepair(t, files.Dir(t))
	remedy, ok := report.RemedyFor(firstProblem(report))
	if !ok || remedy.Sure || remedy.After != field("library.nw 1 1 1 1 5 5") {
		t.Errorf("the remedy is %v", remedy.Note)
	}
	if notes := fix(t, report, editor, check.Filter{}).Notes(); notes != nil {
		t.Errorf("it made %v", notes)
	}
}

func BenchmarkSuggestAmongLongNames(b *testing.B) {
	files := world{}
	for i := range 2000 {
		name := strings.Repeat("a", 190) + strings.Map(func(r rune) rune { return r + 'a' - '0' }, strconv.Itoa(i))
		files[name+".nw"] = "GLEVNW01\nLINK " + name + "zz.nw 1 1 1 1 5 5\n"
	}
	for b.Loop() {
		run(b, files)
	}
}
