package survey

import (
	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/level"
	"lintel/internal/script/effect"
	"lintel/internal/script/gs1"
)

// Warp is the use of a command that takes the player to another level.
type Warp struct {
	// To has no Level if the script computes that.
	To level.Place
	// Anywhere is set if the script does not give the position as plain numbers.
	Anywhere bool
	// Line counts within the script.
	Line int
	// Written is where the level's name is in the script. It is empty if the script computes the name.
	Written text.Span
}

// WarpsOf lists the warps in a script.
func WarpsOf(tree *gs1.Tree) []Warp {
	var warps []Warp
	for command := range Commands(tree, effect.WarpsPlayer) {
		warps = append(warps, warpOf(tree, command))
	}
	return warps
}

func warpOf(tree *gs1.Tree, command *gs1.CommandStmt) Warp {
	name, isConstant := command.Named(effect.LevelArg)
	warp := Warp{To: level.Place{Level: nameOf(name)}, Anywhere: true, Line: tree.Line(command.At)}
	if isConstant {
		warp.Written = command.Args[0].Where()
	}
	if pos, _ := command.Numbers(1); len(pos) == 2 {
		warp.To.Pos = geom.Point{X: Pixels(pos[0]), Y: Pixels(pos[1])}
		warp.Anywhere = false
	}
	return warp
}
