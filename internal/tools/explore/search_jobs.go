package explore

import (
	"context"
	"slices"

	"lintel/internal/game/survey"
	"lintel/internal/script/effect"
)

// This file decides which searches are made, and for which goals.

// levelTime is the game time that the searches of one level may take. After that, only an errand earns a full search.
const levelTime = 45 * minute

// isNeedless reports whether a goal has been achieved from another stand, and would add nothing from this one.
func (x *explorer) isNeedless(s *stand, g *goal) bool {
	if !x.levels[s.level].achieved[g.goalKey] {
		return false
	}
	switch g.kind {
	case getThing:
		return !s.level.counts(g.thing) && !g.thing.IsWeapon
	case getStat:
		return !s.level.wantsStats()
	case beWarped:
		return len(s.exits) > 0 && !g.lead.Has.Has(effect.OnTouch)
	}
	return false
}

func (x *explorer) searchJob(s *stand, e effort, isWanted func(*goal) bool) job {
	s.untried++
	return func(ctx context.Context) func() {
		if x.levels[s.level].searched > levelTime && !s.isOnErrand {
			e.playTime = minute / 4
		}
		found := x.search(ctx, s, e, isWanted)
		return func() {
			s.untried--
			x.levels[s.level].searched += found.played
			x.noteTouched(s, found.touched)
			for _, g := range found.goals {
				s.goals = slices.DeleteFunc(s.goals, func(old *goal) bool { return old.goalKey == g.goalKey })
				if found.met[g.goalKey] {
					x.levels[s.level].achieved[g.goalKey] = true
				} else {
					s.goals = append(s.goals, g)
				}
			}
			s.hasMoreToTry = found.hasMoreToTry()
			x.noteSetbacks(found.setbacks)
			for _, m := range found.finds {
				x.add(m)
			}
		}
	}
}

// longSearches returns the jobs that search harder where the player seems to be trapped, or where a goal is open that
// would lead further.
func (x *explorer) longSearches() (jobs []job) {
	isFree := x.freeStands()
	wanted := x.openWants()
	var levels []*levelRecord
	for _, s := range x.stands {
		isWanted := func(g *goal) bool {
			switch {
			case g.kind == getThing || g.kind == getStat:
				return wanted[g.thing.Holding] && len(x.sourcesOf(g.thing)) == 0 && x.isPossible(s, g)
			case !isFree[s.number]:
				return true
			case g.kind == beWarped && x.levels[g.level] != nil, g.kind == passGate && !g.isGate:
				return false
			}
			return !x.isAchieved(s.level, g) && x.isPossible(s, g)
		}
		r := x.levels[s.level]
		isDue := s.hasMoreToTry && slices.ContainsFunc(s.goals, isWanted) || !isFree[s.number]
		isRepeat := slices.ContainsFunc(r.stands, func(other *stand) bool {
			return other.isSearchedHard && other.region == s.region && !s.isOnErrand
		})
		hasOne := slices.Contains(levels, r)
		if len(jobs) < longRoundSize && !hasOne && isDue && !s.isSearchedHard && (!isRepeat || !isFree[s.number] && len(s.edges) == 0) {
			s.isSearchedHard = true
			levels = append(levels, r)
			jobs = append(jobs, x.searchJob(s, longSearch(), isWanted))
		}
	}
	return jobs
}

// openWants returns the things that the goals which have not been achieved are waiting for.
func (x *explorer) openWants() map[survey.Holding]bool {
	wanted := map[survey.Holding]bool{}
	for _, s := range x.stands {
		for _, g := range s.goals {
			if g.kind != getStat && !x.isAchieved(s.level, g) {
				for _, want := range slices.Concat(g.wants...) {
					wanted[want.Holding] = true
				}
			}
		}
	}
	return wanted
}

// isPossible reports whether the lead of a goal could run for the player at a stand, with nothing from elsewhere.
func (*explorer) isPossible(s *stand, g *goal) bool {
	return g.lead == nil || !slices.ContainsFunc(s.has.lacking(g.lead.Wants), func(want survey.Want) bool {
		return !want.IsOptional && !want.IsPrefix && want.Name != "" && !s.level.sets(want.Name)
	})
}
