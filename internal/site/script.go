package site

import (
	"slices"
	"strings"

	"lintel/internal/game/gs1"
	"lintel/internal/level"
	"lintel/internal/script"
	"lintel/internal/text"
)

// This file is the one place that decides what of a script is published, whatever kind of file it is in.

// Fate is how much of a script is published.
type Fate uint8

// The fates. Comments are never published.
const (
	Whole Fate = iota
	ClientPart
	Nothing
)

// verdict is what becomes of one script.
type verdict struct {
	fate Fate
	// doubt is why something is withheld that may be the client's, or "" if there is no doubt.
	doubt string
}

// judge tells a client's scripts from a server's.
type judge struct {
	options  level.Options
	language *script.Language
	marks    *script.MarkFinder
	// serverWords has the class of each word that only a server has, by its spelling.
	serverWords map[string]script.Class
}

func newJudge(options level.Options) *judge {
	j := &judge{options, gs1.Language(), script.NewMarkFinder(), map[string]script.Class{}}
	for _, word := range j.language.Words() {
		for _, name := range word.Spellings() {
			if word.ServerOnly && name != "join" { // Servers that run no scripts still put a class in place of a join.
				j.serverWords[name] = word.Class
			}
		}
	}
	return j
}

// publish returns what a visitor gets of a script. It has the same line breaks, so that findings name the same lines.
// isClosed is false if the file ends before the script's block does.
func (j *judge) publish(source string, isClosed bool) (string, verdict) {
	own := source[:nextEntry(source)]
	kept, v := j.clientPart(own, isClosed && !j.hasMark(source[len(own):]))
	if len(own) < len(source) {
		v = verdict{max(v.fate, ClientPart), "it runs on into another script, since its end is missing"}
	}
	return kept + lineBreaksOf(source[len(own):]), v
}

// clientPart is for one script. isComplete is false if it may be only the start of one, before its mark.
func (j *judge) clientPart(source string, isComplete bool) (string, verdict) {
	mark := j.marks.Find(source)
	server := source[:mark.At]
	client := source[mark.End():]
	v := verdict{}
	if hasCode(server) {
		v.fate = ClientPart
	}
	if mark.Marking >= script.Trailing {
		kept, isAll := j.sentPart(client)
		if !isAll {
			v.fate = ClientPart
		}
		return lineBreaksOf(server) + script.ClientMark + kept, v
	}
	if !hasCode(client) {
		return lineBreaksOf(source), v
	}
	withheld := lineBreaksOf(source)
	program := j.language.Parse(client)
	switch {
	case j.hasMark(client):
		return withheld, verdict{Nothing, "it mentions " + script.ClientMark + ", and has no such line"}
	case j.options.ServerSide:
		return withheld, verdict{fate: Nothing}
	case !isComplete:
		return withheld, verdict{Nothing, "it has no end, and no " + script.ClientMark}
	case program.Err != nil:
		return withheld, verdict{Nothing, "it has no " + script.ClientMark + ", and " + program.Err.Cause}
	case program.GS2: // The mark keeps its NPC from blocking the way, as that of any script that is not run.
		return script.GS2Mark + withheld, verdict{fate: Nothing}
	case j.isServers(client, program):
		return withheld, verdict{fate: Nothing}
	}
	kept, isAll := j.sentPart(client)
	if !isAll {
		v.fate = ClientPart
	}
	return lineBreaksOf(server) + kept, v
}

// sentPart is what GServer sends of a client's part as text: the GS1, without its comments. It compiles what is marked
// as GS2, and never sends the source of that.
func (j *judge) sentPart(client string) (kept string, isAll bool) {
	if !j.options.GS2Default {
		at := strings.Index(client, script.GS2Mark)
		if at < 0 {
			return withoutComments(client), true
		}
		return withoutComments(client[:at]) + script.GS2Mark + lineBreaksOf(client[at:]), !hasCode(client[at:])
	}
	at := strings.Index(client, script.GS1Mark)
	if at < 0 {
		return script.GS2Mark + lineBreaksOf(client), !hasCode(client)
	}
	return lineBreaksOf(client[:at]) + withoutComments(client[at:]), !hasCode(client[:at])
}

func (j *judge) hasMark(source string) bool { return j.marks.Find(source).Marking != script.Unmarked }

// isServers reports whether a script with no mark does something that only a server's can.
func (j *judge) isServers(source string, program *script.Program) bool {
	isGarbled := false
	for _, problem := range program.Problems {
		if problem.Kind == script.ServerWord && problem.Word != "join" {
			return true
		}
		isGarbled = isGarbled || problem.Kind == script.Unreadable || problem.Kind == script.UnknownWord
	}
	sets := program.NamesSet()
	if slices.ContainsFunc(sets, isServersFlag) {
		return true
	}
	// A server's events and variables read as flags, and the parser misses a command in a statement that it skips.
	for _, name := range namesOutsideTexts(source, program) {
		class, isServers := j.serverWords[name]
		readsAsFlag := class == script.Condition || class == script.Variable
		if isServers && (readsAsFlag || isGarbled) && !slices.Contains(sets, name) {
			return true
		}
	}
	return false
}

func isServersFlag(name string) bool {
	return strings.HasPrefix(name, "clientr.") || strings.HasPrefix(name, "serverr.")
}

// namesOutsideTexts lists, in lower case, the words of a script that are in no comment and in no text argument.
func namesOutsideTexts(source string, program *script.Program) []string {
	code := []byte(text.Name(script.BlankComments(source)).Key())
	for _, argument := range program.Texts() {
		clear(code[argument.At:argument.End()])
	}
	return strings.FieldsFunc(string(code), func(r rune) bool {
		return (r < 'a' || r > 'z') && (r < '0' || r > '9') && r != '_' && r != '.'
	})
}

func hasCode(source string) bool { return text.Trim(script.BlankComments(source)) != "" }

func lineBreaksOf(source string) string { return strings.Repeat("\n", strings.Count(source, "\n")) }

// withoutComments leaves spaces where a comment was within a line, so that the script reads as it did.
func withoutComments(source string) string {
	lines := strings.Split(script.BlankComments(source), "\n")
	for i, written := range strings.Split(source, "\n") {
		if lines[i] != written {
			lines[i] = strings.TrimRight(lines[i], " \t\r")
		}
	}
	return strings.Join(lines, "\n")
}

// nextEntry is the offset of the first line that starts or ends another script's block, or else the text's length.
func nextEntry(source string) int {
	at := 0
	for line := range strings.SplitSeq(strings.ReplaceAll(source, "\r", "\n"), "\n") {
		if isBlockLine(line) {
			return at
		}
		at += len(line) + 1
	}
	return len(source)
}

func isBlockLine(line string) bool {
	keyword, rest := text.CutField(line)
	if text.Trim(rest) == "" {
		return slices.Contains([]string{"NPC", "NPCEND", "SCRIPT", "SCRIPTEND", "NPCSCRIPT"}, keyword)
	}
	if !strings.EqualFold(keyword, "NPC") {
		return false
	}
	fields := text.Fields(rest)
	isCoordinate := func(field string) bool { return strings.Trim(field, "0123456789+-.,") == "" }
	return len(fields) >= 2 && isCoordinate(fields[len(fields)-1]) && isCoordinate(fields[len(fields)-2])
}
