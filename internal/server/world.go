package server

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/level"
	"lintel/internal/links"
	"lintel/internal/net/packet"
)

var errNoSuchLevel = errors.New("there is no such level")

// world is a folder, and the levels and maps that have been read from it.
type world struct {
	folder *level.World
	types  *level.TileTypes
	// rooms keeps a level whose file is deleted, for those who are in it and in case it comes back.
	rooms map[text.Name]*room
	// broken has the files that could not be read, and why.
	broken  map[text.Name]error
	maps    []*gmap
	bigmaps []*level.Map
	lastNPC packet.NPCID
}

// gmap is the last version of a map that could be read.
type gmap struct {
	file    level.File
	data    string
	changed time.Time
	layout  *level.Map
}

// save is a file as it was at one time.
type save struct {
	data    string
	changed time.Time
}

// halfSaved is the reason for holding a save back.
type halfSaved struct{ error }

// room is the last version of a level that could be read.
type room struct {
	*level.Level
	file    level.File
	types   *level.TileTypes
	changed time.Time
	// saved is what it was read from.
	saved save
	// stale is set while its file cannot be read.
	stale bool
	// heldBack is the last save that was taken for half written.
	heldBack save
	links    *links.Set
	npcs     []packet.NPCProps
	// longScript is the fault of the first NPC whose script is cut, or nil.
	longScript error
	// modified has the tiles that players have changed, over the file's board.
	modified map[geom.Tile]level.TileID
	regrowth timers[geom.Rect]
	items    timers[packet.ItemAdd]
	horses   timers[packet.HorseAdd]
	baddies  []*baddy
	// gmap is nil for a plain level.
	gmap     *gmap
	cell     geom.Cell
	onBigmap bool
}

func newWorld(folder *level.World, layout level.Layout) *world {
	return &world{
		folder: folder,
		types:  layout.Types(),
		rooms:  map[text.Name]*room{},
		broken: map[text.Name]error{},
	}
}

// readMaps reads the maps in use. One that has become broken keeps its last good version.
func (w *world) readMaps() (faults []error) {
	old := w.maps
	w.maps = nil
	w.bigmaps = nil
	for _, file := range w.folder.Maps() {
		m := &gmap{file: file}
		var err error
		m.data, m.changed, err = w.folder.Read(file)
		if err == nil {
			m.layout, err = level.ParseMap(m.data)
		}
		last := findMap(old, file.Name)
		if err == nil && m.layout.CutShort() && last != nil && !last.layout.CutShort() {
			err = errors.New("it is cut short")
		}
		switch {
		case err == nil:
			w.maps = append(w.maps, m)
		case last != nil:
			w.maps = append(w.maps, last)
			faults = append(faults, keepingLast(level.InFile(file, err)))
		default:
			faults = append(faults, fmt.Errorf("%w; its levels are served as plain ones", level.InFile(file, err)))
		}
	}
	for _, file := range w.folder.Bigmaps() {
		if layout, err := w.folder.ReadMap(file); err == nil {
			w.bigmaps = append(w.bigmaps, layout)
		}
	}
	for _, r := range w.rooms {
		w.place(r)
	}
	return faults
}

func keepingLast(err error) error {
	if _, held := errors.AsType[halfSaved](err); held {
		return fmt.Errorf("%w; the last good version is kept, unless you save it like this again", err)
	}
	return fmt.Errorf("%w; the last good version is kept", err)
}

func findMap(maps []*gmap, name text.Name) *gmap {
	if i := slices.IndexFunc(maps, func(m *gmap) bool { return m.file.Name.Is(name) }); i >= 0 {
		return maps[i]
	}
	return nil
}

