package overlay

import (
	"errors"
	"fmt"
	"slices"

	"lintel/internal/level"
	"lintel/internal/tools/check"
)

// This file has the lines of files that a card offers to open in an editor.

// maxOffers is how many places can be opened by a key with a digit.
const maxOffers = 9

// SourceLine is a line of one of the world's files. Line is 0 in a binary level.
type SourceLine struct {
	File level.File
	Line int
}

// AllowOpening says whether the world's files are on this computer, so that the cards can offer to open them.
func (o *Overlay) AllowOpening(canOpen bool) { o.canOpen = canOpen }

// offer gives a place a digit, and returns the words that say so. It returns "" if the place cannot be opened.
func (o *Overlay) offer(place check.FlagSource) string {
	at := SourceLine{place.File, place.Line}
	if o.canOpen && at.Line > 0 && len(o.offers) < maxOffers && !slices.Contains(o.offers, at) {
		o.offers = append(o.offers, at)
	}
	if i := slices.Index(o.offers, at); i >= 0 {
		return fmt.Sprintf(" (Ctrl+%d)", i+1)
	}
	return ""
}

// Offers returns the places that the cards have numbered, from 1 on.
func (o *Overlay) Offers() []SourceLine { return o.offers }

// ScriptLine returns the line at which the script under the pointer is to be opened: the first with a problem, or the
// first that the builder has scrolled to.
func (o *Overlay) ScriptLine() (SourceLine, error) {
	in := &o.inspected
	switch {
	case in.report == nil:
		return SourceLine{}, errors.New("the world is still being read")
	case !in.found:
		return SourceLine{}, errors.New("no file of the world has this script as it now runs")
	}
	file, line := in.origin.Locate(in.chosenLine)
	return SourceLine{file, line}, nil
}
