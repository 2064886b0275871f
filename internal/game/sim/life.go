package sim

import (
	"slices"

	"lintel/internal/base/geom"
	"lintel/internal/game/event"
	"lintel/internal/game/outbox"
	"lintel/internal/game/player"
	"lintel/internal/level"
	"lintel/internal/net/packet"
	"lintel/internal/script/gs1"
)

const (
	// slideTime is how long a knock-back takes.
	slideTime = geom.Second / 4
	// safeTime is how long the player cannot be hurt after a hit.
	safeTime = geom.Second
	// deadTime is how long the player lies before coming back.
	deadTime = 3 * geom.Second
)

// Life hurts, kills and revives the player.
type Life struct {
	sim *Sim
	// entrance is where the player came into their level, and where they will come back to life.
	entrance level.Place
	// halfHearts is what the player had on the last tick.
	halfHearts int
	// push is the last knock-back, and slid is how long it has gone on.
	push geom.Offset
	slid geom.Ticks
	// attacker made the last hit.
	attacker Attacker
}

func (lf *Life) arrive(at level.Place) {
	lf.entrance = at
	lf.push = geom.Offset{}
}

// acceptHearts takes the player's hearts as they now are, so that a loss does not count as being hurt.
func (lf *Life) acceptHearts() { lf.halfHearts = lf.sim.Player.HalfHearts }

// Hurt takes half hearts from the player and knocks them back, unless they cannot be hurt just now.
func (lf *Life) Hurt(power int, push geom.Offset, by Attacker) {
	s := lf.sim
	p := s.Player
	switch {
	case !s.Travel.CanMove(), power <= 0, s.Now() < p.SafeUntil, p.Hopping():
		return
	case p.Buttons.Has(player.Unharmed), p.Is(packet.StatusPaused | packet.StatusDead):
		return
	case by.IsOtherPlayer() && p.Level.NoKilling:
		return
	}
	s.Hands.Throw()
	p.SafeUntil = s.Now() + safeTime
	p.Wound = player.Wound{Power: power, Push: push}
	lf.attacker = by
	lf.push = push
	lf.slid = 0
	s.Walking.begin(player.Hurt, slideTime)
	s.Sounds.Play("ouch.wav")
	// No server knows what this client's scripts, or the ground, do to the player.
	if unseen := by.Side == ByNPC && !by.Remote; unseen || !s.Dialect.ServerTakesHearts() {
		lf.setHearts(outbox.Player, p.HalfHearts-power)
	}
}

// HurtFrom applies a hit on the player that the server has passed on.
func (lf *Life) HurtFrom(p packet.HurtPlayer) {
	lf.Hurt(p.Damage, p.Push, Remote(p.Player, p.NPC == 0))
}

// setHearts changes the player's health, within what they can have.
func (lf *Life) setHearts(cause outbox.Cause, halfHearts int) {
	halfHearts = min(max(halfHearts, 0), 2*lf.sim.Player.MaxHearts)
	lf.sim.Account.SetProps(cause, packet.PlayerProp{ID: packet.HalfHearts, Number: halfHearts})
}

// ChangeHearts gives the player the health that a script asks for. It neither revives a dead player, nor harms a
// builder who is kept from harm.
func (lf *Life) ChangeHearts(cause outbox.Cause, halfHearts int) {
	p := lf.sim.Player
	spared := halfHearts < p.HalfHearts && p.Buttons.Has(player.Unharmed)
	if !spared && !p.Is(packet.StatusDead) && halfHearts != p.HalfHearts {
		lf.setHearts(cause, halfHearts)
	}
}

// ChangeMaxHearts gives the player the maximum health that a script asks for, and fills their hearts, as servers do.
func (lf *Life) ChangeMaxHearts(cause outbox.Cause, hearts int) {
	p := lf.sim.Player
	spared := hearts < p.MaxHearts && p.Buttons.Has(player.Unharmed)
	if !spared && hearts != p.MaxHearts {
		lf.sim.Account.SetProps(cause, packet.PlayerProp{ID: packet.MaxHearts, Number: hearts})
		lf.ChangeHearts(cause, 2*hearts)
	}
}

