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

// searchJob returns the job of searching from a stand for some of its goals.
func (x *explorer) searchJob(s *stand, e effort, isWanted func(*goal) bool) job {
	s.untried++
	return func(ctx context.Context) func() {
		if x.levels[s.level].searched > levelTime && !s.isOnErrand && len(s.edges) > 0 {
			e.playTime = minute / 4
		}
		found := x.search(ctx, s, e, isWanted)
		return func() { x.addSearch(found) }
	}
}

func (x *explorer) addSearch(found *search) {
	s := found.from
	r := x.levels[s.level]
	s.untried--
	s.hasMoreToTry = found.hasMoreToTry()
	s.isSpent = found.isSpent
	r.searched += found.played
	x.noteTouched(s, found.touched)
	for _, g := range found.goals {
		s.goals = slices.DeleteFunc(s.goals, func(old *goal) bool { return old.goalKey == g.goalKey })
		if found.met[g.goalKey] {
			r.achieved[g.goalKey] = true
		} else {
			s.goals = append(s.goals, g)
		}
	}
	x.noteSetbacks(found.setbacks)
	for _, m := range found.finds {
		x.add(m)
	}
}

// longSearches returns the jobs that search harder where the player seems to be trapped, or where a goal is open that
// would lead further. It takes one stand of each level, since that may make the others needless.
func (x *explorer) longSearches() (jobs []job) {
	isFree := x.freeStands()
	wanted := x.openWants()
	hasOne := map[*levelLore]bool{}
	for _, s := range x.stands {
		isTrapped := !isFree[s.number]
		isWanted := func(g *goal) bool { return x.leadsFurther(s, g, wanted) || isTrapped && !g.isGift() }
		isDue := isTrapped || s.hasMoreToTry && slices.ContainsFunc(s.goals, isWanted)
		if !isDue || s.isSearchedHard || hasOne[s.level] || x.isLikeOneSearchedHard(s) {
			continue
		}
		s.isSearchedHard = true
		hasOne[s.level] = true
		jobs = append(jobs, x.searchJob(s, longSearch(), isWanted))
		if len(jobs) == longRoundSize {
			break
		}
	}
	return jobs
}

func (g *goal) isGift() bool { return g.kind == getThing || g.kind == getStat }

// leadsFurther reports whether a goal that is open at a stand may be met there, and would then open more of the world.
// A gift does so only if it is among the things that other goals want.
func (x *explorer) leadsFurther(s *stand, g *goal, wanted map[survey.Holding]bool) bool {
	switch {
	case !s.couldRun(g.lead):
		return false
	case g.isGift():
		return wanted[g.thing.Holding] && len(x.sourcesOf(g.thing)) == 0
	case g.kind == beWarped && x.levels[g.level] != nil, g.kind == passGate && !g.isGate:
		return false
	}
	return !x.isAchieved(s.level, g)
}

// isLikeOneSearchedHard reports whether a stand has nothing to set it apart from one that has had its long search.
func (x *explorer) isLikeOneSearchedHard(s *stand) bool {
	return !s.isOnErrand && len(s.edges) > 0 && slices.ContainsFunc(x.levels[s.level].stands, func(other *stand) bool {
		return other.isSearchedHard && other.region == s.region
	})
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

// couldRun reports whether a lead could run for the player at a stand, with nothing from elsewhere. It accepts nil.
func (s *stand) couldRun(l *survey.Lead) bool {
	return l == nil || !slices.ContainsFunc(s.has.lacking(l.Wants), func(want survey.Want) bool {
		return !want.IsOptional && !want.IsPrefix && want.Name != "" && !s.level.sets(want.Name)
	})
}
