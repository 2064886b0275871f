package chart

import (
	"image"
	"reflect"
	"slices"
	"strings"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/game/world"
	"lintel/internal/level"
	"lintel/internal/links"
	"lintel/internal/net/wire"
	"lintel/internal/route"
)

// Level is a level as it was last seen. It never changes, so any goroutine may read it: a correction is a new Level.
type Level struct {
	Name    text.Name
	Tiles   Tiles
	Tileset Tileset
	// Links has all the level's links, in order, even those that a gmap's seams switch off.
	Links []*links.Link
	// Chests has the top-left tile of each chest.
	Chests []geom.Tile
	NPCs   []route.NPC
	// Map is the gmap that the level is a segment of, or "", and Cell is its place there.
	Map  text.Name
	Cell geom.Cell
}

// Tileset says how a level's tiles look, and which of them block.
type Tileset struct {
	// Image is "" unless a script has chosen one.
	Image  text.Name
	Layout level.Layout
	// Patches lists the images that are laid over the tileset, lowest first.
	Patches []Patch
}

// Patch is an image that covers a part of a tileset.
type Patch struct {
	Image text.Name
	At    image.Point
}

// TilesetOf returns the tileset of a level that a server has sent.
func TilesetOf(l *world.Level) Tileset {
	tileset := Tileset{Image: l.Tileset.Image, Layout: l.Tileset.Layout}
	for def := range l.Patches() {
		tileset.Patches = append(tileset.Patches, Patch{def.Image, def.At})
	}
	return tileset
}

// Equal reports whether two tilesets are the same.
func (t Tileset) Equal(other Tileset) bool {
	return t.Image == other.Image && t.Layout == other.Layout && slices.Equal(t.Patches, other.Patches)
}

// equal reports whether nothing differs between two sights of a level.
func (l *Level) equal(other *Level) bool {
	return l.Tiles == other.Tiles && l.Tileset.Equal(other.Tileset) && slices.Equal(l.Chests, other.Chests) &&
		l.liesLike(other) && reflect.DeepEqual(l.NPCs, other.NPCs)
}

// liesLike reports whether two sights of a level have the same name, place on a gmap, links and scripted warps.
func (l *Level) liesLike(other *Level) bool {
	sameText := func(a, b *links.Link) bool { return a.Raw == b.Raw }
	return l.Name == other.Name && l.Map == other.Map && l.Cell == other.Cell &&
		slices.EqualFunc(l.Links, other.Links, sameText) && slices.Equal(l.scriptedDoors(), other.scriptedDoors())
}

// Gmap is the layout of a gmap that some level of the chart is on. It also names segments that have not been seen.
type Gmap struct {
	Name   text.Name
	Layout *level.Map
}

// Rows returns the names of the segments, row by row, with "" for a hole.
func (g Gmap) Rows() [][]text.Name {
	rows := make([][]text.Name, g.Layout.Height)
	for row := range rows {
		rows[row] = make([]text.Name, g.Layout.Width)
		for col := range rows[row] {
			rows[row][col] = g.Layout.At(geom.Cell{Col: col, Row: row})
		}
	}
	return rows
}

func (g Gmap) equal(other Gmap) bool {
	return g.Name == other.Name &&
		(g.Layout == other.Layout || slices.EqualFunc(g.Rows(), other.Rows(), slices.Equal))
}

// GmapOf returns the gmap with some rows of names. It fails if they name no level, or more than a gmap can have.
func GmapOf(name text.Name, rows [][]text.Name) (Gmap, error) {
	var file strings.Builder
	for _, row := range rows {
		names := make([]string, max(len(row), 1)) // A blank line would not count as a row.
		for col, segment := range row {
			names[col] = string(segment)
		}
		file.WriteString(wire.JoinList(names) + "\n")
	}
	layout, err := level.ParseBigmap(file.String())
	return Gmap{name, layout}, err
}
