package level

import (
	"errors"
	"strings"

	"lintel/internal/text"
)

// Weapon is a script that a server gives to players, and that goes everywhere with them.
type Weapon struct {
	Name, Script string
	Image        text.Name
	// Line is the one before the script's first.
	Line int
	// Written is where the script is in the file.
	Written text.Span
	// Drops is what GServer 3 would not read.
	Drops Drops
	// Flaw is damage that was passed over, as servers pass over it, or nil.
	Flaw error
}

// ReadWeapon reads one of the files that Weapons lists.
func (w *World) ReadWeapon(file File) (Weapon, error) {
	data, _, err := w.Read(file)
	return ParseWeapon(file.Name, data), err
}

// ParseWeapon makes what it can of a weapon's file.
func ParseWeapon(name text.Name, data string) Weapon {
	weapon := Weapon{Name: strings.TrimSuffix(string(name), ".txt")}
	named := false
	for lines := text.NewLines(data); lines.Next(); {
		switch keyword, rest := lines.Keyword(); keyword {
		case "REALNAME":
			weapon.Drops.checkEntry(lines, keyword, rest)
			weapon.Name = text.Trim(rest)
			named = true
		case "IMAGE":
			weapon.Image = text.Name(text.Trim(rest))
		case "SCRIPT":
			weapon.Drops.checkEntry(lines, keyword, rest)
			weapon.readScript(lines)
			weapon.Drops.checkComments(data, weapon.Written, weapon.Line)
		}
	}
	const header = "GRAWP001"
	first, _, _ := strings.Cut(data, "\n")
	switch {
	case !matches("weapon*.txt", string(name)):
		weapon.Drops.add(Drop{Line: 1, Cause: "GServer 3 does not load this weapon, because it is not named weapon*.txt"})
	case HasBareReturn(first):
		weapon.Drops.add(Drop{Line: 1, Cause: bareReturns})
	case strings.TrimRight(first, "\r") != header || !named:
		weapon.Drops.add(Drop{Line: 1, Cause: "GServer 3 loads a weapon only with " + header + " first, and a REALNAME"})
	}
	return weapon
}

func (w *Weapon) readScript(lines *text.Lines) {
	block := ReadScriptBlock(lines, scriptEnd)
	w.Line = block.Line
	w.Written = block.Written
	w.Script = block.Script
	if isClosed := block.Written.End() < lines.NextOffset(); isClosed {
		w.Drops.checkEnd(lines, scriptEnd)
	} else {
		w.Flaw = &FileError{w.Line, errors.New("this SCRIPT has no SCRIPTEND")}
	}
}
