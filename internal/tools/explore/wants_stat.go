package explore

import (
	"fmt"
	"strings"

	"lintel/internal/base/text"
	"lintel/internal/game/survey"
	"lintel/internal/level"
	"lintel/internal/script/effect"
)

// This file says how far the player got towards a stat that a lock waits for.

func (x *explorer) whereRaised(s *stand, want survey.Want) string {
	most := 0
	for _, other := range x.stands {
		most = max(most, other.has.stats[want.Stat])
	}
	switch {
	case x.hasBeenBrought(s, []survey.Want{want}):
		return fmt.Sprintf("the player has come here with enough %v", want.Stat)
	case addsUp(want.Stat):
		return x.whereCounted(want, most)
	case want.Stat == effect.Gloves && most < want.Least:
		return x.whereGlovesAre(want.Least)
	}
	return fmt.Sprintf("it takes %v %d, and the player's best was %d", want.Stat, want.Least, most)
}

// whereCounted compares a want with all that was found of its stat. The most is the most that the player had at once.
func (x *explorer) whereCounted(want survey.Want, most int) string {
	takes := "it takes " + text.Count(want.Least, strings.TrimSuffix(want.Stat.String(), "s"))
	if limit := x.lore.report.World.Options.OnGServer().HeartLimit; want.Stat == effect.MaxHearts && limit < want.Least {
		return fmt.Sprintf("%s, and the server's heartlimit allows %d", takes, limit)
	}
	sum := x.newcomer.stats[want.Stat]
	for _, m := range x.sourcesOf(want) {
		sum += m.edge.change.stats[want.Stat]
	}
	sum = max(sum, most)
	if sum >= want.Least {
		return fmt.Sprintf("%s, and no way was found to come here with enough of the %d in all", takes, sum)
	}
	return fmt.Sprintf("%s, and the player found %d in all", takes, sum)
}

func (x *explorer) whereGlovesAre(power int) string {
	chest := x.chestWith(level.Glove2)
	if lesser := x.chestWith(level.Glove1); power <= 2 && lesser != "" {
		chest = lesser
	}
	if chest == "" {
		return fmt.Sprintf("no chest has gloves of power %d", power)
	}
	return fmt.Sprintf("gloves of power %d are in %s", power, chest)
}

// chestWith says where a chest with an item is. It returns "" if there is none.
func (x *explorer) chestWith(item level.Item) string {
	for _, checked := range x.lore.report.Levels {
		for _, chest := range checked.Chests() {
			if chest.Item == item {
				l := x.lore.levels[checked]
				return fmt.Sprintf("the chest at %v in %s%s", chest.At.Origin(), l.name(), x.whyNotHad(l, chest.At.Origin(), ""))
			}
		}
	}
	return ""
}