// TogglePause starts or ends a pause, in which the player can neither act nor be hurt. It cannot be started
// to escape a blow that has just landed.
func (lf *Life) TogglePause() {
	s := lf.sim
	p := s.Player
	if p.Is(packet.StatusPaused) {
		s.Account.SetStatus(packet.StatusPaused, false)
	} else if s.Walking.isFree() && s.Now() >= p.SafeUntil {
		s.Account.SetStatus(packet.StatusPaused, true)
	}
}

// slide moves the player by this tick's part of a knock-back.
func (lf *Life) slide() {
	s := lf.sim
	if lf.slid < slideTime {
		before := lf.push.Part(lf.slid, slideTime)
		lf.slid++
		after := lf.push.Part(lf.slid, slideTime)
		s.Player.Body.Slide(s.Walking.terrain(), s.Walking.solids, geom.Offset{X: after.X - before.X, Y: after.Y - before.Y})
	}
}

// check hurts a player who stands on harmful ground. It then acts on their hearts, whatever has changed them: it
// reports a loss, and lets the player die or revive.
func (lf *Life) check() {
	s := lf.sim
	p := s.Player
	if !p.Level.Name.Is(lf.entrance.Level) { // They have crossed a seam.
		lf.entrance = p.Place()
	}
	if ground := s.Walking.groundAt(p.Box().Centre()); ground == level.Hurts || ground == level.Lava {
		lf.Hurt(1, geom.Offset{}, Attacker{Side: ByNPC})
	}
	if p.HalfHearts < lf.halfHearts {
		s.Out.Emit(event.Hurt{HalfHearts: p.HalfHearts})
		s.Scripts.RaiseAll(gs1.Event{Name: PlayerHurt})
	}
	switch dead := p.Is(packet.StatusDead); {
	case dead && lf.mayRevive():
		lf.revive()
	case !dead && p.HalfHearts <= 0 && !p.Buttons.Has(player.Unharmed):
		lf.die()
	}
	lf.halfHearts = p.HalfHearts
}

func (lf *Life) die() {
	s := lf.sim
	p := s.Player
	s.Hands.Throw()
	s.Dismount()
	p.LastDied = s.Now()
	s.Account.SetStatus(packet.StatusDead, true)
	s.Walking.setState(player.Dead)
	if by := lf.attacker; by.IsOtherPlayer() && s.Now() < p.SafeUntil {
		s.Out.Send(packet.ClaimKiller{Player: by.Player})
	}
	isInView := func(other *player.Other) bool { return other.InView }
	if s.Dialect.DeathEndsLead(slices.ContainsFunc(s.Others.All(), isInView)) {
		p.Leads = nil // The server passes the lead on, and gives it back later if no one else is there.
	}
	s.Sounds.Play("dead.wav")
	s.Out.Emit(event.Died{})
	s.Scripts.RaiseAll(gs1.Event{Name: PlayerDies})
}

func (lf *Life) mayRevive() bool {
	s := lf.sim
	lain := s.Now() - s.Player.LastDied
	switch {
	case s.Player.LastDied == 0: // The account was dead at the login.
		return true
	case s.Dialect.ServerRevives():
		return s.Player.HalfHearts > 0 || lain >= 2*deadTime
	}
	return lain >= deadTime
}

func (lf *Life) revive() {
	s := lf.sim
	p := s.Player
	s.Account.SetStatus(packet.StatusDead, false)
	if s.Dialect.RevivalRenewsLead() {
		p.Leads = nil // A lead that came as they died may be out of date. The server now says whether they lead.
	}
	p.SafeUntil = s.Now() + safeTime
	if p.HalfHearts <= 0 {
		lf.setHearts(outbox.Server, 1) // The server's answer will fill them.
		s.Travel.PutBack(lf.entrance.Pos)
	}
}
