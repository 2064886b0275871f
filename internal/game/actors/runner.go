// Package actors runs the scripts of the NPCs round the player, and of their weapons. It gives
// package script its words for the game, and holds scripts to a budget of time.
package actors

import (
	"lintel/internal/base/geom"
	"lintel/internal/base/ratelimit"
	"lintel/internal/game/event"
	"lintel/internal/game/player"
	"lintel/internal/game/sim"
	"lintel/internal/game/world"
	"lintel/internal/level"
	"lintel/internal/media/typeface"
	"lintel/internal/net/packet"
	"lintel/internal/script/gs1"
)

const (
	// TickSteps is the work of all scripts on one tick, and turnSteps that of one. The rest waits for the next tick.
	TickSteps = 40_000
	turnSteps = TickSteps / 4
	// MaxActors is how many NPCs' scripts are remembered.
	MaxActors = 10_000
	// MaxSourceBytes is the size of the different scripts among them.
	MaxSourceBytes = 4 << 20
)

// Runner is the scripts of one connection.
type Runner struct {
	sim *sim.Sim
	// world and self are the sim's.
	world *world.World
	self  *player.Player

	words    []word
	language *gs1.Language
	machine  gs1.Machine
	scopes   levelScopes

	programs    map[string]*compiled
	sourceBytes int
	cache       *Cache
	actors      map[*world.NPC]*actor
	// active is some weapons, and then the NPCs round level, as of a version of the world.
	active  []*actor
	weapons int
	level   *world.Level
	version int
	// first is the index of the actor who has the first turn on the next tick.
	first int

	flags   flags
	changes flagChanges
	answers answers
	// actorsMade counts every actor so far, and gives each its serial.
	actorsMade int
	// edits is the tiles that scripts have set, which take effect on updateboard.
	edits map[*world.Level]map[geom.Tile]level.TileID
	// pos, warp and sign are what the tick's scripts want for the player. A warp waits until it is allowed.
	pos  geom.MapPoint
	warp *level.Place
	sign string

	warpLimit, mapLimit ratelimit.Limiter
	allowed             allowances
	// laid is the items of this tick, and orders the weapons lately asked for.
	laid   []laying
	orders []order
	// pictures counts those of all actors.
	pictures pictureCount
	sharing  sharing
	received received
	ruler    typeface.Ruler

	crowd  crowd
	scene  Scene
	clock  clock
	sought sought
	// deckWas is where the NPC that the player is attached to was when they last moved with it.
	deckWas     geom.MapPoint
	shootParams string
	watchesView bool
	// acting is the actor whose script is running.
	acting *actor
}

// New has no scripts yet.
func New(s *sim.Sim, table *Table, cache *Cache) *Runner {
	return &Runner{
		sim:      s,
		world:    s.World,
		self:     s.Player,
		words:    table.words,
		language: table.language,
		cache:    cache,
		programs: map[string]*compiled{},
		actors:   map[*world.NPC]*actor{},
		flags:    flags{values: map[string]string{}},
		edits:    map[*world.Level]map[geom.Tile]level.TileID{},
		received: received{
			ofPlayers: map[packet.PlayerID]world.Pictures{},
			ofNPCs:    map[packet.NPCID]world.Pictures{},
		},
		allowed:   newAllowances(),
		warpLimit: ratelimit.Limiter{Burst: 10, Every: geom.Second / 2},
		mapLimit:  ratelimit.Limiter{Burst: 64, Every: 10 * geom.Second},
	}
}

// Step runs scripts for one tick.
func (r *Runner) Step() {
	r.pos = r.self.Body.Pos
	r.crowd.made = false
	if r.self.Level != r.level || r.world.Version != r.version {
		r.refreshActive()
	}
	for _, a := range r.active[:r.weapons] {
		a.keepUp()
	}
	for _, a := range r.active {
		a.countDown()
		a.moveOn()
	}
	// If the budget runs out, the next tick starts with those who had no turn.
	budget := TickSteps
	first := r.first
	r.first = 0
	for i := range r.active {
		turn := (first + i) % len(r.active)
		if budget <= 0 {
			r.first = turn
			break
		}
		budget -= r.active[turn].takeTurn(min(budget, turnSteps))
	}
	r.rerunReaders()
	r.rerunForAnswers()
	r.self.Steered = r.scene.steering.value
	r.rideDeck()
	r.giveUpSeeking()
	r.layItems()
	r.checkOrders()
	r.sharePictures()
	r.forgetPicturesOfTheGone()
}

// MovePlayer does to the player what the tick's scripts asked for. That waits until all have run, since a
// script may set the position after a warp, and a warp closes any sign.
func (r *Runner) MovePlayer() {
	if to, ok := r.takeWarp(); ok {
		r.sim.Travel.Warp(to, event.ByScript)
	} else if r.pos != r.self.Body.Pos {
		r.sim.Travel.Shift(r.pos)
	}
	if r.sign != "" {
		r.sim.Signs.Show(r.sign)
		r.sign = ""
	}
}

// refreshActive finds the actors that run now, and raises the events of arriving.
func (r *Runner) refreshActive() {
	here := r.self.Level
	moved := here != r.level
	r.level = here
	r.version = r.world.Version
	r.swapLevelScope(moved)
	if moved {
		r.warp = nil
		clear(r.edits)
	}
	before := r.active
	for _, a := range before {
		a.active = false
	}
	r.active = nil
	for _, weapon := range r.self.Inventory.Weapons {
		if weapon.NPC == nil {
			continue
		}
		weapon.NPC.Level = here
		a := r.actorOf(weapon.NPC)
		a.weapon = weapon.Name
		r.active = append(r.active, a)
	}
	r.weapons = len(r.active)
	_, cell := here.Area()
	for npc := range r.self.Area.NPCsAround(cell) {
		npc.Stopped = len(r.active) >= MaxActors/2
		if !npc.Stopped {
			r.active = append(r.active, r.actorOf(npc))
		}
	}
	for i, a := range r.active {
		a.index = i - r.weapons
		a.join(moved)
	}
	for _, a := range before {
		switch {
		case a.active:
		case a.npc.IsWeapon: // It was taken away, and cannot come back.
			r.forget(a)
		default:
			a.leave()
		}
	}
	if len(r.actors) > MaxActors {
		r.forgetInactive()
	}
}

func (r *Runner) actorOf(npc *world.NPC) *actor {
	if r.actors[npc] == nil {
		r.actors[npc] = r.newActor(npc)
	}
	return r.actors[npc]
}

func (r *Runner) forget(a *actor) {
	a.release()
	a.forgotten = true
	delete(r.actors, a.npc)
}
