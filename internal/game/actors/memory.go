package actors

import (
	"cmp"
	"maps"
	"slices"

	"lintel/internal/script/gs1"
)

// This file decides whose variables go when those of all scripts have outgrown their limit.

const (
	// spareBytes is freed beyond what is needed, so that making room stays rare.
	spareBytes = gs1.MaxBytes / 8
	// smallBytes is more than the scripts of an ordinary level hold.
	smallBytes = 64 << 10
)

// leftover is memory that no running script holds, and the way to free it.
type leftover struct {
	bytes int
	free  func()
}

// makeRoom frees what the past has left, the largest part first. If that is not enough, it stops the script that holds
// the most, which need not be the one that asked for more.
func (r *Runner) makeRoom() {
	for {
		holdings := r.machine.LevelHoldings()
		r.freeLeftovers(holdings)
		if r.machine.Room() >= 0 {
			return
		}
		held := func(a *actor) int {
			if a.fault != nil { // What it made in the level is a leftover by now.
				return a.this.Bytes()
			}
			return a.this.Bytes() + holdings[&a.this]
		}
		largest := slices.MaxFunc(r.active, func(a, b *actor) int { return cmp.Compare(held(a), held(b)) })
		if held(largest) == 0 {
			return
		}
		largest.stop(largest.running.NoRoom())
	}
}

func (r *Runner) freeLeftovers(holdings map[*gs1.Scope]int) {
	all := slices.Concat([]leftover{r.abandoned(holdings)}, r.placesLeft(), r.actorsLeft())
	slices.SortStableFunc(all, func(a, b leftover) int { return cmp.Compare(b.bytes, a.bytes) })
	left := 0
	for _, part := range all {
		left += part.bytes
	}
	for _, part := range all {
		// A small part may be a door that was opened. It stays unless there are enough of them to be the trouble.
		if r.machine.Room() >= spareBytes || part.bytes < smallBytes && left < spareBytes {
			return
		}
		part.free()
		left -= part.bytes
	}
}

// abandoned is the variables in the player's level that were made by scripts which are stopped or gone.
func (r *Runner) abandoned(holdings map[*gs1.Scope]int) leftover {
	gone := maps.Clone(holdings)
	for _, a := range r.active {
		if a.fault == nil {
			delete(gone, &a.this)
		}
	}
	holders := map[*gs1.Scope]bool{}
	part := leftover{free: func() { r.machine.ReleaseHoldings(holders) }}
	for holder, bytes := range gone {
		holders[holder] = true
		part.bytes += bytes
	}
	return part
}

// placesLeft is the variables of each place that the player has left. Its scripts start afresh without them.
func (r *Runner) placesLeft() (parts []leftover) {
	for _, place := range slices.Sorted(maps.Keys(r.scopes.left)) {
		scope := r.scopes.left[place]
		parts = append(parts, leftover{scope.Bytes(), func() {
			r.machine.Release(&scope)
			delete(r.scopes.left, place)
			for _, a := range r.actors {
				if !a.active && placeOf(a.npc.Level) == place {
					r.forget(a)
				}
			}
		}})
	}
	return parts
}

// actorsLeft is the own variables of each NPC that is not near the player.
func (r *Runner) actorsLeft() (parts []leftover) {
	for _, a := range r.inactive() {
		parts = append(parts, leftover{a.this.Bytes(), func() { r.forget(a) }})
	}
	return parts
}

// inactive lists the actors that are not near the player, in the order of their making.
func (r *Runner) inactive() []*actor {
	all := slices.DeleteFunc(slices.Collect(maps.Values(r.actors)), func(a *actor) bool { return a.active })
	slices.SortFunc(all, func(a, b *actor) int { return cmp.Compare(a.serial, b.serial) })
	return all
}

// forgetPicturesLeft makes room for pictures. The scripts that showed them start afresh if the player comes back.
func (r *Runner) forgetPicturesLeft() {
	if len(r.actors) == len(r.active) {
		return
	}
	for _, a := range r.actors {
		if !a.active && len(a.npc.Pictures) > 0 {
			r.forget(a)
		}
	}
}
