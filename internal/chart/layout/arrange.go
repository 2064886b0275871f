package layout

import (
	"image"
	"math"
	"slices"

	"lintel/internal/base/geom"
)

// largestAnnex is the most levels that an island may have and still be put beside a door, as an interior is.
const largestAnnex = 8

// door is a spot in a level from which a passage leads to another island, or at which one arrives from it.
type door struct {
	level  Index
	at     geom.Point
	beyond *Island
	// outward is set if a link starts at this door. Such a door is a better guide to placing an interior than an arrival
	// or a script is.
	outward bool
}

// arranger gathers islands into districts: one central island and the small ones that its doors lead to.
type arranger struct {
	*Layout
	doors    map[*Island][]door
	district map[*Island]*district
	waiting  priorityQueue[door]
}

// arrange gives every island its origin.
func (l *Layout) arrange() {
	a := arranger{Layout: l, doors: l.findDoors(), district: make(map[*Island]*district, len(l.Islands))}
	largestFirst := slices.Clone(l.Islands)
	slices.SortStableFunc(largestFirst, func(x, y *Island) int {
		if bigger := len(y.Levels) - len(x.Levels); bigger != 0 {
			return bigger
		}
		return len(a.doors[y]) - len(a.doors[x])
	})
	for _, i := range largestFirst {
		l.pause()
		// Large islands all get their districts first, so that none becomes an annex of another.
		if len(i.Levels) <= largestAnnex {
			a.settleAnnexes()
		}
		if a.district[i] == nil {
			a.assignDistrict(i, newDistrict(i))
		}
	}
	a.settleAnnexes()
	arrangeInRows(a.orderByLinks(largestFirst))
}

func (l *Layout) findDoors() map[*Island][]door {
	doors := map[*Island][]door{}
	for _, p := range l.Passages {
		l.pause()
		if p.To == Nowhere {
			continue
		}
		here := l.IslandOf(p.From)
		there := l.IslandOf(p.To)
		if there != here {
			doors[here] = append(doors[here], door{p.From, p.Rect.Centre(), there, p.Link != nil})
			doors[there] = append(doors[there], door{p.To, p.Arrival, here, false})
		}
	}
	return doors
}

func (a *arranger) assignDistrict(i *Island, d *district) {
	a.district[i] = d
	for _, door := range a.doors[i] {
		a.waiting.add(door, door.outward)
	}
}

func (a *arranger) settleAnnexes() {
	for door := range a.waiting.drain {
		a.pause()
		if a.district[door.beyond] == nil {
			host := a.IslandOf(door.level)
			a.district[host].settle(door.beyond, a.Locate(door.level, door.at), host.Box())
			a.assignDistrict(door.beyond, a.district[host])
		}
	}
}

// orderByLinks lists the districts so that those with links between them tend to follow each other.
func (a *arranger) orderByLinks(starts []*Island) []*district {
	var order []*district
	seen := map[*district]bool{}
	for _, start := range starts {
		var next priorityQueue[*district]
		next.add(a.district[start], true)
		for d := range next.drain {
			a.pause()
			if seen[d] {
				continue
			}
			seen[d] = true
			order = append(order, d)
			for _, i := range d.islands {
				for _, door := range a.doors[i] {
					next.add(a.district[door.beyond], door.outward)
				}
			}
		}
	}
	return order
}

// arrangeInRows sets the districts out in rows, in about the shape of a screen.
func arrangeInRows(districts []*district) {
	const aspect = 1.6
	room := func(d *district) image.Point {
		if len(d.islands) == 1 && len(d.islands[0].Levels) == 1 {
			return image.Pt(lotSize, lotSize)
		}
		size := d.bounds.Size()
		margin := max(lotSize, min(size.X, size.Y)/8)
		return size.Add(image.Pt(margin, margin))
	}
	area := 0.0
	for _, d := range districts {
		area += float64(room(d).X) * float64(room(d).Y)
	}
	width := int(math.Sqrt(area * aspect))

	var at image.Point
	bottom := 0
	for _, d := range districts {
		if at.X > 0 && at.X+room(d).X/2 > width {
			at = image.Pt(0, bottom)
		}
		for _, i := range d.islands {
			i.origin = i.origin.Add(at.Sub(d.bounds.Min))
		}
		at.X += room(d).X
		bottom = max(bottom, at.Y+room(d).Y)
	}
}
