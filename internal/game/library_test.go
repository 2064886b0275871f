package game_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"lintel/internal/base/text"
	"lintel/internal/fixture"
	"lintel/internal/game"
	"lintel/internal/game/actors"
	"lintel/internal/game/gametest"
	"lintel/internal/net/packet"
	"lintel/internal/script/gs1"
)

func BenchmarkNewGame(b *testing.B) {
	library := game.NewLibrary()
	b.ReportAllocs()
	for b.Loop() {
		library.NewGame("walker")
	}
}

// Compiling a script uses up a tick's budget, so the long scripts here start on different ticks. They must start on
// the same ticks in a game that finds them already compiled.
func TestAGameOfASeriesPlaysAsAnyOther(t *testing.T) {
	padding := "// " + strings.Repeat("x", actors.TickSteps/8)
	play := func(g *game.Game) (sent [][]packet.FromClient, first *gs1.Program) {
		packets := entering("a.nw")
		for id := range packet.NPCID(3) {
			source := fmt.Sprintf("if (created) { n++; setstring ran%d,#v(n); } %s", id, padding)
			packets = append(packets, gametest.DescribedNPC(id+1, "x.png", 10, 10, source))
		}
		for range 5 {
			out, err := g.Step(game.Input{Packets: packets})
			fixture.Must(t, err)
			packets = nil
			sent = append(sent, out.Send)
		}
		gametest.Equal(t, "the last flag", "3", maps.Collect(g.Scripts().Flags())["ran2"])
		return sent, slices.Collect(g.Scripts().Scripts())[0].Program()
	}
	library := game.NewLibrary()
	series := library.NewSeries()
	want, _ := play(library.NewGame(""))
	first, compiled := play(series.NewGame(""))
	second, reused := play(series.NewGame(""))
	gametest.Equal(t, "the first game's packets", want, first)
	gametest.Equal(t, "the second game's packets", want, second)
	if compiled != reused {
		t.Error("the second game compiled the script again")
	}
}

// Under the race detector, this test also catches any write to the library.
func TestGamesOfOneLibraryShareNoState(t *testing.T) {
	const source = `if (created) { n++; addtiledef t.png,,0; setstring seen,#v(n)#v(textwidth(1,,,a)>0)#v(onwall(x,y)); }`
	library := game.NewLibrary()
	for i := range 4 {
		t.Run(fmt.Sprint(i), func(t *testing.T) {
			t.Parallel()
			g := library.NewGame("")
			_, err := g.Step(game.Input{Packets: append(entering("a.nw"), gametest.DescribedNPC(1, "x.png", 10, 10, source))})
			fixture.Must(t, err)
			gametest.Equal(t, "the flag", "110", maps.Collect(g.Scripts().Flags())["seen"])
		})
	}
}

// entering returns the packets by which a server admits the player to an empty level.
func entering(name text.Name) []packet.FromServer {
	return []packet.FromServer{
		packet.PlayerProps{},
		packet.PlayerWarp{Level: name},
		packet.LevelName{Name: name},
		packet.Board{Tiles: fixture.Board()},
	}
}