// room is the level with a name, which is read on first use.
func (w *world) room(name text.Name) (*room, error) {
	file, ok := w.folder.Find(name)
	if !ok {
		return nil, fmt.Errorf("%s: %w", name, errNoSuchLevel)
	}
	if r := w.rooms[file.Name]; r != nil {
		return r, nil
	}
	if err := w.broken[file.Name]; err != nil {
		return nil, err
	}
	if !file.IsLevel() && !level.IsLevel(w.folder.Opening(file)) { // Any file with a level's header is one.
		return nil, fmt.Errorf("%s: %w", name, errNoSuchLevel)
	}
	r := &room{}
	if err := w.load(r, file); err != nil {
		if errors.Is(err, level.ErrUnavailable) {
			return nil, err
		}
		w.broken[file.Name] = err
		return nil, err
	}
	w.rooms[file.Name] = r
	return r, nil
}

// load fills a room from its file, and leaves it as it was on an error.
func (w *world) load(r *room, file level.File) error {
	data, changed, err := w.folder.Read(file)
	if err != nil {
		return level.InFile(file, err)
	}
	parsed, err := level.ParseFile(file.Name, data)
	if err != nil {
		return level.InFile(file, err)
	}
	now := save{data, changed}
	if r.seemsHalfSaved(parsed, now) {
		r.heldBack = now
		return halfSaved{level.InFile(file, parsed.Unfinished)}
	}
	if r.Level != nil && changed.Unix() <= r.changed.Unix() { // Clients tell versions apart by the second.
		changed = r.changed.Add(time.Second)
	}
	*r = room{
		Level:    parsed,
		file:     file,
		types:    w.types,
		changed:  changed,
		saved:    now,
		links:    parsed.LinkSet(),
		modified: map[geom.Tile]level.TileID{},
		items:    r.items, // Clients are still showing these.
		horses:   r.horses,
	}
	w.place(r)
	for i, placed := range parsed.Baddies {
		r.baddies = append(r.baddies, newBaddy(packet.BaddyID(i+1), placed))
	}
	for _, npc := range parsed.NPCs {
		w.lastNPC++
		r.npcs = append(r.npcs, npcProps(w.lastNPC, npc, r))
	}
	return nil
}

// isCurrent reports whether a room was read from a file as it now is.
func (w *world) isCurrent(r *room, file level.File) bool {
	data, changed, err := w.folder.Read(file)
	return err == nil && !r.stale && r.file == file && data == r.saved.data && changed.Equal(r.saved.changed)
}

// seemsHalfSaved reports whether a new version of a room breaks off. One that is saved twice is meant
// as it is, and so is a short board that follows another.
func (r *room) seemsHalfSaved(next *level.Level, now save) bool {
	if r.Level == nil || next.Unfinished == nil {
		return false
	}
	savedAgain := now.data == r.heldBack.data && !now.changed.Equal(r.heldBack.changed)
	alwaysShort := errors.Is(r.Unfinished, level.ErrNoLastRow) && errors.Is(next.Unfinished, level.ErrNoLastRow)
	return !savedAgain && !alwaysShort
}

// place finds the map that a room is on.
func (w *world) place(r *room) {
	r.gmap = nil
	r.cell = geom.Cell{}
	r.onBigmap = false
	r.links.Ignore(nil)
	for _, m := range w.maps {
		if cell, ok := m.layout.Find(r.file.Name); ok {
			r.gmap = m
			r.cell = cell
			r.links.Ignore(m.layout.Seams(cell))
			return
		}
	}
	for _, layout := range w.bigmaps {
		_, listed := layout.Find(r.file.Name)
		r.onBigmap = r.onBigmap || listed
	}
}

// area is the name of the room's gmap or, for a plain level, its own. Players in one area see each other.
func (r *room) area() text.Name {
	if r.gmap != nil {
		return r.gmap.file.Name
	}
	return r.file.Name
}

// TypeAt makes the room a move.Terrain, with walls all round it.
func (r *room) TypeAt(p geom.MapPoint) level.TileType {
	if cell, tile := p.Locate(); cell == (geom.Cell{}) {
		return r.types.Of(r.Board.At(tile))
	}
	return level.Wall
}
