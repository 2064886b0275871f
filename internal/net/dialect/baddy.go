package dialect

import (
	"lintel/internal/level"
	"lintel/internal/net/packet"
)

// Baddy is the whole description of a baddy in the level. A bare packet.BaddyProps only changes one.
type Baddy struct {
	packet.Inferred
	Props   packet.BaddyProps
	Control BaddyControl
}

// BaddyControl says how the work of running a baddy is shared between the server and the clients. The zero
// BaddyControl is GServer's, which leaves it all to the clients. pygserver does nearly all of it itself.
type BaddyControl struct{ byServer bool }

// ServerMoves reports whether the server decides what the baddy does. Otherwise the level's leader does.
func (c BaddyControl) ServerMoves() bool { return c.byServer }

// ServerJudgesTouch reports whether the server hurts the players who touch the baddy.
func (c BaddyControl) ServerJudgesTouch() bool { return c.byServer }

// ServerAppliesHits reports whether a BaddyHurt only tells of a hit, whose result the server reports later.
// Otherwise it asks the leader to apply the hit.
func (c BaddyControl) ServerAppliesHits() bool { return c.byServer }

// ReportsHead reports whether reports say which way the baddy's head faces.
func (c BaddyControl) ReportsHead() bool { return !c.byServer }

// ReportsDying reports whether the baddy is reported as dying before it is reported as dead.
func (c BaddyControl) ReportsDying() bool { return !c.byServer }

// Submerges reports whether a swamp soldier is under water between its shots.
func (c BaddyControl) Submerges() bool { return !c.byServer }

// baddyProps tells a baddy's description from a change to it. Only servers send the type, and only pygserver sends the
// id as a prop.
func (t *Translator) baddyProps(p packet.BaddyProps) {
	whole := Baddy{Props: p, Control: BaddyControl{byServer: p.Props.Has(packet.BaddyOwnID)}}
	switch {
	case !p.Props.Has(packet.BaddyType):
		t.emit(p)
	case t.owners.subject.sending:
		t.emitAbout(t.latest(), whole)
	default:
		t.emit(whole)
	}
}

// ModeToTell is the mode in which a baddy is reported. GServer heals a swamp soldier two seconds after hearing that it
// is hurt, so that a weak sword could never kill it. One that is hurt is therefore reported as bumped.
func ModeToTell(kind level.BaddyKind, mode level.BaddyMode) level.BaddyMode {
	if kind == level.SwampSoldier && mode == level.ModeHurt {
		return level.ModeBumped
	}
	return mode
}

// ModeMeant undoes ModeToTell.
func ModeMeant(kind level.BaddyKind, told level.BaddyMode) level.BaddyMode {
	if kind == level.SwampSoldier && told == level.ModeBumped {
		return level.ModeHurt
	}
	return told
}

// LevelSent reports whether all that comes with the player's level is known to have come. pygserver never says.
func (t *Translator) LevelSent() bool {
	o := &t.owners
	return o.stamps && !o.warped && o.subject.entering(t.here) && !o.subject.sending
}
