package sim

import (
	"math"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/game/move"
	"lintel/internal/game/outbox"
	"lintel/internal/game/world"
	"lintel/internal/level"
	"lintel/internal/media/gani"
	"lintel/internal/net/packet"
	"lintel/internal/net/wire"
	"lintel/internal/script/gs1"
)

const (
	// usualGravity is how much speed a falling projectile gains each second, in tiles a beat.
	usualGravity = 2
	// beat is the unit of time in which scripts give speeds.
	beat = geom.Second / 20
	// projectileLife ends the flight of a projectile that never comes down.
	projectileLife = 10 * geom.Second
	// headHeight is the height in tiles above which a projectile flies over people and walls.
	headHeight = 3
)

// Projectile is what a script shoots. It does no harm by itself: the scripts that it hits decide that.
type Projectile struct {
	Base
	By Attacker

	gani   text.Name
	attrs  []string
	params []string
	facing geom.Dir
	// at, height and speed are in tiles. Speed is east, south and up, for each tick.
	at      [2]float64
	height  float64
	speed   [3]float64
	gravity float64
}

// Projectiles launches projectiles.
type Projectiles struct {
	sim *Sim
	// gravity applies to the projectiles that start from now on.
	gravity float64
	// params is the parameters that scripts have set for their next projectiles.
	params string
}

// Gravity returns how fast new projectiles fall.
func (ps *Projectiles) Gravity() float64 { return ps.gravity }

// SetGravity sets how fast the projectiles that start from now on fall.
func (ps *Projectiles) SetGravity(gravity float64) {
	const strongest = 100
	ps.gravity = min(max(gravity, -strongest), strongest)
}

// Params returns the parameters that scripts have set for their next projectiles.
func (ps *Projectiles) Params() string { return ps.params }

// SetParams sets the parameters of the projectiles that scripts shoot from now on.
func (ps *Projectiles) SetParams(list string) { ps.params = list }

// Launch sets a projectile flying, for everyone.
func (ps *Projectiles) Launch(cause outbox.Cause, l *world.Level, p packet.Shoot, by Attacker) {
	p.Pos = p.Pos.Coarse() // The other clients will have it at this position.
	angle := 2 * math.Pi * float64(p.Angle) / packet.FullTurn
	rise := math.Pi * float64(p.Rise-packet.LevelRise) / packet.LevelRise
	speed := float64(p.Speed) / packet.TileSpeed / float64(beat)
	gravity := ps.gravity / float64(beat) / float64(geom.Second)
	if p.Speed == 0 {
		speed = shotSpeed.Tiles() / float64(geom.Second)
		rise = 0
		gravity = 0
	}
	name, attrs := gani.SplitParams(p.Gani)
	ground := speed * math.Cos(rise)
	ps.sim.Entities.share(cause, l, p.Pos, &Projectile{
		By:      by,
		gani:    text.Name(name),
		attrs:   attrs,
		params:  wire.SplitList(p.Params),
		facing:  [...]geom.Dir{geom.Right, geom.Up, geom.Left, geom.Down}[int(math.Round(angle/(math.Pi/2)))&3],
		at:      [2]float64{p.Pos.X.Tiles(), p.Pos.Y.Tiles()},
		height:  float64(p.Height),
		speed:   [3]float64{ground * math.Cos(angle), -ground * math.Sin(angle), speed * math.Sin(rise)},
		gravity: gravity,
	}, p)
}

// Box implements Entity. The box is the middle of the projectile's gani, which is laid out as a figure's is.
func (p *Projectile) Box() geom.Box { return move.Body(p.Where()).Grown(-geom.HalfTile) }

// Tick implements Entity. A projectile moves at most a tile at a time, so that it skips nothing.
func (p *Projectile) Tick(s *Sim) {
	steps := int(max(math.Abs(p.speed[0]), math.Abs(p.speed[1]))) + 1
	for range steps {
		p.at[0] += p.speed[0] / float64(steps)
		p.at[1] += p.speed[1] / float64(steps)
		p.Pos = geom.At(p.at[0], p.at[1])
		if p.height < headHeight && p.strike(s) {
			s.Entities.Remove(p)
			return
		}
	}
	p.height += p.speed[2]
	p.speed[2] -= p.gravity
	switch {
	case p.height < 0:
		p.land(s)
		s.Entities.Remove(p)
	case p.Age(s.Now()) > projectileLife:
		s.Entities.Remove(p)
	}
}

// strike reports whether the projectile has hit something.
func (p *Projectile) strike(s *Sim) (stopped bool) {
	box := p.Box()
	hit := gs1.Event{Name: ProjectileHit, Args: p.params}
	for v := range s.Hits.victimsIn(box) {
		switch {
		case v.npc != nil && v.npc != p.By.NPC && v.npc.Blocks() && !p.isLeaving(s):
			s.Scripts.Call(v.npc, hit, p.By)
			stopped = true
		case v.other != nil && v.other.ID != p.By.Player:
			stopped = true
		}
	}
	if !p.By.IsSelf() && box.Overlaps(s.Player.Box()) {
		s.Actions.callWeapons(hit)
		stopped = true
	}
	if !stopped && s.Player.Area.TypeAt(box.Centre()) >= level.Wall {
		p.land(s)
		stopped = true
	}
	return stopped
}

// isLeaving reports whether another client's projectile has only just been shot. It then hits no NPC, since no packet
// says which NPC shot it.
func (p *Projectile) isLeaving(s *Sim) bool { return p.By.Remote && p.Age(s.Now()) < 2*beat }

func (p *Projectile) land(s *Sim) {
	at := p.Where()
	landed := gs1.Event{Name: ProjectileLanded, Args: append([]string{at.X.String(), at.Y.String()}, p.params...)}
	for _, npc := range p.Level.NPCs {
		s.Scripts.Call(npc, landed, p.By)
	}
	s.Actions.callWeapons(landed)
}

// Look implements Entity.
func (p *Projectile) Look(geom.Ticks) Look {
	return Look{
		Gani:   Playing{Name: p.gani, Params: p.attrs, Facing: p.facing, Since: p.Born},
		Offset: p.Where().Sub(p.Box().Corner),
		Height: geom.FromTiles(max(p.height, 0)),
	}
}
