// Package survey reads a script without running it, to learn where it can take the player and what would open a
// gate. It knows the game's words only by their declared effects, and never asks whether a statement would run.
package survey

import (
	"image"
	"slices"
	"strings"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/game/world"
	"lintel/internal/level"
	"lintel/internal/script/effect"
	"lintel/internal/script/gs1"
)

// Summary is the few facts about a script that a running game keeps when it drops the tree.
type Summary struct {
	Warps []Warp
	// Variables is the flags and variables that the script names outside text, once for each use.
	Variables []string
	// MovesPlayer is set if the script sets the player's x or y.
	MovesPlayer bool
	// ChangesBaddies is set if the script adds or removes baddies.
	ChangesBaddies bool
	// ClearsOthers is set if the script takes NPCs out of the way that it chooses as it runs.
	ClearsOthers bool
}

// Summarise reads a script's Summary.
func Summarise(tree *gs1.Tree) Summary {
	summary := Summary{Warps: WarpsOf(tree)}
	for _, name := range tree.Names() {
		summary.Variables = append(summary.Variables, name.Text)
	}
	for _, s := range tree.Statements() {
		isGS2 := strings.Contains(s.Word, ".")
		summary.MovesPlayer = summary.MovesPlayer || s.Effects.Has(effect.SetsPlayerX|effect.SetsPlayerY) && !isGS2
		summary.ChangesBaddies = summary.ChangesBaddies || s.Effects.Has(effect.ChangesBaddies)
		summary.ClearsOthers = summary.ClearsOthers || clearsAnother(s)
	}
	return summary
}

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
func WarpsOf(p *gs1.Tree) []Warp {
	var warps []Warp
	for _, call := range p.Calls(p.Language.Commands(effect.WarpsPlayer)...) {
		if p.Language.IsServers(call.Command) {
			continue
		}
		warp := Warp{Anywhere: true, Line: call.Line, Written: call.Written[0]}
		if call.Args[0] != nil {
			warp.To.Level = text.Name(call.Args[0].Text)
		}
		if len(call.Args) == 3 && call.Args[1] != nil && call.Args[2] != nil {
			warp.To.Pos = geom.Point{X: Pixels(call.Args[1].Number), Y: Pixels(call.Args[2].Number)}
			warp.Anywhere = false
		}
		warps = append(warps, warp)
	}
	return warps
}

// TilesetsOf lists the tilesets and patches that a script chooses outright. An image that it computes is "".
func TilesetsOf(p *gs1.Tree) []world.TileDef {
	var defs []world.TileDef
	for _, call := range p.Calls(p.Language.Commands(effect.ChoosesTileset | effect.PatchesTileset)...) {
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
			def.Layout = Layout(call.Args[2].Number)
		}
		defs = append(defs, def)
	}
	return defs
}
