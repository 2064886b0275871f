// Package travel takes the player from level to level: through links, over the seams of gmaps, and by the
// server's or a script's warps. It predicts each warp, and settles it when the server answers.
package travel

import (
	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/game/outbox"
	"lintel/internal/game/player"
	"lintel/internal/game/prefetch"
	"lintel/internal/game/report"
	"lintel/internal/game/warp"
	"lintel/internal/game/world"
	"lintel/internal/links"
	"lintel/internal/net/dialect"
)

// Travel is the player's moves between levels on one connection.
type Travel struct {
	// OnArrival is called whenever a warp has put the player somewhere.
	OnArrival func()

	world   *world.World
	player  *player.Player
	dialect *dialect.Translator
	out     *outbox.Outbox

	warps    warp.Ledger
	links    links.Manager
	prefetch *prefetch.Planner
	reporter report.Reporter
	// gotLinks is set once the server has sent any link.
	gotLinks bool
	// loading is set while the player stands and waits for a board.
	loading *arrival
}

// New returns a Travel whose player is in no level yet.
func New(w *world.World, p *player.Player, d *dialect.Translator, out *outbox.Outbox) *Travel {
	return &Travel{world: w, player: p, dialect: d, out: out, prefetch: prefetch.New(w)}
}

// CanMove reports whether the player is in a level, and not waiting to be put in another.
func (t *Travel) CanMove() bool { return t.player.Level != nil && t.loading == nil }

// MayWarp is false while the server has still to act on a warp that was overruled.
func (t *Travel) MayWarp() bool { return !t.warps.Unsettled() }

// Settled reports whether the player can move and no warp is unconfirmed.
func (t *Travel) Settled() bool { return t.CanMove() && t.warps.Len() == 0 }

// WasRefused reports whether the last warp to a level failed.
func (t *Travel) WasRefused(name text.Name) bool { return t.warps.Refused(name) }

// Silent reports whether a level was asked for long ago and has not come.
func (t *Travel) Silent(name text.Name) bool {
	waited, waiting := t.prefetch.Waiting(name, t.world.Now)
	return waiting && t.dialect.Overdue(t.world.Now-waited, dialect.Patience)
}

// Awaited is the level or map that holds the player up, if any: the destination of a warp, or
// what lies beyond the seam that they are pushing against.
func (t *Travel) Awaited() (text.Name, bool) {
	p := t.player
	if t.loading != nil {
		return t.loading.to.Level, true
	}
	if p.Level == nil || p.Body.Pushed() == 0 {
		return "", false
	}
	for dir := range p.Held.Net().Dirs() {
		tip, _ := links.Feeler(dir)
		beyond := p.Body.Pos.Add(tip).Cell()
		if beyond != p.Cell && p.Level.Map.Awaited() {
			return p.Level.Map.Name, true
		}
		if name := p.Area.NameAt(beyond); name != "" && p.Area.At(beyond) == nil && !t.Silent(name) {
			return name, true
		}
	}
	return "", false
}

// Report tells the server where the player is, if that is due.
func (t *Travel) Report() {
	p := t.player
	// A server that sends no links may follow those at the edges itself.
	var towardsEdges geom.DirSet
	if !t.gotLinks && !p.Area.IsMap() {
		towardsEdges = p.Held
	}
	pose := report.Pose{Pos: p.Place().Pos, Facing: p.Body.Facing}
	if t.CanMove() && t.reporter.Due(t.world.Now, pose, towardsEdges) {
		t.out.Send(t.reporter.Report(pose))
	}
}

// AskAhead asks for the levels that the player may soon need.
func (t *Travel) AskAhead() {
	for _, name := range t.prefetch.Next(t.world.Now, t.player.Area, t.player.Body.Pos) {
		t.out.Send(t.dialect.AskAhead(name))
	}
}

// AskFor asks at once for a level that the player is to wait for, unless it has come or is on its way.
func (t *Travel) AskFor(l *world.Level) {
	if _, asked := t.prefetch.Waiting(l.Name, t.world.Now); !l.Arrived() && (!asked || t.Silent(l.Name)) {
		t.out.Send(t.dialect.AskAhead(l.Name))
	}
}

// Want asks for a level next, however far away its links are.
func (t *Travel) Want(name text.Name) { t.prefetch.Want(name) }

// DoubtLayers asks for a level again, since it may have lost a layer.
func (t *Travel) DoubtLayers(l *world.Level) { t.prefetch.Doubt(l) }
