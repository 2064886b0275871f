package level

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"lintel/internal/geom"
	"lintel/internal/net/wire"
	"lintel/internal/text"
)

// Options is what a GServer folder says about its world. A plain folder has the defaults.
type Options struct {
	// ServerFolder is set if there is a config/serveroptions.txt.
	ServerFolder  bool
	Start         Place
	Maps, Bigmaps []text.Name
	ServerSide    bool
	Rules         Rules
	// Mentions has the start level and each map, with the line that names it.
	Mentions []Mention
}

// Mention is a file's name in a world's options.
type Mention struct {
	Name    text.Name
	In      File
	Line    int
	IsStart bool
}

// setting is the value of a key, with the file and line that set it.
type setting struct {
	value, file string
	line        int
}

func (w *World) readOptions(paths []string) (Options, error) {
	options := Options{Start: Place{Level: "onlinestartlocal.nw", Pos: geom.At(30, 30.5)}}
	options.Rules = readRules(nil)
	server, err := w.readSettings(paths, "config/serveroptions.txt", splitOption)
	if server == nil {
		return options, err
	}
	account, err := w.readSettings(paths, "accounts/defaultaccount.txt", text.CutField)
	if err != nil {
		return options, err
	}

	options.ServerFolder = true
	options.ServerSide = strings.EqualFold(server["serverside"].value, "true")
	options.Rules = readRules(server)
	options.Maps = namesIn(server["gmaps"].value, ".gmap")
	options.Bigmaps = namesIn(server["maps"].value, "")
	start := server["startlevel"]
	x := server["startx"]
	y := server["starty"]
	if start.value == "" {
		start = account["level"]
		x = account["x"]
		y = account["y"]
	}
	if start.value != "" {
		options.Start.Level = text.Name(start.value)
		options.Mentions = append(options.Mentions, start.mention(options.Start.Level, true))
	}
	for _, name := range options.Maps {
		options.Mentions = append(options.Mentions, server["gmaps"].mention(name, false))
	}
	for _, name := range options.Bigmaps {
		options.Mentions = append(options.Mentions, server["maps"].mention(name, false))
	}
	if err := x.readTiles(&options.Start.Pos.X); err != nil {
		return options, err
	}
	return options, y.readTiles(&options.Start.Pos.Y)
}

// splitter cuts a line of a settings file into its key and its value.
type splitter func(line string) (key, value string)

// splitOption reads "key = value # comment".
func splitOption(line string) (key, value string) {
	line, _, _ = strings.Cut(line, "#")
	key, value, _ = strings.Cut(line, "=")
	return key, value
}

// readSettings reads the file that has the wanted path in any letter case. It returns nil if there is none.
func (w *World) readSettings(paths []string, wanted string, split splitter) (map[string]setting, error) {
	i := slices.IndexFunc(paths, func(path string) bool { return strings.EqualFold(path, wanted) })
	if i < 0 {
		return nil, nil
	}
	data, _, err := w.Read(File{Path: paths[i]})
	if err != nil {
		return nil, fmt.Errorf("%s: %w", paths[i], err)
	}
	settings := map[string]setting{}
	for lines := text.NewLines(data); lines.Next(); {
		key, value := split(lines.Text)
		settings[strings.ToLower(text.Trim(key))] = setting{text.Trim(value), paths[i], lines.Number}
	}
	return settings, nil
}

func (s setting) mention(name text.Name, isStart bool) Mention {
	return Mention{Name: name, In: File{Path: s.file}, Line: s.line, IsStart: isStart}
}

// readTiles reads a coordinate in tiles. An empty setting leaves the default in place.
func (s setting) readTiles(into *geom.Px) error {
	if s.value == "" {
		return nil
	}
	px, err := parseTiles(s.value)
	if err != nil {
		return fmt.Errorf("%s:%d: %w", s.file, s.line, err)
	}
	*into = px
	return nil
}

func parseTiles(field string) (geom.Px, error) {
	tiles, err := strconv.ParseFloat(field, 64)
	if err != nil || math.IsNaN(tiles) || tiles < 0 || tiles >= geom.LevelTiles {
		return 0, fmt.Errorf("%.20q is not a position from 0 to 63.5", text.Decode(field))
	}
	return geom.FromTiles(tiles), nil
}

// ParsePlace reads "LEVEL X Y", in which the level's name may hold spaces.
func ParsePlace(s string) (Place, error) {
	fields := text.Fields(s)
	n := len(fields)
	if n < 3 {
		return Place{}, fmt.Errorf("want a level and a position, such as %q", "town.nw 30 30.5")
	}
	x, err := parseTiles(fields[n-2])
	if err != nil {
		return Place{}, err
	}
	y, err := parseTiles(fields[n-1])
	return Place{Level: text.Name(strings.Join(fields[:n-2], " ")), Pos: geom.Point{X: x, Y: y}}, err
}

// namesIn reads a comma list, and gives each name the extension if it lacks it.
func namesIn(list, ext string) []text.Name {
	var names []text.Name
	for _, item := range wire.SplitList(list) {
		if item == "" {
			continue
		}
		if ext != "" && text.Name(item).Ext() != ext {
			item += ext
		}
		names = append(names, text.Name(item))
	}
	return names
}
