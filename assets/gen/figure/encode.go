package figure

import (
	"bytes"
	"fmt"
	"image"
	"slices"
	"strings"

	"lintel/internal/base/geom"
)

// move is a gani, before it is encoded.
type move struct {
	// settings are whole lines, such as LOOP.
	settings []string
	frames   []frame
}

type frame struct {
	rows  [4][]piece
	sound string
	// wait is the number of extra twentieths of a second.
	wait int
}

// cutout is a rectangle of an image, which is named as in a SPRITE line.
type cutout struct {
	source string
	rect   image.Rectangle
}

type piece struct {
	cutout
	at image.Point
}

func newFrame(row func(dir geom.Dir) []piece) frame {
	var f frame
	for _, dir := range geom.Dirs() {
		f.rows[dir] = row(dir)
	}
	return f
}

func (f frame) playing(sound string) frame {
	f.sound = sound
	return f
}

func (f frame) waiting(wait int) frame {
	f.wait = wait
	return f
}

func (m move) encode() []byte {
	// A sprite's number is its place in this list.
	var sprites []cutout
	var frames []string
	for _, f := range m.frames {
		var lines strings.Builder
		for _, row := range f.rows {
			var entries []string
			for _, p := range row {
				if !slices.Contains(sprites, p.cutout) {
					sprites = append(sprites, p.cutout)
				}
				entries = append(entries, fmt.Sprintf("%3d %3d %3d", slices.Index(sprites, p.cutout), p.at.X, p.at.Y))
			}
			fmt.Fprintln(&lines, strings.Join(entries, ", "))
		}
		frames = append(frames, lines.String()+f.cues())
	}

	out := bytes.NewBufferString("GANI0001\n")
	for id, s := range sprites {
		r := s.rect
		fmt.Fprintf(out, "SPRITE %3d %-8s %3d %3d %2d %2d\n", id, s.source, r.Min.X, r.Min.Y, r.Dx(), r.Dy())
	}
	for _, setting := range m.settings {
		fmt.Fprintln(out, setting)
	}
	fmt.Fprintf(out, "\nANI\n%sANIEND\n", strings.Join(frames, "\n"))
	return out.Bytes()
}

func (f frame) cues() string {
	var lines string
	if f.sound != "" {
		lines += fmt.Sprintf("PLAYSOUND %s 1.5 2\n", f.sound)
	}
	if f.wait > 0 {
		lines += fmt.Sprintf("WAIT %d\n", f.wait)
	}
	return lines
}
