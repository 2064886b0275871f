package sim

import (
	"lintel/internal/base/geom"
	"lintel/internal/game/world"
)

// DebrisKind is what flies apart. Scripts call it by these numbers.
type DebrisKind uint8

// The kinds.
const (
	Leaves DebrisKind = iota
	Blades
	Shards
	Splinters
	Sparks
	Splash
)

const (
	debrisFrames    = 4
	debrisFrameTime = geom.Second / 12
)

// Debris is the pieces of something that broke. It is only for show.
type Debris struct {
	Base
	Kind DebrisKind
}

// Scatter breaks something that was two tiles square at a position.
func (s *Sim) Scatter(l *world.Level, pos geom.Point, kind DebrisKind) {
	s.Entities.Spawn(l, pos, &Debris{Kind: min(kind, Splash)})
	switch kind {
	case Sparks:
		s.Sounds.PlayAt("clink.wav", l.OnArea(pos))
	case Splash:
		s.Sounds.PlayAt("water.wav", l.OnArea(pos))
	default:
		s.Sounds.PlayAt("crush.wav", l.OnArea(pos))
	}
}

// Tick implements Entity.
func (d *Debris) Tick(s *Sim) {
	if d.Age(s.Now()) >= debrisFrames*debrisFrameTime {
		s.Entities.Remove(d)
	}
}

// Look implements Entity.
func (d *Debris) Look(now geom.Ticks) Look {
	return Look{
		Sheet:  "debris.png",
		Part:   sheetCell(2*thingSize, int(d.Age(now)/debrisFrameTime), int(d.Kind)),
		Depth:  world.Over,
		Offset: geom.Offset{X: -thingSize / 2, Y: -thingSize / 2},
	}
}
