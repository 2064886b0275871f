// Package sim is the rules of play: how the player moves and acts, and what the things in a level do.
//
// Keys, packets and scripts all change the game through its verbs, so each rule exists once. Each kind of
// entity has a file of its own.
package sim

import (
	"math/rand/v2"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/game/move"
	"lintel/internal/game/outbox"
	"lintel/internal/game/player"
	"lintel/internal/game/travel"
	"lintel/internal/game/world"
	"lintel/internal/net/dialect"
)

// Sim is the state that the rules work on.
type Sim struct {
	World   *world.World
	Player  *player.Player
	Others  *player.Others
	Travel  *travel.Travel
	Dialect *dialect.Translator
	Out     *outbox.Outbox
	// Scripts must be set before the first tick.
	Scripts Scripts
	// Random is the only source of chance, for rules and scripts alike.
	Random *rand.Rand
	// Gravity is that of the projectiles that start from now on.
	Gravity float64

	rooms map[*world.Level]*room
	// baddies is those of each level, by id.
	baddies map[*world.Level][]*Baddy
	troop   troop
	emptied []emptySpot
	// solids is the NPCs that could be in the player's way on this tick.
	solids []move.Solid
	// floors is those near them that have tiles of their own.
	floors []*world.NPC
	// gani is the animation that the player's state last chose. The server or a script may have set another since.
	gani text.Name
	// atSign is set while the player pushes against a sign that this push has read.
	atSign bool
	// toldOfRupees is set once the player knows that they have too many to change.
	toldOfRupees bool
	// weaponsAllowed is the server's last word on that.
	weaponsAllowed bool
	claim          claim
	targets        targets
	life           life
	hands          hands
	// charged is how long the sword's key has been held.
	charged   geom.Ticks
	lastClick click
	// sounds counts those of this tick.
	sounds int
}

// New has heard nothing from its server.
func New(nickname string) *Sim {
	s := &Sim{
		World:   world.New(),
		Player:  player.New(nickname),
		Others:  &player.Others{},
		baddies: map[*world.Level][]*Baddy{},
		rooms:   map[*world.Level]*room{},
		Gravity: UsualGravity,
		gani:    player.Idle.Gani(),
	}
	s.Dialect = dialect.New(s.World)
	s.Out = outbox.New(s.Player, s.Dialect)
	s.Travel = travel.New(s.World, s.Player, s.Dialect, s.Out)
	s.Travel.OnArrival = s.arrived
	s.Seed(0)
	return s
}

// Seed decides what Random gives.
func (s *Sim) Seed(seed uint64) { s.Random = rand.New(rand.NewPCG(seed, 0)) }

// Now is the number of ticks so far.
func (s *Sim) Now() geom.Ticks { return s.World.Now }

// StartTick moves the clock on. The buttons count from here, since they decide whether a packet can hurt.
func (s *Sim) StartTick(buttons player.Buttons) {
	s.Player.Buttons = buttons
	s.World.Now++
	s.Dialect.Advance(s.World.Now)
	s.sounds = 0
}

func (s *Sim) arrived() {
	s.life.arrive(s.Player.Place())
	s.Scripts.PlayerArrived()
}

// ServerHasPlayerIn forgets the company, the baddies and the leadership of every other level.
func (s *Sim) ServerHasPlayerIn(name text.Name) {
	l := s.World.Level(name)
	s.Others.KeepOnlyNear(l)
	s.keepBaddiesOf(l)
	if s.Player.Leads != l {
		s.Player.Leads = nil
	}
}
