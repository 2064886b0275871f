package source

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"lintel/internal/base/text"
	"lintel/internal/level"
	"lintel/internal/net/packet"
	"lintel/internal/script/gs1"
	"lintel/internal/server/save"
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

// ReadScript reads the file that putnpc names.
func (w *World) ReadScript(name text.Name) (string, error) {
	file, ok := w.Find(name)
	if !ok {
		return "", errors.New("there is no such file")
	}
	opened, err := w.Open(file)
	if err != nil {
		return "", err
	}
	defer func() { _ = opened.Close() }()
	if opened.Size > maxPutScript {
		return "", fmt.Errorf("it is longer than %d bytes", maxPutScript)
	}
	data, err := io.ReadAll(opened)
	if save.IsSave(data) {
		return "", errSave
	}
	var script []string
	for lines := text.NewLines(level.ScriptFile(string(data)).Script); lines.Next(); {
		script = append(script, lines.Text)
	}
	return strings.Join(script, "\n"), err
}
