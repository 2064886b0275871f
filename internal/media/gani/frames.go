package gani

import (
	"slices"
	"strings"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
)

type lineKind uint8

const (
	blankLine lineKind = iota
	rowLine
	waitLine
	soundLine
)

// aniLine is a line between ANI and ANIEND, without its keyword.
type aniLine struct {
	kind lineKind
	text string
}

func (l aniLine) isBlank() bool { return l.kind == blankLine }
func (l aniLine) isRow() bool   { return l.kind == rowLine }

// isCue reports whether the line is a WAIT or a PLAYSOUND, which come after a frame's rows.
func (l aniLine) isCue() bool { return l.kind == waitLine || l.kind == soundLine }

// appendAniLines appends the lines up to ANIEND or the end of the file, leaving out blank lines at the end.
func appendAniLines(ani []aniLine, lines *text.Lines) []aniLine {
	blanks := 0
	for lines.Next() {
		var line aniLine
		switch keyword, rest := lines.Keyword(); {
		case keyword == "ANIEND":
			return ani
		case keyword == "":
			blanks++
			continue
		case keyword == "PLAYSOUND":
			line = aniLine{soundLine, rest}
		case strings.HasPrefix(keyword, "WAIT"):
			line = aniLine{waitLine, keyword[len("WAIT"):] + rest}
		case strings.HasPrefix(keyword, "PARAM") || strings.ContainsAny(keyword[:1], "0123456789-,"):
			line = aniLine{rowLine, lines.Text}
		default:
			continue
		}
		for ; blanks > 0; blanks-- {
			ani = append(ani, aniLine{kind: blankLine})
		}
		ani = append(ani, line)
	}
	return ani
}

// frameLines is one frame's share of an ANI block: a row for each direction, then its waits and sounds.
type frameLines struct{ rows, cues []aniLine }

// splitFrames divides an ANI block into frames. A blank line may be a direction with nothing to draw, or only spacing.
// Editors put exactly one blank line after each frame, so that reading is tried first. If it does not fit, all blank
// lines are taken for spacing, provided that the other lines then make whole frames.
func splitFrames(ani []aniLine, dirs int) []frameLines {
	if frames, regular := cutFrames(ani, dirs); regular {
		return frames
	}
	dense := slices.DeleteFunc(slices.Clone(ani), aniLine.isBlank)
	frames, _ := cutFrames(dense, dirs)
	lacksRows := func(f frameLines) bool { return 0 < len(f.rows) && len(f.rows) < dirs }
	if slices.ContainsFunc(frames, lacksRows) {
		frames, _ = cutFrames(ani, dirs)
	}
	return frames
}

// cutFrames divides lines into frames. It takes one blank line after each frame for spacing, and any other for an empty
// row. It reports whether every frame but the last has all its rows and that spacing. It stops once it has more than
// MaxFrames.
func cutFrames(ani []aniLine, dirs int) (frames []frameLines, regular bool) {
	regular = true
	for len(ani) > 0 && len(frames) <= MaxFrames {
		var f frameLines
		f.rows, ani = cutWhile(ani, dirs, func(l aniLine) bool { return !l.isCue() })
		f.cues, ani = cutWhile(ani, len(ani), aniLine.isCue)
		if len(ani) > 0 {
			var gap []aniLine
			gap, ani = cutWhile(ani, 1, aniLine.isBlank)
			regular = regular && len(gap) == 1 && len(f.rows) == dirs
		}
		if len(f.cues) > 0 || slices.ContainsFunc(f.rows, aniLine.isRow) {
			frames = append(frames, f)
		}
	}
	return frames, regular
}

func cutWhile(lines []aniLine, most int, wanted func(aniLine) bool) (taken, rest []aniLine) {
	n := 0
	for n < min(most, len(lines)) && wanted(lines[n]) {
		n++
	}
	return lines[:n], lines[n:]
}

func (p *parser) frames() error {
	dirs := directions
	if p.single {
		dirs = 1
	}
	split := splitFrames(p.ani, dirs)
	switch {
	case len(split) == 0:
		return ErrNoFrames
	case len(split) > MaxFrames:
		return tooBig(MaxFrames, "frames")
	}
	for _, lines := range split {
		f, err := p.frame(lines)
		if err != nil {
			return err
		}
		p.animation.frames = append(p.animation.frames, f)
	}
	return nil
}

func (p *parser) frame(lines frameLines) (frame, error) {
	var f frame
	for dir, row := range lines.rows {
		f.rows[dir] = parseRow(row.text)
		if p.partCount(f.rows[dir]) > MaxParts {
			return frame{}, tooBig(MaxParts, "parts in a frame")
		}
	}
	if p.single {
		f.rows = [...][]placement{f.rows[0], f.rows[0], f.rows[0], f.rows[0]}
	}
	wait := 0.0
	for _, cue := range lines.cues {
		argument, _ := text.CutField(cue.text)
		if cue.kind == waitLine {
			wait += text.Number(argument, 0, maxWait)
		} else {
			f.sounds = append(f.sounds, parseReference(argument))
		}
	}
	if len(f.sounds) > MaxSounds {
		return frame{}, tooBig(MaxSounds, "sounds in a frame")
	}
	f.end = p.animation.Length() + FrameTicks*geom.Ticks(1+min(wait, maxWait))
	return f, nil
}

func parseRow(row string) []placement {
	var places []placement
	for entry := range strings.SplitSeq(row, ",") {
		name, rest := text.CutField(entry)
		x, rest := text.CutField(rest)
		y, _ := text.CutField(rest)
		if y == "" {
			continue
		}
		if id, ok := parseSpriteID(name); ok {
			places = append(places, placement{sprite: id, at: offset(x, y)})
		} else if ref := parseReference(name); ref.source == Param {
			places = append(places, placement{param: ref.number, at: offset(x, y)})
		}
	}
	return places
}

// partCount counts a row's parts. A sprite that a parameter picks is not known yet, and counts as one.
func (p *parser) partCount(row []placement) int {
	total := len(row)
	for _, place := range row {
		if s := p.sprites.byID[place.sprite]; s != nil && place.param == 0 {
			total += s.partCount - 1
		}
	}
	return total
}
