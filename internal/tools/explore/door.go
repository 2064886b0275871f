package explore

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/links"
	"lintel/internal/route"
	"lintel/internal/tools/check"
)

// setback is a door that did not take the player where it leads.
type setback struct {
	from *stand
	// lines is what the player did.
	lines []string
	// The door is a link or, if that is nil, an NPC with the lead that warps.
	link *links.Link
	goal *goal
	// to is where the door leads. It was refused, or else a script there sent the player on to sentTo.
	to     text.Name
	sentTo *levelLore
}

// passage is what came of taking an exit.
type passage struct {
	// moment is nil unless the exit took the player somewhere for sure.
	moment   *moment
	touched  []geom.Rect
	setbacks []setback
	// thwarted is the goal of taking the exit after all, or nil.
	thwarted *goal
}

// take takes an exit from a stand.
func (x *explorer) take(ctx context.Context, from *stand, way *exit) (p passage) {
	thwart := func(mishap string) passage {
		if way.link != nil {
			key := goalKey{kind: passLink, rect: way.link.Rect.Clip()}
			p.thwarted = &goal{goalKey: key, link: way.link, mishap: mishap, last: []string{way.line}, wasTried: true}
		}
		p.touched = nil
		return p
	}
	t, err := x.resume(ctx, from.moment, luck{})
	if err != nil {
		return thwart(err.Error())
	}
	defer t.end()
	if err := t.do(way.line); err != nil {
		p = thwart(causeOf(err, from.level))
		if here := t.game().Place(); p.thwarted != nil && x.lore.level(here.Level) == from.level {
			p.thwarted.stop = at("stand", here.Pos)
		}
		return p
	}
	l, _, v, err := t.look()
	if err != nil {
		return thwart(err.Error())
	}
	has := t.has()
	e := &edge{from: from, exit: way, lines: []string{way.line}}
	t.complete(e, l, &has)
	p.touched = t.touchedIn(from.level)
	if way.link != nil && !t.game().HasGotLinks() && len(t.arrivals) > 0 { // The server has followed the link itself.
		p.touched = append(p.touched, way.link.Rect.Clip())
	}
	if way.link != nil && !slices.Contains(p.touched, way.link.Rect.Clip()) {
		return thwart(fmt.Sprintf("on the way to it, the player was sent to %v in %s", v.pos, l.name()))
	}
	p.setbacks = t.setbacks(e, nil)
	if t.refused != "" && len(t.arrivals) <= 1 || way.link != nil && isDropped(x.lore.report, from.level, way.link) {
		p.setbacks = []setback{{from: from, lines: e.lines, link: way.link, to: way.to}}
		return p
	}
	if way.link != nil {
		e.lines = append(e.lines, t.linesThatCheck(way, l)...)
	}
	mayBeLuck := len(from.since) > 0 || from.level.throwsDice() || len(t.arrivals) > 1
	if mayBeLuck {
		if isSure, _ := x.isSure(ctx, e, &v); !isSure {
			return thwart("it was got through in only some of the games that were tried")
		}
	}
	t.since = append(t.since, e)
	p.moment = t.finish(from.then(e), has, v)
	return p
}

// causeOf says why a step in a level has failed, without the names of the step and the level.
func causeOf(err error, in *levelLore) string {
	return withoutLevel(cmp.Or(errors.Unwrap(err), err).Error(), in)
}

// withoutLevel takes the name of a level out of a sentence about something in it.
func withoutLevel(sentence string, l *levelLore) string {
	return strings.Replace(sentence, " in "+l.name().String(), "", 1)
}

// linesThatCheck returns the step that makes sure that an exit has led to a level. No step can name a level that has a
// semicolon in its name, and then there is none.
func (t *trial) linesThatCheck(way *exit, l *levelLore) []string {
	verb := "expect "
	if t.lore.level(way.to) != l {
		verb = "await "
	}
	if line := verb + l.name().String(); t.do(line) == nil {
		return []string{line}
	}
	return nil
}

// isDropped reports whether GServer would not read a link that Lintel reads.
func isDropped(report *check.Report, l *levelLore, link *links.Link) bool {
	isDrop := func(f check.Finding) bool { return f.Code == check.ServerDrops }
	return slices.ContainsFunc(report.About(l.name(), link), isDrop)
}

// setbacks lists the doors that have failed the player on an edge. The goals are those that its deed may have served.
func (t *trial) setbacks(e *edge, goals map[goalKey]*goal) (found []setback) {
	add := func(to text.Name, sentTo *levelLore) {
		s := setback{from: e.from, lines: e.lines, to: to, sentTo: sentTo}
		if e.exit != nil {
			s.link = e.exit.link
		} else {
			s.goal = warpTo(to, e.deed, goals)
		}
		if s.link != nil || s.goal != nil || sentTo != nil {
			found = append(found, s)
		}
	}
	if t.refused != "" && e.exit == nil {
		add(t.refused, nil)
	}
	for _, name := range t.arrivals {
		if l := t.lore.level(name); l != nil && l != e.level && l != e.from.level && t.refused == "" {
			add(name, e.level)
		}
	}
	return found
}

// warpTo returns the goal of a deed that is a warp to a level, or nil.
func warpTo(to text.Name, d *deed, goals map[goalKey]*goal) *goal {
	for _, key := range d.serves {
		if key.kind == beWarped && (key.thing.Text == "" || text.Name(key.thing.Text).Is(to)) {
			return goals[key]
		}
	}
	return nil
}

// linkAt returns the level's link that a door is, or nil.
func (l *levelLore) linkAt(door route.Door) *links.Link {
	for _, link := range l.liveLinks() {
		if link.Rect.Clip() == door.Rect && link.Level.Is(door.To) {
			return link
		}
	}
	return nil
}

func (x *explorer) addPassage(from *stand, p passage) {
	from.untried--
	x.noteTouched(from, p.touched)
	x.noteSetbacks(p.setbacks)
	if p.thwarted != nil {
		from.goals = append(from.goals, p.thwarted)
	}
	if p.moment != nil {
		x.add(p.moment)
	}
}

func (x *explorer) noteTouched(from *stand, rects []geom.Rect) {
	for _, rect := range rects {
		x.levels[from.level].touched[rect] = true
	}
}

// noteSetbacks keeps some setbacks. Where a script has turned the player away, staying becomes a goal.
func (x *explorer) noteSetbacks(setbacks []setback) {
	for _, s := range setbacks {
		x.setbacks = append(x.setbacks, s)
		if s.sentTo == nil {
			continue
		}
		l := x.lore.level(s.to)
		g := &goal{goalKey: goalKey{kind: stayIn, level: l}, last: s.lines}
		wants := x.lore.wantsAtEntrance(l)
		g.wants = append(oneByOne(wants), wants)
		if !slices.ContainsFunc(s.from.goals, func(other *goal) bool { return other.goalKey == g.goalKey }) {
			s.from.goals = append(s.from.goals, g)
		}
	}
}
