package dialect

import (
	"lintel/internal/base/geom"
	"lintel/internal/net/packet"
)

// ServerTakesHearts reports whether the server itself takes the player's hearts for hits by players, baddies, shots
// and bombs. pygserver does. GServer leaves that to the client.
func (t *Translator) ServerTakesHearts() bool { return t.likePygserver() }

// ServerRevives reports whether the server brings a dead player back to life by refilling their hearts, as pygserver
// does. GServer waits for the client to say that the player lives again.
func (t *Translator) ServerRevives() bool { return t.likePygserver() }

// DeathEndsLead reports whether a leader who dies loses the lead. GServer 4 leaves it with one who is alone.
func (t *Translator) DeathEndsLead(hasCompany bool) bool { return hasCompany || !t.likeGServer4() }

// RevivalRenewsLead reports whether the server tells a player who comes back to life whether they lead. GServer 3 does.
func (t *Translator) RevivalRenewsLead() bool { return !t.likePygserver() && !t.likeGServer4() }

// bombDel passes on the removal of a bomb, unless it is pygserver's. That server removes each bomb as it goes off, but
// every client runs the fuse itself.
func (t *Translator) bombDel(p packet.BombDel) {
	if !t.likePygserver() {
		t.emit(p)
	}
}

// explosion passes on an explosion, unless it is the one that pygserver sends after removing a bomb.
func (t *Translator) explosion(p packet.From[packet.Explosion]) {
	if _, endsBomb := t.previous.(packet.BombDel); !endsBomb || !t.likePygserver() {
		t.emit(p)
	}
}

// horseAdd mends the horses that come with a level from GServer 3, which forgets to add 32 to their x.
func (t *Translator) horseAdd(p packet.HorseAdd) {
	if !t.owners.subject.sending {
		t.emit(p)
		return
	}
	if t.owners.stamps && !t.likeGServer4() {
		p.Pos.X += 32 * geom.HalfTile
	}
	t.emitAbout(t.latest(), p)
}
