package source

import (
	"cmp"
	"fmt"
	"io"
	"strings"

	"lintel/internal/base/text"
	"lintel/internal/level"
	"lintel/internal/net/packet"
	"lintel/internal/script/gs1"
)

// errLongScript is the fault of a script that no packet can hold.
var errLongScript = fmt.Errorf("the script is cut, since it is over %d bytes without its comments", packet.MaxScript)

// ScriptProp returns a script as GServer sends it, or as much of it as fits. If there is room it keeps comments and
// blank lines, so that errors have the file's line numbers.
func ScriptProp(source string) (packet.NPCProp, error) {
	const lineBreak = "\xa7"
	whole := gs1.ClientMark + "\n" + source + "\n"
	if len(whole) > packet.MaxScript {
		whole = gs1.ClientMark + "\n" + minified(source)
	}
	prop := packet.NPCProp{ID: packet.NPCScript, Text: strings.ReplaceAll(whole, "\n", lineBreak)}
	if len(whole) > packet.MaxScript {
		prop.Text = prop.Text[:packet.MaxScript]
		return prop, errLongScript
	}
	return prop, nil
}

// minified drops comments, indents and blank lines, as GServer does.
func minified(source string) string {
	var kept strings.Builder
	for line := range strings.Lines(gs1.CodeAndMarks(source)) {
		if code := text.Trim(strings.TrimSuffix(line, "\n")); code != "" {
			kept.WriteString(code + "\n")
		}
	}
	return kept.String()
}

// maxPutScript is the length of the longest script that putnpc may name. A script of that length still fits in a prop.
const maxPutScript = 28_000

// PutScript returns the script of the file that putnpc names, with its classes. On an error, the script is empty.
func (w *World) PutScript(name text.Name) (packet.NPCProp, Joining, error) {
	var joining Joining
	empty, _ := ScriptProp("") // An empty script is never cut.
	file, err := w.FindScript(name)
	if err != nil {
		return empty, joining, err
	}
	source, err := w.readScript(file)
	if err != nil {
		return empty, joining, err
	}
	own := level.NPC{Script: source}
	joined := w.classes.Join(own)[0]
	script, err := ScriptProp(joined.Script)
	if err = cmp.Or(err, joining.note(file, own, joined, script)); err != nil {
		return empty, Joining{}, err
	}
	return script, joining, nil
}

func (w *World) readScript(file level.File) (string, error) {
	opened, err := w.Open(file)
	if err != nil {
		return "", err
	}
	defer func() { _ = opened.Close() }()
	if opened.Size > maxPutScript {
		return "", fmt.Errorf("it is longer than %d bytes", maxPutScript)
	}
	data, err := io.ReadAll(opened)
	if refused := refuseSave(data); refused != nil {
		return "", refused
	}
	var script []string
	for lines := text.NewLines(level.ScriptFile(string(data)).Script); lines.Next(); {
		script = append(script, lines.Text)
	}
	return strings.Join(script, "\n"), err
}
