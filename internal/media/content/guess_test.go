package content_test

import (
	"testing"

	"lintel/internal/base/text"
	"lintel/internal/game/words"
	"lintel/internal/media/content"
)

func TestAStandInSuitsTheNameAndThenTheScript(t *testing.T) {
	guesser := content.NewGuesser(words.Language())
	for _, c := range []struct {
		image  text.Name
		script string
		want   content.NPCStandIn
	}{
		{"CastleDoor2.GIF", "message Locked;", content.DoorStandIn},
		{"bluelampani.gif", "", content.LightStandIn},
		{"old_woman1.png", "setlevel2 a.nw,1,1;", content.PersonStandIn},
		{"mansion.png", "", content.ThingStandIn},
		{"a.png", "if (playertouchsme) setlevel2 a.nw,1,1;", content.DoorStandIn},
		{"a.png", "drawaslight;", content.LightStandIn},
		{"a.png", "message Hello;", content.PersonStandIn},
		{"a.png", "this.messages = 1;", content.ThingStandIn},
	} {
		t.Run(string(c.image)+" "+c.script, func(t *testing.T) {
			if got := guesser.StandIn(c.image, c.script); got != c.want {
				t.Errorf("got %d, want %d", got, c.want)
			}
		})
	}
}
