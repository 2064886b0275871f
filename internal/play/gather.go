package play

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/game"
	"lintel/internal/game/player"
	"lintel/internal/game/sim"
	"lintel/internal/route/ground"
	"lintel/internal/route/guide"
)

const (
	// mostItems is how many items one collect picks up, since a script may lay them for ever.
	mostItems = 50
	// longestGathering is how long a gather may last, and regrowthWait is how long it waits for a bush to grow back.
	longestGathering = 15 * 60 * geom.Second
	regrowthWait     = 40 * geom.Second
)

// errHasDropped ends the wait for a bush, since an item does not lie for long.
var errHasDropped = errors.New("an item has dropped")

// collectStep picks up the items that lie in the player's level, as far as they can be got to.
type collectStep struct{}

func (collectStep) run(w *walk) error {
	if err := w.collect(); err != nil {
		return fmt.Errorf("cannot collect: %w", err)
	}
	return w.linger()
}

func (w *walk) collect() error {
	items := func() (boxes []geom.Box, err error) {
		for _, item := range entitiesOf[*sim.Item](w.game()) {
			boxes = append(boxes, item.Box())
		}
		if boxes == nil {
			return nil, errNoneIsLeft
		}
		return boxes, nil
	}
	for range mostItems {
		lying := len(entitiesOf[*sim.Item](w.game()))
		_, err := (&chase{walk: w, reach: guide.FootReach(), things: items, patience: lookTime}).run()
		switch {
		case errors.Is(err, errNoneIsLeft) && lying > 0:
			return w.awaitItem()
		case errors.Is(err, errNoneIsLeft), errors.Is(err, errNoWay):
			return nil
		case err != nil:
			return err
		}
		if err := w.stand(); err != nil {
			return err
		}
	}
	return nil
}

// gatherStep cuts bushes and picks up what they drop, until the player has enough of something.
type gatherStep struct {
	supply string
	amount int
}

// supplies returns how much the player has of each thing that bushes drop.
func supplies(stats player.Stats) map[string]int {
	return map[string]int{"rupees": stats.Rupees, "bombs": stats.Bombs, "arrows": stats.Arrows}
}

func parseGather(argument string) (Step, error) {
	number, supply := text.CutField(strings.ToLower(argument))
	supply = text.Trim(supply)
	amount, err := strconv.Atoi(number)
	if _, exists := supplies(player.Stats{})[supply]; err != nil || amount < 0 || !exists {
		return nil, errors.New("want a number of rupees, bombs or arrows, such as 20 rupees")
	}
	return gatherStep{supply, amount}, nil
}

func (s gatherStep) run(w *walk) error {
	if err := w.settle(); err != nil {
		return err
	}
	here := w.game().Level().Name
	if err := s.gather(w); err != nil {
		return fmt.Errorf("cannot gather %d %s in %s: %w", s.amount, s.supply, here, err)
	}
	return nil
}

func (s gatherStep) gather(w *walk) error {
	g := w.game()
	var bushes []geom.Box
	listed := g.Now() - lookTime
	var outOfReach []sim.Entity
	isNew := func(item sim.Entity) bool { return !slices.Contains(outOfReach, item) }
	standing := func() ([]geom.Box, error) {
		if slices.ContainsFunc(entitiesOf[*sim.Item](g), isNew) { // The server's answer to a cut may come at any time.
			return nil, errHasDropped
		}
		if g.Now()-listed >= lookTime {
			listed = g.Now()
			bushes = Bushes(g)
		}
		return bushes, nil
	}
	for began := g.Now(); supplies(g.Player().Stats)[s.supply] < s.amount; {
		if g.Now()-began > longestGathering {
			return fmt.Errorf("the bushes have not dropped enough in %v", longestGathering.Duration())
		}
		switch err := w.strike(standing, regrowthWait); {
		case errors.Is(err, errNoWay), errors.Is(err, errNotThere):
			return errors.New("there is no bush within reach")
		case err != nil && !errors.Is(err, errHasDropped):
			return err
		}
		listed = g.Now() - lookTime
		if err := w.collect(); err != nil {
			return err
		}
		outOfReach = entitiesOf[*sim.Item](g)
	}
	return nil
}

// Bushes lists the bushes and the tall grass in the player's level.
func Bushes(g *game.Game) (boxes []geom.Box) {
	l := g.Level()
	for tile := range (geom.Rect{W: geom.LevelTiles, H: geom.LevelTiles}).Tiles() {
		if thing, _ := l.Board.ThingAt(tile); thing.CanBeCut() {
			boxes = append(boxes, ground.Thing{Thing: thing, At: tile}.Rect().On(g.Player().Cell))
		}
	}
	return boxes
}
