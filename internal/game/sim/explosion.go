package sim

import (
	"lintel/internal/base/geom"
	"lintel/internal/game/move"
	"lintel/internal/game/outbox"
	"lintel/internal/game/world"
	"lintel/internal/net/packet"
)

const (
	explosionTime   = 3 * geom.Second / 10
	explosionFrames = 4
	// MaxRadius makes each arm of a blast as long as a level is wide.
	MaxRadius = int(geom.LevelSize / thingSize)
)

// Explosion is one cell of a blast.
type Explosion struct {
	Base
	Power int
	By    Attacker

	// centre is the centre of the whole blast.
	centre geom.MapPoint
	// passed is shared by the cells, so that the blast hits each NPC once.
	passed map[*world.NPC]bool
}

// Explode sets off a blast that comes from no bomb, for everyone.
func (s *Sim) Explode(cause outbox.Cause, l *world.Level, p packet.Explosion, by Attacker) {
	if !s.Out.LeftToLeader(cause, l) {
		p.Pos = p.Pos.Coarse()
		s.explode(l, p, by)
		s.Out.TellOnce(cause, l, p)
	}
}

func (s *Sim) explode(l *world.Level, p packet.Explosion, by Attacker) {
	cells := []geom.Point{p.Pos}
	for _, dir := range geom.Dirs() {
		cells = appendLine(cells, p.Pos, dir, min(p.Radius, MaxRadius))
	}
	s.blast(l, p.Pos, cells, p.Power, by)
}

// BreatheFire sets off a line of cells ahead of the player, for everyone.
func (s *Sim) BreatheFire(cause outbox.Cause, p packet.FireSpy) {
	self := s.Player
	s.fireLine(self.Level, self.Box().Corner, self.Body.Facing, p, Attacker{})
	s.Out.TellOnce(cause, self.Level, p)
}

// FireFrom sets off a line of cells ahead of another player.
func (s *Sim) FireFrom(l *world.Level, p packet.From[packet.FireSpy]) {
	if other := s.Others.Find(p.Player); other != nil && other.InView {
		s.fireLine(l, move.Body(other.Shown).Corner, other.Facing, p.Packet, Remote(p.Player, true))
	}
}

func (s *Sim) fireLine(l *world.Level, body geom.MapPoint, dir geom.Dir, p packet.FireSpy, by Attacker) {
	_, cell := l.Area()
	from := body.In(cell)
	s.blast(l, from, appendLine(nil, from, dir, min(p.Length+1, MaxRadius)), p.Power, by)
}

func appendLine(cells []geom.Point, from geom.Point, dir geom.Dir, length int) []geom.Point {
	for i := range geom.Px(length) {
		cells = append(cells, from.Add(dir.Step().Times((i+1)*thingSize)))
	}
	return cells
}

func (s *Sim) blast(l *world.Level, from geom.Point, cells []geom.Point, power int, by Attacker) {
	centre := l.OnArea(from).Add(geom.Offset{X: thingSize / 2, Y: thingSize / 2})
	passed := map[*world.NPC]bool{}
	for _, pos := range cells {
		if !s.Entities.Spawn(l, pos, &Explosion{Power: power, By: by, centre: centre, passed: passed}) {
			break
		}
	}
	s.Sounds.PlayAt("bomb.wav", centre)
}

// Dir returns the arm of the blast that the cell is in. The middle counts as Up.
func (e *Explosion) Dir() geom.Dir { return e.Box().Centre().Sub(e.centre).Dir() }

// Left returns how long the cell will still burn.
func (e *Explosion) Left(now geom.Ticks) geom.Ticks { return explosionTime - e.Age(now) }

// Tick hits whatever is in the cell, or walks into it.
func (e *Explosion) Tick(s *Sim) {
	if e.Age(s.Now()) >= explosionTime {
		s.Entities.Remove(e)
		return
	}
	hit := Hit{Kind: ExplosionHit, Box: e.Box(), Power: 2, From: e.centre, By: e.By, Passed: e.passed}
	if e.Power == superbomb {
		hit.Power = 4
	}
	s.Hits.Strike(hit)
}

// Look implements Entity.
func (e *Explosion) Look(now geom.Ticks) Look {
	return Look{Sheet: "explosion.png", Part: frame(int(e.Age(now) * explosionFrames / explosionTime)), Depth: world.Over}
}
