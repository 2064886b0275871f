package explore

import (
	"context"
	"fmt"
	"slices"

	"lintel/internal/game/survey"
	"lintel/internal/script/effect"
)

const (
	// mostErrands is how many errands are run for one level.
	mostErrands = 40
	// mostAttempts is how often one errand is planned.
	mostAttempts = 4
	// mostOrigins is how many of the moments at which a wanted thing was got are tried as the start of an errand.
	mostOrigins = 3
)

// errand is the fetching of some things, and the coming back with them to a stand whose goal wants them.
type errand struct {
	stand *stand
	wants []survey.Want
	// more is a flag of which one more change is to be fetched, or nil.
	more *survey.Want
	// attempts counts the plans so far. edges is how large the graph was at the last, if that came to nothing.
	attempts, edges int
	isOver          bool
}

// errandKey is the same for two errands that would come to the same.
type errandKey struct {
	level *levelLore
	standKey
	wants string
}

// errandsFor lists the errands that the goals of a stand call for, and that the known sources make possible.
func (x *explorer) errandsFor(s *stand) (errands []*errand) {
	for _, g := range s.goals {
		if x.isAchieved(s.level, g) {
			continue
		}
		for _, set := range g.wants {
			wants, more, isPossible := x.obtainable(s, set)
			if isPossible && (more != nil || !x.hasBeenBrought(s, wants)) {
				errands = append(errands, &errand{stand: s, wants: wants, more: more})
			}
		}
	}
	return errands
}

// obtainable narrows a set of wants to those that the player at a stand has or could fetch. If one of them varies and
// has a source that is unused, it returns that too. It reports false if a want that is needed cannot be had.
func (x *explorer) obtainable(s *stand, set []survey.Want) (wants []survey.Want, more *survey.Want, isPossible bool) {
	for _, want := range set {
		isOptional := want.IsOptional
		want.IsOptional = false
		sources := x.sourcesOf(want)
		switch {
		case want.Varies && slices.ContainsFunc(sources, func(m *moment) bool { return !s.hasDone(m.edge) }):
			more = &want
		case want.Varies:
		case s.has.meets(want) || len(sources) > 0 || canBeGathered(want):
			wants = append(wants, want)
		case !isOptional && !s.level.sets(want.Name):
			return nil, nil, false
		}
	}
	return wants, more, true
}

// hasDone reports whether a trail has the deed of an edge.
func (t *trail) hasDone(e *edge) bool {
	key := e.key()
	for ; t.edge != nil; t = t.before {
		if t.edge.from.level == e.from.level && t.edge.key() == key {
			return true
		}
	}
	return false
}

// hasBeenBrought reports whether any player has come into the region of a stand with all of some things.
func (x *explorer) hasBeenBrought(s *stand, wants []survey.Want) bool {
	return slices.ContainsFunc(x.levels[s.level].stands, func(other *stand) bool {
		return other.entry == other && s.entry.region.isWithin(other.region) && other.has.lacking(wants) == nil
	})
}

func (e *errand) key() errandKey {
	key := errandKey{level: e.stand.level, wants: fmt.Sprint(e.wants)}
	key.region = e.stand.entry.region
	if e.more != nil {
		key.holds = e.stand.holds()
		key.wants += fmt.Sprint(*e.more)
	}
	return key
}

// run plays a plan for some wants. If that fails, it returns the edge that failed, or nil if it could not even begin.
func (x *explorer) run(ctx context.Context, p plan, wants []survey.Want) (end *moment, failed *edge) {
	t, err := x.resume(ctx, p.origin, luck{})
	if err != nil {
		return nil, nil
	}
	defer t.end()
	followed := p.origin.trail
	var thief *edge
	for i, e := range p.edges {
		if i < len(p.edges)-1 && t.isDoneAlready(e) {
			continue
		}
		before := t.has()
		if t.replay(e) != nil {
			return nil, e
		}
		if t.hasLost(e, &before, wants) {
			thief = e
		}
		if i == len(p.edges)-1 { // The same steps lead to another stand now.
			e = new(*e)
			e.failures = 0
		}
		followed = followed.then(e)
	}
	has := t.has()
	if thief != nil && has.lacking(wants) != nil {
		return nil, thief
	}
	_, _, v, err := t.look()
	if err != nil {
		return nil, followed.edge
	}
	end = t.finish(followed, has, v)
	end.isOnErrand = true
	return end, nil
}

// isDoneAlready reports whether a deed would give and open nothing in this game, as at a gate that has stayed open.
func (t *trial) isDoneAlready(e *edge) bool {
	has := t.has()
	mayCount := slices.ContainsFunc(e.change.gained, func(got survey.Want) bool { return got.Text != "" })
	if e.deed == nil || e.isArrival || e.change.raisesStat() || mayCount || has.lacking(e.change.gained) != nil {
		return false
	}
	_, _, v, err := t.look()
	return err == nil && e.to.region.isWithin(v.region)
}

// hasLost reports whether an edge has just cost the player a wanted flag or weapon, which it was not known to.
func (t *trial) hasLost(e *edge, before *belongings, wants []survey.Want) bool {
	has := t.has()
	return slices.ContainsFunc(has.lacking(wants), func(want survey.Want) bool {
		return want.Stat == effect.NoStat && before.meets(want) && !e.change.spoils(want)
	})
}
