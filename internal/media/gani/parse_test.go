package gani

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"lintel/internal/base/geom"
)

const wave = `GANI0001
SPRITE 0 SPRITES 0 0 24 12 a shadow
SPRITE 1 BODY 32 64 32 32
SPRITE 2 flag.png 4 8 16 20
COLOREFFECT 2 1 0.5 0 0.2
ZOOMEFFECT 2 1.5
LOOP
CONTINUOUS
SETBACKTO idle
DEFAULTBODY robe.png
SCRIPT
SINGLEDIRECTION
SCRIPTEND
ANI
0 12 34, 1 8 16, 2 -3 -4
1 1 0
1 2 0
1 3 0
PLAYSOUND flap.wav 1.5
WAIT 2

2 0 0
2 1 0
2 2 0
2 3 0
ANIEND
`

// letters defines sprites 1 to 4 as the files a to d.
const letters = "SPRITE 1 a 0 0 1 1\nSPRITE 2 b 0 0 1 1\nSPRITE 3 c 0 0 1 1\nSPRITE 4 d 0 0 1 1\n"

func mustParse(t *testing.T, data string) *Animation {
	t.Helper()
	a, err := Parse(data)
	if err != nil {
		t.Fatal(err)
	}
	return a
}

// drawnImages joins the names of the images that are drawn.
func drawnImages(a *Animation, age geom.Ticks, dir geom.Dir, look *Look) string {
	var names strings.Builder
	for _, part := range a.AppendParts(nil, age, dir, look) {
		names.WriteString(string(part.Image))
	}
	return names.String()
}

// byDirection holds the images that are drawn when facing up, left, down and right.
type byDirection [4]string

// storyboard returns what is drawn in each twentieth of a second.
func storyboard(a *Animation) []byDirection {
	var frames []byDirection
	for age := geom.Ticks(0); age < a.Length(); age += FrameTicks {
		var drawn byDirection
		for _, dir := range geom.Dirs() {
			drawn[dir] = drawnImages(a, age, dir, nil)
		}
		frames = append(frames, drawn)
	}
	return frames
}

func TestParse(t *testing.T) {
	a := mustParse(t, wave)
	if !a.Loop || a.SetBackTo != "idle" || a.Length() != 12 {
		t.Errorf("loop %v, back to %q, %d ticks", a.Loop, a.SetBackTo, a.Length())
	}
	white := color.NRGBA{255, 255, 255, 255}
	plain := Effects{StretchX: 1, StretchY: 1}
	want := []Part{
		{"sprites.png", Sprites, image.Rect(0, 0, 24, 12), geom.Offset{X: 12, Y: 34}, white, 1, plain},
		{"robe.png", Body, image.Rect(32, 64, 64, 96), geom.Offset{X: 8, Y: 16}, white, 1, plain},
		{"flag.png", File, image.Rect(4, 8, 20, 28), geom.Offset{X: -3, Y: -4}, color.NRGBA{255, 128, 0, 51}, 1.5, plain},
	}
	if diff := cmp.Diff(want, a.AppendParts(nil, 0, geom.Up, &Look{})); diff != "" {
		t.Error(diff)
	}
}

