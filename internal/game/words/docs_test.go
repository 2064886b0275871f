package words

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"lintel/internal/fixture"
	"lintel/internal/script/gs1"
)

func wordTables() string {
	var page strings.Builder
	numberedRun := regexp.MustCompile(`^(#\D\d)(\|#\D\d+)+\|(#\D\d+)`)
	row := func(word gs1.Word, about string) {
		usage := strings.ReplaceAll(numberedRun.ReplaceAllString(word.Usage, "$1` to `$3"), "|", "`, `")
		fmt.Fprintf(&page, "| `%s` | %s |\n", usage, about)
	}
	for class, title := range [...]string{
		gs1.Condition: "Events",
		gs1.Command:   "Commands",
		gs1.Function:  "Functions",
		gs1.Variable:  "Variables",
		gs1.Object:    "Objects, for `with` or before a dot",
		gs1.Code:      "Message codes",
	} {
		fmt.Fprintf(&page, "\n### %s\n\n| Word | Meaning |\n|---|---|\n", title)
		for _, word := range Language().Words() {
			if word.Class == gs1.Class(class) && word.Unsupported == "" {
				row(word, word.Doc)
			}
		}
	}
	page.WriteString("\n### Not carried out\n\nThese are read, do nothing, and are reported when used.\n\n")
	page.WriteString("| Word | Why not |\n|---|---|\n")
	for _, word := range Language().Words() {
		if word.Unsupported != "" {
			row(word, word.Unsupported)
		}
	}
	return page.String()
}

func TestTheManualListsTheWordsOfTheTable(t *testing.T) {
	const marker = " -->\n"
	page := fixture.Read(t, "docs/scripts.md")
	want := page[:strings.Index(page, marker)+len(marker)] + wordTables()
	if os.Getenv("UPDATE_DOCS") != "" {
		fixture.Must(t, os.WriteFile(fixture.Path("docs/scripts.md"), []byte(want), 0o644))
	} else if strings.ReplaceAll(page, "\r", "") != want {
		t.Error("docs/scripts.md is out of date; run this test with UPDATE_DOCS=1")
	}
}
