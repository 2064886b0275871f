package sim

import (
	"lintel/internal/base/geom"
	"lintel/internal/game/move"
	"lintel/internal/game/outbox"
	"lintel/internal/level"
	"lintel/internal/net/packet"
)

const (
	// strollSpeed and hopSpeed are in pixels a second.
	strollSpeed = 3 * geom.TileSize
	hopSpeed    = 6 * geom.TileSize

	strollTime = 2 * geom.Second
	lookTime   = geom.Second
	hopTime    = geom.Second / 2
	reloadTime = 2 * geom.Second
	// aimTime is how long a baddy that stops to shoot is seen to aim. It stands for as long again afterwards.
	aimTime = geom.Second / 2

	// A baddy hunts a player who is within sightRange ahead, and gives up beyond huntRange.
	sightRange = 10 * geom.TileSize
	huntRange  = 16 * geom.TileSize
)

// habits is how a kind of baddy fights.
type habits struct {
	// huntSpeed is in pixels a second, for the kinds that hunt.
	huntSpeed geom.Px
	// touch is the half hearts that touching it costs.
	touch  int
	shoots bool
	shot   packet.ShotKind
}

func habitsOf(kind level.BaddyKind) habits {
	const tile = geom.TileSize
	switch kind {
	case level.GraySoldier:
		return habits{huntSpeed: 4 * tile, touch: 1}
	case level.BlueSoldier:
		return habits{huntSpeed: 5 * tile, touch: 1}
	case level.RedSoldier:
		return habits{huntSpeed: 6 * tile, touch: 1}
	case level.ShootingSoldier:
		return habits{huntSpeed: 4 * tile, touch: 1, shoots: true, shot: packet.Arrow}
	case level.SwampSoldier:
		return habits{touch: 1, shoots: true, shot: packet.Arrow}
	case level.Octopus:
		return habits{touch: 1, shoots: true, shot: packet.Ball}
	case level.GoldenWarrior, level.Lizardon:
		return habits{huntSpeed: 6 * tile, touch: 2}
	case level.Dragon:
		return habits{huntSpeed: 6 * tile, touch: 2, shoots: true, shot: packet.Fireball}
	}
	return habits{touch: 1}
}

// mind is what only the leader knows of a baddy. A new leader starts without it.
type mind struct {
	// goal is where it hunts or hops to, if it has one.
	goal    geom.MapPoint
	hasGoal bool
	// push is the knock-back of the last hit.
	push geom.Offset
	// nextShot is when a hunter can shoot again.
	nextShot geom.Ticks
	// reported is the last report, whichever client made it.
	reported report
}

// pace returns the baddy's speed in its present mode, in pixels a second.
func (b *Baddy) pace() geom.Px {
	switch b.Mode {
	case level.ModeHunt:
		return max(habitsOf(b.Kind).huntSpeed, strollSpeed)
	case level.ModeFrogJump:
		return hopSpeed
	case level.ModeHurt, level.ModeDying:
		return packet.MaxPush * geom.Px(geom.Second/slideTime)
	}
	return strollSpeed
}

// think runs the baddy for one tick.
func (b *Baddy) think(s *Sim) {
	switch age := s.Now() - b.since; {
	case b.Mode == level.ModeHurt || b.Mode == level.ModeDying:
		b.reel(s, age)
	case b.Kind == level.SwampSoldier:
		b.lurk(s, age)
	case b.Kind == level.Frog:
		b.hop(s, age)
	case b.Kind == level.Octopus:
		b.crawl(s, age)
	case b.Mode == level.ModeHunt:
		b.hunt(s)
	default:
		b.patrol(s, age)
	}
}

// reel slides the baddy back from a hit. A hunter then goes for the nearest player.
func (b *Baddy) reel(s *Sim, age geom.Ticks) {
	if age < slideTime && b.Kind != level.SwampSoldier {
		before := b.mind.push.Part(age, slideTime)
		after := b.mind.push.Part(age+1, slideTime)
		b.walk(s, geom.Offset{X: after.X - before.X, Y: after.Y - before.Y})
	}
	if b.Mode != level.ModeHurt || age < hurtTime {
		return
	}
	b.mind.push = geom.Offset{}
	b.mind.hasGoal = false
	if habitsOf(b.Kind).huntSpeed > 0 {
		b.setMode(s, level.ModeHunt)
	} else {
		b.setMode(s, level.ModeLook)
	}
}

// patrol strolls, looks to both sides and turns, until a player comes into sight.
func (b *Baddy) patrol(s *Sim, age geom.Ticks) {
	switch {
	case b.Mode == level.ModeWalk:
		if !b.stroll(s) || age >= strollTime {
			b.setMode(s, level.ModeLook)
		}
	case age < lookTime:
		b.Head = b.Dir.Sideways()[2*age/lookTime]
	default:
		b.turn(s)
	}
	if b.onBeat(s.Now()) && b.pickPrey(s, sightRange, b.sees) {
		b.setMode(s, level.ModeHunt)
	}
}

// sees reports whether an offset lies in the quarter circle that the baddy's head faces.
func (b *Baddy) sees(to geom.Offset) bool {
	ahead, aside := along(to, b.Head)
	return ahead >= 0 && aside <= ahead+move.BodySize
}

