package explore

import (
	"slices"

	"lintel/internal/base/geom"
	"lintel/internal/game/sim"
	"lintel/internal/level"
	"lintel/internal/play"
	"lintel/internal/route/guide"
	"lintel/internal/script/effect"
)

// This file thinks of the deeds that give an NPC something.

// dropsFor lists what the player could lay before the NPC of a lead: its price, or else each item in turn.
func (sc *scene) dropsFor(l lead) (deeds []deed) {
	const throw = 5 * geom.TileSize // An NPC takes what lies within ten tiles.
	if l.Price == 0 && (!l.waitsFor(sim.PlayerLaysItem) || l.of.script.IsChancy) || l.of.weapon != "" {
		return nil
	}
	stance, isNear := guide.FootReach().Nearest(sc.outlook, play.BoxOf(l.of.NPC).Grown(throw))
	if !isNear {
		return nil
	}
	add := func(items ...level.Item) {
		var drops []string
		for _, item := range items {
			drops = append(drops, "drop "+item.Name(), "wait 0.25")
		}
		deeds = append(deeds, deed{lines: slices.Concat([]string{sc.standAt(stance.Pos)}, drops)})
		if !l.waitsFor(sim.PlayerLaysItem) { // The script may take what lies there only when a touch makes it run.
			touch := []string{at("touch", l.of.Home)}
			deeds = append(deeds, deed{lines: slices.Concat(touch, drops, touch)})
		}
	}
	if coins := coinsFor(l.Price, l.of.script.Takes, sc.holding.stats[effect.Rupees]); coins != nil {
		add(coins...)
	}
	for item := level.GreenRupee; item.Valid() && len(l.of.script.Takes) == 0; item++ {
		if _, canSpare := sim.Cost(sc.game().Player().Stats, item); canSpare {
			add(item)
		}
	}
	for _, item := range l.of.script.Takes {
		if _, canSpare := sim.Cost(sc.game().Player().Stats, item); canSpare && item.Worth() == 0 {
			add(item)
		}
	}
	return deeds
}

// coinsFor returns the fewest coins of some kinds that make up a price, out of some money. It returns nil if there are
// none, or too many.
func coinsFor(price int, kinds []level.Item, money int) (coins []level.Item) {
	const most = 40
	kinds = slices.DeleteFunc(slices.Clone(kinds), func(item level.Item) bool { return item.Worth() == 0 })
	slices.SortFunc(kinds, func(a, b level.Item) int { return b.Worth() - a.Worth() })
	for i, kind := range kinds {
		for price > 0 && (price >= kind.Worth() || i == len(kinds)-1) && len(coins) < most {
			coins = append(coins, kind)
			price -= kind.Worth()
			money -= kind.Worth()
		}
	}
	if price > 0 || money < 0 {
		return nil
	}
	return coins
}
