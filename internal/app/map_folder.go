package app

import (
	"context"
	"fmt"
	"math"
	"slices"
	"time"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/chart"
	"lintel/internal/game/survey"
	"lintel/internal/game/world"
	"lintel/internal/level"
	"lintel/internal/route"
	"lintel/internal/server/host"
	"lintel/internal/tools/check"
)

// folderChart is a chart of every level in a builder's folder. It is for drawing, and is never stored: its levels have
// no chests, and of their NPCs only the warps.
type folderChart struct {
	host *host.Host
	// layout is the tile layout of the levels for which no script chooses one.
	layout level.Layout
	// chart is nil until the folder has first been read, and report is the check that it was made from.
	chart  *chart.Chart
	report *check.Report
	// read has the tiles of each file, so that only a file that has changed is read again.
	read    map[level.File]readTiles
	reading bool
}

// readTiles is a file's tiles, and the size and time that the file had.
type readTiles struct {
	chart.Tiles
	size    int
	changed time.Time
}

// update starts reading the folder in the background, if it has been checked since it was last read.
func (f *folderChart) update(a *App) {
	report := f.host.Report()
	if report == f.report || f.reading {
		return
	}
	f.reading = true
	reader := folderReader{report: report, layout: f.layout, before: f.read, read: map[level.File]readTiles{}}
	a.inBackground(func() func() {
		whole := reader.chart(a.ctx)
		return func() {
			f.chart = whole
			f.report = report
			f.read = reader.read
			f.reading = false
			a.warn(reader.problem)
		}
	})
}

// folderReader makes one chart of a folder.
type folderReader struct {
	report       *check.Report
	layout       level.Layout
	before, read map[level.File]readTiles
	packer       chart.Packer
	// problem is why a level or a gmap was left off the chart, if any was.
	problem error
}

func (r *folderReader) chart(ctx context.Context) *chart.Chart {
	whole := chart.New(chart.Limits{Levels: math.MaxInt, Bytes: math.MaxInt})
	for _, m := range r.report.Maps {
		if m.File.Name.IsMap() {
			r.note(whole.PutGmap(chart.Gmap{Name: m.File.Name, Layout: m.Layout}))
		}
	}
	general := r.report.GeneralTilesets(false)
	for _, l := range r.report.Levels {
		if ctx.Err() != nil {
			break
		}
		if r.report.Find(l.File.Name) != l { // Another file has the same name.
			continue
		}
		tiles, err := r.tilesOf(l.File)
		if err != nil {
			r.note(fmt.Errorf("the map lacks %w", level.InFile(l.File, err)))
			continue
		}
		charted := &chart.Level{Name: l.File.Name, Tiles: tiles, Links: l.Links.All(), NPCs: warpingNPCs(l)}
		charted.Tileset = r.tilesetOf(l.File.Name, slices.Concat(general, l.Tilesets))
		charted.Map, charted.Cell = r.locate(l)
		r.note(whole.Put(charted, 0))
	}
	return whole
}

func (r *folderReader) note(problem error) {
	if r.problem == nil {
		r.problem = problem
	}
}

// tilesOf returns a file's tiles. If the file cannot be read just now, as while it is saved, it returns its last ones.
func (r *folderReader) tilesOf(file level.File) (chart.Tiles, error) {
	last, known := r.before[file]
	opened, err := r.report.World.Open(file)
	if err == nil {
		_ = opened.Close() // Nothing has been read.
	}
	if err == nil && (!known || opened.Size != last.size || !opened.Changed.Equal(last.changed)) {
		var parsed *level.Level
		if parsed, err = r.report.World.ReadLevel(file); err == nil {
			last = readTiles{r.packer.Pack(&parsed.Board, parsed.Layers), opened.Size, opened.Changed}
		}
	}
	if err != nil && !known {
		return chart.Tiles{}, err
	}
	r.read[file] = last
	return last.Tiles, nil
}

// locate returns the gmap that a level is on or, failing that, the bigmap.
func (r *folderReader) locate(l *check.Level) (text.Name, geom.Cell) {
	if l.Gmap != nil {
		return l.Gmap.File.Name, l.Cell
	}
	for _, m := range r.report.Maps {
		if cell, listed := m.Layout.Find(l.File.Name); listed && !m.File.Name.IsMap() {
			return m.File.Name, cell
		}
	}
	return "", geom.Cell{}
}

func (r *folderReader) tilesetOf(name text.Name, choices []world.TileDef) chart.Tileset {
	tileset := chart.Tileset{Layout: r.layout}
	if chosen, found := world.TilesetFor(name, choices); found {
		tileset = chart.Tileset{Image: chosen.Image, Layout: chosen.Layout}
	}
	for _, def := range choices {
		if def.Patch && def.Covers(name) {
			tileset.Patches = append(tileset.Patches, chart.Patch{Image: def.Image, At: def.At})
		}
	}
	return tileset
}

// warpingNPCs returns an NPC for each warp that a level's scripts can make.
func warpingNPCs(l *check.Level) (npcs []route.NPC) {
	for _, warp := range l.Scripted {
		if warp.To.Level == "" {
			continue
		}
		npc := route.NPC{Corner: warp.From, Size: geom.Rect{W: 2, H: 2}.Size()}
		npc.Warps = []survey.CuedWarp{{To: warp.To, KeepsPos: warp.Anywhere}}
		npcs = append(npcs, npc)
	}
	return npcs
}
