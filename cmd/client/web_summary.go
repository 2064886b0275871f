package main

import (
	"fmt"
	"strings"

	"lintel/internal/base/text"
	"lintel/internal/tools/site"
	"lintel/internal/tools/web"
)

// printSummary prints first, and then what a site has published and withheld. Its warnings do not go through the log,
// whose rate limit would leave some out.
func printSummary(sys system, first string, summary web.Summary) {
	for _, warning := range summary.Warnings {
		fmt.Fprintf(sys.stderr, "lintel: warning: %s\n", text.Line(warning))
	}
	var out strings.Builder
	out.WriteString(first)
	if n := len(summary.Unreached); n > 0 {
		fmt.Fprintf(&out, "nothing leads a player to %s, which any visitor can still open; -exclude withholds a level:\n",
			text.Count(n, "level"))
	}
	for _, file := range summary.Unreached {
		fmt.Fprintf(&out, "  %s\n", file.At(0))
	}
	scripts := summary.Scripts
	fmt.Fprintf(&out, "published %s, with %s\n",
		countFiles(summary.Published), text.Count(scripts[site.Whole]+scripts[site.ClientPart], "script"))
	fmt.Fprintf(&out, "withheld %s; %s, and a part of %d more\n",
		countFiles(summary.Withheld), text.Count(scripts[site.Nothing], "whole script"), scripts[site.ClientPart])
	fmt.Fprint(sys.stdout, out.String())
}

func countFiles(count site.Count) string {
	return fmt.Sprintf("%s, %s and %s",
		text.Count(count.Levels, "level"), text.Count(count.Weapons, "weapon"), text.Count(count.Others, "other file"))
}
