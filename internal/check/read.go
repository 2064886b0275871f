package check

import (
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"lintel/internal/game/known"
	"lintel/internal/geom"
	"lintel/internal/level"
	"lintel/internal/text"
)

// reading is the outcome of reading one level.
type reading struct {
	level    *Level
	tilesets []known.TileDef
	err      error
}

func (r *Report) readLevels(options Options) {
	files, types := r.World.Levels(), options.Layout.Types()
	readings := make([]reading, len(files))
	var progress sync.Mutex
	read := 0
	inParallel(len(files), func(i int) {
		readings[i] = r.read(files[i], types)
		if options.Progress != nil {
			progress.Lock()
			defer progress.Unlock()
			read++
			options.Progress(read, len(files))
		}
	})

	tilesets := r.weaponTilesets()
	for i, each := range readings {
		if each.err != nil {
			r.aboutError(Unreadable, files[i], each.err)
			continue
		}
		r.Levels, r.byPath[files[i].Path] = append(r.Levels, each.level), each.level
		tilesets = append(tilesets, each.tilesets...)
	}
	r.applyTilesets(tilesets, options.Layout)
}

func inParallel(n int, work func(i int)) {
	var next atomic.Int64
	var group sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		group.Go(func() {
			for i := int(next.Add(1)) - 1; i < n; i = int(next.Add(1)) - 1 {
				work(i)
			}
		})
	}
	group.Wait()
}

func (r *Report) read(file level.File, types *level.TileTypes) reading {
	parsed, err := r.World.ReadLevel(file)
	if err != nil {
		return reading{err: err}
	}
	l := &Level{File: file, Lines: parsed.Links, Links: parsed.LinkSet(), Types: types, binary: parsed.Binary}
	l.ground.survey(&parsed.Board, types)
	result := reading{level: l}
	for _, npc := range parsed.NPCs {
		warps, tilesets := surveyScript(r.language, npc)
		l.Scripted, result.tilesets = append(l.Scripted, warps...), append(result.tilesets, tilesets...)
	}
	return result
}

// applyTilesets reads again the levels for which a script chooses another layout than the usual one.
func (r *Report) applyTilesets(choices []known.TileDef, usual level.Layout) {
	byPrefix := map[text.Key]level.Layout{}
	for _, choice := range choices {
		byPrefix[choice.Prefix] = choice.Layout
	}
	if len(byPrefix) == 0 {
		return
	}
	types := [...]*level.TileTypes{level.ClassicLayout.Types(), level.NewOrderLayout.Types()}
	inParallel(len(r.Levels), func(i int) {
		l, layout := r.Levels[i], usual
		name := l.File.Name.Key()
		for length := range len(name) + 1 { // The longest prefix wins.
			if chosen, ok := byPrefix[name[:length]]; ok {
				layout = chosen
			}
		}
		if layout == usual {
			return
		}
		if again := r.read(l.File, types[layout]); again.err == nil {
			l.Types, l.ground = types[layout], again.level.ground
		}
	})
}

func (r *Report) weaponTilesets() []known.TileDef {
	var choices []known.TileDef
	for _, file := range r.World.Weapons() {
		if weapon, err := r.World.ReadWeapon(file); err == nil {
			_, found := surveyScript(r.language, level.NPC{Script: weapon.Script})
			choices = append(choices, found...)
		}
	}
	return choices
}

func (r *Report) aboutError(code Code, file level.File, err error) {
	line := 0
	if located, ok := errors.AsType[*level.FileError](err); ok {
		line, err = located.Line, located.Cause
	} else if file.Name.Ext() == ".nw" || code == BadMap {
		line = 1
	}
	r.aboutFile(code, file, line, err.Error())
}

func (r *Report) readMaps() {
	inUse := map[level.File]bool{}
	for _, file := range slices.Concat(r.World.Maps(), r.World.Bigmaps()) {
		inUse[file] = true
	}
	for _, file := range r.World.Files() {
		if !file.Name.IsMap() && !inUse[file] {
			continue
		}
		layout, err := r.World.ReadMap(file)
		if err != nil {
			r.aboutError(BadMap, file, err)
			continue
		}
		m := &Map{File: file, Layout: layout}
		if inUse[file] {
			r.Maps = append(r.Maps, m)
		}
		if file.Name.IsMap() {
			r.placeSegments(m, inUse[file])
		}
	}
}

func (r *Report) placeSegments(m *Map, inUse bool) {
	m.segments = make([]*Level, m.Layout.Width*m.Layout.Height)
	for cell, name := range m.Layout.Segments() {
		switch file, ok := r.World.Find(name); {
		case !ok:
			r.aboutFile(BadMap, m.File, m.Layout.Line(cell), fmt.Sprintf("names %s, which does not exist", name))
		case !file.Spells(name):
			r.aboutFile(CaseMismatch, m.File, m.Layout.Line(cell), fmt.Sprintf("names %s, but the file is %s", name, file.Name))
		}
		if l := r.Find(name); l != nil && l.Gmap == nil && inUse {
			l.Gmap, l.Cell, m.segments[cell.Row*m.Layout.Width+cell.Col] = m, cell, l
			l.Links.Ignore(m.Layout.Seams(cell))
		}
	}
}

// at is the level in a cell of the area that l is part of, or nil.
func (l *Level) at(cell geom.Cell) *Level {
	if cell == l.Cell {
		return l
	}
	if l.Gmap == nil || uint(cell.Col) >= uint(l.Gmap.Layout.Width) || uint(cell.Row) >= uint(l.Gmap.Layout.Height) {
		return nil
	}
	return l.Gmap.segments[cell.Row*l.Gmap.Layout.Width+cell.Col]
}

func (r *Report) judgeOptions(options Options, names *suggester) {
	for _, m := range r.World.Options.Mentions {
		switch _, exists := r.World.Find(m.Name); {
		case exists:
		case !m.IsStart:
			r.aboutFile(BadMap, m.In, m.Line, fmt.Sprintf("names the map %s, which does not exist", m.Name))
		case options.Start.Level == "":
			r.aboutFile(MissingLevel, m.In, m.Line, fmt.Sprintf("starts players in %s, which does not exist%s", m.Name, names.hint(m.Name)))
		}
	}
}

func (r *Report) findDuplicates() {
	for _, file := range r.World.Levels() {
		first := r.World.Named(file.Name)[0]
		if first == file {
			continue
		}
		message := "has the same name as " + strings.ToValidUTF8(first.Path, "?") + ", and a server finds only one of them"
		if l := r.byPath[file.Path]; l != nil {
			r.aboutLevel(DuplicateName, l, message)
		} else {
			r.aboutFile(DuplicateName, file, 0, message)
		}
	}
}
