package game_test

import (
	"testing"

	"lintel/internal/base/geom"
	"lintel/internal/game"
	"lintel/internal/net/packet"
)

func TestAServerThatSendsNoLevel(t *testing.T) {
	g := game.NewLibrary().NewGame("walker")
	_, err := g.Step(game.Input{Packets: []packet.FromServer{packet.PlayerProps{}}})
	for err == nil && g.Now() < 30*geom.Second {
		_, err = g.Step(game.Input{})
	}
	if err == nil {
		t.Error("it waits for ever")
	}
}
