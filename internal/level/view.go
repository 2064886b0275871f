package level

import (
	"fmt"
	"strings"

	"lintel/internal/text"
)

// Filter changes a file's content as it is read, or refuses it.
type Filter func(file File, data string) (string, error)

// View is the world with only some of its files, which are read through a filter, as its weapons are. It does not
// know the files that its options came from.
func (w *World) View(keep func(File) bool, filter Filter) *World {
	view := &World{Options: w.Options, fsys: w.fsys, weapons: w.weapons, byName: map[text.Key][]File{}, filter: filter}
	view.Options.Files = nil
	view.Options.Mentions = nil
	view.Options.Faults = nil
	for _, file := range w.files {
		if keep(file) {
			view.add(file.Path)
		}
	}
	return view
}

// ForPlay writes a file of just the options that matter for play. It is "" for a plain folder.
func (o Options) ForPlay() string {
	if !o.ServerFolder {
		return ""
	}
	var out strings.Builder
	fmt.Fprintf(&out, "startlevel = %s\n", o.Start.Level)
	fmt.Fprintf(&out, "startx = %v\nstarty = %v\n", o.Start.Pos.X.Tiles(), o.Start.Pos.Y.Tiles())
	fmt.Fprintf(&out, "serverside = %t\n", o.ServerSide)
	for _, name := range o.Maps {
		fmt.Fprintf(&out, "gmaps = %s\n", name)
	}
	for _, name := range o.Bigmaps {
		fmt.Fprintf(&out, "maps = %s\n", name)
	}
	r := o.Rules
	fmt.Fprintf(&out, "heartlimit = %d\nswordlimit = %d\nshieldlimit = %d\n", r.HeartLimit, r.SwordLimit, r.ShieldLimit)
	fmt.Fprintf(&out, "respawntime = %d\nbaddyrespawntime = %d\n", r.TileRespawn, r.BaddyRespawn)
	fmt.Fprintf(&out, "horselifetime = %d\n", r.HorseLife)
	return out.String()
}
