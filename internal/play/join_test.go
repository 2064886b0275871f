package play_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"lintel/internal/fixture"
	"lintel/internal/level"
	"lintel/internal/server/host"
)

func TestAJoinedDoorWorksAsOnGServer(t *testing.T) {
	t.Parallel()
	const door = "// A door.\r\nif (playertouchsme) setlevel2 b.nw,30,30;"
	for source, to := range map[string]string{
		"join door;":                      "b.nw",
		"if (created) { join door; }":     "b.nw",
		"// join door;":                   "b.nw",
		"putnpc a.png,put.txt,x,y; hide;": "b.nw",
		"join Door;":                      "a.nw",
		"JOIN door;":                      "a.nw",
		"join  door;":                     "a.nw",
		"join put;":                       "a.nw",
		"putnpc a.png,Put.txt,x,y; hide;": "a.nw",
	} {
		dir := fixture.Files{
			"a.nw": withNPCs(source), "b.nw": fixture.Field(), "classes/door.txt": door, "put.txt": "join door;",
		}.Dir(t)
		if o := walk(t, dir, "a.nw 30 30", host.Options{}, "wait 0.5; down 1; wait 0.5; expect "+to); o.err != nil {
			t.Errorf("%s: %v", source, o.err)
		}
	}
}

func TestAnEditOfAClassShowsInTheRunningGame(t *testing.T) {
	t.Parallel()
	dir := fixture.Files{"a.nw": withNPCs("\njoin sign;")}.Dir(t)
	p := join(t, watched(dir, atStart()))
	p.untilTold("a.nw:68: sign.txt is not joined: there is no such file")
	isSet := func(flag string) func() bool { return func() bool { return p.Game.Scripts().HasFlag(flag) } }

	save(t, dir, "sign.txt", "set added;")
	p.until("the added class", isSet("added"))
	save(t, dir, "sign.txt", "set edited;")
	p.until("the edited class", isSet("edited"))
	fixture.Must(t, os.Remove(filepath.Join(dir, "sign.txt")))
	p.until("the class to go", func() bool {
		for script := range p.Game.Scripts().Scripts() {
			return strings.TrimSpace(script.Source()) == "join sign;"
		}
		return false
	})
}

func TestALiveSiteJoinsOnlyTheClientsPartOfAClass(t *testing.T) {
	t.Parallel()
	dir := fixture.Files{
		level.OptionsPath: "startlevel = a.nw",
		"world/a.nw":      withNPCs("hide;"),
		"world/gate.txt":  "set SECRET;\n//#CLIENTSIDE\nset joined; // SECRET",
	}.Dir(t)
	p := join(t, liveSite(t, dir))
	save(t, dir, "world/a.nw", withNPCs("join gate;"))
	p.until("the class", func() bool { return p.Game.Scripts().HasFlag("joined") })
	if script := p.Game.Level().NPCs[0].Script; strings.Contains(script, "SECRET") {
		t.Errorf("the script is %q", script)
	}
}
