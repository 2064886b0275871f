package play_test

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"lintel/internal/app/platform/desktop"
	"lintel/internal/fixture"
	"lintel/internal/media/content"
	"lintel/internal/net"
	"lintel/internal/play"
	"lintel/internal/server/host"
)

func replay(t *testing.T, recording string) (string, error) {
	t.Helper()
	path := filepath.Join(fixture.Files{"a.rec": recording}.Dir(t), "a.rec")
	r, err := play.OpenReplay(path, content.Options{}, quiet())
	fixture.Must(t, err)
	defer r.Close()
	var out bytes.Buffer
	err = r.Print(t.Context(), &out)
	return out.String(), err
}

// tour returns a file of the tour. To make it anew: lintel walk -record tour.rec - <tour.steps >tour.jsonl
func tour(t *testing.T, ext string) string { return fixture.Read(t, "internal/play/testdata/tour"+ext) }

func TestTheTourOfTheDemoWorldComesOutAsRecorded(t *testing.T) {
	got, err := replay(t, tour(t, ".rec"))
	fixture.Must(t, err)
	if diff := cmp.Diff(tour(t, ".jsonl"), got); diff != "" {
		t.Error(diff)
	}
}

func TestAReplayStopsAtTheFirstTickThatDiffers(t *testing.T) {
	lines := strings.SplitAfter(tour(t, ".rec"), "\n")
	for i, line := range lines {
		if strings.HasPrefix(line, `{"held":1,`) {
			lines[i] = strings.Replace(line, `"held":1`, `"held":4`, 1)
			_, err := replay(t, strings.Join(lines, ""))
			diverged, ok := errors.AsType[*play.DivergedError](err)
			if !ok || int(diverged.Tick) != i-1 || !strings.Contains(err.Error(), "facing down, but was at town.nw") {
				t.Errorf("changing line %d gives %v", i+1, err)
			}
			return
		}
	}
	t.Error("the tour never walks up")
}

func TestARecordingThatWasCutShortPlaysUpToTheCut(t *testing.T) {
	cut, _, _ := strings.Cut(tour(t, ".rec"), `"at":"field.nw`)
	got, err := replay(t, cut)
	before, end, _ := strings.Cut(got, `{"event":"end","level":"town.nw"`)
	if err != nil || end == "" || !strings.HasPrefix(tour(t, ".jsonl"), before+`{"event":"enter","level":"field.nw"`) {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestAWalkReplaysAsItWentAndLeavesOutThePassword(t *testing.T) {
	t.Parallel()
	const dice = "NPC - 1 1\nif (playerchats) say2 #v(random(0,1));\nNPCEND\n"
	dir := fixture.Files{"a.nw": fixture.Field("b.nw 30 26 4 1 5 5") + dice, "b.nw": fixture.Field() + dice}.Dir(t)
	path := filepath.Join(t.TempDir(), "a.rec")
	p, err := play.Start(play.Config{
		Dir:        dir,
		Server:     net.Config{Password: "hunter2"},
		Preview:    host.Options{Latency: 50 * time.Millisecond},
		Record:     path,
		Repeatable: true,
	}, desktop.Platform{}, quiet())
	fixture.Must(t, err)
	defer p.Close()
	// The second connection continues in b.nw. Each shows one random number, which the replay must draw again.
	var walked bytes.Buffer
	for _, script := range []string{"say a; swing; up 6; expect b.nw", "say b"} {
		steps, err := play.ParseSteps(script)
		fixture.Must(t, err)
		fixture.Must(t, play.Walk(p, steps, play.Fast(t.Context()), &walked))
		p.Reconnect()
	}
	recording, err := os.ReadFile(path)
	fixture.Must(t, err)
	// A replay prints only the last connection's end.
	want := strings.Replace(walked.String(), `{"event":"end","level":"b.nw","x":5,"y":3}`+"\n", "", 1)
	got, err := replay(t, string(recording))
	fixture.Must(t, err)
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-walked +replayed):\n%s", diff)
	}
	if signs := strings.Count(got, `"sign"`); signs != 2 {
		t.Errorf("%d signs were shown, want 2", signs)
	}
	if bytes.Contains(recording, []byte("hunter2")) {
		t.Error("the recording holds the password")
	}
}

func TestAFailureToConnectLeavesAnOlderRecordingAlone(t *testing.T) {
	old := tour(t, ".rec")
	path := filepath.Join(fixture.Files{"a.rec": old}.Dir(t), "a.rec")
	left := func() string {
		data, err := os.ReadFile(path)
		fixture.Must(t, err)
		return string(data)
	}
	where := remote(proxy(t, serve(t), faithful, cutAfter(0)))
	where.Record = path
	wantEnding(t, where, "in the middle of a frame", play.RealTime(t.Context()), idle)
	if left() != old {
		t.Error("it was changed")
	}
	where = remote(serve(t))
	where.Record = path
	join(t, where)
	if got, err := replay(t, left()); err != nil || !strings.Contains(got, `"end","level":"a.nw"`) {
		t.Errorf("the new one gives %s, %v", got, err)
	}
}

func TestARecordingWithNoLevelIsAnError(t *testing.T) {
	for name, rest := range map[string]string{
		"only the header":   "",
		"only a connection": `{"connect":"a"}` + "\n",
		"half a line":       `{"conn`,
	} {
		t.Run(name, func(t *testing.T) {
			_, err := replay(t, "lintel-recording 1\n"+rest)
			if err == nil || !strings.Contains(err.Error(), "a.rec: the recording ends before its first level") {
				t.Errorf("got %v", err)
			}
		})
	}
}
