package dialect

import (
	"lintel/internal/base/geom"
	"lintel/internal/net/packet"
)

// ServerJudgesFights reports whether the server takes the player's hearts itself, for hits by players, baddies,
// shots and bombs, and brings them back to life. pygserver does, where GServer leaves it all to clients.
func (t *Translator) ServerJudgesFights() bool { return t.likePygserver() }

// bombDel drops pygserver's, with which it ends a bomb that every client has on its own fuse.
func (t *Translator) bombDel(p packet.BombDel) {
	if !t.likePygserver() {
		t.emit(p)
	}
}

// explosion drops the one that pygserver sends after that.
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
