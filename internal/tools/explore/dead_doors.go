package explore

import (
	"fmt"
	"slices"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/links"
	"lintel/internal/route/ground"
	"lintel/internal/tools/check"
)

// deadDoors lists the doors that the player touched, and that did not take them where they lead.
func (x *explorer) deadDoors() (found []*finding) {
	type door struct {
		level *levelLore
		link  *links.Link
		goalKey
	}
	reported := map[door]bool{}
	for _, s := range x.setbacks {
		key := door{level: s.from.level, link: s.link}
		if s.goal != nil {
			key.goalKey = s.goal.goalKey
		}
		if f := x.deadDoorFor(s); f != nil && !reported[key] {
			reported[key] = true
			found = append(found, f)
		}
	}
	for _, r := range x.order {
		for _, link := range r.Links.All() {
			if f := x.inertLink(r, link); f != nil {
				found = append(found, f)
			}
		}
	}
	return found
}

// deadDoorFor returns the finding for a setback. It returns nil if the door did lead there, or might have.
func (x *explorer) deadDoorFor(s setback) (f *finding) {
	why := x.whyRefused(s)
	if s.sentTo != nil {
		l := x.lore.level(s.to)
		isLock := x.turnedAwayAt(s.from, &goal{goalKey: goalKey{level: l}}) != nil
		if s.sentTo != s.from.level || x.levels[l] != nil || isLock {
			return nil
		}
		why = "a script there sends them straight back"
	}
	subject := "this link"
	switch {
	case s.link != nil:
		f = x.findingAtLink(s.from, s.link)
	case s.goal != nil && s.goal.npc != nil:
		f = x.findingAtNPC(s.from, s.goal.npc, s.goal.lead.Line)
		subject = s.goal.npc.String()
	default:
		return nil
	}
	f.Code = check.DeadDoor
	f.Gist = fmt.Sprintf("%s does not take the player to %s", subject, s.to)
	f.Message += f.Gist + ": " + why
	f.last = s.lines
	return f
}

// whyRefused says why a server does not follow a door.
func (x *explorer) whyRefused(s setback) string {
	report := x.lore.report
	for _, f := range report.About(s.from.level.name(), s.link) {
		if s.link != nil && f.Code == check.ServerDrops {
			return f.Cause()
		}
	}
	return report.WhyRefused(s.to)
}

// inertLink returns the finding for a link that the player has been on or up against, and that can never fire: it is
// broken, or an earlier link takes its place. Otherwise it returns nil.
func (x *explorer) inertLink(r *levelRecord, link *links.Link) *finding {
	rect := link.Rect.Clip()
	var why string
	for _, f := range x.lore.report.About(r.name(), link) {
		if f.Code == check.Shadowed && !slices.ContainsFunc(r.liveLinks(), leadsLike(r, link)) || link.Fault() != nil {
			why = f.Cause()
		}
	}
	i := slices.IndexFunc(r.stands, func(s *stand) bool { return isAgainst(&s.spots, rect) })
	if why == "" || i < 0 || rect.Empty() {
		return nil
	}
	f := x.findingAtLink(r.stands[i], link)
	f.Code = check.DeadDoor
	f.Gist = fmt.Sprintf("this link does not take the player to %s", link.Level)
	f.Message += f.Gist + ": " + why
	f.last = []string{enterLine(r.levelLore, link, rect.Centre())}
	return f
}

// leadsLike returns a test for a link that has fired, and that lies on another link and leads to the same level.
func leadsLike(r *levelRecord, link *links.Link) func(*links.Link) bool {
	return func(other *links.Link) bool {
		liesOn := other.Rect.On(geom.Cell{}).Overlaps(link.Rect.On(geom.Cell{}))
		return liesOn && r.touched[other.Rect.Clip()] && text.Name.Is(other.Level, link.Level) && r.firesAnywhere(other)
	}
}

// firesAnywhere reports whether a link is the one that fires on any of its tiles.
func (l *levelLore) firesAnywhere(link *links.Link) bool {
	for tile := range link.Rect.Clip().Tiles() {
		if l.Links.At(tile) == link {
			return true
		}
	}
	return false
}

// isAgainst reports whether a player who can get to some spots can walk up to a rectangle. If a link is there, their
// last spot is a tile short of it.
func isAgainst(spots *ground.Bitboard, rect geom.Rect) bool {
	return isBeside(spots, geom.Rect{X: rect.X - 1, Y: rect.Y - 1, W: rect.W + 2, H: rect.H + 2})
}