func (b *Baddy) hunt(s *Sim) {
	if (b.onBeat(s.Now()) || !b.mind.hasGoal) && !b.pickPrey(s, huntRange, anywhere) {
		b.setMode(s, level.ModeLook)
		return
	}
	to := b.mind.goal.Sub(b.Where())
	if to.Length() > move.BodySize-geom.HalfTile { // It stops where it touches, and can still be seen and hit.
		b.faceTowards(to)
		b.walk(s, limited(to, pixelsOn(s.Now(), b.pace())))
	}
	_, aside := along(to, b.Dir)
	if habitsOf(b.Kind).shoots && aside <= geom.TileSize && s.Now() >= b.mind.nextShot {
		b.shoot(s)
	}
}

// lurk runs a swamp soldier, which rises, shoots and sinks.
func (b *Baddy) lurk(s *Sim, age geom.Ticks) {
	const sunkTime = 2 * geom.Second
	switch {
	case b.Mode != level.ModeSwampShot:
		if age >= sunkTime {
			b.setMode(s, level.ModeSwampShot)
		}
	case age >= 2*aimTime:
		b.setMode(s, level.ModeLook)
	case age <= aimTime && b.pickPrey(s, huntRange, anywhere):
		b.faceTowards(b.mind.goal.Sub(b.Where()))
		if age == aimTime {
			b.shoot(s)
		}
	}
}

// hop runs a frog, which hops towards a player, or anywhere if no player is near.
func (b *Baddy) hop(s *Sim, age geom.Ticks) {
	const hopLength = hopSpeed * geom.Px(hopTime) / geom.Px(geom.Second)
	if b.Mode != level.ModeFrogJump {
		if age >= lookTime {
			b.setMode(s, level.ModeFrogJump)
		}
		return
	}
	if !b.mind.hasGoal {
		to := b.randomDir(s).Step().Times(hopLength)
		if b.pickPrey(s, huntRange, anywhere) && b.mind.goal != b.Where() {
			to = b.mind.goal.Sub(b.Where()).ScaledTo(hopLength)
		}
		b.faceTowards(to)
		b.mind.goal = b.Where().Add(to)
		b.mind.hasGoal = true
	}
	b.walk(s, limited(b.mind.goal.Sub(b.Where()), pixelsOn(s.Now(), hopSpeed)))
	if age >= hopTime {
		b.mind.hasGoal = false
		b.setMode(s, level.ModeLook)
	}
}

// crawl runs an octopus, which strolls, stops to shoot ahead, and turns.
func (b *Baddy) crawl(s *Sim, age geom.Ticks) {
	switch {
	case b.Mode == level.ModeWalk && age >= strollTime:
		b.setMode(s, level.ModeOctopusShot)
	case b.Mode == level.ModeWalk:
		if !b.stroll(s) && b.onBeat(s.Now()) {
			b.turn(s)
		}
	case b.Mode != level.ModeOctopusShot || age >= 2*aimTime:
		b.turn(s)
	case age == aimTime:
		b.shoot(s)
	}
}

// stroll walks ahead, and reports whether the way was clear.
func (b *Baddy) stroll(s *Sim) bool {
	by := b.Dir.Step().Times(pixelsOn(s.Now(), strollSpeed))
	want := b.Pos.Add(by)
	b.walk(s, by)
	return b.Pos == want
}

// turn sets off in another direction.
func (b *Baddy) turn(s *Sim) {
	b.Dir = b.randomDir(s)
	b.Head = b.Dir
	b.setMode(s, level.ModeWalk)
}

// randomDir returns any direction but the baddy's own.
func (b *Baddy) randomDir(s *Sim) geom.Dir { return (b.Dir + 1 + geom.Dir(s.Random.IntN(3))) % 4 }

// faceTowards turns the baddy towards an offset, unless it nearly faces that way already. It would otherwise flicker on
// a diagonal.
func (b *Baddy) faceTowards(to geom.Offset) {
	if ahead, aside := along(to, b.Dir); ahead <= 0 || ahead+geom.HalfTile < aside {
		for _, dir := range geom.Dirs() {
			if ahead, aside := along(to, dir); ahead >= aside {
				b.Dir = dir
			}
		}
	}
	b.Head = b.Dir
}

// along splits an offset into how far it goes in a direction, and how far to either side.
func along(o geom.Offset, dir geom.Dir) (ahead, aside geom.Px) {
	step := dir.Step()
	return o.X*step.X + o.Y*step.Y, (o.X*step.Y + o.Y*step.X).Abs()
}

func (b *Baddy) shoot(s *Sim) {
	b.mind.nextShot = s.Now() + reloadTime
	shot := packet.ArrowAdd{Pos: Muzzle(b.Pos, b.Dir), Dir: b.Dir, Kind: habitsOf(b.Kind).shot}
	s.Shoot(outbox.Player, b.Level, shot, Attacker{Side: ByBaddy})
}

// walk moves the baddy as far as walls, NPCs and the level's edges allow. A baddy on land keeps out of deep water.
func (b *Baddy) walk(s *Sim, by geom.Offset) {
	by = b.Pos.Add(by).Clamp().Sub(b.Pos)
	if by == (geom.Offset{}) {
		return
	}
	area := &s.Player.Area
	body := move.Walker{Pos: b.Where()}
	var terrain move.Terrain = horseTerrain{area}
	if IsAfloat(area, body.Pos) {
		terrain = area
	}
	body.Slide(terrain, s.Baddies.solids, by)
	b.moveTo(body.Pos.In(s.Player.Cell), s.Now())
}

// pickPrey makes the nearest player the baddy's goal, and reports whether there is one.
func (b *Baddy) pickPrey(s *Sim, within geom.Px, fits func(geom.Offset) bool) bool {
	b.mind.goal, b.mind.hasGoal = s.Baddies.nearestPrey(b.Where(), within, fits)
	return b.mind.hasGoal
}

func anywhere(geom.Offset) bool { return true }
