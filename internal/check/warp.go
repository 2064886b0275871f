package check

import (
	"fmt"
	"strings"

	"lintel/internal/game/gs1"
	"lintel/internal/game/world"
	"lintel/internal/geom"
	"lintel/internal/level"
	"lintel/internal/script"
	"lintel/internal/text"
)

// ScriptWarp is a use of setlevel or setlevel2 with a plain name. Its Line is the file's.
type ScriptWarp struct {
	gs1.Warp
	// From is where the NPC stands.
	From geom.Point
}

// surveyScript finds a script's warps and tileset choices, whether or not they would ever run.
func surveyScript(language *script.Language, npc level.NPC) (warps []ScriptWarp, tilesets []world.TileDef) {
	lower := string(text.Name(npc.Script).Key())
	if !strings.Contains(lower, "setlevel") && !strings.Contains(lower, "addtiledef") {
		return nil, nil // Most have neither, and looking is far quicker than parsing.
	}
	program := language.Parse(npc.Script)
	for _, warp := range gs1.WarpsOf(program) {
		if npc.Line == 0 { // A binary level has no lines.
			warp.Line = 0
		} else {
			warp.Line += npc.Line
		}
		if warp.To.Level != "" {
			warps = append(warps, ScriptWarp{warp, npc.Pos})
		}
	}
	return warps, gs1.TilesetsOf(program)
}

// arriveByScript counts scripted warps as ways in, and reports those that lead nowhere.
func (r *Report) arriveByScript(f *flood, names *suggester) {
	for _, l := range r.Levels {
		for _, warp := range l.Scripted {
			switch file, exists := r.World.Find(warp.To.Level); {
			case !exists:
				r.addScriptFinding(l, warp, absence(r.World)+names.hint(warp.To.Level))
			case !file.Spells(warp.To.Level):
				r.addScriptFinding(l, warp, fmt.Sprintf("exists only as %s", file.Name))
			}
			target, pos := r.ArrivalOf(warp)
			if target == nil {
				continue
			}
			connect(l, target)
			if warp.Anywhere {
				f.arriveAnywhere(target)
			} else {
				f.arrive(target, pos)
			}
		}
	}
}

func (r *Report) addScriptFinding(l *Level, warp ScriptWarp, fault string) {
	message := fmt.Sprintf("the script of the NPC at %v leads to %s, which %s", warp.From, warp.To.Level, fault)
	r.addFileFinding(MissingScriptLevel, l.File, warp.Line, message)
}

// ArrivalOf is the level that a scripted warp leads to, or nil, and the position there. For the name
// of a gmap, that is the segment under the position.
func (r *Report) ArrivalOf(warp ScriptWarp) (*Level, geom.Point) {
	for _, m := range r.Maps {
		if m.File.Name.Is(warp.To.Level) {
			pos := warp.To.Pos.On(geom.Cell{})
			return r.Find(m.Layout.At(pos.Cell())), pos.In(pos.Cell()).Clamp()
		}
	}
	return r.Find(warp.To.Level), warp.To.Pos.Clamp()
}
