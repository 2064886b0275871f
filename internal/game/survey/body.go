package survey

import (
	"lintel/internal/script/effect"
	"lintel/internal/script/gs1"
)

// BodyOf reports whether a script can give its NPC something to block with, and whether it lets players through the NPC
// as they arrive and never makes it block again.
func BodyOf(tree *gs1.Tree) (hasBody, isNeverSolid bool) {
	var all effect.Set
	unblocksAtOnce := false
	walkStatements(tree.Root, func(s gs1.Stmt, within gs1.Path) bool {
		all |= effectsOf(s)
		if effectsOf(s).Has(effect.Unblocks) {
			c := clearing{branch: innermostBranch(s, within), isNested: liesInTwoBranches(s, within)}
			unblocksAtOnce = unblocksAtOnce || c.setsUp()
		}
		return !isWith(s)
	})
	const givesBody = effect.SetsImage | effect.SetsShape | effect.DrawsAsCharacter
	return all.Has(givesBody), unblocksAtOnce && !all.Has(effect.Blocks)
}
