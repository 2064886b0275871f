// Package world keeps what a server has sent of its world, by level name, for the whole connection:
// GServer does not send a visited level again.
package world

import (
	"fmt"
	"iter"
	"slices"

	"lintel/internal/geom"
	"lintel/internal/level"
	"lintel/internal/links"
	"lintel/internal/net/packet"
	"lintel/internal/text"
)

const (
	// MaxBytes is roughly the most memory that one connection's world may take.
	MaxBytes = 512 << 20
	// MaxUnvisited is how many levels are kept that were only asked for ahead.
	MaxUnvisited = 1024
	// maxThings is the most signs, chests or items that one level may have, of each.
	maxThings = 1024

	// What things cost beyond their text, for MaxBytes.
	levelBytes = 1024 + 2*level.TileCount // With its link index.
	boardBytes = 2 * level.TileCount
	thingBytes = 256
)

// ErrTooMuch is the reason for giving up on a server that sends more than MaxBytes.
var ErrTooMuch = fmt.Errorf("the server sent more than %d MiB of levels, maps and NPCs", MaxBytes>>20)

// World is every level, map and NPC that the server has named.
type World struct {
	// Version changes whenever a level's board, links, NPCs or map do.
	Version int
	// ScriptsWithheld is set if the server sends no scripts that can be run.
	ScriptsWithheld bool

	types      [2]*level.TileTypes
	layout     level.Layout
	tileDefs   []TileDef
	sizes      map[text.Key]*geom.Offset
	unmeasured []text.Name

	levels    map[text.Key]*Level
	inOrder   []*Level
	maps      []*Map
	npcs      map[packet.NPCID]*NPC
	unvisited []*Level
	bytes     int
}

// NewWorld knows nothing yet.
func NewWorld() *World {
	return &World{
		types: [...]*level.TileTypes{level.ClassicLayout.Types(), level.NewOrderLayout.Types()},
		sizes: map[text.Key]*geom.Offset{}, levels: map[text.Key]*Level{}, npcs: map[packet.NPCID]*NPC{},
	}
}

// Err is ErrTooMuch once the world has outgrown MaxBytes.
func (w *World) Err() error {
	if w.bytes > MaxBytes {
		return ErrTooMuch
	}
	return nil
}

// Find is the level with a name, or nil.
func (w *World) Find(name text.Name) *Level { return w.levels[name.Key()] }

// LinksInto yields the live links that lead to a level, with the levels that hold them.
func (w *World) LinksInto(target *Level) iter.Seq2[*Level, *links.Link] {
	return func(yield func(*Level, *links.Link) bool) {
		for _, l := range w.inOrder {
			for _, link := range l.Links.All() {
				if link.Level.Is(target.Name) && l.Links.Live(link) && !yield(l, link) {
					return
				}
			}
		}
	}
}

// Level is the level with a name, which is added if it is new.
func (w *World) Level(name text.Name) *Level {
	l := w.Find(name)
	if l == nil {
		l = &Level{Name: name, world: w}
		l.retile()
		w.levels[name.Key()] = l
		w.inOrder = append(w.inOrder, l)
		w.bytes += levelBytes + len(name)
		w.findMapOf(l)
	}
	return l
}

// Enter notes that the player has been in a level, which is then never dropped.
func (w *World) Enter(l *Level) {
	if !l.entered {
		l.entered = true
		w.unvisited = slices.DeleteFunc(w.unvisited, func(other *Level) bool { return other == l })
	}
}

// Store keeps the content of a packet about a level. Links come through AddLink.
func (w *World) Store(name text.Name, p packet.FromServer, now geom.Ticks) {
	l := w.Level(name)
	switch p := p.(type) {
	case packet.Board:
		l.Name = name // The server's own spelling.
		w.setBoard(l, p.Tiles)
	case packet.BoardLayer:
		w.setLayer(l, p.Layer-1, p.Tiles)
		l.LayersInDoubt = false
	case packet.BoardModify:
		if l.Arrived() {
			p.Apply(l.Board)
		}
	case packet.LevelModTime:
		if l.stamped && l.changed != p.Time.Unix() {
			w.dropLayers(l) // The file was edited, and whatever it has now will follow.
			l.Chests = nil
		}
		l.changed = p.Time.Unix()
		l.stamped = true
	case packet.LevelSign:
		if len(l.Signs) < maxThings {
			l.Signs = append(l.Signs, level.Sign{At: p.At, Text: level.DecodeSign(p.Glyphs)})
			w.charge(&l.signBytes, thingBytes+2*len(p.Glyphs))
		}
	case packet.LevelChest:
		l.SetChest(Chest{Chest: p.Chest, Open: p.Open})
	case packet.ItemAdd:
		l.RemoveItem(p.Pos)
		if len(l.Items) < maxThings {
			l.Items = append(l.Items, Item{Pos: p.Pos, Kind: p.Item, laid: now})
		}
	case packet.ItemDel:
		l.RemoveItem(p.Pos)
	case packet.NPCProps:
		w.storeNPC(l, p, now)
	}
}

// AddLink appends a link to a level's set.
func (w *World) AddLink(l *Level, link *links.Link) error {
	if !l.Links.Add(link) {
		return fmt.Errorf("%s has more than %d links", l.Name, links.MaxPerLevel)
	}
	const perByte = 64 // Its text, and at worst a node of arithmetic.
	w.charge(&l.linkBytes, thingBytes+len(link.Raw)+perByte*(len(link.X.String())+len(link.Y.String())))
	w.Version++
	return nil
}

// ClearLinks starts a new set of links.
func (w *World) ClearLinks(l *Level) {
	l.Links.Clear()
	l.LinkSets++
	w.charge(&l.linkBytes, -l.linkBytes)
	w.Version++
}

// ClearSigns starts a new set of signs.
func (w *World) ClearSigns(l *Level) {
	l.Signs = nil
	w.charge(&l.signBytes, -l.signBytes)
}

func (w *World) charge(account *int, bytes int) {
	*account += bytes
	w.bytes += bytes
}

func (w *World) setBoard(l *Level, board *level.Board) {
	if l.Board == nil {
		w.bytes += boardBytes
		if !l.entered {
			w.unvisited = append(w.unvisited, l)
		}
	}
	l.Board = board
	w.Version++
	if len(w.unvisited) > MaxUnvisited {
		w.drop(w.unvisited[0])
		w.unvisited = w.unvisited[1:]
	}
}

func (w *World) setLayer(l *Level, index int, tiles *level.Board) {
	if l.Layers[index] != nil {
		w.bytes -= boardBytes
	}
	l.Layers[index] = tiles
	if tiles != nil {
		w.bytes += boardBytes
	}
}

func (w *World) dropLayers(l *Level) {
	for i := range l.Layers {
		w.setLayer(l, i, nil)
	}
}

// drop forgets a level that was never entered, which the server will therefore send again.
func (w *World) drop(l *Level) {
	l.Board = nil
	w.bytes -= boardBytes
	w.dropLayers(l)
	w.ClearLinks(l)
	w.ClearSigns(l)
	l.LinkSets = 0
}
