package survey

import (
	"slices"
	"strings"

	"lintel/internal/script/gs1"
)

// TestedFlags lists the flags that a script reads, each once. The first few, which awaited counts, are those that must
// be set for it to open a way. It leaves out actions, and the variables that the script itself gives numbers to.
func TestedFlags(tree *gs1.Tree) (flags []string, awaited int) {
	uses := FlagUsesOf(tree)
	isListed := map[string]bool{}
	for _, write := range uses.Writes {
		isListed[write.Name] = isListed[write.Name] || write.IsNumber
	}
	isFlag := func(name string) bool { return !isListed[name] && !gs1.IsAction(strings.ToLower(name)) }
	var all []string
	for _, statement := range GuardedIn(tree, isFlag) {
		for _, guard := range statement.Guards {
			if statement.Purpose != ToSetFlag {
				all = append(all, guard.Flag)
			}
		}
	}
	for i, name := range slices.Concat(all, uses.Read) {
		if isFlag(name) {
			isListed[name] = true
			flags = append(flags, name)
		}
		if i < len(all) {
			awaited = len(flags)
		}
	}
	return flags, awaited
}
