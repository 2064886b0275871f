package content

import (
	"testing"

	"lintel/internal/base/text"
)

func TestAStandInSuitsTheNameAndThenTheScript(t *testing.T) {
	for _, c := range []struct {
		image  text.Name
		script string
		want   NPCStandIn
	}{
		{"CastleDoor2.GIF", "message Locked;", DoorStandIn},
		{"bluelampani.gif", "", LightStandIn},
		{"old_woman1.png", "setlevel2 a.nw,1,1;", PersonStandIn},
		{"mansion.png", "", ThingStandIn},
		{"a.png", "if (playertouchsme) setlevel2 a.nw,1,1;", DoorStandIn},
		{"a.png", "drawaslight;", LightStandIn},
		{"a.png", "message Hello;", PersonStandIn},
		{"a.png", "this.messages = 1;", ThingStandIn},
	} {
		t.Run(string(c.image)+" "+c.script, func(t *testing.T) {
			if got := GuessStandIn(c.image, c.script); got != c.want {
				t.Errorf("got %d, want %d", got, c.want)
			}
		})
	}
}
