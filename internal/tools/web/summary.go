package web

import (
	"context"
	"slices"

	"lintel/internal/level"
	"lintel/internal/tools/check"
	"lintel/internal/tools/site"
)

// Summary is what a builder should know of a site.
type Summary struct {
	site.Tally
	// Unreached lists the published levels that nothing leads to. A visitor can still open them, by the page's address or
	// from the atlas.
	Unreached []level.File
	// Bytes is the size of a static site.
	Bytes int
}

// Survey summarises a live site as it now is.
func Survey(ctx context.Context, edition *site.Edition, options Options) (Summary, error) {
	if err := edition.Check(options.Start); err != nil {
		return Summary{}, err
	}
	tally, err := edition.Visit(ctx, nil)
	return Summary{Tally: tally, Unreached: unreached(options.check(edition.World))}, err
}

// unreached returns the levels that nothing leads to. If the world names no start, it leaves out the level in which
// play starts anyway.
func unreached(report *check.Report) []level.File {
	start, _ := report.World.Start()
	return slices.DeleteFunc(report.Unreached(), func(file level.File) bool {
		return report.Start == nil && file.Name == start.Level
	})
}
