package explore_test

import (
	"fmt"
	"maps"

	. "lintel/internal/fixture" //nolint:revive,staticcheck // The worlds read better without the package's name.
	"lintel/internal/level"
)

// The scripts that many of the worlds have.
const (
	keyGate = "if (playertouchsme && haskey) hide;"
	key     = "if (playertouchsme) { set haskey; hide; }"
	gem     = "if (playertouchsme) { hide; setstring gems,#v(strtofloat(#s(gems)) + 1); }"
	// slamming shuts a gate once, as the player comes near.
	slamming = "if (playerenters) { hide; timeout = 0.1; } if (timeout) { if (playery < 25) show; else timeout = 0.1; }"
	soldier  = "BADDY 22 24 0\n\n\n\nBADDYEND"
)

// westRoom returns a room to the west of the hall, with some more lines.
func westRoom(lines ...string) Files {
	return Files{"west.nw": Room(append(lines, East("hall.nw"))...)}
}

// withWestRoom returns a gated world that has something in a room to the west.
func withWestRoom(gate string, lines ...string) Files {
	return gated(westRoom(lines...), West("west.nw"), PassageGate(gate))
}

// inPassage returns a gated world with a thing of tiles in the passage.
func inPassage(thing level.Thing, more Files, lines ...string) Files {
	files := gated(more)
	files["hall.nw"] = RoomWith(Thing(thing, 30, 18), append(lines, North("vault.nw"))...)
	return files
}

func withHallFloor(files Files, patches []Patch, lines ...string) Files {
	files["hall.nw"] = RoomWith(patches, append(lines, North("vault.nw"))...)
	return files
}

// switchAt returns a switch that does something when it is touched.
func switchAt(x float64, script string) string { return NPC(x, 36, "if (playertouchsme) {"+script+"}") }

// polling returns a script that does something whenever a test holds.
func polling(test, script string) string {
	return "if (playerenters || timeout) { if (" + test + ") {" + script + "} timeout = 0.1; }"
}

func with(files, more Files) Files {
	maps.Copy(files, more)
	return files
}

// island returns a gmap on which a narrow road leads east from the hall to the vault. Each has some more lines.
func island(inHall, inVault string) Files {
	segment := func(roadX int) string {
		return NW(Board(Patch{Tile: Wall, W: 64, H: 64}, Patch{Tile: Floor, X: 16, Y: 20, W: 32, H: 24},
			Patch{Tile: Floor, X: roadX, Y: 30, W: 16, H: 2}))
	}
	return Files{
		"config/serveroptions.txt": RoomStart + "gmaps = island.gmap\n",
		"island.gmap":              "GRMAP001\nWIDTH 2\nHEIGHT 1\nLEVELNAMES\nhall.nw,vault.nw\nLEVELNAMESEND\n",
		"hall.nw":                  segment(48) + inHall + "\n",
		"vault.nw":                 segment(0) + inVault + "\n",
	}
}

// gateAt returns a gate on the road of an island.
func gateAt(x int, script string) string {
	return fmt.Sprintf("NPC gate.png %d 30\n%s\nNPCEND\n", x, script)
}

// trades returns a gated world in which traders to the west and the east each want what the one before has given.
func trades(count int) Files {
	rooms := [2][]string{{East("hall.nw"), switchAt(44, "set item0;")}, {West("hall.nw")}}
	for n := 1; n <= count; n++ {
		trade := fmt.Sprintf("if (item%d) { unset item%[1]d; set item%d; }", n-1, n)
		rooms[n%2] = append(rooms[n%2], switchAt(float64(16+2*n), trade))
	}
	return gated(Files{"west.nw": Room(rooms[0]...), "east.nw": Room(rooms[1]...)},
		West("west.nw"), East("east.nw"), PassageGate(fmt.Sprintf("if (playertouchsme && item%d) hide;", count)))
}
