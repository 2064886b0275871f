package level

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"lintel/internal/geom"
	"lintel/internal/text"
)

// OptionsPath is the file that makes a folder a server's.
const OptionsPath = "config/serveroptions.txt"

const accountPath = "accounts/defaultaccount.txt"

// Options is what a GServer folder says about its world. A plain folder has the defaults.
type Options struct {
	// ServerFolder is set if there is a config/serveroptions.txt.
	ServerFolder  bool
	Start         Place
	Maps, Bigmaps []text.Name
	ServerSide    bool
	Rules         Rules
	// Files is the options, and the default account if there is one. Mentions is the names in them that count.
	Files    []File
	Mentions []Mention

	// folders is nil if every file is served.
	folders []folderRule
}

// setting is the value of a key, with the file and line that set it.
type setting struct {
	value, file string
	line        int
}

func (w *World) readOptions(paths []string) (Options, error) {
	options := Options{Start: Place{Level: "onlinestartlocal.nw", Pos: geom.At(30, 30.5)}}
	options.Rules = readRules(nil)
	server, err := w.readSettings(paths, OptionsPath, splitOption)
	if server == nil {
		return options, err
	}
	account, err := w.readSettings(paths, accountPath, text.CutField)
	if err != nil {
		return options, err
	}

	options.ServerFolder = true
	options.ServerSide = strings.EqualFold(server["serverside"].value, "true")
	options.Rules = readRules(server)
	if err := w.readMentions(&options, paths, server["startlevel"].value != ""); err != nil {
		return options, err
	}
	if file, ok := findPath(paths, FoldersConfig); ok && !strings.EqualFold(server["nofoldersconfig"].value, "true") {
		data, _, err := w.Read(file)
		if err != nil {
			return options, InFile(file, err)
		}
		options.folders = parseFolderRules(data)
	}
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
	}
	if err := x.readTiles(&options.Start.Pos.X); err != nil {
		return options, err
	}
	return options, y.readTiles(&options.Start.Pos.Y)
}

func (w *World) readMentions(options *Options, paths []string, hasStart bool) error {
	for _, wanted := range [...]string{OptionsPath, accountPath} {
		file, ok := findPath(paths, wanted)
		if !ok {
			continue
		}
		data, _, err := w.Read(file)
		if err != nil {
			return InFile(file, err)
		}
		options.Files = append(options.Files, file)
		if wanted == OptionsPath || !hasStart {
			options.Mentions = append(options.Mentions, mentionsInOptions(file, data)...)
		}
	}
	for _, m := range options.Mentions {
		switch {
		case m.Role != AsMap:
		case m.Name.IsMap():
			options.Maps = append(options.Maps, m.Name)
		default:
			options.Bigmaps = append(options.Bigmaps, m.Name)
		}
	}
	return nil
}

// findPath finds a file by its path in any letter case.
func findPath(paths []string, wanted string) (File, bool) {
	i := slices.IndexFunc(paths, func(path string) bool { return strings.EqualFold(path, wanted) })
	if i < 0 {
		return File{}, false
	}
	return File{Path: paths[i]}, true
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
	file, ok := findPath(paths, wanted)
	if !ok {
		return nil, nil
	}
	data, _, err := w.Read(file)
	if err != nil {
		return nil, InFile(file, err)
	}
	settings := map[string]setting{}
	for lines := text.NewLines(data); lines.Next(); {
		key, value := split(lines.Text)
		settings[strings.ToLower(text.Trim(key))] = setting{text.Trim(value), file.Path, lines.Number}
	}
	return settings, nil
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
