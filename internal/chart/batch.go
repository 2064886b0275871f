package chart

import (
	"slices"

	"lintel/internal/base/text"
	"lintel/internal/level"
)

// Batch is a part of a chart, on its way to or from a store. Any goroutine may read it.
type Batch struct {
	Levels []Record
	Gmaps  []Gmap
	Pins   []Pin
}

// Changes is what a store must do to match a chart again.
type Changes struct {
	// Batch has what is new or different.
	Batch
	// A level that was forgotten and then seen again is both in ForgottenLevels and in the batch.
	ForgottenLevels, ForgottenGmaps []text.Key
	RemovedPins                     []level.Place
}

// unsaved lists what has been added, changed or removed since TakeChanges was last called.
type unsaved struct {
	levels, forgotten, gmaps map[text.Key]bool
	pins                     map[level.Place]bool
}

func newUnsaved() unsaved {
	return unsaved{map[text.Key]bool{}, map[text.Key]bool{}, map[text.Key]bool{}, map[level.Place]bool{}}
}

// TakeChanges returns what has changed since the last call, in no particular order. Its cost depends on that alone,
// and not on the size of the chart.
func (c *Chart) TakeChanges() (changes Changes) {
	if len(c.unsaved.levels)+len(c.unsaved.gmaps)+len(c.unsaved.pins) == 0 {
		return changes
	}
	for key := range c.unsaved.levels {
		if e := c.levels[key]; e != nil {
			changes.Levels = append(changes.Levels, e.Record)
		}
		if c.unsaved.forgotten[key] {
			changes.ForgottenLevels = append(changes.ForgottenLevels, key)
		}
	}
	for key := range c.unsaved.gmaps {
		if g, known := c.gmaps[key]; known {
			changes.Gmaps = append(changes.Gmaps, g)
		} else {
			changes.ForgottenGmaps = append(changes.ForgottenGmaps, key)
		}
	}
	for place := range c.unsaved.pins {
		if pin, found := c.PinAt(place); found {
			changes.Pins = append(changes.Pins, pin)
		} else {
			changes.RemovedPins = append(changes.RemovedPins, place)
		}
	}
	c.unsaved = newUnsaved()
	return changes
}

// Merge adds what was seen on earlier visits. Whatever the chart has already is newer, and is kept, though a level
// gains the doors that were taken before.
func (c *Chart) Merge(earlier Batch) {
	for _, pin := range earlier.Pins {
		if c.pinIndex(pin.Place) < 0 {
			c.pins = append(c.pins, pin)
		}
	}
	for _, g := range earlier.Gmaps {
		if c.Gmap(g.Name) == nil {
			c.setGmap(g)
		}
	}
	for _, r := range earlier.Levels {
		key := r.Name.Key()
		if e := c.levels[key]; e != nil {
			c.setTaken(e, WithDoors(r.Taken, e.Taken...))
			continue
		}
		e := c.set(key, fitTo(c.Gmap(r.Map), r.Level))
		e.Seen = r.Seen
		c.setTaken(e, slices.Clone(r.Taken))
	}
	c.makeRoom("")
}

// Record returns a level with the time of its last sight and its taken doors, if the chart has it.
func (c *Chart) Record(name text.Name) (Record, bool) {
	if e := c.levels[name.Key()]; e != nil {
		return e.Record, true
	}
	return Record{}, false
}
