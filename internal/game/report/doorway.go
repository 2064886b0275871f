package report

import (
	"slices"

	"lintel/internal/base/geom"
	"lintel/internal/game/move"
	"lintel/internal/links"
	"lintel/internal/net/packet"
)

// longestTrip is how long a report may be on its way.
const longestTrip = geom.Second

// doorway keeps the player from being thrown back through the door that a server has just taken them through.
//
// Reports that were on their way are applied in the new level. The next one then looks like a step from there, and if
// that step is backwards, the server looks for a link behind the player. So until the player moves on or turns back,
// they are reported a little way ahead, where the server's test falls within their own body.
type doorway struct {
	arrival Pose
	// ahead is 0 if the player is reported where they are.
	ahead geom.Px
	// isFresh is set until the first report.
	isFresh bool
}

// WarpedByLink notes that the player was warped by a server that follows links itself.
func (r *Reporter) WarpedByLink(now geom.Ticks, arrival Pose) {
	r.doorway = doorway{}
	if r.sentAt == 0 || now-r.sentAt > longestTrip || now < r.pausedUntil {
		return
	}
	r.doorway = doorway{arrival: arrival, isFresh: true}
	if along(r.sent.Pos.Sub(arrival.Pos), arrival.Facing) <= 0 {
		return
	}
	// A link also covers the row below it and the column on its right, so the body's first of each is left out.
	body := move.Body(arrival.Pos.On(geom.Cell{}))
	first := body.Corner.In(geom.Cell{}).Tile()
	last := body.Last().In(geom.Cell{}).Tile()
	for {
		tested := links.ServerProbe(r.doorway.reported(), arrival.Facing.Opposite())
		if [...]bool{
			geom.Up:    tested.Y <= last.Y,
			geom.Left:  tested.X <= last.X,
			geom.Down:  tested.Y > first.Y,
			geom.Right: tested.X > first.X,
		}[arrival.Facing] {
			return
		}
		r.doorway.ahead++
	}
}

func (d doorway) reported() geom.Point {
	return d.arrival.Pos.Add(d.arrival.Facing.Step().Times(d.ahead))
}

// along is how far an offset goes in a direction.
func along(o geom.Offset, dir geom.Dir) geom.Px { return o.X*dir.Step().X + o.Y*dir.Step().Y }

// Report returns the packet that reports a pose.
func (r *Reporter) Report(pose Pose) packet.PlayerProps {
	d := &r.doorway
	facing := d.arrival.Facing
	walked := along(pose.Pos.Sub(d.arrival.Pos), facing)
	if walked < 0 || walked >= d.ahead {
		d.ahead = 0
	} else {
		pose.Pos = pose.Pos.Add(facing.Step().Times(d.ahead - walked))
	}
	report := packet.Exactly(pose.Pos, packet.PlayerProp{ID: packet.Facing, Number: int(pose.Facing)})
	// The server tests after each coordinate. The sideways one goes first, so that it is not tested beside the door.
	if d.isFresh && facing.Step().X != 0 {
		slices.Reverse(report.Props[:2])
	}
	d.isFresh = false
	return report
}
