package travel_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"lintel/internal/base/geom"
	"lintel/internal/game/gametest"
	"lintel/internal/net/packet"
)

func positions(packets []packet.FromClient) []geom.Point {
	var all []geom.Point
	for _, p := range gametest.Only[packet.PlayerProps](packets) {
		if pos, ok := p.Pos(geom.Point{}); ok {
			all = append(all, pos)
		}
	}
	return all
}

func TestReports(t *testing.T) {
	inVillage(t, gametest.Place("town.nw", 10, 16), 0, func(t *testing.T, r *gametest.Rig) {
		r.Run(0, geom.Second)
		r.Walk(5, geom.Up)
		r.Run(0, geom.Second)
		// The player is reported on turning, half a tile later, and on stopping at the wall.
		want := []geom.Point{geom.At(10, 15.875), geom.At(10, 15.375), geom.At(10, 15)}
		if diff := cmp.Diff(want, positions(r.Sent)); diff != "" {
			t.Error(diff)
		}
	})
}

func TestReportsPauseAtAnEdgeThatTheServerHandles(t *testing.T) {
	inVillage(t, gametest.Place("jail.nw", 59, 30), 0, func(t *testing.T, r *gametest.Rig) {
		r.Run(geom.SetOf(geom.Right), geom.Second)
		if got := positions(r.Sent); got[len(got)-1] != geom.At(60.125, 30) || r.Game.HasGotLinks() {
			t.Errorf("reported %v", got)
		}
	})
}
