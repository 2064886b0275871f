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

// weaponWarp is a ScriptWarp of a weapon.
type weaponWarp struct {
	ScriptWarp
	file level.File
	name string
}

// arriveByScript counts scripted warps as ways in, and reports those that lead nowhere.
func (r *Report) arriveByScript(f *flood) {
	for _, l := range r.Levels {
		for _, warp := range l.Scripted {
			r.checkWarp(Finding{File: l.File, NPC: &warp.From}, fmt.Sprintf("the NPC at %v", warp.From), warp)
			r.followWarp(f, l, warp)
		}
	}
	for _, warp := range r.weaponWarps {
		r.checkWarp(Finding{File: warp.file}, "the weapon "+text.Show(warp.name), warp.ScriptWarp)
		if r.Start != nil {
			r.followWarp(f, r.Start, warp.ScriptWarp)
		}
	}
}

func (r *Report) checkWarp(about Finding, owner string, warp ScriptWarp) {
	t := r.lookUp(warp.To.Level, about.File)
	switch t.code {
	case "":
		return
	case CaseMismatch:
		t.fault = "which exists only as " + t.likely.String()
		t.code = MissingScriptLevel
	case MissingLevel:
		t.code = MissingScriptLevel
	}
	about.Line = warp.Line
	r.addNameFinding(about, "the script of "+owner+" leads to", warp.To.Level, t)
}

func (r *Report) followWarp(f *flood, from *Level, warp ScriptWarp) {
	target, pos := r.ArrivalOf(warp)
	if target == nil {
		return
	}
	connect(from, target)
	if warp.Anywhere {
		f.arriveAnywhere(target)
	} else {
		f.arrive(target, pos)
	}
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
