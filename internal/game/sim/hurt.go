package sim

import (
	"slices"

	"lintel/internal/base/geom"
	"lintel/internal/game/event"
	"lintel/internal/game/move"
	"lintel/internal/game/outbox"
	"lintel/internal/game/player"
	"lintel/internal/game/world"
	"lintel/internal/level"
	"lintel/internal/net/packet"
	"lintel/internal/script/gs1"
)

const (
	// slideTime is how long a knock-back takes.
	slideTime = geom.Second / 4
	// safeTime is how long no hit counts after one that did.
	safeTime = geom.Second
	// deadTime is how long the player lies before coming back.
	deadTime = 3 * geom.Second
)

// life is what is remembered of the player's wounds.
type life struct {
	// entrance is where they came into their level, and will come back to life.
	entrance level.Place
	// halfHearts is what they had on the last tick.
	halfHearts int
	// push is the last knock-back, which has gone on for slid.
	push geom.Offset
	slid geom.Ticks
	// attacker made the last hit.
	attacker Attacker
}

func (l *life) arrive(at level.Place) {
	l.entrance = at
	l.push = geom.Offset{}
}

// StrikePlayer gives a hit to the player if they are in its box, and reports whether they are.
func (s *Sim) StrikePlayer(hit Hit) bool {
	p := s.Player
	switch {
	case hit.By.IsSelf() && hit.Kind != ExplosionHit, !hit.Box.Overlaps(p.Box()), p.Is(packet.StatusDead):
		return false
	case s.shieldStops(hit):
		s.PlaySound("clink.wav")
	default:
		s.Hurt(hit.Power, hit.Push(p.Box()), hit.By)
	}
	return true
}

func (s *Sim) shieldStops(hit Hit) bool {
	p := s.Player
	needed := map[HitKind]int{ArrowHit: 1, FireHit: 2}[hit.Kind]
	inUse := p.State == player.Swing || p.State == player.Spin || p.Carrying != packet.CarryNothing
	towards := hit.From.Sub(p.Box().Centre())
	step := p.Body.Facing.Step()
	fromTheFront := towards.X*step.X+towards.Y*step.Y == towards.Length()
	return needed > 0 && p.ShieldPower >= needed && !inUse && fromTheFront
}

// Hurt takes half hearts from the player and knocks them back, unless they cannot be hurt just now.
func (s *Sim) Hurt(power int, push geom.Offset, by Attacker) {
	p := s.Player
	switch {
	case !s.Travel.CanMove(), power <= 0, s.Now() < p.SafeUntil, p.Hopping():
		return
	case p.Buttons.Has(player.Unharmed), p.Is(packet.StatusPaused | packet.StatusDead):
		return
	case by.isOtherPlayer() && p.Level.NoKilling:
		return
	}
	s.Throw()
	p.SafeUntil = s.Now() + safeTime
	p.Wound = player.Wound{Power: power, Push: push}
	s.life.attacker = by
	s.life.push = push
	s.life.slid = 0
	s.begin(player.Hurt, slideTime)
	s.PlaySound("ouch.wav")
	// No server knows what this client's scripts, or the ground, do to the player.
	if unseen := by.Side == ByNPC && !by.Remote; unseen || !s.Dialect.ServerJudgesFights() {
		s.SetHearts(outbox.Player, p.HalfHearts-power)
	}
}

// HurtFrom is Hurt as a packet tells of it.
func (s *Sim) HurtFrom(p packet.HurtPlayer) { s.Hurt(p.Damage, p.Push, Remote(p.Player, p.NPC == 0)) }

// HitPoint takes another client's blow at a point. That client deals with all that it hits but this player.
func (s *Sim) HitPoint(l *world.Level, p packet.From[packet.HitObjects]) {
	if l != s.Player.Level {
		return
	}
	point := l.OnArea(p.Packet.Pos)
	hit := Hit{
		Box:   geom.Box{Corner: point, Size: geom.Offset{X: 1, Y: 1}},
		Power: p.Packet.Damage,
		From:  point,
		By:    Remote(p.Player, p.Packet.NPC == 0),
	}
	if other := s.Others.Find(p.Player); other != nil && hit.By.isOtherPlayer() {
		hit.From = move.Centre(other.Shown)
	}
	s.StrikePlayer(hit)
}

