package play_test

import (
	"bytes"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"lintel/internal/fixture"
	"lintel/internal/media/content"
	"lintel/internal/play"
)

// released returns a file of the tour as commit 5c53d84 recorded it. It is never made anew.
func released(t *testing.T, ext string) string {
	return fixture.Read(t, "internal/play/testdata/5c53d84/tour"+ext)
}

// replayLogged returns what a replay printed, and how many warnings it gave.
func replayLogged(t *testing.T, recording string) (printed string, warnings int) {
	t.Helper()
	var out, log bytes.Buffer
	path := filepath.Join(fixture.Files{"a.rec": recording}.Dir(t), "a.rec")
	r, err := play.OpenReplay(path, content.Options{}, slog.New(slog.NewTextHandler(&log, nil)))
	fixture.Must(t, err)
	err = r.Print(t.Context(), &out)
	r.Close()
	fixture.Must(t, err)
	return out.String(), strings.Count(log.String(), "level=WARN")
}

func TestAReleasedRecordingPlaysToItsEndAsItWent(t *testing.T) {
	for _, release := range []string{"5c53d84", "18d67bc"} {
		read := func(name string) string { return fixture.Read(t, "internal/play/testdata", release, name) }
		printed, warnings := replayLogged(t, read("tour.rec"))
		if diff := cmp.Diff(read("tour.jsonl"), printed); diff != "" || warnings > 1 {
			t.Errorf("%s: %d warnings, and %s", release, warnings, diff)
		}
	}
}

// underOtherRules returns the released tour with its held keys changed, so that it strays as it would under new rules.
func underOtherRules(t *testing.T, change func(held string) string) string {
	return regexp.MustCompile(`"held":\d+`).ReplaceAllStringFunc(released(t, ".rec"), change)
}

// levelsVisited returns the levels that the player came to, and the exact place where they ended.
func levelsVisited(printed string) []string {
	move := regexp.MustCompile(`"event":"(enter|cross)","level":"[^"]*"|"event":"end".*`)
	return move.FindAllString(printed, -1)
}

func TestUnderOtherRulesThePlayerGoesWhereTheyWent(t *testing.T) {
	want := levelsVisited(released(t, ".jsonl"))
	for name, held := range map[string]string{"no key works": "0", "every key is up": "1", "every key is right": "8"} {
		t.Run(name, func(t *testing.T) {
			printed, warnings := replayLogged(t, underOtherRules(t, func(string) string { return `"held":` + held }))
			if diff := cmp.Diff(want, levelsVisited(printed)); diff != "" || warnings != 1 {
				t.Errorf("%d warnings, and %s", warnings, diff)
			}
		})
	}
}

func TestUnderAnyRulesThePlayerEndsWhereTheyDid(t *testing.T) {
	want := levelsVisited(released(t, ".jsonl"))
	for _, oneIn := range []int{1, 2, 3, 5, 10, 50} {
		t.Run(fmt.Sprint("one key in ", oneIn, " is another"), func(t *testing.T) {
			random := rand.New(rand.NewPCG(uint64(oneIn), 0))
			printed, warnings := replayLogged(t, underOtherRules(t, func(held string) string {
				if random.IntN(oneIn) > 0 {
					return held
				}
				return fmt.Sprint(`"held":`, random.IntN(16))
			}))
			if diff := cmp.Diff(want, levelsVisited(printed)); diff != "" || warnings != 1 {
				t.Errorf("%d warnings, and %s", warnings, diff)
			}
		})
	}
}

func TestACutRecordingUnderOtherRulesGivesOneWarning(t *testing.T) {
	recording := underOtherRules(t, func(string) string { return `"held":0` })
	cut, _, _ := strings.Cut(recording, `"at":"field.nw`)
	if _, warnings := replayLogged(t, cut); warnings != 1 {
		t.Errorf("%d warnings", warnings)
	}
}
