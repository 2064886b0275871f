package survey

import (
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

// Spot is a position that a script gives the player. X or Y is nil if the script does not change it.
type Spot struct{ X, Y *geom.Px }

const movesPlayer = effect.SetsPlayerX | effect.SetsPlayerY | effect.MayMovePlayer

// PassageEffects is the effects of the words that PassagesOf reads.
const PassageEffects = effect.RedrawsTiles | movesPlayer

// PassagesOf reads a script for its passages.
func PassagesOf(tree *gs1.Tree) Passages {
	var found Passages
	for command := range Commands(tree, effect.RedrawsTiles) {
		numbers, ok := command.Numbers(0)
		if !ok {
			found.Computed = true
			continue
		}
		tiles := func(arg int) int { return Pixels(numbers[arg]).Tile() }
		found.Redrawn = append(found.Redrawn, geom.Rect{X: tiles(0), Y: tiles(1), W: tiles(2), H: tiles(3)})
	}
	for _, moves := range movesByBranch(tree) {
		found.addSpots(moves)
	}
	return found
}

// movesByBranch groups the statements that move the player by the branch that they are in.
func movesByBranch(tree *gs1.Tree) [][]gs1.Stmt {
	var groups [][]gs1.Stmt
	index := map[branch]int{}
	walkStatements(tree.Root, func(s gs1.Stmt, within gs1.Path) bool {
		if !effectsOf(s).Has(movesPlayer) {
			return true
		}
		b := innermostBranch(s, within)
		if _, known := index[b]; !known {
			index[b] = len(groups)
			groups = append(groups, nil)
		}
		groups[index[b]] = append(groups[index[b]], s)
		return false
	})
	return groups
}

// addSpots pairs each x with the y that is set beside it, and counts the pair as one spot.
func (p *Passages) addSpots(moves []gs1.Stmt) {
	var spot Spot
	for _, s := range moves {
		tiles, isConstant := constantOf(s)
		if !isConstant || effectsOf(s).Has(effect.MayMovePlayer) {
			p.Computed = true
			return
		}
		axis := &spot.Y
		if effectsOf(s).Has(effect.SetsPlayerX) {
			axis = &spot.X
		}
		if *axis != nil {
			p.Spots = append(p.Spots, spot)
			spot = Spot{}
		}
		*axis = new(Pixels(tiles))
	}
	p.Spots = append(p.Spots, spot)
}

// constantOf returns the number that a statement assigns, or a command's first argument, if that is a constant.
func constantOf(s gs1.Stmt) (n float64, isConstant bool) {
	switch s := s.(type) {
	case *gs1.CommandStmt:
		return s.Number(0)
	case *gs1.AssignStmt:
		if s.Op == "" {
			return gs1.NumberOf(s.Value)
		}
	}
	return 0, false
}