func TestSpellingsOfOneFileAgree(t *testing.T) {
	want := mustParse(t, wave)
	for name, data := range map[string]string{
		"CRLF":           strings.ReplaceAll(wave, "\n", "\r\n"),
		"BOM, no header": "\xef\xbb\xbf" + strings.TrimPrefix(wave, "GANI0001\n"),
		"tabs":           strings.ReplaceAll(wave, " ", "\t "),
		"padded":         strings.ReplaceAll(wave, "\n", " \n  "),
		"lower case":     strings.ToLower(wave),
		"no blank lines": strings.ReplaceAll(wave, "\n\n", "\n"),
		"double spaced":  strings.ReplaceAll(wave, "\n", "\n\n"),
		"triple spaced":  strings.ReplaceAll(wave, "\n", "\n\n\n"),
		"wide gaps":      strings.ReplaceAll(wave, "\n\n", strings.Repeat("\n", 7)),
		"WAITn":          strings.ReplaceAll(wave, "WAIT 2", "WAIT2"),
		"no ANIEND":      strings.TrimSuffix(wave, "\nANIEND\n"),
	} {
		t.Run(name, func(t *testing.T) {
			private := cmp.AllowUnexported(Animation{}, sprite{}, frame{}, placement{}, reference{}, slot{})
			if diff := cmp.Diff(want, mustParse(t, data), private); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestFrames(t *testing.T) {
	// A digit stands for a row that draws that sprite, and a bar for a line break.
	rows := strings.NewReplacer("|", "\n", "1", "1 0 0", "2", "2 0 0", "3", "3 0 0", "4", "4 0 0", "W", "WAIT 1")
	for name, c := range map[string]struct {
		settings, ani string
		want          []byDirection
	}{
		"a wait": {
			ani:  "1|2|3|4|W|4|3|2|1",
			want: []byDirection{{"a", "b", "c", "d"}, {"a", "b", "c", "d"}, {"d", "c", "b", "a"}},
		},
		"only facing down": {
			ani:  "||1|||||2|||||3|||||4|",
			want: []byDirection{{geom.Down: "a"}, {geom.Down: "b"}, {geom.Down: "c"}, {geom.Down: "d"}},
		},
		"only facing up": {
			ani:  "1|||||2|||||3|||||4",
			want: []byDirection{{geom.Up: "a"}, {geom.Up: "b"}, {geom.Up: "c"}, {geom.Up: "d"}},
		},
		"an empty row and no spacing": {
			ani:  "1||3|4|1|2||4",
			want: []byDirection{{"a", "", "c", "d"}, {"a", "b", "", "d"}},
		},
		"an empty frame that waits": {
			ani:  "1|1|1|1||||||W||2|2|2|2",
			want: []byDirection{{"a", "a", "a", "a"}, {}, {}, {"b", "b", "b", "b"}},
		},
		"cut short": {
			ani:  "1|2|3|4||1|2",
			want: []byDirection{{"a", "b", "c", "d"}, {"a", "b", "", ""}},
		},
		"one direction": {
			settings: "SINGLEDIRECTION",
			ani:      "1,2|3||4||",
			want:     []byDirection{{"ab", "ab", "ab", "ab"}, {"c", "c", "c", "c"}, {"d", "d", "d", "d"}},
		},
		"junk": {
			ani:  "1, x y z, 9 0 0, 9,|// note|2|3|4",
			want: []byDirection{{"a", "b", "c", "d"}},
		},
	} {
		t.Run(name, func(t *testing.T) {
			a := mustParse(t, letters+"ANI\n"+rows.Replace(c.ani)+"\nANIEND\n"+c.settings)
			if diff := cmp.Diff(c.want, storyboard(a)); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestAttachments(t *testing.T) {
	for _, c := range []struct{ name, lines, want string }{
		{"over and under", "ATTACHSPRITE 1 2 0 0\nATTACHSPRITE2 1 3 0 0\nATTACHSPRITE 3 4 0 0", "cdab"},
		{"to itself", "ATTACHSPRITE 1 1 0 0", "a"},
		{"in a ring", "ATTACHSPRITE 1 2 0 0\nATTACHSPRITE 2 3 0 0\nATTACHSPRITE2 3 1 0 0", "abc"},
		{"through an undefined sprite", "ATTACHSPRITE 1 9 0 0\nATTACHSPRITE 9 2 0 0", "ab"},
	} {
		if got := drawnImages(mustParse(t, letters+c.lines+"\nANI\n1 0 0"), 0, geom.Up, nil); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
	a := mustParse(t, "ATTACHSPRITE 1 2 10 20\nATTACHSPRITE 2 3 100 200\n"+letters+"ANI\n1 1 2")
	want := geom.Offset{X: 111, Y: 222}
	if got := a.AppendParts(nil, 0, geom.Up, nil)[2].At; got != want {
		t.Errorf("the grandchild is at %v, want %v", got, want)
	}
}

func numbered(count int, format string) string {
	var lines strings.Builder
	for i := range count {
		fmt.Fprintf(&lines, format, i, i+1)
	}
	return lines.String()
}

func TestRefusals(t *testing.T) {
	const oneFrame = "SINGLEDIRECTION\nANI\n1 0 0\n"
	for _, c := range []struct {
		data   string
		want   error
		detail string
	}{
		{"", ErrNoFrames, ""},
		{letters + "ANI\n\n\nANIEND", ErrNoFrames, ""},
		{"MOVIE\nANI\n1 0 0\nMOVIEEND", ErrNoFrames, ""},
		{oneFrame + strings.Repeat(" ", MaxBytes), ErrTooBig, "bytes"},
		{oneFrame + strings.Repeat("\n", MaxLines), ErrTooBig, "lines"},
		{numbered(MaxSprites+1, "SPRITE %d a 0 0 %d 1\n") + oneFrame, ErrTooBig, "sprites"},
		{oneFrame + strings.Repeat("1 0 0\n", MaxFrames), ErrTooBig, "frames"},
		{oneFrame + strings.Repeat("1 0 0,", MaxParts+1), ErrTooBig, "parts in a frame"},
		{numbered(600, "ATTACHSPRITE %d %d 0 0\n") + oneFrame + "0 0 0, 0 0 0", ErrTooBig, "parts in a frame"},
		{numbered(100, "ATTACHSPRITE %d %d 0 0\nATTACHSPRITE %[1]d %d 0 0\n") + oneFrame, ErrTooBig, "attached"},
		{oneFrame + strings.Repeat("PLAYSOUND a.wav\n", MaxSounds+1), ErrTooBig, "sounds"},
	} {
		if _, err := Parse(c.data); !errors.Is(err, c.want) || !strings.Contains(err.Error(), c.detail) {
			t.Errorf("%.40q: got %v, want %v: %s", c.data, err, c.want, c.detail)
		}
	}
}

func TestWildNumbersAreClamped(t *testing.T) {
	a := mustParse(t, letters+"ZOOMEFFECT 1 Inf\nCOLOREFFECT 1 NaN 9 -1 1\nANI\n1 1e99 -1e99\nWAIT 1e99\nWAIT -5")
	want := []Part{{
		Image:   "a",
		Source:  File,
		Rect:    image.Rect(0, 0, 1, 1),
		At:      geom.Offset{X: 32768, Y: -32768},
		Tint:    color.NRGBA{0, 255, 0, 255},
		Zoom:    64,
		Effects: Effects{StretchX: 1, StretchY: 1},
	}}
	if diff := cmp.Diff(want, a.AppendParts(nil, 0, geom.Up, nil)); diff != "" {
		t.Error(diff)
	}
	const longest = 30*60*geom.Second + FrameTicks
	if got := a.Length(); got != longest {
		t.Errorf("lasts %d ticks, want %d", got, longest)
	}
}

func FuzzGanis(f *testing.F) {
	f.Add(wave, "1", 7)
	const ring = "ATTACHSPRITE 1 2 0 0\nATTACHSPRITE2 2 1 0 0\n"
	f.Add(letters+ring+"SPRITE 5 ATTR31 0 0 1 1\nANI\nPARAM1 0 0\n\n5 0 0\nWAIT4", "2", -1)
	f.Fuzz(func(t *testing.T, data, param string, age int) {
		a, err := Parse(data)
		if err != nil {
			return
		}
		if a.Length() < FrameTicks {
			t.Errorf("lasts %d ticks", a.Length())
		}
		_, params := SplitParams("name," + param)
		look := &Look{Params: params}
		a.Sounds(geom.Ticks(age), look)
		for _, dir := range geom.Dirs() {
			parts := a.AppendParts(nil, geom.Ticks(age), dir, look)
			if len(parts) > MaxParts {
				t.Errorf("draws %d parts", len(parts))
			}
			for _, part := range parts {
				if part.Image == "" || part.Rect.Empty() {
					t.Errorf("draws %+v", part)
				}
			}
		}
	})
}
