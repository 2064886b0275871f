package words_test

import (
	"testing"

	"lintel/internal/fixture"
	"lintel/internal/game/gametest"
	"lintel/internal/net/packet"
)

// FuzzHostileScript runs a script, with the game's words, as an NPC's and as a weapon's.
func FuzzHostileScript(f *testing.F) {
	for _, c := range wordCases() {
		f.Add(c.source, gametest.RightThenLeft)
	}
	world := gametest.NewWorld(f, fixture.Gmap("m", 2, 2))
	f.Fuzz(func(t *testing.T, source string, keys uint8) {
		r := gametest.NewAtSeam(t, world)
		r.Inject(
			gametest.DescribedNPC(1, "x.png", 63, 33, source),
			gametest.DescribedNPC(2, "#c#", 60, 28, ""),
			packet.WeaponAdd{Name: "w", Props: []packet.NPCProp{gametest.Script(source)}},
		)
		r.Wander(keys)
	})
}
