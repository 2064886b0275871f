package game_test

import (
	"testing"

	"lintel/internal/base/geom"
	"lintel/internal/game"
	"lintel/internal/game/event"
	"lintel/internal/game/player"
	"lintel/internal/net/packet"
)

func TestAServerCanDisableTheWeapons(t *testing.T) {
	r := newYard(t)
	for _, status := range []int{packet.StatusWeapons, 0, packet.StatusWeapons} {
		r.add(packet.Set(number(packet.Status, packet.StatusMale|status)))
		r.finish(game.Swing{})
		wantEqual(t, "it swung", status != 0, len(only[packet.HitObjects](r.sent)) > 0)
	}
}

func TestADisarmedPlayerChargesNoSpin(t *testing.T) {
	r := newYard(t)
	r.add(packet.HasNPCServer{}, packet.Set(number(packet.Status, packet.StatusSpin)))
	r.buttons = player.SwordButton
	r.run(0, 2*geom.Second)
	wantEqual(t, "charged", false, r.game.SpinCharged())
}

func TestAnAccountMayLogInWithItsWeaponsDisabled(t *testing.T) {
	r := newYard(t)
	r.add(fromBytes(t, 44, ""), packet.Set(number(packet.Status, packet.StatusMale)))
	wantEqual(t, "disarmed", true, r.game.Player().Disarmed)
}

func TestThePlayerIsToldIfAnNPCServerTakesAScriptsRupeesBack(t *testing.T) {
	r := newYard(t)
	r.add(packet.HasNPCServer{}, npc(1, "x.png", 10, 10, "if (playerchats) { playerrupees+=5; hide; }"))
	r.do(game.Say{Text: "please"})
	r.hear(2, packet.Set(number(packet.Rupees, 7)))
	want := []event.Notice{{Text: "The server took those rupees back: only its own scripts may give any."}}
	wantEqual(t, "notices", want, only[event.Notice](r.events))
	wantEqual(t, "props of NPCs", nil, only[packet.NPCProps](r.sent))
}

func TestAPacketMayHoldSeveralMoves(t *testing.T) {
	const ploMove, ploMove2 = 165, 189
	// The bytes are as the server's source writes them: 1 tile right in half a second, and then 2 up in as long.
	for id, body := range map[packet.ID]string{
		ploMove:  "  !" + "$(\x86\x84 * " + "&(\x84\x80 * ",
		ploMove2: "  !" + " `!  @   * " + " \x80!    a * ",
	} {
		r := newYard(t)
		r.add(npc(1, "x.png", 2, 4, ""))
		mover := r.game.Level().NPCs[0]
		moves := fromBytes(t, id, body)
		wantEqual(t, "written again", body, string(packet.EncodeServer(moves).Body))
		r.hear(geom.Second/4, moves)
		wantEqual(t, "on the first", geom.At(2.5, 4), mover.Pos)
		r.run(0, geom.Second/2)
		wantEqual(t, "on the second", geom.At(3, 3), mover.Pos)
		r.settle()
		wantEqual(t, "at the end", geom.At(3, 2), mover.Pos)
	}
}
