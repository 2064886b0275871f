package effect

// Arg is the kind of thing that a text argument names.
type Arg uint8

// The kinds of argument.
const (
	// PlainArg names nothing that a tool looks for.
	PlainArg Arg = iota
	LevelArg
	// GmapArg is a gmap's name, with or without its extension.
	GmapArg
	FlagArg
	// FlagPrefixArg is the start of the names of some flags.
	FlagPrefixArg
	// EventArg is the event that the word raises. The event's own arguments may follow after commas.
	EventArg
	ImageArg
	// ScriptFileArg is a file that holds an NPC's script.
	ScriptFileArg
	// MapFileArg is a file that lists the levels on the picture of a map.
	MapFileArg
)

// ArgFor returns the kind that a placeholder in a word's usage declares, as LEVEL does in "setlevel LEVEL".
func ArgFor(placeholder string) Arg {
	switch placeholder {
	case "LEVEL":
		return LevelArg
	case "GMAP":
		return GmapArg
	case "FLAG":
		return FlagArg
	case "FLAGPREFIX":
		return FlagPrefixArg
	case "EVENT":
		return EventArg
	case "IMAGE":
		return ImageArg
	case "SCRIPTFILE":
		return ScriptFileArg
	case "MAPFILE":
		return MapFileArg
	}
	return PlainArg
}
