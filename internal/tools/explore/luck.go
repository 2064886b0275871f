package explore

import (
	"context"
	"slices"
	"strings"
	"time"

	"lintel/internal/base/geom"
	"lintel/internal/game/actors"
	"lintel/internal/game/survey"
	"lintel/internal/script/effect"
)

// luck is what may differ between two games that are played by the same steps. The zero luck is that of lintel walk.
type luck struct {
	seed    uint64
	latency time.Duration
	// later is how long after play.FixedDay the game begins.
	later time.Duration
}

// otherLucks lists the games in which some steps must work too. The first has a slow server. There are more if chance
// may decide how the steps end.
func otherLucks(isChancy bool) []luck {
	lucks := []luck{{seed: 1, latency: 200 * time.Millisecond}}
	if isChancy {
		const more = 7
		// This spreads the games over the hours of a day, the days of a week and the counts of timevar.
		const apart = 27*time.Hour + 25*time.Minute + 35*time.Second
		for i := range time.Duration(more) {
			lucks = append(lucks, luck{seed: 2 + uint64(i), latency: i * 20 * time.Millisecond, later: (i + 1) * apart})
		}
	}
	return lucks
}

// diceOf lists the leads by which a script lets chance decide, with no deed of the player's, where they are put or what
// is open to them. A monster's moves do not count, since the player waits for those.
func diceOf(script *survey.Leads) (dice []survey.Lead) {
	for _, l := range script.List {
		isForTimer := lead{Lead: &l}.waitsFor(actors.Timeout)
		setsFlag := slices.ContainsFunc(l.Writes, func(w survey.Write) bool { return w.IsFlag })
		matters := l.Results.Has(survey.Warping|survey.Teleporting|survey.Giving) ||
			(!isForTimer || l.Has.Has(effect.ReadsDate)) && (setsFlag || l.Results.Has(bearsOnWalking))
		isUnprompted := len(l.Events) == 0 || l.Has.Has(effect.OnArrival|effect.OnTouch) || isForTimer
		if matters && isUnprompted && l.Has.Has(effect.ByChance) {
			dice = append(dice, l)
		}
	}
	return dice
}

// throwsDice reports whether chance decides something in the level that may decide where the player gets to.
func (l *levelLore) throwsDice() bool { return len(l.dice) > 0 }

// minds reports whether the level wants a flag that any of some leads changes.
func (l *levelLore) minds(leads []survey.Lead) bool {
	isWanted := func(w survey.Write) bool {
		return w.IsFlag && slices.ContainsFunc(l.interests(), func(each interest) bool {
			return each.Name == w.Name || w.IsComputed && strings.HasPrefix(each.Name, w.Name)
		})
	}
	return slices.ContainsFunc(leads, func(lead survey.Lead) bool { return slices.ContainsFunc(lead.Writes, isWanted) })
}

// lastLeftToChance returns the index of the last of a trail's parts whose edge chance may have a say in, or 0. That is
// an edge of a level which throws dice, or a later one that depends on what those may have given.
func lastLeftToChance(parts []*trail) (last int) {
	var thrown []survey.Lead
	isStat := func(need survey.Want) bool { return need.Stat != effect.NoStat }
	wasAffected := false
	for i, part := range parts {
		thrown = append(thrown, part.level.dice...)
		isAffected := part.level.throwsDice() || part.level.minds(thrown)
		if i > 0 && (isAffected || wasAffected || thrown != nil && slices.ContainsFunc(part.edge.needs, isStat)) {
			last = i
		}
		wasAffected = isAffected
	}
	return last
}

// isSure reports whether an edge, which has led to a view, works as well with other luck. It also returns the game time
// that finding out has taken.
func (x *explorer) isSure(ctx context.Context, e *edge, v *view) (isSure bool, played geom.Ticks) {
	for _, l := range otherLucks(e.deed != nil && e.deed.isChancy || e.from.level.throwsDice()) {
		t, err := x.resume(ctx, e.from.moment, l)
		if err != nil {
			return false, played
		}
		works := t.repeats(e, v)
		played += t.game().Now()
		t.end()
		if !works {
			return false, played
		}
	}
	return true, played
}

// repeats plays an edge, and reports whether it gives all that it gave when it led to a view.
func (t *trial) repeats(e *edge, v *view) bool {
	if t.replay(e) != nil {
		return false
	}
	has := t.has()
	again := changeBetween(&t.had, &has)
	for stat, n := range e.change.stats {
		if n > 0 && again.stats[stat] < n {
			return false
		}
	}
	if e.level != e.from.level || v.region.isWithin(e.from.region) {
		return true
	}
	// A monster may stand in the way just now, or a gate may be slower than it was.
	const mostLooks = 4
	for range mostLooks {
		if _, _, seen, err := t.look(); err == nil && v.region.isWithin(seen.region) {
			return true
		}
		if t.do("wait 0.5") != nil {
			return false
		}
	}
	return false
}
