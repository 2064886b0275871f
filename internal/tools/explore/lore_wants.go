package explore

import (
	"slices"
	"strings"

	"lintel/internal/base/text"
	"lintel/internal/game/survey"
	"lintel/internal/level"
	"lintel/internal/script/effect"
)

// This file works out what leads and levels want of a player.

// wantsOf lists what a lead wants of the player. A computed name gives way to the flags that it may stand for, and a
// made-up event to the weapons that raise it.
func (w *lore) wantsOf(lead *survey.Lead) (wants []survey.Want) {
	for _, want := range lead.Wants {
		switch tools := w.tools[text.Lower(want.Name)]; {
		case want.IsPrefix:
			first, _ := slices.BinarySearch(w.settable, want.Name)
			for _, name := range w.settable[first:min(first+mostOfPrefix, len(w.settable))] {
				if strings.HasPrefix(name, want.Name) {
					wants = append(wants, survey.Want{Holding: survey.Holding{Name: name}, IsOptional: true})
				}
			}
		case tools != nil && !want.IsWeapon:
			wants = append(wants, weaponWant(tools[0]))
		default:
			wants = append(wants, want)
		}
	}
	return append(wants, ammunitionFor(lead)...)
}

// interestsOf lists a level's wants. They include those of the levels next door that turn a player away.
func (w *lore) interestsOf(l *levelLore) (interests []interest) {
	add := func(want survey.Want, isForWalking bool) {
		want.IsOptional = false
		want.IsAbsent = false
		i := slices.IndexFunc(interests, func(known interest) bool { return known.Want == want })
		if i >= 0 {
			interests[i].isForWalking = interests[i].isForWalking || isForWalking
		} else if len(interests) < mostInterests {
			interests = append(interests, interest{want, isForWalking})
		}
	}
	for _, script := range l.scripts {
		isForWalking := hasResult(script, bearsOnWalking)
		for i := range script.List {
			for _, want := range w.wantsOf(&script.List[i]) {
				add(want, isForWalking)
			}
			for _, want := range script.List[i].Contrary {
				add(want, true)
			}
			if name := script.List[i].Weapon; name != "" {
				add(weaponWant(name), false)
			}
		}
		for _, want := range flagsOf(script) {
			add(want, isForWalking)
		}
	}
	for _, want := range w.glovesFor(l) {
		add(want, true)
	}
	for _, name := range l.destinations() {
		for _, want := range w.wantsAtEntrance(w.level(name)) {
			add(want, true)
		}
	}
	return interests
}

// wantsForWalking lists the level's interests that may decide where a player can walk.
func (l *levelLore) wantsForWalking() (wants []survey.Want) {
	for _, each := range l.interests() {
		if each.isForWalking {
			wants = append(wants, each.Want)
		}
	}
	return wants
}

// destinations lists the levels that a level's links and scripts lead to.
func (l *levelLore) destinations() (names []text.Name) {
	for _, link := range l.Links.All() {
		names = append(names, link.Level)
	}
	for _, warp := range l.Scripted {
		names = append(names, warp.To.Level)
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func weaponWant(name string) survey.Want {
	return survey.Want{Holding: survey.Holding{Name: text.Lower(name), IsWeapon: true}}
}

// flagsOf returns a want for each flag that a script tests.
func flagsOf(script *survey.Leads) (wants []survey.Want) {
	for _, name := range script.Flags {
		wants = append(wants, survey.Want{Holding: survey.Holding{Name: name}})
	}
	return wants
}

// glovesFor lists the gloves that would lift the stones of a level.
func (w *lore) glovesFor(l *levelLore) (wants []survey.Want) {
	read, err := w.files.Level(l.File)
	if err != nil {
		return nil
	}
	for _, stone := range []level.Thing{level.Stone, level.BlackStone} {
		if power, _ := stone.Gloves(); slices.Contains(read.Board[:], level.TileID(stone)) {
			wants = append(wants, survey.Want{Holding: survey.Holding{Stat: effect.Gloves}, Least: power})
		}
	}
	return wants
}

// turnsAway reports whether a lead warps a player who has only just arrived.
func turnsAway(lead *survey.Lead) bool {
	isUnprompted := len(lead.Events) == 0 || lead.Has.Has(effect.OnArrival)
	return lead.Results.Has(survey.Warping) && isUnprompted && !lead.Placing.IsAboutPlayer
}

// wantsAtEntrance lists what might keep the scripts of a level from turning a player away. It accepts a nil level.
func (w *lore) wantsAtEntrance(l *levelLore) (wants []survey.Want) {
	if l == nil {
		return nil
	}
	for _, script := range l.scripts {
		for i := range script.List {
			if lead := &script.List[i]; turnsAway(lead) {
				wants = append(wants, lead.Contrary...)
			}
		}
	}
	return wants
}
