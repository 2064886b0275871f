package check

import (
	"strings"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/level"
)

// Origin is where an NPC or a weapon is written. Its script starts after Line, which is 0 in a binary level.
type Origin struct {
	File level.File
	Line int
}

// OriginOf reads a level's file to find an NPC in it. Servers do not say which of the file's NPCs they send, so it
// looks for one with the same script, and takes the nearest to where the NPC was first seen.
func (r *Report) OriginOf(in text.Name, source string, home geom.Point) (origin Origin, found bool) {
	origin.File, _ = r.World.Find(in)
	parsed, err := r.World.ReadLevel(origin.File)
	if err != nil {
		return origin, false
	}
	var nearest geom.Px
	for _, npc := range parsed.NPCs {
		distance := npc.Pos.Sub(home).Length()
		if strings.TrimSpace(npc.Script) == strings.TrimSpace(source) && (!found || distance < nearest) {
			origin.Line = npc.Line
			nearest = distance
			found = true
		}
	}
	return origin, found
}

// OriginOfWeapon finds a weapon's file.
func (r *Report) OriginOfWeapon(name string) (Origin, bool) {
	for _, file := range r.World.Weapons() {
		if weapon, err := r.World.ReadWeapon(file); err == nil && weapon.Name == name {
			return Origin{file, weapon.Line}, true
		}
	}
	return Origin{}, false
}
