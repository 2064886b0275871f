package layout

import (
	"image"
	"iter"
	"math"
	"slices"

	"lintel/internal/base/geom"
)

const (
	// street is the least distance between two islands, in tiles. It leaves room for a name.
	street = 16
	// lotSize is the pitch of the grid on which islands are set down: one level and its street.
	lotSize = geom.LevelTiles + street
	// reach is how many lots round a spot are searched. Without this bound, a level with thousands of doors would take
	// quadratic time.
	reach = 5
)

// lot is a square of a district's grid.
type lot image.Point

// district is an island and its annexes. Their origins are relative to the district until arrangeInRows places it.
type district struct {
	islands []*Island
	bounds  image.Rectangle
	taken   map[lot]bool
	// outskirts is the untried lots of the latest ring round the central island.
	outskirts []lot
	rings     int
}

func newDistrict(centre *Island) *district {
	d := &district{taken: map[lot]bool{}}
	d.build(centre, lot{})
	return d
}

// settle puts an island on the free lot nearest to its door or, if all are taken, on the outskirts.
func (d *district) settle(i *Island, door image.Point, host image.Rectangle) {
	var best lot
	least := math.MaxInt
	needed := i.lots()
	box := i.extent.Add(i.originOn(lot{}))
	// Search round the door, and round the nearest point on each side of the island that it is in.
	spots := [...]image.Point{
		door,
		{door.X, host.Min.Y},
		{host.Min.X, door.Y},
		{door.X, host.Max.Y},
		{host.Max.X, door.Y},
	}
	for _, spot := range spots {
		middle := lotAt(spot.Sub(i.extent.Size().Div(2)))
		for candidate := range block(lot{middle.X - reach, middle.Y - reach}, lot{middle.X + reach, middle.Y + reach}) {
			cost := distanceCost(box.Add(image.Point(candidate).Mul(lotSize)), door)
			if cost < least && d.fits(needed, candidate) {
				best = candidate
				least = cost
			}
		}
	}
	found := least < math.MaxInt
	for !found {
		best = d.nextOutskirt()
		found = d.fits(needed, best)
	}
	d.build(i, best)
}

// distanceCost grows with the distance from a door to a box. Screens are wide, so height costs more.
func distanceCost(box image.Rectangle, door image.Point) int {
	way := box.Min.Add(box.Max).Div(2).Sub(door)
	return 2*way.X*way.X + 3*way.Y*way.Y
}

func (d *district) nextOutskirt() lot {
	if len(d.outskirts) == 0 {
		d.rings++
		ring := d.islands[0].Box().Inset(-d.rings * lotSize)
		first := lotAt(ring.Min)
		last := lotAt(ring.Max)
		for x := first.X; x <= last.X; x++ {
			d.outskirts = append(d.outskirts, lot{x, first.Y}, lot{x, last.Y})
		}
		for y := first.Y + 1; y < last.Y; y++ {
			d.outskirts = append(d.outskirts, lot{first.X, y}, lot{last.X, y})
		}
	}
	next := d.outskirts[0]
	d.outskirts = d.outskirts[1:]
	return next
}

func (d *district) fits(needed []lot, corner lot) bool {
	for _, each := range needed {
		if d.taken[corner.add(each)] {
			return false
		}
	}
	return true
}

func (d *district) build(i *Island, corner lot) {
	for _, each := range i.lots() {
		d.taken[corner.add(each)] = true
	}
	i.origin = i.originOn(corner)
	d.islands = append(d.islands, i)
	d.bounds = d.bounds.Union(i.Box())
}

// originOn centres the island on the block of lots that starts at corner.
func (i *Island) originOn(corner lot) image.Point {
	slack := func(length int) int { return (lotSize - (length+street)%lotSize) % lotSize }
	centring := image.Pt(slack(i.extent.Dx()), slack(i.extent.Dy())).Div(2)
	return image.Point(corner).Mul(lotSize).Add(centring).Sub(i.extent.Min)
}

// lots lists the lots under the island's levels and their streets, some more than once, counted from its corner.
// It does not use the island's bounding box, which for a winding road is huge and mostly empty.
func (i *Island) lots() []lot {
	var lots []lot
	origin := i.originOn(lot{})
	for cell := range i.cells {
		box := cellBox(cell).Add(origin)
		lots = slices.AppendSeq(lots, block(lotAt(box.Min), lotAt(box.Max.Add(image.Pt(street-1, street-1)))))
	}
	return lots
}

func (l lot) add(other lot) lot { return lot{l.X + other.X, l.Y + other.Y} }

func lotAt(p image.Point) lot {
	return lot(p.Sub(p.Mod(image.Rect(0, 0, lotSize, lotSize))).Div(lotSize))
}

// block yields the lots from first to last, both included.
func block(first, last lot) iter.Seq[lot] {
	return func(yield func(lot) bool) {
		for cell := range geom.Cells(geom.Cell{Col: first.X, Row: first.Y}, geom.Cell{Col: last.X, Row: last.Y}) {
			if !yield(lot{cell.Col, cell.Row}) {
				return
			}
		}
	}
}
