package game

import (
	"lintel/internal/game/figure"
	"lintel/internal/geom"
	"lintel/internal/level"
	"lintel/internal/move"
	"lintel/internal/net/packet"
	"lintel/internal/text"
)

func (g *Game) ownProps(p packet.PlayerProps) {
	if g.admitted == 0 {
		g.admitted = g.now
		// Without this, GServer shows a new account as "default".
		Rename{g.self.Nickname}.run(g)
	}
	for _, prop := range p.Props {
		g.self.Apply(prop, g.now)
		if prop.ID == packet.Facing {
			g.walker.Facing = g.self.Facing
		}
	}
}

// strikePose shows, and tells the others, what the player is doing.
func (g *Game) strikePose(moved bool) {
	pose := g.choosePose(moved)
	if pose == figure.Sleep && g.held == 0 {
		g.walker.Facing = geom.Down // Face up, on the pillow.
	}
	g.self.Facing = g.walker.Facing
	if pose != g.pose {
		prop := packet.PlayerProp{ID: packet.Gani, Text: string(pose)}
		g.pose = pose
		g.self.Apply(prop, g.now)
		g.send(packet.Set(prop))
	}
}

func (g *Game) choosePose(moved bool) text.Name {
	const pushDelay = geom.Second / 5
	_, hopping := g.walker.Hopping()
	switch ground := g.area.TypeAt(move.Centre(g.walker.Pos)); {
	case g.Swinging():
		return figure.Sword
	case hopping:
		return figure.Walk
	case ground == level.Water || ground == level.Lava:
		return figure.Swim
	case moved:
		return figure.Walk
	case ground == level.Chair:
		return figure.Sit
	case ground == level.BedHead || ground == level.BedFoot:
		return figure.Sleep
	case g.walker.Pushed() > pushDelay:
		return figure.Push
	case g.walker.Pushed() > 0:
		return figure.Walk
	}
	return figure.Idle
}
