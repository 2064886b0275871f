package explore

import (
	"slices"

	"lintel/internal/base/text"
	"lintel/internal/game/actors"
	"lintel/internal/game/sim"
	"lintel/internal/game/survey"
	"lintel/internal/script/effect"
	"lintel/internal/script/gs1"
)

// This file follows a goal's leads back to those that they depend on.

// addAim adds a goal with some leads for it, and with the leads that those depend on in turn.
func (sc *scene) addAim(g *goal, own *actor, leads ...lead) {
	leads = slices.Clone(leads)
	for i := 0; i < len(leads); i++ {
		l := leads[i]
		if wants := sc.wantsOf(l); len(wants) > 0 {
			g.wants = append(g.wants, wants)
		}
		g.waitsForBaddies = g.waitsForBaddies || l.waitsFor(sim.CompusDied)
		for _, helper := range sc.helpersOf(l) {
			if len(leads) < mostHelpers && !slices.Contains(leads, helper) {
				leads = append(leads, helper)
			}
		}
	}
	sc.aims = append(sc.aims, aim{goal: g, leads: leads, own: own})
}

func (sc *scene) wantsOf(l lead) []survey.Want {
	wants, isKnown := sc.wants[l]
	if !isKnown {
		wants = sc.lore.wantsOf(l.Lead)
		sc.wants[l] = wants
	}
	return wants
}

// helpersOf lists the leads that a lead depends on.
func (sc *scene) helpersOf(l lead) []lead {
	helpers, isKnown := sc.helpers[l]
	if !isKnown {
		helpers = slices.Concat(sc.writersFor(l), sc.enablersOf(l))
		helpers = helpers[:min(len(helpers), mostHelpers)]
		sc.helpers[l] = helpers
	}
	return helpers
}

// writersFor lists the leads that change what a lead tests.
func (sc *scene) writersFor(l lead) (writers []lead) {
	for _, name := range l.Reads {
		isWordsOwn := name == "save" || name == "hearts" || name == "dir"
		for _, writer := range sc.writers[text.Lower(name)] {
			if writer.of == l.of || !gs1.IsOwn(name) && !isWordsOwn || l.Has.Has(effect.FindsNPC) || name == "save" {
				writers = append(writers, writer)
			}
		}
	}
	return writers
}

// enablersOf lists the leads without which the event of a lead might never come.
func (sc *scene) enablersOf(l lead) (enablers []lead) {
	var wanted survey.Results
	if l.waitsFor(actors.Timeout) {
		wanted |= survey.Timing
	}
	if l.of.Hidden {
		wanted |= survey.Appearing
	}
	var wantedOfAny survey.Results
	if l.waitsFor(sim.CompusDied) {
		wantedOfAny |= survey.Spawning
	}
	if l.of.Hidden {
		wantedOfAny |= survey.Reshaping
	}
	for _, a := range sc.cast {
		if a != l.of && wantedOfAny == 0 {
			continue
		}
		for _, other := range a.leads {
			if a == l.of && other.Results.Has(wanted) || other.Results.Has(wantedOfAny) {
				enablers = append(enablers, other)
			}
		}
	}
	return enablers
}
