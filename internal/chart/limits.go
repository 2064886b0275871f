package chart

import (
	"cmp"
	"fmt"
	"strings"

	"lintel/internal/base/text"
	"lintel/internal/game/survey"
	"lintel/internal/route"
)

// The limits of a player's chart.
const (
	MaxLevels = 10_000
	MaxBytes  = 64 << 20
	// MaxRecordBytes is the most that one level or one gmap may count for.
	MaxRecordBytes = 4 << 20
	// MaxTaken is how many of a level's doors are remembered as taken.
	MaxTaken = 256
	MaxPins  = 500
	// MaxPinName is the longest name of a pin, in characters.
	MaxPinName = 60
)

// Limits bounds a chart. Past either bound, the levels that have gone unseen for longest are forgotten.
type Limits struct{ Levels, Bytes int }

// UsualLimits returns the limits of a player's chart.
func UsualLimits() Limits { return Limits{MaxLevels, MaxBytes} }

// These are what things count for besides their text. Each is at least what the thing takes in a stored record.
const (
	recordBytes = 256
	itemBytes   = 128
	nameBytes   = 4
)

// textBytes returns the most that a text can take in a stored record, where an unusual byte is written as six.
func textBytes[S ~string](s S) int {
	size := nameBytes + len(s)
	for i := range len(s) {
		if s[i] < ' ' || s[i] > '~' || strings.IndexByte(`"\<>&`, s[i]) >= 0 {
			size += 5
		}
	}
	return size
}

// Bytes returns what a record counts for. That is no less than it takes when it is stored.
func (r Record) Bytes() int {
	size := recordBytes + textBytes(r.Name) + textBytes(r.Map) + textBytes(r.Tileset.Image) + len(r.Tiles.packed)*4/3
	size += itemBytes * len(r.Chests)
	for _, patch := range r.Tileset.Patches {
		size += itemBytes + textBytes(patch.Image)
	}
	for _, link := range r.Links {
		size += itemBytes + textBytes(link.Raw)
	}
	for _, npc := range r.NPCs {
		size += npcBytes(npc)
	}
	for _, door := range r.Taken {
		size += itemBytes + textBytes(door.To.Level)
	}
	return size
}

func npcBytes(npc route.NPC) int {
	size := recordBytes + textBytes(npc.Image) + itemBytes*len(npc.Blocks)
	for _, warp := range npc.Warps {
		size += itemBytes + textBytes(warp.To.Level) + cueBytes(warp.Cue)
	}
	for _, cue := range npc.Openings {
		size += cueBytes(cue)
	}
	return size
}

func cueBytes(cue survey.Cue) int {
	size := itemBytes + textBytes(cue.When)
	for _, test := range cue.Flags {
		size += itemBytes + textBytes(test.Flag)
	}
	return size
}

// Bytes returns what a gmap counts for. That is no less than it takes when it is stored.
func (g Gmap) Bytes() int {
	size := recordBytes + textBytes(g.Name) + nameBytes*(g.Layout.Width+1)*g.Layout.Height
	for _, name := range g.Layout.Segments() {
		size += textBytes(name)
	}
	return size
}

func tooLarge(name text.Name) error {
	return fmt.Errorf("%.80s is left off the map, since it would take more than %d MiB", name.String(), MaxRecordBytes>>20)
}

// Bytes returns what all the chart's levels and gmaps count for.
func (c *Chart) Bytes() int { return c.bytes }

func (c *Chart) resize(e *entry) {
	c.bytes -= e.bytes
	e.bytes = e.Bytes()
	c.bytes += e.bytes
}

// makeRoom forgets levels until the chart is within its limits. It never forgets the level with the key spared.
func (c *Chart) makeRoom(spared text.Key) {
	for len(c.levels) > c.limits.Levels || c.bytes > c.limits.Bytes {
		oldest, found := c.longestUnseen(spared)
		if !found {
			return
		}
		c.forget(oldest)
	}
}

// longestUnseen returns the level to forget first. Levels with a pin come after all others.
func (c *Chart) longestUnseen(spared text.Key) (oldest text.Key, found bool) {
	pinned := map[text.Key]int{}
	for _, pin := range c.pins {
		pinned[pin.Level.Key()] = 1
	}
	var seen Time
	var rank int
	for key, e := range c.levels {
		if key == spared || found && rank == 0 && e.Seen > seen {
			continue
		}
		if !found || cmp.Or(cmp.Compare(pinned[key], rank), cmp.Compare(e.Seen, seen), cmp.Compare(key, oldest)) < 0 {
			oldest = key
			seen = e.Seen
			rank = pinned[key]
			found = true
		}
	}
	return oldest, found
}
