package check

import (
	"maps"
	"slices"
	"strings"

	"lintel/internal/base/parallel"
	"lintel/internal/base/text"
	"lintel/internal/game/survey"
	"lintel/internal/level"
	"lintel/internal/script/effect"
	"lintel/internal/script/gs1"
)

// flagIndex is where each of a world's flags is set. It does not change once it is made.
type flagIndex struct {
	// scripts has each different script once.
	scripts []*indexedScript
	// flags and numbers have the statements that set each name, and names has the flags' names in order.
	flags, numbers map[string][]FlagSource
	names          []string
	unseen         *unseenWrites
}

// indexedScript is what one script does with flags, and who has that script.
type indexedScript struct {
	survey.FlagUses
	owners []scriptOwner
	// foreign is the text of the parts that Lintel does not run.
	foreign string
	// putsAny is set if the script computes the name of a file for putnpc.
	putsAny bool
}

func (r *Report) indexFlags() *flagIndex {
	index := &flagIndex{flags: map[string][]FlagSource{}, numbers: map[string][]FlagSource{}}
	bySource := map[string]*indexedScript{}
	for owner := range r.owners() {
		if bySource[owner.Script] == nil {
			bySource[owner.Script] = &indexedScript{}
			index.scripts = append(index.scripts, bySource[owner.Script])
		}
		bySource[owner.Script].owners = append(bySource[owner.Script].owners, owner)
	}
	parallel.Each(len(index.scripts), func(i int) { index.scripts[i].read(r.language) })
	for _, script := range index.scripts {
		index.add(script)
	}
	index.names = slices.Sorted(maps.Keys(index.flags))
	index.unseen = r.findUnseenWrites(index.scripts)
	return index
}

func (s *indexedScript) read(language *gs1.Language) {
	source := s.owners[0].Script
	tree := language.ParseClient(source)
	if tree.GS2 || tree.ServerSide || tree.Err != nil {
		s.foreign = source
		return
	}
	s.FlagUses = survey.FlagUsesOf(tree)
	_, gs2, _ := strings.Cut(source, gs1.GS2Mark)
	s.foreign = gs2
	if server := language.ParseServer(source); server != nil {
		s.foreign += "\n" + source[:strings.LastIndex(source, gs1.ClientMark)]
	}
	for arg := range gs1.All[*gs1.TextExpr](tree) {
		s.putsAny = s.putsAny || arg.Names == effect.ScriptFileArg && len(arg.Codes) > 0
	}
}

// add lists a script's writes for each of its owners. Of the writes of one name, it lists only the first few.
func (x *flagIndex) add(script *indexedScript) {
	const mostForName = 8
	counts := map[string]int{}
	for _, write := range script.Writes {
		places := x.flags
		owners := script.owners
		if write.IsNumber { // Every script counts with i and the like, so one place stands for all.
			places = x.numbers
			owners = owners[:1]
		}
		if write.IsNumber && len(places[write.Name]) >= mostForName || counts[write.Name] == mostForName {
			continue
		}
		if !write.IsNumber {
			counts[write.Name]++
		}
		for _, owner := range owners[:min(len(owners), max(1, maxPlaces/len(script.Writes)))] {
			places[write.Name] = append(places[write.Name], owner.sourceOf(write))
		}
	}
}

// maxPlaces bounds the places that are listed for one script, however many NPCs have it.
const maxPlaces = 4096

func (o scriptOwner) sourceOf(write survey.FlagWrite) FlagSource {
	source := FlagSource{Weapon: o.weapon, When: write.When}
	source.File, source.Line = o.locate(write.Line)
	if o.isInLevel() {
		source.NPC = new(o.Pos)
		source.Level = o.file.Name
	}
	return source
}

func (x *flagIndex) placesOf(flag string) []FlagSource {
	if places := x.flags[flag]; places != nil {
		return places
	}
	return x.numbers[flag]
}

func (x *flagIndex) mayBeSetElsewhere(flag string) bool { return x.unseen.maySet(flag) }

// likely returns the flag that is set and whose name is nearest to one that is not, or "".
func (x *flagIndex) likely(flag string) string {
	wanted := plainSpelling(flag)
	best := ""
	fewest := editsAllowedIn(wanted) + 1
	for _, name := range x.names {
		// Flags are numbered in series, so a name with another number is another flag and not a misspelling.
		if !haveSameDigits(flag, name) {
			continue
		}
		if edits := editDistance(wanted, plainSpelling(name)); edits < fewest {
			best = name
			fewest = edits
		}
	}
	return best
}

// plainSpelling leaves out what people vary when they spell one name twice: capitals, separators and a prefix such as
// "client.".
func plainSpelling(flag string) string {
	isSeparator := func(r rune) bool { return strings.ContainsRune("_- .:", r) }
	return strings.Join(strings.FieldsFunc(withoutScope(string(text.Name(flag).Key())), isSeparator), "")
}

// withoutScope removes the prefix that says who keeps a flag.
func withoutScope(flag string) string {
	scope, name, _ := strings.Cut(flag, ".")
	if slices.Contains([]string{"client", "clientr", "server", "serverr", "local", "level", "temp"}, scope) {
		return name
	}
	return flag
}

// readText returns a file's content. A file that cannot be read has none.
func readText(world *level.World, file level.File) string {
	data, _, _ := world.Read(file)
	return data
}
