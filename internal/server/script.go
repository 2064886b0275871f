package server

import (
	"fmt"
	"strings"

	"lintel/internal/base/text"
	"lintel/internal/net/packet"
	"lintel/internal/script/gs1"
)

// errLongScript is the fault of a script that no packet can hold.
var errLongScript = fmt.Errorf("the script is cut, since it is over %d bytes without its comments", packet.MaxScript)

// scriptProp is a script as GServer sends it, or as much of it as fits. If there is room it keeps comments and blank
// lines, so that errors have the file's line numbers.
func scriptProp(source string) (packet.NPCProp, error) {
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
