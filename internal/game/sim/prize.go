package sim

import (
	"lintel/internal/base/geom"
	"lintel/internal/game/world"
	"lintel/internal/level"
)

const prizeTime = 3 * geom.Second / 2

// Prize rises out of a chest, to show what that gave.
type Prize struct {
	Base
	Kind level.Item
}

// Tick implements Entity.
func (p *Prize) Tick(s *Sim) {
	if p.Age(s.Now()) > prizeTime {
		s.Entities.Remove(p)
	}
}

// Look implements Entity.
func (p *Prize) Look(now geom.Ticks) Look {
	look := ItemLook(p.Kind)
	look.Depth = world.Over
	look.Offset.Y = -min(geom.Px(p.Age(now)), thingSize-geom.HalfTile/2)
	return look
}
