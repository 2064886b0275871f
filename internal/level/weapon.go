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
	// Flaw is damage that was passed over, as servers pass over it, or nil.
	Flaw error
}

// ReadWeapon reads one of the files that Weapons lists.
func (w *World) ReadWeapon(file File) (Weapon, error) {
	data, _, err := w.Read(file)
	weapon := Weapon{Name: strings.TrimSuffix(string(file.Name), ".txt")}
	for lines := text.NewLines(data); lines.Next(); {
		switch keyword, rest := lines.Keyword(); keyword {
		case "REALNAME":
			weapon.Name = text.Trim(rest)
		case "IMAGE":
			weapon.Image = text.Name(text.Trim(rest))
		case "SCRIPT":
			weapon.Line = lines.Number
			script, closed := lines.Block("SCRIPTEND")
			weapon.Script = script
			if !closed {
				weapon.Flaw = &FileError{weapon.Line, errors.New("this SCRIPT has no SCRIPTEND")}
			}
		}
	}
	return weapon, err
}
