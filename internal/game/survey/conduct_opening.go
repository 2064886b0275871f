package survey

import (
	"math"
	"slices"

	"lintel/internal/script/effect"
	"lintel/internal/script/gs1"
)

// readOpenings adds the openings of one run.
func (r *roleReader) readOpenings(run *tracer) {
	const clears = effect.Hides | effect.Unblocks | effect.Destroys
	// An NPC that walks about has dozens of moves that might take it away, and one says as much as all.
	hasDoubtfulMove := false
	for i, a := range run.actions {
		if !a.effects.Has(clears|effect.AllowsLifting|effect.AllowsPushing|moveEffects) || r.isSpent() {
			continue
		}
		for _, t := range r.notUndone(a, run.actions[i+1:]) {
			if !r.counts(a, t, run.on) || r.isSpent() {
				continue
			}
			switch {
			case a.effects.Has(clears):
				cue := r.wordedCue(a, t, run.on)
				// A player cannot tell when to go through what opens by itself, some time after they arrive.
				cue.Doubtful = cue.Doubtful || run.on == OnArrival && a.waited > setupTime
				r.addOpening(cue)
			case a.effects.Has(effect.AllowsLifting):
				r.addOpening(r.handlingCue(a, t, run.on, OnLift, "the player lifts it"))
			case a.effects.Has(effect.AllowsPushing):
				r.addOpening(r.handlingCue(a, t, run.on, OnOther, "the player pushes or pulls it away"))
			case run.on == OnArrival && isUnconditional(t): // The move only sets the NPC up.
			case movesFar(a) && !t.isDoubtful():
				r.addOpening(r.wordedCue(a, t, run.on))
			case !hasDoubtfulMove:
				hasDoubtfulMove = true
				cue := r.wordedCue(a, t, run.on)
				cue.Doubtful = true
				r.addOpening(cue)
			}
		}
	}
}

func isUnconditional(t term) bool {
	return !slices.ContainsFunc(t, func(c clause) bool { return c.kind != eventClause })
}

// notUndone returns when an action runs and is not undone before the script next sleeps.
func (r *roleReader) notUndone(a action, later []action) condition {
	var undoing effect.Set
	switch {
	case a.effects.Has(effect.Hides):
		undoing = effect.Shows
	case a.effects.Has(effect.Unblocks):
		undoing = effect.Blocks
	case a.effects.Has(effect.AllowsLifting):
		undoing = effect.ForbidsLifting
	}
	if undoing == 0 {
		return a.when
	}
	r.steps -= len(later) / scansPerStep
	when := a.when
	for _, other := range later {
		if other.effects.Has(undoing) && other.waited <= a.waited && !r.isSpent() {
			when = r.without(when, other.when)
		}
	}
	return when
}

// handlingCue makes the cue for something that the player does to an NPC, once a statement has allowed that.
func (r *roleReader) handlingCue(a action, t term, allowedOn, on Occasion, deed string) Cue {
	if allowedOn == OnArrival {
		t = slices.DeleteFunc(slices.Clone(t), func(c clause) bool { return c.kind == eventClause })
	}
	cue := r.wordedCue(a, t, allowedOn)
	cue.Doubtful = cue.Doubtful || cue.On != OnArrival
	cue.On = on
	cue.When = allOf(slices.DeleteFunc([]string{cue.When, deed}, func(words string) bool { return words == "" }))
	return cue
}

// movesFar reports whether a statement is sure to move an NPC by the width of a player's body or more.
func movesFar(a action) bool {
	const far = 2
	switch s := a.Stmt.(type) {
	case *gs1.CommandStmt:
		dx, hasX := s.Number(0)
		dy, hasY := s.Number(1)
		return a.effects.Has(effect.Glides) && hasX && hasY && max(math.Abs(dx), math.Abs(dy)) >= far
	case *gs1.AssignStmt:
		by, isConstant := shiftOf(s)
		return isConstant && math.Abs(by) >= far
	}
	return false
}

// shiftOf returns what an assignment adds to its variable, as "x += 2" and "x = x - 2" do, if that is a constant.
func shiftOf(s *gs1.AssignStmt) (by float64, isConstant bool) {
	op := s.Op
	amount := s.Value
	if sum, isSum := s.Value.(*gs1.BinaryExpr); isSum && op == "" {
		if left, isWord := sum.Left.(*gs1.WordExpr); isWord && left.Spelling() == s.Name {
			op = sum.Op
			amount = sum.Right
		}
	}
	by, isConstant = gs1.NumberOf(amount)
	if op == gs1.Subtract {
		return -by, isConstant
	}
	return by, isConstant && op == gs1.Add
}

func (r *roleReader) addOpening(cue Cue) {
	r.steps -= len(r.role.Openings)
	if !slices.ContainsFunc(r.role.Openings, func(old Cue) bool { return old.covers(cue) }) {
		r.role.Openings = append(slices.DeleteFunc(r.role.Openings, cue.covers), cue)
	}
}
