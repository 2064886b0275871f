package atlas

import (
	"lintel/internal/base/geom"
	"lintel/internal/tools/check"
)

// join says that one level lies beside another.
type join struct {
	from, to *check.Level
	side     geom.Dir
}

func (j join) reversed() join { return join{j.to, j.from, j.side.Opposite()} }

// joins is what the edge links say. Each join is listed under both its levels.
type joins struct {
	of     map[*check.Level][]join
	linked map[join]bool
}

// stitch gives every level a placement: first as the maps say, then as the edge links do.
func (l *layout) stitch() {
	for _, m := range l.report.Maps {
		if m.File.Name.IsMap() {
			l.stitchMap(m)
		}
	}
	for _, m := range l.report.Maps {
		if !m.File.Name.IsMap() { // A bigmap, which gets only the levels that no gmap has.
			l.stitchMap(m)
		}
	}
	joins := findJoins(l.passages)
	for _, mapped := range l.islands {
		l.grow(mapped, joins)
	}
	for _, level := range l.report.Levels {
		if !l.isPlaced(level) {
			plain := &island{}
			l.place(level, plain, geom.Cell{})
			l.grow(plain, joins)
		}
	}
}

func (l *layout) stitchMap(m *check.Map) {
	mapped := &island{source: m}
	for cell, name := range m.Layout.Segments() {
		if level := l.report.Find(name); level != nil && !l.isPlaced(level) {
			l.place(level, mapped, cell)
		}
	}
}

func findJoins(passages []passage) joins {
	found := joins{of: map[*check.Level][]join{}, linked: map[join]bool{}}
	for _, p := range passages {
		if side, ok := p.crossing(); ok {
			j := join{p.from, p.to, side}
			found.linked[j] = true
			found.of[p.from] = append(found.of[p.from], j)
			found.of[p.to] = append(found.of[p.to], j.reversed())
		}
	}
	return found
}

// grow adds to an island the levels that edge links join to it. If two levels claim one cell, the link that has a way
// back wins, because a one-way link is often left over from copying a level.
func (l *layout) grow(i *island, joins joins) {
	var waiting priorityQueue[join]
	visit := func(level *check.Level) {
		for _, j := range joins.of[level] {
			waiting.add(j, joins.linked[j] && joins.linked[j.reversed()])
		}
	}
	for _, level := range i.levels {
		visit(level)
	}
	for j := range waiting.drain {
		if cell := l.placements[j.from].cell.Next(j.side); !l.isPlaced(j.to) && i.cells[cell] == nil {
			l.place(j.to, i, cell)
			visit(j.to)
		}
	}
}

func (l *layout) isPlaced(level *check.Level) bool { return l.placements[level].island != nil }

func (l *layout) place(level *check.Level, i *island, cell geom.Cell) {
	if len(i.levels) == 0 {
		i.cells = map[geom.Cell]*check.Level{}
		l.islands = append(l.islands, i)
	}
	i.levels = append(i.levels, level)
	i.cells[cell] = level
	i.extent = i.extent.Union(cellBox(cell))
	l.placements[level] = placement{i, cell}
}

// isSeam reports whether a passage only joins two levels that are drawn side by side, and so needs no arrow.
func (l *layout) isSeam(p passage) bool {
	if p.link != nil && p.from.Links.Ignores(p.link) {
		return true
	}
	side, ok := p.crossing()
	from := l.placements[p.from]
	return ok && from.island.cells[from.cell.Next(side)] == p.to
}
