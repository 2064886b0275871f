// Package chart keeps what a player has seen of a world: its levels, the doors that were taken, and the player's pins.
// It has no window, disk or clock.
package chart

import (
	"iter"
	"maps"
	"slices"

	"lintel/internal/base/text"
	"lintel/internal/level"
	"lintel/internal/links"
)

// Time is when a level was seen, in seconds since 1970. The caller supplies it.
type Time int64

// restamp is how old the time of a level's last sight must be before another sight replaces it. Each replacement has
// the level stored again.
const restamp Time = 60

// Record is a level, and what the player has had to do with it.
type Record struct {
	*Level
	Seen Time
	// Taken lists the doors that the player has been through, oldest first.
	Taken []Door
}

type entry struct {
	Record
	bytes int
}

// Chart is what is known of one world. Only one goroutine may use it.
type Chart struct {
	limits Limits
	levels map[text.Key]*entry
	gmaps  map[text.Key]Gmap
	// segments counts the levels on each gmap.
	segments map[text.Key]int
	pins     []Pin
	bytes    int
	// shape changes whenever the levels may have to be laid out again.
	shape   int
	unsaved unsaved
	feeds   []*Feed
}

// New returns an empty chart.
func New(limits Limits) *Chart {
	return &Chart{
		limits:   limits,
		levels:   map[text.Key]*entry{},
		gmaps:    map[text.Key]Gmap{},
		segments: map[text.Key]int{},
		unsaved:  newUnsaved(),
	}
}

// Len returns the number of levels.
func (c *Chart) Len() int { return len(c.levels) }

// Find returns the level with a name, in any letter case, or nil.
func (c *Chart) Find(name text.Name) *Level { return c.At(name.Key()) }

// At returns the level with a key, or nil.
func (c *Chart) At(key text.Key) *Level {
	if e := c.levels[key]; e != nil {
		return e.Level
	}
	return nil
}

// Levels yields every level, in no particular order.
func (c *Chart) Levels() iter.Seq[*Level] {
	return func(yield func(*Level) bool) {
		for _, e := range c.levels {
			if !yield(e.Level) {
				return
			}
		}
	}
}

// Gmap returns the layout of a gmap, or nil if the chart lacks it.
func (c *Chart) Gmap(name text.Name) *level.Map { return c.gmaps[name.Key()].Layout }

// linkSet returns a new set of the level's links, in which those at its gmap's seams are switched off.
func (l *Level) linkSet(gmap *level.Map) *links.Set {
	set := &links.Set{}
	for _, link := range l.Links {
		set.Add(link)
	}
	if gmap != nil {
		set.Ignore(gmap.Seams(l.Cell))
	}
	return set
}

// Put adds a level that has just been seen, or corrects it. It fails only if the level is too large, and then forgets
// what it had of the level.
func (c *Chart) Put(l *Level, now Time) error {
	key := l.Name.Key()
	e := c.levels[key]
	if e != nil && e.equal(l) {
		if now >= e.Seen+restamp {
			e.Seen = now
			c.unsaved.levels[key] = true
		}
		return nil
	}
	if (Record{Level: l}).Bytes() > MaxRecordBytes {
		if e != nil {
			c.forget(key)
		}
		return tooLarge(l.Name)
	}
	c.set(key, l).Seen = now
	c.unsaved.levels[key] = true
	c.makeRoom(key)
	return nil
}

// set puts a level in place of any with its key.
func (c *Chart) set(key text.Key, l *Level) *entry {
	if l.Map != "" {
		c.segments[l.Map.Key()]++
	}
	e := c.levels[key]
	if e == nil || !e.liesLike(l) {
		c.shape++
	}
	if e == nil {
		e = &entry{}
		c.levels[key] = e
	} else {
		c.leaveGmap(e.Level)
	}
	e.Level = l
	c.resize(e)
	c.announce(key)
	return e
}

func (c *Chart) forget(key text.Key) {
	e := c.levels[key]
	delete(c.levels, key)
	c.bytes -= e.bytes
	c.shape++
	c.leaveGmap(e.Level)
	c.unsaved.levels[key] = true
	c.unsaved.forgotten[key] = true
	c.announce(key)
}

// leaveGmap notes that a level no longer counts as a segment, and forgets its gmap if that has no other.
func (c *Chart) leaveGmap(l *Level) {
	if l.Map == "" {
		return
	}
	key := l.Map.Key()
	c.segments[key]--
	if c.segments[key] > 0 {
		return
	}
	delete(c.segments, key)
	if g, known := c.gmaps[key]; known {
		delete(c.gmaps, key)
		c.bytes -= g.Bytes()
		c.unsaved.gmaps[key] = true
	}
}

// PutGmap adds a gmap's layout, or corrects it. Its levels move to the cells that it now gives them, and those that it
// no longer lists become plain levels. It fails only if the layout is too large.
func (c *Chart) PutGmap(g Gmap) error {
	key := g.Name.Key()
	if old, known := c.gmaps[key]; known && old.equal(g) {
		c.gmaps[key] = g // The next comparison with this layout is then of two pointers.
		return nil
	}
	if g.Bytes() > MaxRecordBytes {
		return tooLarge(g.Name)
	}
	c.setGmap(g)
	c.unsaved.gmaps[key] = true
	c.makeRoom("")
	return nil
}

func (c *Chart) setGmap(g Gmap) {
	if old, known := c.gmaps[g.Name.Key()]; known {
		c.bytes -= old.Bytes()
	}
	c.gmaps[g.Name.Key()] = g
	c.bytes += g.Bytes()
	c.shape++
	if c.segments[g.Name.Key()] == 0 {
		return
	}
	for key, e := range c.levels {
		if !e.Map.Is(g.Name) {
			continue
		}
		if fitted := fitTo(g.Layout, e.Level); fitted != e.Level {
			c.set(key, fitted)
			c.unsaved.levels[key] = true
		}
		c.announce(key) // Its seams may have changed, even if its cell has not.
	}
}

// fitTo returns a segment as it lies on a layout of its gmap. It returns the same Level if that is right already.
func fitTo(layout *level.Map, l *Level) *Level {
	if layout == nil || layout.At(l.Cell).Is(l.Name) {
		return l
	}
	moved := *l
	var listed bool
	moved.Cell, listed = layout.Find(l.Name)
	if !listed {
		moved.Map = ""
	}
	return &moved
}

// Feed tells one reader which of a chart's levels have changed.
type Feed struct{ changed map[text.Key]bool }

// Follow returns a new feed. At first, every level counts as changed.
func (c *Chart) Follow() *Feed {
	feed := &Feed{changed: make(map[text.Key]bool, len(c.levels))}
	for key := range c.levels {
		feed.changed[key] = true
	}
	c.feeds = append(c.feeds, feed)
	return feed
}

// Take lists the levels that have been added, corrected or forgotten since the last call, in order. Chart.At returns
// nil for one that was forgotten.
func (f *Feed) Take() []text.Key {
	if len(f.changed) == 0 {
		return nil
	}
	keys := slices.Sorted(maps.Keys(f.changed))
	f.changed = map[text.Key]bool{}
	return keys
}

func (c *Chart) announce(key text.Key) {
	for _, feed := range c.feeds {
		feed.changed[key] = true
	}
}
