package level

import (
	"path"
	"slices"
	"strings"

	"lintel/internal/text"
)

// FoldersConfig is the file that says which of a GServer's files it serves.
const FoldersConfig = "config/foldersconfig.txt"

// folderRule is a line of that file.
type folderRule struct {
	forLevels bool
	// dir leads from the server's folder, and pattern is for the names within it.
	dir, pattern string
}

func parseFolderRules(data string) []folderRule {
	rules := []folderRule{}
	for lines := text.NewLines(data); lines.Next(); {
		line, _, _ := strings.Cut(lines.Text, "#")
		kind, files, _ := strings.Cut(text.Trim(line), " ")
		dir, pattern := path.Split(strings.ReplaceAll(text.Trim(files), `\`, "/"))
		if kind = strings.ToLower(text.Trim(kind)); kind == "level" || kind == "file" {
			rules = append(rules, folderRule{kind == "level", path.Join("world", dir), pattern})
		}
	}
	return rules
}

// Serves reports whether GServer 3 would find a file: a bigmap among its files, and any other among its levels.
// That is true of all in a plain folder, and of all if there is no telling.
func (w *World) Serves(file File) bool {
	dir, name := path.Split(file.Path)
	return w.Options.folders == nil || slices.ContainsFunc(w.Options.folders, func(r folderRule) bool {
		return r.forLevels == (file.Name.Ext() != ".txt") && r.dir+"/" == dir && matches(r.pattern, name)
	})
}

// matches is GServer's test of a name. Its star stops at the first byte that could follow it, and never tries a later
// one, so *.nw does not match a.b.nw.
func matches(pattern, name string) bool {
	for ; pattern != ""; pattern = pattern[1:] {
		switch {
		case pattern == "*":
			return true
		case pattern[0] == '*':
			skipped := strings.IndexByte(name, pattern[1])
			if skipped < 0 {
				return false
			}
			name = name[skipped:]
		case name == "" || pattern[0] != name[0] && pattern[0] != '?':
			return false
		default:
			name = name[1:]
		}
	}
	return name == ""
}
