package explore

import (
	"fmt"
	"slices"
	"strings"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/game/actors"
	"lintel/internal/game/survey"
	"lintel/internal/level"
	"lintel/internal/script/effect"
	"lintel/internal/tools/check"
)

// This file says where the things that a lock waits for are given.

// mostExplained is how many wants one finding explains.
const mostExplained = 4

// explainWants returns clauses about what a goal wanted that the player at a stand lacked. Each starts with a
// semicolon.
func (x *explorer) explainWants(s *stand, g *goal) string {
	var needed, optional []survey.Want
	for _, want := range s.has.lacking(slices.Concat(g.wants...)) {
		isKnown := func(other survey.Want) bool { return other.Holding == want.Holding }
		switch {
		case want.IsAbsent || slices.ContainsFunc(needed, isKnown) || x.isEvent(s.level, want):
		case !want.IsOptional:
			needed = append(needed, want)
		case !slices.ContainsFunc(optional, isKnown):
			optional = append(optional, want)
		}
	}
	if needed == nil {
		needed = optional
	}
	var clauses strings.Builder
	if read, err := x.lore.files.Level(s.level.File); err == nil && g.waitsForBaddies && len(read.Baddies) == 0 &&
		!slices.ContainsFunc(s.level.scripts, func(script *survey.Leads) bool { return hasResult(script, survey.Spawning) }) {
		clauses.WriteString("; the level has no baddies")
	} else if g.waitsForBaddies && g.mishap != "" && g.bar != nil {
		clauses.WriteString("; " + g.mishap)
	}
	for i := 0; i < min(len(needed), mostExplained); i++ {
		clauses.WriteString("; " + x.whereGiven(s, needed[i]))
		for _, want := range x.wantsBehind(needed[i]) {
			if !slices.ContainsFunc(needed, func(other survey.Want) bool { return other.Holding == want.Holding }) {
				needed = append(needed, want)
			}
		}
	}
	return clauses.String()
}

// wantsBehind lists what the giver of a flag or a weapon waited for in vain, if the player never had that thing and did
// get to the giver's level.
func (x *explorer) wantsBehind(thing survey.Want) (wants []survey.Want) {
	if thing.Stat != effect.NoStat || len(x.sourcesOf(thing)) > 0 {
		return nil
	}
	var giver *levelRecord
	if thing.IsWeapon {
		l, _ := x.lore.giverOfWeapon(thing.Name)
		giver = x.levels[l]
	} else if places := x.lore.report.WhereSet(thing.Name).Places; len(places) > 0 {
		giver = x.levels[x.lore.level(places[0].Level)]
	}
	if giver == nil {
		return nil
	}
	for _, script := range giver.scripts {
		for i := range script.List {
			if lead := &script.List[i]; gives(lead, thing) {
				wants = append(wants, x.lore.wantsOf(lead)...)
			}
		}
	}
	return slices.DeleteFunc(wants, func(want survey.Want) bool {
		wasHad := want.Stat == effect.NoStat && len(x.sourcesOf(want)) > 0 ||
			slices.ContainsFunc(giver.stands, func(s *stand) bool { return s.has.meets(want) })
		return wasHad || want.IsAbsent || want.IsOptional || x.isEvent(giver.levelLore, want)
	})
}

// gives reports whether a lead gives a weapon, or writes a flag.
func gives(lead *survey.Lead, thing survey.Want) bool {
	if thing.IsWeapon {
		return text.Lower(lead.Weapon) == text.Lower(thing.Name)
	}
	return slices.ContainsFunc(lead.Writes, func(w survey.Write) bool { return w.IsFlag && w.Name == thing.Name })
}

// isEvent reports whether a name that looks like a flag is an event that a weapon or a script of the level makes up.
func (x *explorer) isEvent(l *levelLore, want survey.Want) bool {
	return x.lore.tools[text.Lower(want.Name)] != nil ||
		l.writes(func(w survey.Write) bool { return w.IsEvent && w.Name == text.Lower(want.Name) })
}

func (x *explorer) whereGiven(s *stand, want survey.Want) string {
	var where string
	switch {
	case want.Stat != effect.NoStat:
		return x.whereRaised(s, want)
	case want.IsWeapon:
		where = x.whereWeaponIs(want.Name)
	default:
		where = x.whereSet(want)
	}
	if len(x.sourcesOf(want)) == 0 {
		return where
	}
	if x.hasBeenBrought(s, []survey.Want{want}) {
		return where + ", and the player has come here with it"
	}
	return where + ", but no way was found to come here with it"
}

