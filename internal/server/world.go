package server

import (
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"time"

	"lintel/internal/geom"
	"lintel/internal/level"
	"lintel/internal/links"
	"lintel/internal/move"
	"lintel/internal/net/packet"
	"lintel/internal/text"
)

var errNoSuchLevel = errors.New("there is no such level")

// world is a folder, and the levels and maps that have been read from it.
type world struct {
	folder *level.World
	types  *level.TileTypes
	log    *slog.Logger
	rooms  map[string]*room // By path.
	// broken has the files that could not be read, by path, so that each is reported once.
	broken  map[string]error
	maps    []*gmap
	bigmaps []*level.Map
	lastNPC packet.NPCID
}

// gmap is a map that could be read.
type gmap struct {
	file   level.File
	layout *level.Map
}

// room is a level that is being served.
type room struct {
	*level.Level
	file    level.File
	types   *level.TileTypes
	changed time.Time
	links   *links.Set
	npcs    []packet.NPCProps
	// gmap is nil for a plain level.
	gmap     *gmap
	cell     geom.Cell
	onBigmap bool
}

func newWorld(folder *level.World, log *slog.Logger) *world {
	w := &world{folder: folder, types: level.Classic(), log: log, rooms: map[string]*room{}, broken: map[string]error{}}
	for _, file := range folder.Maps() {
		if layout, err := folder.ReadMap(file); err != nil {
			log.Warn(level.InFile(file, err).Error() + "; its levels are served as plain ones")
		} else {
			w.maps = append(w.maps, &gmap{file, layout})
		}
	}
	for _, file := range folder.Bigmaps() {
		if layout, err := folder.ReadMap(file); err == nil {
			w.bigmaps = append(w.bigmaps, layout)
		}
	}
	return w
}

// room is the level with a name, which is read on first use.
func (w *world) room(name text.Name) (*room, error) {
	file, ok := w.folder.Find(name)
	if !ok || !file.IsLevel() {
		return nil, fmt.Errorf("%s: %w", name, errNoSuchLevel)
	}
	if r, err := w.rooms[file.Path], w.broken[file.Path]; r != nil {
		return r, nil
	} else if err != nil {
		return nil, err
	}
	r := &room{file: file, types: w.types}
	if err := w.load(r); err != nil {
		w.broken[file.Path] = err
		return nil, err
	}
	w.rooms[file.Path] = r
	return r, nil
}

// load fills a room from its file, and leaves it as it was on an error.
func (w *world) load(r *room) error {
	data, changed, err := w.folder.Read(r.file)
	if err != nil {
		return level.InFile(r.file, err)
	}
	parsed, err := level.Parse(data)
	if err != nil {
		return level.InFile(r.file, err)
	}
	r.Level, r.changed, r.links, r.npcs = parsed, changed, parsed.LinkSet(), nil
	w.place(r)
	for _, npc := range parsed.NPCs {
		w.lastNPC++
		r.npcs = append(r.npcs, npcProps(w.lastNPC, npc, r.cell))
	}
	return nil
}

// place finds the map that a room is on.
func (w *world) place(r *room) {
	r.gmap, r.cell, r.onBigmap = nil, geom.Cell{}, false
	r.links.Ignore(nil)
	for _, m := range w.maps {
		if cell, ok := m.layout.Find(r.file.Name); ok {
			r.gmap, r.cell = m, cell
			r.links.Ignore(m.layout.Seams(cell))
			return
		}
	}
	for _, layout := range w.bigmaps {
		_, listed := layout.Find(r.file.Name)
		r.onBigmap = r.onBigmap || listed
	}
}

func npcProps(id packet.NPCID, npc level.NPC, cell geom.Cell) packet.NPCProps {
	return packet.NPCProps{NPC: id, Props: []packet.NPCProp{
		{ID: packet.NPCImage, Text: string(npc.Image)},
		{ID: packet.NPCScript, Text: "//#CLIENTSIDE\xa7" + strings.ReplaceAll(npc.Script, "\n", "\xa7") + "\xa7"},
		{ID: packet.NPCVisible, Number: 1},
		{ID: packet.NPCMapColumn, Number: cell.Col},
		{ID: packet.NPCMapRow, Number: cell.Row},
		{ID: packet.NPCExactX, Number: int(npc.Pos.X)},
		{ID: packet.NPCExactY, Number: int(npc.Pos.Y)},
	}}
}

// area is the name that stands for the room's ground: its map's, or its own.
func (r *room) area() text.Name {
	if r.gmap != nil {
		return r.gmap.file.Name
	}
	return r.file.Name
}

// TypeAt makes the room terrain, by itself.
func (r *room) TypeAt(p geom.MapPoint) level.TileType {
	if cell, tile := p.Locate(); cell == (geom.Cell{}) {
		return r.types.Of(r.Board.At(tile))
	}
	return level.Wall
}

func (r *room) clearSpotNear(pos geom.Point) geom.Point {
	best, nearest := pos, geom.LevelSize*2
	for tile := range (geom.Rect{W: geom.LevelTiles, H: geom.LevelTiles}).Tiles() {
		spot := tile.Origin().Add(geom.Offset{X: move.BodyLeft})
		if d := (spot.X - pos.X).Abs() + (spot.Y - pos.Y).Abs(); d < nearest && move.Clear(r, spot.On(geom.Cell{})) {
			best, nearest = spot, d
		}
	}
	return best
}
