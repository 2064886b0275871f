package check

import (
	"fmt"

	"lintel/internal/level"
	"lintel/internal/text"
)

func (r *Report) checkOptions(options Options, names *suggester) {
	for _, m := range r.World.Options.Mentions {
		switch _, exists := r.World.Find(m.Name); {
		case exists:
		case !m.IsStart:
			r.addFileFinding(BadMap, m.In, m.Line, fmt.Sprintf("names the map %s, which %s", m.Name, absence(r.World)))
		case options.Start.Level == "":
			message := fmt.Sprintf("starts players in %s, which %s%s", m.Name, absence(r.World), names.hint(m.Name))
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
		message := "has the same name as " + text.ShowPath(first.Path) + ", and a server finds only one of them"
		if l := r.byPath[file.Path]; l != nil {
			r.addLevelFinding(DuplicateName, l, message)
		} else {
			r.addFileFinding(DuplicateName, file, 0, message)
		}
	}
}

func (r *Report) reportUnlisted() {
	for _, folder := range r.World.Unlisted {
		r.addFileFinding(UnreadableFolder, level.File{Path: folder.Path}, 0, folder.Reason())
	}
}

// absence says of a file that it was not found. That it does not exist is known only if every folder was read.
func absence(world *level.World) string {
	if len(world.Unlisted) > 0 {
		return "is in no folder that could be read"
	}
	return "does not exist"
}
