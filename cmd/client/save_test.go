package main

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"lintel/internal/app/platform/desktop"
	"lintel/internal/fixture"
	"lintel/internal/play"
	"lintel/internal/server/host"
)

// mint writes a world in which saying "pay" gives a rupee. Saying "count" starts giving rupees, with a flag that counts
// them, and saying "check" shows 1 if the two agree.
func mint(t *testing.T) (dir string) {
	const npcs = "NPC - 1 1\nif (playerchats && strequals(#c,pay)) playerrupees++;\nNPCEND\n" +
		"NPC - 2 2\nif ((playerchats && strequals(#c,count)) || timeout) {\n" +
		"playerrupees++; setstring count,#v(playerrupees); timeout = 0.05;\n}\n" +
		"if (playerchats && strequals(#c,check)) say2 #v(strtofloat(#s(count)) == playerrupees);\nNPCEND\n"
	return fixture.Files{"a.nw": fixture.Field("b.nw 28 26 8 1 5 5") + npcs, "b.nw": fixture.Field()}.Dir(t)
}

func wantEnd(t *testing.T, got result, parts ...string) {
	t.Helper()
	_, end, _ := strings.Cut(got.stdout, `{"event":"end"`)
	for _, part := range parts {
		if got.status != exitOK || !strings.Contains(end, part) {
			t.Errorf("the end lacks %s: %+v", part, got)
		}
	}
}

func TestAFastWalkPrintsWhatASlowOneDoes(t *testing.T) {
	t.Parallel()
	const dice = "NPC block.png 34 30\nif (playertouchsme) say2 #v(random(0,1)) #v(timevar);\nNPCEND\n" +
		"BADDY 32 27 0\nBADDYEND\n"
	dir := fixture.Files{"a.nw": fixture.Field("b.nw 28 26 8 1 5 5") + dice, "b.nw": fixture.Field()}.Dir(t)
	const steps = "right 2; swing; wait 1; up 6"
	for _, flags := range []string{"-latency=0s", "-latency=300ms", "-serverside"} {
		t.Run(flags, func(t *testing.T) {
			t.Parallel()
			args := []string{"walk", "-world", dir, "-start", "a.nw 30 30", "-mortal", flags, steps}
			slow := lintel(t, "", args...)
			wantResult(t, lintel(t, "", append(args, "-fast")...), slow)
			if !strings.Contains(slow.stdout, `"sign"`) || !strings.Contains(slow.stdout, `"hurt"`) {
				t.Errorf("nothing was left to chance in %s", slow.stdout)
			}
		})
	}
}

func TestAFastWalkHasItsLatency(t *testing.T) {
	got := lintel(t, "", "walk", "-fast", "-latency", "10s", "wait 600")
	if got.status != exitOK {
		t.Errorf("%+v", got)
	}
	got = lintel(t, "", "walk", "-fast", "-latency", "1s", "-world", mint(t), "-start", "a.nw 30 26", "up 1")
	// The level was asked for ahead, one tick before the door was touched.
	if !strings.Contains(got.stdout, `"level":"b.nw","x":5,"y":5,"waited_ms":983}`) {
		t.Errorf("%+v", got)
	}
}

func TestAWalkContinuesItsSaveAndStartPlacesOnlyANewGame(t *testing.T) {
	dir := mint(t)
	saves := t.TempDir()
	walk := func(steps string, more ...string) result {
		args := []string{"walk", "-fast", "-mortal", "-world", dir, "-start", "a.nw 40 40", "-latency", "400ms", steps}
		return lintel(t, "", append(args, more...)...)
	}
	path := filepath.Join(saves, "game.json")
	wantEnd(t, walk("select bow; right 1.25; say pay", "-save", path), `"x":41.3125`, `"rupees":1,`)
	wantEnd(t, walk("fire; say pay", "-save", path), `"x":41.3125`, `"rupees":2,"bombs":5,"arrows":9`)
	wantEnd(t, walk("wait 0"), `"x":40`, `"rupees":0,`)
	if names := slices.Collect(maps.Keys(fixture.Snapshot(t, saves))); len(names) != 1 {
		t.Errorf("the save's folder holds %q", names)
	}
}

