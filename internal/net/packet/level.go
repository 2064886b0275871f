package packet

import (
	"time"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/level"
	"lintel/internal/net/wire"
)

// LevelName says whose data follows. It does not mean that the player moved.
type LevelName struct{ Name text.Name }

func (LevelName) serverID() ID           { return ploLevelName }
func (p LevelName) write(w *wire.Writer) { w.Rest(string(p.Name)) }

// LevelModTime is when the level's file last changed. GServer sends it with a level's links.
type LevelModTime struct{ Time time.Time }

func (LevelModTime) serverID() ID           { return ploLevelModTime }
func (p LevelModTime) write(w *wire.Writer) { writeTime(w, p.Time) }

// LevelLink is one link, as text. GServer sends a level's links on the first visit only.
type LevelLink struct{ Text string }

func (LevelLink) serverID() ID           { return ploLevelLink }
func (p LevelLink) write(w *wire.Writer) { w.Rest(p.Text) }

// LevelSign is one sign. See level.DecodeSign for its glyphs.
type LevelSign struct {
	At     geom.Tile
	Glyphs string
}

func (LevelSign) serverID() ID { return ploLevelSign }

func (p LevelSign) write(w *wire.Writer) {
	w.Tile(p.At)
	w.Rest(p.Glyphs)
}

// LevelChest is one chest. An open chest comes without its item and sign.
type LevelChest struct {
	Open  bool
	Chest level.Chest
}

func (LevelChest) serverID() ID { return ploLevelChest }

func (p LevelChest) write(w *wire.Writer) {
	if p.Open {
		w.G1(1)
		w.Tile(p.Chest.At)
		return
	}
	w.G1(0)
	w.Tile(p.Chest.At)
	w.G1(int(p.Chest.Item))
	if p.Chest.Sign < 0 {
		w.G1(wire.MaxG1)
	} else {
		w.G1(p.Chest.Sign)
	}
}

func readLevelChest(r *wire.Reader) LevelChest {
	p := LevelChest{Open: r.G1() != 0, Chest: level.Chest{At: r.Tile(), Sign: -1}}
	if !p.Open {
		p.Chest.Item = level.Item(r.G1())
		if sign := r.G1(); sign != wire.MaxG1 {
			p.Chest.Sign = sign
		}
	}
	return p
}

// OpenChest asks for a chest's item. The server answers with the player's props and the open chest.
type OpenChest struct{ At geom.Tile }

func (OpenChest) clientID() ID           { return pliOpenChest }
func (p OpenChest) write(w *wire.Writer) { w.Tile(p.At) }

// ItemAdd lays an item in the level that the server has the player in. Either side sends it.
type ItemAdd struct {
	Pos  geom.Point
	Item level.Item
}

func (ItemAdd) serverID() ID { return ploItemAdd }
func (ItemAdd) clientID() ID { return pliItemAdd }

func (p ItemAdd) write(w *wire.Writer) {
	w.HalfPoint(p.Pos)
	w.G1(int(p.Item))
}

// ItemDel removes an item. Either side sends it.
type ItemDel struct{ Pos geom.Point }

func (ItemDel) serverID() ID           { return ploItemDel }
func (ItemDel) clientID() ID           { return pliItemDel }
func (p ItemDel) write(w *wire.Writer) { w.HalfPoint(p.Pos) }

// ItemTake picks an item up. The server answers with the player's props.
type ItemTake struct{ Pos geom.Point }

func (ItemTake) clientID() ID           { return pliItemTake }
func (p ItemTake) write(w *wire.Writer) { w.HalfPoint(p.Pos) }

// IsLeader says that this client runs the level's baddies and shared timers.
type IsLeader struct{}

func (IsLeader) serverID() ID       { return ploIsLeader }
func (IsLeader) write(*wire.Writer) {}
