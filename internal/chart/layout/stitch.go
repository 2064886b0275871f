package layout

import (
	"lintel/internal/base/geom"
)

// join says that one level lies beside another.
type join struct {
	from, to Index
	side     geom.Dir
}

func (j join) reversed() join { return join{j.to, j.from, j.side.Opposite()} }

// joins is what the edge links say. Each join is listed under both its levels.
type joins struct {
	of     map[Index][]join
	linked map[join]bool
}

// stitch gives every level a placement: first as the maps say, then as the edge links do.
func (l *Layout) stitch(world World) {
	for _, m := range world.Maps {
		if m.Name.IsMap() {
			l.stitchMap(world, &m)
		}
	}
	for _, m := range world.Maps {
		if !m.Name.IsMap() { // A bigmap, which gets only the levels that no gmap has.
			l.stitchMap(world, &m)
		}
	}
	joins := l.findJoins()
	for _, mapped := range l.Islands {
		l.grow(mapped, joins)
	}
	for level := range Index(len(world.Levels)) {
		l.pause()
		if !l.isPlaced(level) {
			plain := &Island{}
			l.place(level, plain, geom.Cell{})
			l.grow(plain, joins)
		}
	}
}

func (l *Layout) stitchMap(world World, m *Map) {
	mapped := &Island{Map: m}
	for cell, name := range m.Grid.Segments() {
		if level := world.Find(name); level != Nowhere && !l.isPlaced(level) {
			l.place(level, mapped, cell)
		}
	}
}

func (l *Layout) findJoins() joins {
	found := joins{of: map[Index][]join{}, linked: map[join]bool{}}
	for _, p := range l.Passages {
		l.pause()
		if side, ok := p.crossing(); ok {
			j := join{p.From, p.To, side}
			found.linked[j] = true
			found.of[p.From] = append(found.of[p.From], j)
			found.of[p.To] = append(found.of[p.To], j.reversed())
		}
	}
	return found
}

// grow adds to an island the levels that edge links join to it. If two levels claim one cell, the link that has a way
// back wins, because a one-way link is often left over from copying a level.
func (l *Layout) grow(i *Island, joins joins) {
	var waiting priorityQueue[join]
	visit := func(level Index) {
		for _, j := range joins.of[level] {
			waiting.add(j, joins.linked[j] && joins.linked[j.reversed()])
		}
	}
	for _, level := range i.Levels {
		visit(level)
	}
	for j := range waiting.drain {
		l.pause()
		cell := l.placements[j.from].cell.Next(j.side)
		if _, taken := i.cells[cell]; !taken && !l.isPlaced(j.to) {
			l.place(j.to, i, cell)
			visit(j.to)
		}
	}
}

func (l *Layout) isPlaced(level Index) bool { return l.placements[level].island != nil }

func (l *Layout) place(level Index, i *Island, cell geom.Cell) {
	if len(i.Levels) == 0 {
		i.cells = map[geom.Cell]Index{}
		l.Islands = append(l.Islands, i)
	}
	i.Levels = append(i.Levels, level)
	i.cells[cell] = level
	i.extent = i.extent.Union(cellBox(cell))
	l.placements[level] = placement{i, cell}
}

// joinsNeighbours reports whether a passage crosses from a level to the one that lies beside it.
func (l *Layout) joinsNeighbours(p Passage) bool {
	side, ok := p.crossing()
	from := l.placements[p.From]
	return ok && l.placements[p.To] == placement{from.island, from.cell.Next(side)}
}
