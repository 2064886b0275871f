package survey

import (
	"slices"

	"lintel/internal/base/geom"
	"lintel/internal/game/move"
	"lintel/internal/script/effect"
	"lintel/internal/script/gs1"
)

// The effects of the words that give the player's position, and an NPC's.
const (
	playerPosition = effect.SetsPlayerX | effect.SetsPlayerY
	npcPosition    = effect.SetsX | effect.SetsY | effect.FindsNPC
)

// Placing is the conditions of a lead that are about where the player or an NPC is.
type Placing struct {
	tests     []placeTest
	constants map[string]float64
	// IsAboutPlayer and IsAboutNPCs say whose position is tested.
	IsAboutPlayer, IsAboutNPCs bool
}

type placeTest struct {
	test  gs1.Expr
	holds bool
}

// Scene is the positions that a Placing is judged for, on the area.
type Scene struct {
	// Own is the script's own NPC. Other stands for any other NPC that the script looks at.
	Player, Own, Other geom.MapPoint
}

func (p *Placing) add(test gs1.Expr, holds bool, constants map[string]float64) {
	isAboutPlayer := mentions(test, playerPosition)
	isAboutNPCs := mentions(test, npcPosition)
	if isAboutPlayer || isAboutNPCs {
		p.tests = append(p.tests, placeTest{test, holds})
		p.constants = constants
		p.IsAboutPlayer = p.IsAboutPlayer || isAboutPlayer
		p.IsAboutNPCs = p.IsAboutNPCs || isAboutNPCs
	}
}

// Suits reports whether a scene passes the conditions, as far as they can be judged by positions alone.
func (p *Placing) Suits(scene Scene) bool {
	j := placeJudge{scene: scene, constants: p.constants}
	return !slices.ContainsFunc(p.tests, func(t placeTest) bool { return j.judge(t.test, t.holds) == fails })
}

// verdict is what positions say of a condition.
type verdict uint8

const (
	unjudged verdict = iota
	passes
	fails
)

type placeJudge struct {
	scene     Scene
	constants map[string]float64
}

func (j placeJudge) judge(test gs1.Expr, holds bool) verdict {
	switch e := test.(type) {
	case *gs1.ParenExpr:
		return j.judge(e.Inner, holds)
	case *gs1.UnaryExpr:
		if e.Op == gs1.Not {
			return j.judge(e.Operand, !holds)
		}
	case *gs1.BinaryExpr:
		if e.Op == gs1.And || e.Op == gs1.Or {
			left := j.judge(e.Left, holds)
			right := j.judge(e.Right, holds)
			if needsBoth := (e.Op == gs1.And) == holds; !needsBoth && (left == passes || right == passes) {
				return passes
			}
			return max(left, right)
		}
	}
	switch n, isKnown := gs1.Estimate(test, j.valueOf); {
	case !isKnown:
		return unjudged
	case (n != 0) == holds:
		return passes
	}
	return fails
}

func (j placeJudge) valueOf(e gs1.Expr) (n float64, isKnown bool) {
	npc := j.scene.Own
	if member, isMember := e.(*gs1.MemberExpr); isMember {
		npc = j.scene.Other
		e = member.Member
	}
	use, isWord := e.(*gs1.WordExpr)
	switch {
	case !isWord:
		return constantIn(j.constants, e)
	case use.Does(effect.SetsPlayerX):
		return j.scene.Player.X.Tiles(), true
	case use.Does(effect.SetsPlayerY):
		return j.scene.Player.Y.Tiles(), true
	case use.Does(effect.SetsX):
		return npc.X.Tiles(), true
	case use.Does(effect.SetsY):
		return npc.Y.Tiles(), true
	case use.Does(effect.FindsNPC) && len(use.Args) == 2:
		return j.findNPC(use.Args[0], use.Args[1])
	}
	return 0, false
}

// findNPC returns what a search for an NPC at a position would give: 1 if the other NPC is there, and otherwise -1.
func (j placeJudge) findNPC(xArg, yArg gs1.Expr) (index float64, isKnown bool) {
	x, isXKnown := gs1.Estimate(xArg, j.valueOf)
	y, isYKnown := gs1.Estimate(yArg, j.valueOf)
	other := geom.Box{Corner: j.scene.Other, Size: geom.Offset{X: move.BodySize, Y: move.BodySize}}
	if other.Contains(geom.MapPoint{X: Pixels(x), Y: Pixels(y)}) {
		return 1, isXKnown && isYKnown
	}
	return -1, isXKnown && isYKnown
}
