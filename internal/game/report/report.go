// Package report decides when the server is told where the player is.
package report

import (
	"lintel/internal/base/geom"
	"lintel/internal/links"
)

// edgePause is how long reports stop after a report that should make the server follow an edge link.
const edgePause = geom.Second

// Pose is what a report holds.
type Pose struct {
	Pos    geom.Point
	Facing geom.Dir
}

// Reporter remembers the last report. The zero Reporter has made none.
type Reporter struct {
	sent, last  Pose
	walking     bool
	due         bool
	pausedUntil geom.Ticks
	// sentAt is when Due last returned true.
	sentAt  geom.Ticks
	doorway doorway
}

// Sent notes a pose that reached the server by other means.
func (r *Reporter) Sent(pose Pose) { *r = Reporter{sent: pose, last: pose} }

// MakeDue makes a report due at once, as after a warp.
func (r *Reporter) MakeDue() {
	r.due = true
	r.pausedUntil = 0
}

// Due is asked once a tick. A report is due on every half tile, on a turn and on stopping.
//
// Reports on their way when the server warps the player are applied in the new level, where they
// could fire its edge link too. So they pause after one at an edge that a key in guarded points to.
func (r *Reporter) Due(now geom.Ticks, pose Pose, guarded geom.DirSet) bool {
	walking := pose.Pos != r.last.Pos
	stopped := r.walking && !walking
	turned := pose.Facing != r.sent.Facing
	if stopped || turned || pose.Pos.Sub(r.sent.Pos).Length() >= geom.HalfTile {
		r.due = true
	}
	r.last = pose
	r.walking = walking
	if !r.due || now < r.pausedUntil {
		return false
	}
	r.sent = pose
	r.sentAt = now
	r.due = false
	for dir := range guarded.Net().Dirs() {
		if atEdge(pose.Pos, dir) {
			r.pausedUntil = now + edgePause
		}
	}
	return true
}

// atEdge reports whether a server that handles links itself would find an edge link on side dir.
func atEdge(pos geom.Point, dir geom.Dir) bool {
	const last = geom.LevelTiles - 1
	tile := links.ServerProbe(pos, dir)
	switch dir {
	case geom.Up:
		return tile.Y <= 1
	case geom.Left:
		return tile.X <= 1
	case geom.Down:
		return tile.Y >= last
	default:
		return tile.X >= last
	}
}
