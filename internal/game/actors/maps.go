package actors

import (
	"fmt"
	"image"
	"strings"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/level"
	"lintel/internal/net/packet"
)

// MapPicture is a picture of the world, and the levels that it shows.
type MapPicture struct {
	// Image is "" if there is none.
	Image text.Name
	// Levels is nil until its file has come.
	Levels *level.Map
	// Elsewhere is the pixel that stands for a level that is not among them.
	Elsewhere image.Point

	list text.Name
}

// Maps fetches the maps that scripts and the server name, and keeps the Scene's pictures of the world.
type Maps struct{ env *Env }

// Load asks for a gmap if it is not known yet, and reports whether its file is still on its way.
func (m *Maps) Load(name text.Name) (awaited bool) {
	s := m.env.Sim
	if s.World.FindMap(name) == nil && m.env.Limits.Take(gmaps) {
		s.Travel.LoadMap(name)
	}
	return s.World.FindMap(name).Awaited()
}

// TakePicture takes the picture that the server has for the map key.
func (m *Maps) TakePicture(p packet.MapPicture) {
	const farthest = 1 << 16
	var fields [4]string
	copy(fields[:], strings.SplitN(p.List, ",", len(fields)))
	name := func(i int) text.Name { return text.Name(Short(text.Trim(fields[i]))) }
	number := func(i int) int { return int(text.Number(text.Trim(fields[i]), 0, farthest)) }
	m.SetPicture(p.Small, name(1), name(0), image.Pt(number(2), number(3)))
}

// SetPicture sets the map's picture or the small map's, and fetches the file with its rows of levels.
func (m *Maps) SetPicture(small bool, name, list text.Name, elsewhere image.Point) {
	picture := MapPicture{Image: name, Elsewhere: elsewhere, list: list}
	known := false
	for _, old := range [...]MapPicture{m.env.Scene.Map, m.env.Scene.Minimap} {
		if old.list.Is(picture.list) {
			picture.Levels = old.Levels
			known = true
		}
	}
	if !known && picture.list.Ext() == ".txt" {
		if !m.env.Limits.Take(levelLists) {
			m.env.Limits.Warn(EveryClient, "A script's map is not shown: they change too often.")
			return
		}
		m.env.Sim.Out.Fetch(picture.list)
	}
	if small {
		m.env.Scene.Minimap = picture
	} else {
		m.env.Scene.Map = picture
	}
}

// SetLevelList takes the file with a picture's rows of levels, or the reason why it cannot be had.
func (m *Maps) SetLevelList(name text.Name, data string, err error) {
	if !m.env.Scene.Map.list.Is(name) && !m.env.Scene.Minimap.list.Is(name) {
		return
	}
	var levels *level.Map
	if err == nil {
		levels, err = level.ParseBigmap(data)
	}
	if err != nil {
		m.env.Limits.Warn(EveryClient, fmt.Sprintf("The map cannot show where you are: %s: %v.", name, err))
		return
	}
	for _, picture := range [...]*MapPicture{&m.env.Scene.Map, &m.env.Scene.Minimap} {
		if picture.list.Is(name) {
			picture.Levels = levels
		}
	}
}

// Find returns a level's cell on the player's gmap or, if they are on none, on one of the pictures.
func (m *Maps) Find(name text.Name) (geom.Cell, bool) {
	layouts := []*level.Map{m.env.Scene.Map.Levels, m.env.Scene.Minimap.Levels}
	if m.env.Sim.Player.Area.IsMap() {
		layouts = []*level.Map{m.env.Sim.Player.Level.Map.Layout}
	}
	for _, layout := range layouts {
		if layout == nil {
			continue
		}
		if cell, found := layout.Find(name); found {
			return cell, true
		}
	}
	return geom.Cell{}, false
}
