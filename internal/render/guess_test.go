package render

import (
	"testing"

	"lintel/internal/text"
)

func TestAStandInSuitsTheNameAndThenTheScript(t *testing.T) {
	for _, c := range []struct {
		image  text.Name
		script string
		want   standIn
	}{
		{"CastleDoor2.GIF", "message Locked;", doorStandIn},
		{"bluelampani.gif", "", lightStandIn},
		{"old_woman1.png", "setlevel2 a.nw,1,1;", personStandIn},
		{"mansion.png", "", thingStandIn},
		{"a.png", "if (playertouchsme) setlevel2 a.nw,1,1;", doorStandIn},
		{"a.png", "drawaslight;", lightStandIn},
		{"a.png", "message Hello;", personStandIn},
		{"a.png", "this.messages = 1;", thingStandIn},
	} {
		t.Run(string(c.image)+" "+c.script, func(t *testing.T) {
			if got := guessStandIn(c.image, c.script); got != c.want {
				t.Errorf("got %d, want %d", got, c.want)
			}
		})
	}
}
