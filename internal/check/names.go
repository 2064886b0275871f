package check

import (
	"fmt"
	"strings"
)

func (r *Report) checkOptions(options Options, names *suggester) {
	for _, m := range r.World.Options.Mentions {
		switch _, exists := r.World.Find(m.Name); {
		case exists:
		case !m.IsStart:
			r.addFileFinding(BadMap, m.In, m.Line, fmt.Sprintf("names the map %s, which does not exist", m.Name))
		case options.Start.Level == "":
			message := fmt.Sprintf("starts players in %s, which does not exist%s", m.Name, names.hint(m.Name))
			r.addFileFinding(MissingLevel, m.In, m.Line, message)
		}
	}
}

func (r *Report) findDuplicates() {
	for _, file := range r.World.Levels() {
		first := r.World.Named(file.Name)[0]
		if first == file {
			continue
		}
		message := "has the same name as " + strings.ToValidUTF8(first.Path, "?") + ", and a server finds only one of them"
		if l := r.byPath[file.Path]; l != nil {
			r.addLevelFinding(DuplicateName, l, message)
		} else {
			r.addFileFinding(DuplicateName, file, 0, message)
		}
	}
}
