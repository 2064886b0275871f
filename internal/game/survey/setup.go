package survey

import (
	"image"
	"slices"

	"lintel/internal/base/geom"
	"lintel/internal/game/world"
	"lintel/internal/level"
	"lintel/internal/script/effect"
	"lintel/internal/script/gs1"
)

// setupTime is the most seconds that a script may sleep before a statement that still counts as setting its NPC up.
const setupTime = 0.5

// Setup is what a script does to its NPC's body when a player first arrives, in order.
type Setup []change

// change is one statement of a Setup.
type change struct {
	// cues has the cases in which the statement runs.
	cues []Cue
	// isFinal is set if nothing can undo the change.
	isFinal bool
	// apply makes the change. The corner is that of the NPC's level on its map.
	apply func(npc *world.NPC, corner geom.MapPoint)
}

// Apply changes an NPC as its script would for a player who has some flags. The NPC must not be one that is in a game.
// The corner is that of its level on its map, from which scripts count.
func (s Setup) Apply(npc *world.NPC, corner geom.MapPoint, hasFlag func(name string) bool) {
	for _, c := range s {
		if slices.ContainsFunc(c.cues, func(cue Cue) bool { return cue.Works(hasFlag) }) {
			c.apply(npc, corner)
			if c.isFinal {
				return
			}
		}
	}
}

// setupOf reads the run for a player's arrival. Where there is no guess at a condition, the NPC is taken to be in
// the way.
func setupOf(arrival *tracer) Setup {
	var setup Setup
	// A change that is presumed is made unless its condition is likely to be false.
	add := func(when condition, isPresumed bool, c change) {
		for _, t := range when {
			if likely := t.guess(); likely == likelyTrue || likely == noGuess && isPresumed {
				cue := cueOf(t, OnArrival)
				cue.Doubtful = false
				c.cues = append(c.cues, cue)
			}
		}
		if c.apply != nil && len(c.cues) > 0 {
			setup = append(setup, c)
		}
	}
	for _, a := range arrival.actions {
		if a.waited <= setupTime {
			c := change{isFinal: a.effects.Has(effect.Destroys), apply: changeBy(a)}
			add(a.when, a.effects.Has(lookEffects|effect.Shows|effect.Blocks), c)
		}
	}
	add(arrival.hangs, false, change{apply: stop})
	return setup
}

func stop(npc *world.NPC, _ geom.MapPoint) { npc.Stopped = true }

// changeBy returns what a statement does to an NPC's body. It returns nil if that is nothing, or is not known.
func changeBy(a action) func(*world.NPC, geom.MapPoint) {
	command, isCommand := a.Stmt.(*gs1.CommandStmt)
	switch effects := a.effects; {
	case effects.Has(effect.Destroys | effect.Hides | effect.Shows):
		return func(npc *world.NPC, _ geom.MapPoint) { npc.Hidden = !effects.Has(effect.Shows) }
	case effects.Has(effect.Unblocks | effect.Blocks):
		return func(npc *world.NPC, _ geom.MapPoint) { npc.Passable = effects.Has(effect.Unblocks) }
	case effects.Has(effect.DrawsAsCharacter):
		return func(npc *world.NPC, _ geom.MapPoint) { npc.Image = world.CharacterImage }
	case effects.Has(effect.SetsX|effect.SetsY) && !a.inLoop:
		return moveBy(a)
	case effects.Has(effect.SetsImage) && isCommand:
		return imageChangeBy(command)
	case effects.Has(effect.SetsShape) && isCommand:
		return shapeChangeBy(command)
	}
	return nil
}

func moveBy(a action) func(*world.NPC, geom.MapPoint) {
	tiles, isAbsolute := constantOf(a.Stmt)
	isShift := false
	if assignment, ok := a.Stmt.(*gs1.AssignStmt); ok && !isAbsolute {
		tiles, isShift = shiftOf(assignment)
	}
	if !isAbsolute && !isShift {
		return nil
	}
	isX := a.effects.Has(effect.SetsX)
	return func(npc *world.NPC, corner geom.MapPoint) {
		axis := &npc.Pos.Y
		origin := corner.Y
		if isX {
			axis = &npc.Pos.X
			origin = corner.X
		}
		if isShift {
			*axis = Pixels(axis.Tiles() + tiles)
		} else {
			*axis = Pixels(tiles - origin.Tiles())
		}
	}
}

// unknownImage stands for an image whose name a script computes. No file has that name, so it has a stand-in's size.
const unknownImage = "?"

func imageChangeBy(command *gs1.CommandStmt) func(*world.NPC, geom.MapPoint) {
	written, isConstant := command.Named(effect.ImageArg)
	name := nameOf(written)
	if !isConstant && len(command.Args) > 0 {
		name = unknownImage
	} else if name == "-" {
		name = ""
	}
	var part image.Rectangle
	if command.Params() > 1 {
		// A computed corner only chooses among parts of one size.
		number := func(i int) float64 {
			n, _ := command.Number(i)
			return n
		}
		part = Part(number(1), number(2), number(3), number(4))
	}
	return func(npc *world.NPC, _ geom.MapPoint) {
		npc.Image = name
		npc.Part = part
	}
}

func shapeChangeBy(command *gs1.CommandStmt) func(*world.NPC, geom.MapPoint) {
	first := 1
	if command.Does(effect.SetsShapeTiles) {
		first = 0
	}
	width, hasWidth := numberOrZero(command, first)
	height, hasHeight := numberOrZero(command, first+1)
	if !hasWidth || !hasHeight {
		return nil
	}
	size := Shape(width, height)
	var tiles []level.TileType
	if command.Does(effect.SetsShapeTiles) {
		types, areConstant := constantArray(command, 2)
		size, tiles = ShapeTiles(width, height, types)
		if !areConstant {
			tiles = nil // Any tile may be a wall.
		}
	}
	return func(npc *world.NPC, _ geom.MapPoint) {
		npc.Shape = size
		npc.ShapeTiles = tiles
	}
}

// constantArray returns an argument, if that is an array of constants.
func constantArray(command *gs1.CommandStmt, i int) (numbers []float64, isConstant bool) {
	if i >= len(command.Args) {
		return nil, true
	}
	array, isArray := command.Args[i].(*gs1.ArrayExpr)
	if !isArray {
		return nil, false
	}
	numbers = make([]float64, len(array.Items))
	for j, item := range array.Items {
		numbers[j], isConstant = gs1.NumberOf(item)
		if !isConstant {
			return nil, false
		}
	}
	return numbers, true
}
