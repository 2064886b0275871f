package survey

import (
	"slices"

	"lintel/internal/base/geom"
	"lintel/internal/script/effect"
	"lintel/internal/script/gs1"
)

// Passages is how a script can get the player past the walls of its own level. Positions are as the script has them,
// so on a gmap they count from the corner of the whole map.
type Passages struct {
	// Redrawn is the rectangles whose tiles the script can change.
	Redrawn []geom.Rect
	// Spots is where the script can put the player.
	Spots []Spot
	// Computed is set if there is another passage, whose place is not known until the script runs.
	Computed bool
}

// Any reports whether there is a passage.
func (p *Passages) Any() bool { return p.Computed || len(p.Redrawn)+len(p.Spots) > 0 }

// Spot is a position that a script gives the player. An axis that it leaves as it is, is nil.
type Spot struct{ X, Y *geom.Px }

// PassagesOf reads a script for its passages. It does not ask whether they would ever run.
func PassagesOf(p *gs1.Tree) Passages {
	var found Passages
	for _, call := range p.Calls(p.Language.Commands(effect.RedrawsTiles)...) {
		if slices.Contains(call.Args, nil) {
			found.Computed = true
			continue
		}
		tiles := func(arg int) int { return Pixels(call.Args[arg].Number).Tile() }
		found.Redrawn = append(found.Redrawn, geom.Rect{X: tiles(0), Y: tiles(1), W: tiles(2), H: tiles(3)})
	}
	for _, block := range blocksThatMove(p) {
		found.addSpots(block)
	}
	return found
}

// blocksThatMove groups the statements that move the player, by the block that they are in.
func blocksThatMove(p *gs1.Tree) [][]gs1.Statement {
	var blocks [][]gs1.Statement
	index := map[*gs1.Block]int{}
	for _, s := range p.Statements() {
		if x, y := movesAlong(s); !x && !y {
			continue
		}
		if _, known := index[s.Within]; !known {
			index[s.Within] = len(blocks)
			blocks = append(blocks, nil)
		}
		blocks[index[s.Within]] = append(blocks[index[s.Within]], s)
	}
	return blocks
}

// addSpots takes an x and the y beside it for one spot.
func (p *Passages) addSpots(moves []gs1.Statement) {
	var spot Spot
	for _, s := range moves {
		x, y := movesAlong(s)
		if s.Constant == nil || x && y {
			p.Computed = true
			return
		}
		if x && spot.X != nil || y && spot.Y != nil {
			p.Spots = append(p.Spots, spot)
			spot = Spot{}
		}
		if x {
			spot.X = new(Pixels(*s.Constant))
		} else {
			spot.Y = new(Pixels(*s.Constant))
		}
	}
	p.Spots = append(p.Spots, spot)
}

// movesAlong reports the axes on which a statement may move the player.
func movesAlong(s gs1.Statement) (x, y bool) {
	return s.Effects.Has(effect.SetsPlayerX | effect.MayMovePlayer), s.Effects.Has(effect.SetsPlayerY | effect.MayMovePlayer)
}
