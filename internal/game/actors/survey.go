package actors

import (
	"image"
	"iter"
	"slices"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/game/world"
	"lintel/internal/level"
	"lintel/internal/script/gs1"
)

// Warp is a use of setlevel or setlevel2.
type Warp struct {
	// To has no Level if the script computes that.
	To level.Place
	// Anywhere is set if the position is not a plain number.
	Anywhere bool
	// Line counts within the script.
	Line int
	// Written is where the level's name is in the script.
	Written text.Span
}

// WarpsOf lists the warps in a script. It does not ask whether they would ever run.
func WarpsOf(p *gs1.Program) []Warp {
	var warps []Warp
	for _, call := range p.Calls("setlevel", "setlevel2") {
		warp := Warp{Anywhere: true, Line: call.Line, Written: call.Written[0]}
		if call.Args[0] != nil {
			warp.To.Level = text.Name(call.Args[0].Text)
		}
		if len(call.Args) == 3 && call.Args[1] != nil && call.Args[2] != nil {
			warp.To.Pos = geom.Point{X: pixels(call.Args[1].Number), Y: pixels(call.Args[2].Number)}
			warp.Anywhere = false
		}
		warps = append(warps, warp)
	}
	return warps
}

// TilesetsOf lists the tilesets and patches that a script chooses outright. An image that it computes is "".
func TilesetsOf(p *gs1.Program) []world.TileDef {
	var defs []world.TileDef
	for _, call := range p.Calls("addtiledef", "addtiledef2") {
		if slices.Contains(call.Args[1:], nil) {
			continue
		}
		def := world.TileDef{Prefix: text.Name(call.Args[1].Text).Key(), Patch: len(call.Args) > 3}
		if name := call.Args[0]; name != nil {
			def.Image = text.Name(name.Text)
		}
		if def.Patch {
			def.At = image.Pt(int(call.Args[2].Number), int(call.Args[3].Number))
		} else {
			def.Layout = layoutOf(call.Args[2].Number)
		}
		defs = append(defs, def)
	}
	return defs
}

// Doors yields the NPCs nearby that can warp the player, and their warps.
func (r *Runner) Doors() iter.Seq2[*world.NPC, []Warp] {
	return func(yield func(*world.NPC, []Warp) bool) {
		for _, a := range r.active {
			if a.weapon == "" && len(a.warps) > 0 && !yield(a.npc, a.warps) {
				return
			}
		}
	}
}

// Weapons yields the player's weapons, which are in no level's list but can show pictures.
func (r *Runner) Weapons() iter.Seq[*world.NPC] {
	return func(yield func(*world.NPC) bool) {
		for _, a := range r.active[:r.weapons] {
			if !yield(a.npc) {
				return
			}
		}
	}
}

// Faults yields, for each script nearby, why it was stopped, or else its first statement that cannot be read.
func (r *Runner) Faults() iter.Seq[Fault] {
	return func(yield func(Fault) bool) {
		for _, a := range r.active {
			if err := a.firstFault(); err != nil && !yield(Fault{a.name(), err}) {
				return
			}
		}
	}
}

func (a *actor) firstFault() *gs1.Error {
	if a.fault != nil || a.program == nil {
		return a.fault
	}
	for _, problem := range a.program.Problems {
		if problem.Kind == gs1.Unreadable {
			return &gs1.Error{Line: problem.Line, Cause: problem.Cause}
		}
	}
	return nil
}

// Lacking counts the uses of each word that is unknown or unsupported.
func (r *Runner) Lacking() map[string]int { return r.machine.Skipped }
