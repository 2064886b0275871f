package sim_test

import (
	"testing"

	"lintel/internal/base/geom"
	"lintel/internal/game"
	"lintel/internal/game/event"
	"lintel/internal/game/gametest"
	"lintel/internal/game/player"
	"lintel/internal/net/packet"
)

func TestAServerCanDisableTheWeapons(t *testing.T) {
	r := gametest.NewYard(t)
	for _, status := range []int{packet.StatusWeapons, 0, packet.StatusWeapons} {
		r.Given(packet.Set(gametest.Number(packet.Status, packet.StatusMale|status)))
		r.Finish(game.Swing{})
		gametest.Equal(t, "it swung", status != 0, len(gametest.Sent[packet.HitObjects](r)) > 0)
	}
}

func TestADisarmedPlayerChargesNoSpin(t *testing.T) {
	r := gametest.NewYard(t)
	r.Given(packet.HasNPCServer{}, packet.Set(gametest.Number(packet.Status, packet.StatusSpin)))
	r.Buttons = player.SwordButton
	r.Run(0, 2*geom.Second)
	gametest.Equal(t, "charged", false, r.Game.SpinCharged())
}

func TestAnAccountMayLogInWithItsWeaponsDisabled(t *testing.T) {
	// The status must be the first that the game is told, and the preview server's login has one that allows weapons.
	r := gametest.Enter(t, gametest.GServer4, gametest.StageWorld(t), 0)
	r.Given(gametest.FromBytes(t, 44, ""), packet.Set(gametest.Number(packet.Status, packet.StatusMale)))
	gametest.Equal(t, "disarmed", true, r.Game.Player().Disarmed)
}

func TestThePlayerIsToldIfAnNPCServerTakesAScriptsRupeesBack(t *testing.T) {
	r := gametest.NewYard(t, gametest.NPC("x.png", 10, 10, "if (playerchats) { playerrupees+=5; hide; }"))
	r.Given(packet.HasNPCServer{})
	r.Do(game.Say{Text: "please"})
	r.Hear(2, packet.Set(gametest.Number(packet.Rupees, gametest.YardRupees)))
	want := []event.Notice{{Text: "The server took those rupees back: only its own scripts may give any."}}
	gametest.Equal(t, "notices", want, gametest.Events[event.Notice](r))
	gametest.Equal(t, "props of NPCs", nil, gametest.Sent[packet.NPCProps](r))
}