func TestASaveThatCannotBeUsedIsNamedAndLeftAlone(t *testing.T) {
	files := fixture.Files{
		"cut.json":   "{\n\"format\": 1,\n\"acc",
		"empty.json": "",
		"newer.json": `{"format": 2}`,
		"level.nw":   fixture.Field(),
	}
	saves := files.Dir(t)
	busy, err := host.OpenSave(desktop.Platform{}, filepath.Join(t.TempDir(), "..", "busy.json"))
	fixture.Must(t, err)
	defer busy.Close()
	for name, want := range map[string]string{
		"cut.json":     "cut.json:3: unexpected end",
		"empty.json":   "empty.json: it is empty",
		"newer.json":   "newer.json: it is from a newer Lintel",
		"level.nw":     "level.nw:1: invalid character",
		".":            "it is not a plain file",
		"no/such.json": "such.json: its folder does not exist",
		"../busy.json": "busy.json: another Lintel is playing it",
	} {
		for _, command := range [][]string{{"walk", "up 1"}, {"serve", "-listen", "127.0.0.1:0"}, {"play"}} {
			got := lintel(t, "", append(command, "-save", filepath.Join(saves, name))...)
			if got.status != exitFailure || got.stdout != "" || !strings.Contains(got.stderr, want) {
				t.Errorf("%s with %s: %+v", command[0], name, got)
			}
		}
	}
	if diff := cmp.Diff(files, fixture.Snapshot(t, saves)); diff != "" {
		t.Error(diff)
	}
}

func TestASaveThatIsALinkStaysOne(t *testing.T) {
	dir := t.TempDir()
	link := filepath.Join(dir, "link.json")
	fixture.Must(t, os.Symlink("real.json", link))
	for range 2 { // The link leads nowhere at first.
		wantEnd(t, lintel(t, "", "walk", "-fast", "-save", link, "left 1"), "town.nw")
	}
	wantEnd(t, lintel(t, "", "walk", "-fast", "-save", filepath.Join(dir, "real.json"), "wait 0"), `"x":28.`)
}

func TestAWalkSaysWhenASaveHasOnlyOthersGames(t *testing.T) {
	path := filepath.Join(t.TempDir(), "game.json")
	lintel(t, "", "walk", "-fast", "-save", path, "-account", "bob", "left 1")
	if got := lintel(t, "", "walk", "-fast", "-save", path, "wait 0"); !strings.Contains(got.stderr, `such as "bob"`) {
		t.Errorf("%+v", got)
	}
}

// startServing runs lintel serve until stop is called, and returns its address.
func startServing(t *testing.T, args ...string) (address string, stop func()) {
	ctx, cancel := context.WithCancel(t.Context())
	printed, stdout := io.Pipe()
	status := make(chan int)
	go func() {
		sys := system{stdout: stdout, stderr: io.Discard, platform: desktop.Platform{}}
		status <- run(ctx, append([]string{"serve", "-listen", "127.0.0.1:0"}, args...), sys)
	}()
	line, err := bufio.NewReader(printed).ReadString('\n')
	fixture.Must(t, err)
	words := strings.Fields(line)
	return words[len(words)-1], func() {
		cancel()
		if got := <-status; got != exitOK {
			t.Errorf("serve ended with status %d", got)
		}
	}
}