// SetHearts changes the player's health, within what they can have.
func (s *Sim) SetHearts(cause outbox.Cause, halfHearts int) {
	halfHearts = min(max(halfHearts, 0), 2*s.Player.MaxHearts)
	s.SetProps(cause, packet.PlayerProp{ID: packet.HalfHearts, Number: halfHearts})
}

// SetStatus sets or clears bits of the player's status, and keeps the others.
func (s *Sim) SetStatus(bits int, on bool) {
	status := s.Player.Status &^ bits
	if on {
		status |= bits
	}
	if status != s.Player.Status {
		s.SetProps(outbox.Player, packet.PlayerProp{ID: packet.Status, Number: status})
	}
}

// TogglePause starts or ends a pause, in which the player can neither act nor be hurt. It cannot be started
// to escape a blow that has just landed.
func (s *Sim) TogglePause() {
	p := s.Player
	if p.Is(packet.StatusPaused) {
		s.SetStatus(packet.StatusPaused, false)
	} else if s.isFree() && s.Now() >= p.SafeUntil {
		s.SetStatus(packet.StatusPaused, true)
	}
}

// slide moves the player by this tick's part of a knock-back.
func (s *Sim) slide() {
	if s.life.slid < slideTime {
		before := s.life.push.Part(s.life.slid, slideTime)
		s.life.slid++
		after := s.life.push.Part(s.life.slid, slideTime)
		s.Player.Body.Slide(s.terrain(), s.solids, geom.Offset{X: after.X - before.X, Y: after.Y - before.Y})
	}
}

// checkLife acts on the player's hearts, whatever has changed them.
func (s *Sim) checkLife() {
	p := s.Player
	if !p.Level.Name.Is(s.life.entrance.Level) { // They have crossed a seam.
		s.life.entrance = p.Place()
	}
	if ground := s.groundAt(p.Box().Centre()); ground == level.Hurts || ground == level.Lava {
		s.Hurt(1, geom.Offset{}, Attacker{Side: ByNPC})
	}
	if p.HalfHearts < s.life.halfHearts {
		s.Out.Emit(event.Hurt{HalfHearts: p.HalfHearts})
		s.Scripts.RaiseAll(gs1.Event{Name: PlayerHurt})
	}
	switch dead := p.Is(packet.StatusDead); {
	case dead && s.mayRevive():
		s.revive()
	case !dead && p.HalfHearts <= 0 && !p.Buttons.Has(player.Unharmed):
		s.die()
	}
	s.life.halfHearts = p.HalfHearts
}

func (s *Sim) die() {
	p := s.Player
	s.Throw()
	s.Dismount()
	p.LastDied = s.Now()
	s.SetStatus(packet.StatusDead, true)
	s.setState(player.Dead)
	if by := s.life.attacker; by.isOtherPlayer() && s.Now() < p.SafeUntil {
		s.Out.Send(packet.ClaimKiller{Player: by.Player})
	}
	isInView := func(other *player.Other) bool { return other.InView }
	if s.Dialect.RemindsLeader() || slices.ContainsFunc(s.Others.All(), isInView) {
		p.Leads = nil // The server passes the lead on, and gives it back later if no one else is there.
	}
	s.PlaySound("dead.wav")
	s.Out.Emit(event.Died{})
	s.Scripts.RaiseAll(gs1.Event{Name: PlayerDies})
}

func (s *Sim) mayRevive() bool {
	lain := s.Now() - s.Player.LastDied
	switch {
	case s.Player.LastDied == 0: // The account was dead at the login.
		return true
	case s.Dialect.ServerJudgesFights():
		return s.Player.HalfHearts > 0 || lain >= 2*deadTime
	}
	return lain >= deadTime
}

func (s *Sim) revive() {
	p := s.Player
	s.SetStatus(packet.StatusDead, false)
	if !s.Dialect.ServerJudgesFights() && s.Dialect.RemindsLeader() {
		p.Leads = nil // One that came as they died may be out of date. GServer now says whether they lead.
	}
	p.SafeUntil = s.Now() + safeTime
	if p.HalfHearts <= 0 {
		s.SetHearts(outbox.Server, 1) // Until the server's answer, which fills them.
		s.Travel.PutBack(s.life.entrance.Pos)
	}
}
