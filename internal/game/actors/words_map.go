package actors

import (
	"fmt"
	"image"
	"strings"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/level"
	"lintel/internal/net/packet"
	"lintel/internal/script/gs1"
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

func mapWords() []word {
	set := func(usage, doc string, small bool) word {
		return command(usage, doc, func(h *host, args gs1.Args) {
			name := func(i int) text.Name { return text.Name(short(args.Text(i))) }
			h.setMap(small, MapPicture{Image: name(0), list: name(1), Elsewhere: image.Pt(args.Int(2), args.Int(3))})
		})
	}
	onMap := func(usage, doc string, get func(geom.Cell) int) word {
		return function(usage, doc, func(h *host, args gs1.Args) gs1.Value {
			if cell, found := h.findOnMap(text.Name(short(args.Text(0)))); found {
				return gs1.Int(get(cell))
			}
			return gs1.Int(-1)
		})
	}
	return []word{
		set("setmap IMAGE,MAPFILE,x,y",
			"sets the map key's picture, the file with its rows of levels, and the pixel for any other level", false),
		set("setminimap IMAGE,MAPFILE,x,y", "the same for a small one, which is shown if there is no other", true),
		onMap("onmapx(LEVEL)", "a level's column on the gmap or that picture, or -1", func(c geom.Cell) int { return c.Col }),
		onMap("onmapy(LEVEL)", "its row", func(c geom.Cell) int { return c.Row }),
	}
}

// SetMapPicture takes the picture that the server has for the map key.
func (r *Runner) SetMapPicture(p packet.MapPicture) {
	const farthest = 1 << 16
	var fields [4]string
	copy(fields[:], strings.SplitN(p.List, ",", len(fields)))
	name := func(i int) text.Name { return text.Name(short(text.Trim(fields[i]))) }
	number := func(i int) int { return int(text.Number(text.Trim(fields[i]), 0, farthest)) }
	r.setMap(p.Small, MapPicture{list: name(0), Image: name(1), Elsewhere: image.Pt(number(2), number(3))})
}

func (r *Runner) setMap(small bool, picture MapPicture) {
	known := false
	for _, old := range [...]MapPicture{r.scene.Map, r.scene.Minimap} {
		if old.list.Is(picture.list) {
			picture.Levels = old.Levels
			known = true
		}
	}
	if !known && picture.list.Ext() == ".txt" {
		if !r.allowed.lists.Take(r.world.Now) {
			r.warn(everyClient, "A script's map is not shown: they change too often.")
			return
		}
		r.sim.Out.Fetch(picture.list)
	}
	if small {
		r.scene.Minimap = picture
	} else {
		r.scene.Map = picture
	}
}

// SetLevelList takes the file with a picture's rows of levels, or the reason why it cannot be had.
func (r *Runner) SetLevelList(name text.Name, data string, err error) {
	if !r.scene.Map.list.Is(name) && !r.scene.Minimap.list.Is(name) {
		return
	}
	var levels *level.Map
	if err == nil {
		levels, err = level.ParseBigmap(data)
	}
	if err != nil {
		r.warn(everyClient, fmt.Sprintf("The map cannot show where you are: %s: %v.", name, err))
		return
	}
	for _, picture := range [...]*MapPicture{&r.scene.Map, &r.scene.Minimap} {
		if picture.list.Is(name) {
			picture.Levels = levels
		}
	}
}

func (r *Runner) findOnMap(name text.Name) (geom.Cell, bool) {
	layouts := []*level.Map{r.scene.Map.Levels, r.scene.Minimap.Levels}
	if r.self.Area.IsMap() {
		layouts = []*level.Map{r.level.Map.Layout}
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
