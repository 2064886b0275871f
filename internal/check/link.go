package check

import (
	"fmt"

	"lintel/internal/geom"
	"lintel/internal/level"
	"lintel/internal/links"
)

// trip is a link that can fire, and what became of the player who took it.
type trip struct {
	from, to *Level
	line     level.LinkLine
	// faulted is set if the link has an error already.
	faulted bool
	// stuck is set if every arrival is. last is one of them.
	stuck bool
	last  geom.Point
	// bounce is a link that some arrival touches with the same key still down.
	bounce *links.Link
}

// judgeLinks reports what can be seen without walking, and starts a walk at every arrival.
func (r *Report) judgeLinks(f *flood, names *suggester) []trip {
	var trips []trip
	for _, l := range r.Levels {
		for _, line := range l.Lines {
			code, message := r.fault(l, line, names)
			if code != "" {
				r.aboutLink(code, l, line, message)
			}
			if link := line.Link; link == nil || !l.Links.Live(link) || link.Rect.Clip().Empty() || l.Links.HiddenBy(link) != nil {
				continue
			}
			t := trip{from: l, to: r.Find(line.Link.Level), line: line, faulted: code != ""}
			if t.to != nil {
				t.take(f)
			} else if line.Link.Level.IsMap() {
				r.arriveOnMap(f, l, line.Link)
			}
			trips = append(trips, t)
		}
	}
	return trips
}

func (r *Report) fault(l *Level, line level.LinkLine, names *suggester) (Code, string) {
	link := line.Link
	if link == nil {
		return BadLink, "cannot be read as a link: " + line.Err.Error()
	}
	file, exists := r.World.Find(link.Level)
	switch {
	case link.Fault() != nil:
		return BadLink, link.Fault().Error()
	case !exists:
		return MissingLevel, fmt.Sprintf("leads to %s, which does not exist%s", link.Level, names.hint(link.Level))
	case !file.IsLevel() && !file.Name.IsMap():
		return MissingLevel, fmt.Sprintf("leads to %s, which is not a level", link.Level)
	case !file.Spells(link.Level):
		return CaseMismatch, fmt.Sprintf("leads to %s, but the file is %s", link.Level, file.Name)
	case link.Rect.Clip().Empty():
		return OffBoard, fmt.Sprintf("its rectangle, %d×%d at %v, has no tile on the board", link.Rect.W, link.Rect.H, link.Rect.Origin())
	case file.Name.IsMap():
		return LinkToMap, fmt.Sprintf("leads to the map %s, which GServer 3 refuses; name one of its levels", link.Level)
	}
	if earlier := l.Links.HiddenBy(link); earlier != nil {
		return Shadowed, fmt.Sprintf("earlier links cover all of it, such as the one to %s at %v", earlier.Level, earlier.Rect.Origin())
	}
	return "", ""
}

// arriveOnMap is for a link that names a gmap, which only GServer 4 follows, and only to the first segment.
func (r *Report) arriveOnMap(f *flood, from *Level, link *links.Link) {
	for _, m := range r.Maps {
		if m.File.Name.Is(link.Level) && m.segments[0] != nil {
			connect(from, m.segments[0])
			f.arriveAnywhere(m.segments[0])
		}
	}
}

// take follows the link from every side that the player can stand on or, if there is none, from all.
func (t *trip) take(f *flood) {
	t.stuck = true
	if !t.takeFrom(f, func(pos geom.MapPoint) bool { return t.from.allCorners(pos, (*Level).clear) }) {
		t.stuck = t.takeFrom(f, func(geom.MapPoint) bool { return true }) && t.stuck
	}
}

func (t *trip) takeFrom(f *flood, standable func(geom.MapPoint) bool) (taken bool) {
	link := t.line.Link
	rect := t.line.Link.Rect.Clip()
	var tried geom.DirSet
	for pos := range around(rect, t.from.Cell, geom.TileSize) {
		local := pos.In(t.from.Cell)
		dirs := entering(link, local)
		if dirs == 0 || !standable(pos) {
			continue
		}
		arrival, err := link.Arrival(local)
		if err != nil {
			continue
		}
		if !taken || arrival != t.last {
			t.stuck = !f.arrive(t.to, arrival) && t.stuck
			t.last = arrival
			taken = true
			tried = 0
		}
		for _, dir := range geom.Dirs() {
			if dirs.Has(dir) && !tried.Has(dir) && t.bounce == nil {
				t.bounce = t.to.touched(arrival.On(t.to.Cell), dir)
			}
		}
		tried |= dirs
	}
	return taken
}

// entering is the keys with which a player at pos walks into a link. An edge link is walked into outwards.
func entering(link *links.Link, pos geom.Point) geom.DirSet {
	var dirs geom.DirSet
	sides := link.Sides()
	for _, dir := range geom.Dirs() {
		tip, _ := links.Feeler(dir)
		if (sides == 0 || sides.Has(dir)) && link.Rect.Contains(pos.Add(tip).Tile()) {
			dirs |= geom.SetOf(dir)
		}
	}
	return dirs
}

// judgeTrips reports what the walks show.
func (r *Report) judgeTrips(trips []trip) {
	for _, t := range trips {
		link := t.line.Link
		unreachable := t.from.walk.entered && !t.from.walkTouches(link)
		switch {
		case t.faulted:
		case unreachable:
			r.aboutLink(UnreachableLink, t.from, t.line, fmt.Sprintf("no walk from a known arrival in this level can touch the link to %s", link.Level))
		case t.stuck && link.UsesPlayer():
			r.aboutLink(ArrivalStuck, t.from, t.line, fmt.Sprintf("every arrival in %s, such as %v, is stuck in a wall", link.Level, t.last))
		case t.stuck:
			r.aboutLink(ArrivalStuck, t.from, t.line, fmt.Sprintf("the arrival at %v in %s is stuck in a wall", t.last, link.Level))
		}
		if t.bounce != nil {
			r.aboutLink(Bounce, t.from, t.line, fmt.Sprintf("arrives in %s touching its link to %s at %v", link.Level, t.bounce.Level, t.bounce.Rect.Origin()))
		}
		if t.to != nil && !unreachable {
			connect(t.from, t.to)
		}
	}
}

func (l *Level) walkTouches(link *links.Link) bool {
	for pos := range around(link.Rect.Clip(), l.Cell, geom.HalfTile) {
		if !l.reaches(pos) {
			continue
		}
		for _, dir := range geom.Dirs() {
			if l.touched(pos, dir) == link {
				return true
			}
		}
	}
	return false
}
