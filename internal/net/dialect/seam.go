package dialect

import (
	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/net/packet"
)

// seams tracks the crossings of seams that were sent as props. Servers do not answer those. If one passes a warp by the
// server on the wire, it may silently move the player on from the new place.
type seams struct {
	// byWarp is set for a server that learns of a crossing only from LEVELWARP.
	byWarp bool
	// crossed is when the last crossing was sent, or 0 once the server is known to have it. after is the
	// warp that was sent before it.
	crossed geom.Ticks
	after   Ticket
	// doubt is set while the server may have the player in another segment. doubtAfter is the last warp that was sent
	// before it was set.
	doubt      bool
	doubtAfter Ticket
}

// reached notes that the server has handled a warp, and so everything sent before it.
func (s *seams) reached(ticket Ticket) {
	if ticket > s.after {
		s.crossed = 0
	}
	if ticket > s.doubtAfter {
		s.doubt = false
	}
}

// suspect raises the doubt that InDoubt reports, if there is reason to.
func (t *Translator) suspect(reason bool) {
	if reason {
		t.seams.doubt = true
		t.seams.doubtAfter = t.asks.last
	}
}

// CrossesByWarp reports whether a seam must be crossed with Warp rather than Cross.
func (t *Translator) CrossesByWarp() bool { return t.seams.byWarp }

// Cross returns the packet for a step into a segment beside the last one. GServer 3 takes only one
// axis in a packet, so a corner is two steps.
func (t *Translator) Cross(from, to geom.Cell, segment text.Name) packet.FromClient {
	t.seams.crossed = t.now
	t.seams.after = t.asks.last
	t.forgetStale()
	if len(t.asks.open) > 0 {
		t.asks.open[len(t.asks.open)-1].then = segment
	} else {
		t.here = segment
	}
	if from.Col != to.Col {
		return packet.Set(packet.PlayerProp{ID: packet.MapColumn, Number: to.Col})
	}
	return packet.Set(packet.PlayerProp{ID: packet.MapRow, Number: to.Row})
}

// Displaced tells the translator that the player was put in a level, against any prediction.
func (t *Translator) Displaced(to text.Name) {
	t.here = to
	t.suspect(t.seams.crossed != 0 && !t.Overdue(t.seams.crossed, Patience))
}

// InDoubt reports that the server may have the player in another segment. That lasts until it
// answers a later Warp, such as one to where the player stands.
func (t *Translator) InDoubt() bool { return t.seams.doubt }