func TestAServersSaveHoldsNoPasswordAndIsNotServed(t *testing.T) {
	t.Parallel()
	dir := mint(t)
	path := filepath.Join(dir, "games.txt")
	const thief = "NPC - 3 3\nif (playerchats && strequals(#c,steal)) putnpc a.png,games.txt,5,5;\nNPCEND\n"
	fixture.Must(t, os.WriteFile(filepath.Join(dir, "b.nw"), []byte(fixture.Field()+thief), 0o600))
	wantEnd(t, lintel(t, "", "walk", "-fast", "-world", dir, "-save", path, "say pay"))
	walk := func(address, steps string) result {
		return lintel(t, "", "walk", "-mortal", "-server", address, "-account", "player", steps)
	}

	address, stop := startServing(t, dir, "-save", path)
	wantEnd(t, walk(address, "say pay; say warpto 9 9 b.nw; wait 0.5; expect b.nw"), `"rupees":2,`)
	stop()
	address, stop = startServing(t, dir, "-save", path)
	got := walk(address, "say steal; wait 0.5; expect b.nw")
	stop()
	wantEnd(t, got, `"rupees":2,`)
	if !strings.Contains(got.stderr, "games.txt: it is a saved game") {
		t.Errorf("asking for the save gives %+v", got)
	}
	if stored := fixture.Snapshot(t, dir)["games.txt"]; strings.Contains(stored, "hunter2") {
		t.Errorf("the password is in %s", stored)
	}
}

// walkVariable has the arguments, one to a line, of a walk that the test binary is to make in place of a test.
const walkVariable = "LINTEL_TEST_WALK"

func TestASaveSurvivesAKill(t *testing.T) {
	if args := os.Getenv(walkVariable); args != "" {
		lintel(t, "", strings.Split(args, "\n")...)
		return
	}
	t.Parallel()
	dir := mint(t)
	path := filepath.Join(t.TempDir(), "game.json")
	rupees := func() (n int) {
		data, _ := os.ReadFile(path) // There is no save until the first walk has begun.
		_, rest, _ := strings.Cut(string(data), `"rupees": `)
		_, _ = fmt.Sscanf(rest, "%d", &n)
		return n
	}
	for range 5 {
		before := rupees()
		walker := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^TestASaveSurvivesAKill$")
		args := []string{"walk", "-world", dir, "-save", path, "say count; wait 120"}
		walker.Env = append(os.Environ(), walkVariable+"="+strings.Join(args, "\n"))
		fixture.Must(t, walker.Start())
		pace := play.RealTime(t.Context())
		for deadline := time.Now().Add(time.Minute); rupees() < before+2; {
			if pace() != nil || time.Now().After(deadline) {
				t.Fatal("the save is not kept up to date")
			}
		}
		fixture.Must(t, walker.Process.Kill())
		_ = walker.Wait() // The error says only that the walker was killed.
		got := lintel(t, "", "walk", "-fast", "-mortal", "-world", dir, "-save", path, "say check; wait 0.1")
		wantEnd(t, got, fmt.Sprintf(`"rupees":%d,`, rupees()))
		if !strings.Contains(got.stdout, `"text":"1"`) {
			t.Errorf("the rupees and the flag are from different moments: %+v", got)
		}
	}
}

func TestFlagsMayFollowArguments(t *testing.T) {
	dir := fixture.Files{"-a.nw": fixture.Field("-a.nw 1 1 1 1 5 5"), "-n": fixture.Field()}.Dir(t)
	atlas := filepath.Join(t.TempDir(), "atlas.html")
	for _, args := range [][]string{
		{"map", dir, "-o", atlas},
		{"walk", "up 1", "--fast", "-start=town.nw 30 30"},
		{"rename", dir, "-a.nw", "-n", "b.nw"},
		{"link", "list", dir, "-a.nw"},
		{"link", "--", "list", dir, "-a.nw"},
		{"check", dir, "-h"},
	} {
		if got := lintel(t, "", args...); got.status != exitOK {
			t.Errorf("%q: %+v", args, got)
		}
	}
	if _, err := os.Stat(atlas); err != nil || fixture.Snapshot(t, dir)["b.nw"] != "" {
		t.Errorf("a flag was not taken: %v", err)
	}
}