func (x *explorer) whereSet(want survey.Want) string {
	name := text.Show(want.Name)
	switch sources := x.lore.report.WhereSet(want.Name); {
	case !actors.ScriptsMaySet(want.Name):
		return fmt.Sprintf("only a server's scripts can set %s, and Lintel does not run those", name)
	case len(sources.Places) > 0:
		source := sources.Places[0]
		where := fmt.Sprintf("%s is set by %v", name, source)
		if others := len(sources.Places) - 1; others > 0 {
			where += fmt.Sprintf(" (and in %s more)", text.Count(others, "place"))
		}
		if had := x.sourcesOf(survey.Want{Holding: want.Holding}); len(x.sourcesOf(want)) == 0 && len(had) > 0 {
			where += fmt.Sprintf(", but its text was %.50q and never %.50q", text.Show(had[0].has.flags[want.Name]),
				text.Show(want.Text))
		} else if len(x.sourcesOf(want)) == 0 && source.NPC != nil {
			where += x.whyNotHad(x.lore.level(source.Level), *source.NPC, source.When)
		}
		return where
	case sources.Elsewhere:
		return fmt.Sprintf("no script that Lintel runs sets %s, though a server might", name)
	case sources.Likely != "":
		return fmt.Sprintf("nothing sets %s; did you mean %s?", name, text.Show(sources.Likely))
	}
	return "nothing sets " + name + x.lore.report.EventHint(want.Name)
}

// whyNotHad says why the player never had what the NPC at a position gives under some conditions.
func (x *explorer) whyNotHad(l *levelLore, pos geom.Point, when string) string {
	switch r := x.levels[l]; {
	case r == nil:
		return ", which was not reached"
	case l.wantsApproach(pos) && !isAgainst(&r.spots, squareAt(pos)):
		return ", which the player did not get to"
	case r.hasStayedHidden(pos):
		return ", which stayed hidden"
	case when != "":
		return fmt.Sprintf(" when %.200s", text.Show(when))
	}
	return ""
}

// hasStayedHidden reports whether the NPC at a position was hidden whenever the player wanted something of it.
func (r *levelRecord) hasStayedHidden(home geom.Point) bool {
	isHidden := false
	for _, s := range r.stands {
		for _, g := range s.goals {
			if g.isGift() && g.npc != nil && g.at == home {
				isHidden = g.npc.isHidden && !g.wasTried
				if !isHidden {
					return false
				}
			}
		}
	}
	return isHidden
}

// wantsApproach reports whether the player must walk up to what is at a position: a chest, or an NPC that waits to be
// touched or hit.
func (l *levelLore) wantsApproach(pos geom.Point) bool {
	return slices.ContainsFunc(l.landmarks(), func(rect geom.Rect) bool { return rect.Origin().Tile() == pos.Tile() })
}

func (x *explorer) whereWeaponIs(name string) string {
	if l, npc := x.lore.giverOfWeapon(name); l != nil {
		where := fmt.Sprintf("the weapon %s is given by the NPC at %v in %s", text.Show(name), npc.Pos, l.File.At(npc.Line))
		if len(x.sourcesOf(weaponWant(name))) == 0 {
			where += x.whyNotHad(l, npc.Pos, "")
		}
		return where
	}
	if chest := x.chestWith(level.ItemNamed(name)); chest != "" {
		return fmt.Sprintf("the weapon %s is in %s", text.Show(name), chest)
	}
	where := "nothing in the levels gives the weapon " + text.Show(name)
	if likely := check.Nearest(name, x.lore.weapons); likely != "" {
		where += "; did you mean " + text.Show(likely) + "?"
	}
	return where
}

// giverOfWeapon returns the first NPC that gives a weapon, and its level. It returns nils if there is none.
func (w *lore) giverOfWeapon(name string) (*levelLore, *level.NPC) {
	givesIt := func(lead survey.Lead) bool { return gives(&lead, weaponWant(name)) }
	for _, checked := range w.report.Levels {
		l := w.levels[checked]
		for i := range l.npcs {
			if slices.ContainsFunc(l.scripts[i].List, givesIt) {
				return l, &l.npcs[i]
			}
		}
	}
	return nil, nil
}
