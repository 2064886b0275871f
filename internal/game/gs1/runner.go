// Package gs1 runs the scripts of the NPCs round the player, and of their weapons. It gives
// package script its words for the game, and holds scripts to a budget of time and of packets.
package gs1

import (
	"math/rand/v2"
	"slices"

	"lintel/internal/game/player"
	"lintel/internal/game/world"
	"lintel/internal/geom"
	"lintel/internal/level"
	"lintel/internal/move"
	"lintel/internal/net/packet"
	"lintel/internal/ratelimit"
	"lintel/internal/script"
	"lintel/internal/text"
)

const (
	// TickSteps is the work of all scripts on one tick, and turnSteps that of one. The rest waits for the next tick.
	TickSteps = 40_000
	turnSteps = TickSteps / 4
	// MaxActors is how many NPCs' scripts are remembered.
	MaxActors = 10_000
	// MaxSourceBytes is the size of the different scripts among them.
	MaxSourceBytes = 4 << 20
	// MaxWeapons is how many the player may have.
	MaxWeapons = 1000
)

// Scene is the game as scripts see it on one tick.
type Scene struct {
	Now    geom.Ticks
	Held   geom.DirSet
	Level  *world.Level
	Area   *world.Area
	Walker *move.Walker
	Self   *player.Player
	People []*player.Other
	// Colours is how many the server's props have.
	Colours packet.ColourCount
	// Leader is set if the server has this player run the level's timers.
	Leader  bool
	Reading bool
	MayWarp bool
}

// Effects is what scripts want of the game after one tick.
type Effects struct {
	// Send must go out before any warp, since servers take changes only to the level that the player is in.
	Send []packet.FromClient
	// Pos is where the player is to stand, unless there is a Warp.
	Pos    geom.MapPoint
	Warp   *level.Place
	Sign   string
	Sounds []text.Name
	// Maps is the gmaps to fetch.
	Maps   []text.Name
	Faults []Fault
}

// Runner is the scripts of one connection.
type Runner struct {
	world    *world.World
	words    []word
	language *script.Language
	machine  script.Machine
	random   *rand.Rand

	programs    map[string]*script.Program
	sourceBytes int
	actors      map[*world.NPC]*actor
	weapons     []*actor
	// active is the weapons, and then the NPCs round level, as of a version of the world. The actor
	// numbered first has the first turn on the next tick.
	active  []*actor
	level   *world.Level
	version int
	first   int

	flags  flags
	outbox outbox
	// edits is the tiles that scripts have set, which take effect on updateboard.
	edits map[*world.Level]map[geom.Tile]level.TileID
	// warp waits here until it is allowed.
	warp                *level.Place
	warpLimit, mapLimit ratelimit.Limiter
	// pictures counts those of all actors.
	pictures int

	scene   Scene
	effects Effects
	// acting is the actor whose script is running.
	acting *actor
}

// New has no scripts yet.
func New(w *world.World) *Runner {
	r := &Runner{
		world: w, words: words(), language: Language(), programs: map[string]*script.Program{}, actors: map[*world.NPC]*actor{},
		flags: flags{values: map[string]string{}}, outbox: newOutbox(), edits: map[*world.Level]map[geom.Tile]level.TileID{},
		warpLimit: ratelimit.Limiter{Burst: 10, Every: geom.Second / 2}, mapLimit: ratelimit.Limiter{Burst: 64, Every: 10 * geom.Second},
	}
	r.Seed(0)
	return r
}

// Seed decides what random gives.
func (r *Runner) Seed(seed uint64) { r.random = rand.New(rand.NewPCG(seed, 0)) }

// Hear takes the server's flags and weapons.
func (r *Runner) Hear(p packet.FromServer) {
	switch p := p.(type) {
	case packet.FlagSet:
		r.hearFlag(p.Name, p.Value, true)
	case packet.FlagDel:
		r.hearFlag(p.Name, "", false)
	case packet.WeaponAdd:
		r.removeWeapon(p.Name)
		if source, _ := p.Props.Find(packet.NPCScript); len(r.weapons) < MaxWeapons && p.Name != "" {
			weapon := r.newActor(world.NewNPC(0))
			weapon.weapon = p.Name
			weapon.npc.Script = source.Text
			r.weapons = append(r.weapons, weapon)
		}
	case packet.WeaponDel:
		r.removeWeapon(p.Name)
	}
}

func (r *Runner) removeWeapon(name string) {
	if i := slices.IndexFunc(r.weapons, func(a *actor) bool { return a.weapon == name }); i >= 0 {
		r.weapons[i].release()
		r.weapons = slices.Delete(r.weapons, i, i+1)
	}
	r.world.Version++
}

// Step runs scripts for one tick.
func (r *Runner) Step(scene Scene) Effects {
	r.scene = scene
	r.effects = Effects{Pos: scene.Walker.Pos}
	if scene.Level != r.level || r.world.Version != r.version {
		r.cast()
	}
	for _, a := range r.active {
		a.countDown(scene.Leader)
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
	r.effects.Send = r.outbox.flush(scene.Now, scene.Level)
	r.releaseWarp()
	return r.effects
}

// cast finds the actors that run now, and raises the events of arriving.
func (r *Runner) cast() {
	here := r.scene.Level
	moved := here != r.level
	r.level = here
	r.version = r.world.Version
	if moved {
		r.warp = nil
		clear(r.edits)
	}
	before := r.active
	for _, a := range before {
		a.active = false
	}
	r.active = slices.Clone(r.weapons)
	for _, weapon := range r.weapons {
		weapon.npc.Level = here
	}
	_, cell := here.Area()
	for npc := range r.scene.Area.NPCsAround(cell) {
		npc.Stopped = len(r.active) >= MaxActors/2
		if !npc.Stopped {
			r.active = append(r.active, r.actorOf(npc))
		}
	}
	for _, a := range r.active {
		a.join(moved)
	}
	for _, a := range before {
		if !a.active {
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
