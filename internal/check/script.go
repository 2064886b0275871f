package check

import (
	"strconv"
	"strings"

	"lintel/internal/geom"
	"lintel/internal/level"
	"lintel/internal/text"
)

// ScriptWarp is a call of setlevel or setlevel2 with a plain name.
type ScriptWarp struct {
	// From is where the NPC stands.
	From geom.Point
	To   level.Place
	// Anywhere is set if the position of the arrival is not a plain number.
	Anywhere bool
}

// tilesetChoice is a call of addtiledef.
type tilesetChoice struct {
	prefix text.Key
	layout level.Layout
}

// scanScript finds the calls that matter to links. It does not ask whether they would ever run.
func scanScript(npc level.NPC) (warps []ScriptWarp, tilesets []tilesetChoice) {
	folded := string(text.Name(npc.Script).Key())
	for args := range calls(npc.Script, folded, "setlevel") {
		warps = appendWarp(warps, npc, args)
	}
	for args := range calls(npc.Script, folded, "setlevel2") {
		warps = appendWarp(warps, npc, args)
	}
	for args := range calls(npc.Script, folded, "addtiledef") {
		if len(args) == 3 && (args[2] == "0" || args[2] == "1") {
			tilesets = append(tilesets, tilesetChoice{text.Name(args[1]).Key(), level.Layout(args[2][0] - '0')})
		}
	}
	return warps, tilesets
}

func appendWarp(warps []ScriptWarp, npc level.NPC, args []string) []ScriptWarp {
	if args[0] == "" || strings.Contains(args[0], "#") {
		return warps
	}
	warp := ScriptWarp{From: npc.Pos, To: level.Place{Level: text.Name(args[0])}, Anywhere: true}
	if len(args) == 3 {
		x, errX := strconv.ParseFloat(args[1], 64)
		y, errY := strconv.ParseFloat(args[2], 64)
		if errX == nil && errY == nil {
			warp.To.Pos, warp.Anywhere = geom.At(x, y).Clamp(), false
		}
	}
	return append(warps, warp)
}

// calls yields the arguments of each use of a command outside a line comment. It also takes the
// spelling with brackets and quotes.
func calls(script, folded, command string) func(yield func([]string) bool) {
	const longest = 400
	return func(yield func([]string) bool) {
		for end := 0; ; {
			found := strings.Index(folded[end:], command)
			if found < 0 {
				return
			}
			start := end + found
			end = start + len(command)
			before := folded[max(0, start-longest):start]
			before = before[strings.LastIndexByte(before, '\n')+1:]
			rest := script[end:min(end+longest, len(script))]
			if rest == "" || !strings.ContainsAny(rest[:1], " \t(") || strings.Contains(before, "//") {
				continue
			}
			if stop := strings.IndexAny(rest, ";}\n"); stop >= 0 {
				rest = rest[:stop]
			}
			args := strings.Split(rest, ",")
			for i := range args {
				args[i] = strings.Trim(args[i], " \t\r()\"")
			}
			if !yield(args) {
				return
			}
		}
	}
}

// arriveByScript counts scripted warps as ways in.
func (r *Report) arriveByScript(f *flood) {
	for _, l := range r.Levels {
		for _, warp := range l.Scripted {
			target := r.Find(warp.To.Level)
			if target == nil {
				continue
			}
			connect(l, target)
			if warp.Anywhere {
				f.arriveAnywhere(target)
			} else {
				f.arrive(target, warp.To.Pos)
			}
		}
	}
}
