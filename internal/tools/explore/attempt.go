package explore

import (
	"fmt"
	"slices"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/game/sim"
	"lintel/internal/route"
)

// attempt is a trial in which some deeds have been done from a stand, and what has come of them so far.
type attempt struct {
	*trial
	from *stand
	done []*deed
	// waited is how many seconds the player has stood since, and hasCollected is set once they have picked up items.
	waited       int
	hasCollected bool

	// lookAround fills in the fields below.

	edge    *edge
	has     belongings
	view    view
	outlook *route.Outlook
}

// lookAround works out what has come of the deeds by now. It first picks up any items that they have been rewarded
// with.
func (a *attempt) lookAround() error {
	if a.picksUp && a.lore.level(a.game().Level().Name) == a.from.level && a.hasItems() {
		a.done = withLine(a.doneAndWaited(), "collect")
		a.waited = 0
		a.hasCollected = true
		if err := a.do("collect"); err != nil {
			return err
		}
	}
	l, outlook, v, err := a.look()
	if err != nil {
		return err
	}
	a.has = a.trial.has()
	a.view = v
	a.outlook = outlook
	a.edge = &edge{from: a.from, collects: a.picksUp}
	if len(a.done) > 0 {
		a.edge.deed = merged(a.done)
		a.edge.lines = a.edge.deed.lines
	}
	a.complete(a.edge, l, &a.has)
	return nil
}

func (a *attempt) hasItems() bool {
	for e := range a.game().Entities(a.game().Level()) {
		if _, isItem := e.(*sim.Item); isItem {
			return true
		}
	}
	return false
}

func (a *attempt) hasLeft() bool { return a.edge.level != a.from.level }

// hasGotFurther reports whether the player is in another level, or can get to more of this one than before.
func (a *attempt) hasGotFurther() bool { return a.hasLeft() || !a.view.region.isWithin(a.from.region) }

func (a *attempt) scene() *scene { return a.sceneAt(a.from, a.outlook, &a.view, &a.has) }

// waitLonger stands until it has waited twice as long, but for no more than some seconds in all. It stops as soon as a
// script moves the player.
func (a *attempt) waitLonger(most int) error {
	for until := min(max(1, 2*a.waited), most); a.waited < until && !a.hasMoved(); a.waited++ {
		if err := a.do("wait 1"); err != nil {
			return err
		}
	}
	return nil
}

// doneAndWaited returns the deeds, with the wait so far as a part of the last.
func (a *attempt) doneAndWaited() []*deed {
	if a.waited == 0 {
		return a.done
	}
	return withLine(a.done, fmt.Sprintf("wait %d", a.waited))
}

// withLine returns some deeds, the last of which has one more line.
func withLine(deeds []*deed, line string) []*deed {
	last := *deeds[len(deeds)-1]
	last.lines = append(slices.Clip(last.lines), line)
	return append(slices.Clone(deeds[:len(deeds)-1]), &last)
}

// merged returns some deeds as one.
func merged(deeds []*deed) *deed {
	whole := *deeds[len(deeds)-1]
	whole.lines = nil
	whole.isDoor = whole.isDoor && len(deeds) == 1
	for _, d := range deeds {
		whole.lines = append(whole.lines, d.lines...)
		whole.isChancy = whole.isChancy || d.isChancy
		whole.lays = whole.lays || d.lays
	}
	return &whole
}

// linesThatWait returns the steps that wait for what has come of the deeds. They wait for a time only if there is no
// outcome that a step could watch for.
func (a *attempt) linesThatWait() (lines []string) {
	if a.hasLeft() {
		return []string{"await " + a.edge.level.name().String()}
	}
	for _, got := range a.edge.change.gained {
		switch {
		case got.IsWeapon:
			lines = append(lines, "expect weapon "+text.Decode(got.Name))
		case !got.IsAbsent && slices.Contains(a.edge.deed.flags, got.Name):
			lines = append(lines, "expect flag "+text.Decode(got.Name))
		}
	}
	const shortWait = 8 // An expect waits longer than this by itself.
	isWatched := lines != nil && a.waited <= shortWait && !a.hasGotFurther()
	if a.waited > 0 && !isWatched || len(a.edge.lines) == 0 {
		lines = slices.Insert(lines, 0, fmt.Sprintf("wait %d", max(a.waited, 1)))
	}
	return lines
}

// hasMoved reports whether the player has been put anywhere, or a script has tried that.
func (t *trial) hasMoved() bool { return len(t.arrivals) > 0 || t.refused != "" }

// touchedIn lists the links of a level that have fired.
func (t *trial) touchedIn(l *levelLore) (rects []geom.Rect) {
	for _, touch := range t.touched {
		if t.lore.level(touch.Level) == l {
			rects = append(rects, touch.Link.Rect.Clip())
		}
	}
	return rects
}
