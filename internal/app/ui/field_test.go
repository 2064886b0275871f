package ui

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/hajimehoshi/ebiten/v2"

	"lintel/internal/base/geom"
)

// typeInto types a script into a form. A word is its characters, with _ for a space, and <Shift+Home> is a chord.
func typeInto(t *testing.T, form *Form, script string) {
	t.Helper()
	for word := range strings.FieldsSeq(script) {
		var in Input
		if chord, isChord := strings.CutPrefix(word, "<"); isChord {
			in.Keys.Pressed = parseChord(t, strings.TrimSuffix(chord, ">"))
		} else {
			in.Chars = []rune(strings.ReplaceAll(word, "_", " "))
		}
		form.Update(in)
	}
}

func parseChord(t *testing.T, chord string) []ebiten.Key {
	t.Helper()
	chord = strings.NewReplacer("Shift", "ShiftLeft", "Ctrl", "ControlLeft").Replace(chord)
	var keys []ebiten.Key
	for name := range strings.SplitSeq(chord, "+") {
		var key ebiten.Key
		if err := key.UnmarshalText([]byte(name)); err != nil {
			t.Fatal(err)
		}
		keys = append(keys, key)
	}
	return keys
}

func TestEditing(t *testing.T) {
	longest := strings.Repeat("x", maxFieldLength)
	for _, c := range []struct{ name, script, want string }{
		{"backspace after an accent", "héllo <Left> <Left> <Backspace> L", "héLlo"},
		{"home and end", "bc <Home> a <End> d", "abcd"},
		{"delete", "abcd <Home> <Delete> <Right> <Delete>", "bd"},
		{"typing replaces the selection", "abcd <Shift+Left> <Shift+Left> X", "abX"},
		{"backspace removes the selection", "abcd <Left> <Shift+Home> <Backspace>", "d"},
		{"an arrow ends the selection", "abcd <Shift+Home> <Right> X", "abcdX"},
		{"select all", "abcd <Ctrl+A> X", "X"},
		{"erase a word", "one_two_ <Ctrl+Backspace> 2", "one 2"},
		{"select a word", "one_two <Home> <Ctrl+Shift+Right> 1", "1 two"},
		{"an empty field and a control character", "<Backspace> <Delete> <Left> <Right> a\x01b", "ab"},
		{"tabbing in selects the text", "old <Tab> <Shift+Tab> new", "new"},
		{"too long", longest + "xxxxx y", longest},
	} {
		t.Run(c.name, func(t *testing.T) {
			field := &Field{}
			form := &Form{}
			form.Add(field, &Field{})
			typeInto(t, form, c.script)
			if diff := cmp.Diff(c.want, field.Text()); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestAHeldKeyRepeats(t *testing.T) {
	field := new(Field).Set("abc")
	form := &Form{}
	form.Add(field)
	form.Update(Input{Keys: Presses[ebiten.Key]{Held: []ebiten.Key{ebiten.KeyBackspace}}})
	form.Update(Input{Keys: Presses[ebiten.Key]{Repeated: []ebiten.Key{ebiten.KeyBackspace}}})
	if field.Text() != "ab" {
		t.Errorf("got %q", field.Text())
	}
}

func TestAGamepadCanFillInAForm(t *testing.T) {
	field := &Field{}
	form := &Form{}
	submitted := ""
	form.Add(&Label{Text: "no focus"})
	form.Add(field)
	form.Add(&Button{}, &Button{Press: func() { submitted = field.Text() }})
	up := PadArrow(geom.Up)
	left := PadArrow(geom.Left)
	down := PadArrow(geom.Down)
	right := PadArrow(geom.Right)
	for _, button := range []PadButton{
		PadAccept,                      // Open the keyboard.
		PadAccept, PadAccept, PadErase, // a
		down, right, PadAccept, // o
		up, up, left, left, PadAccept, // ~, by wrapping round both edges.
		PadBack,                // Close the keyboard.
		down, right, PadAccept, // Press the second button.
	} {
		if form.Update(Input{Pad: Presses[PadButton]{Pressed: []PadButton{button}}}) {
			t.Error("closing the keyboard left the form")
		}
	}
	if submitted != "ao~" {
		t.Errorf("got %q", submitted)
	}
	for r := ' '; r <= '~'; r++ {
		if !strings.ContainsRune(softKeys, r) || len(softKeys)%softColumns != 0 {
			t.Errorf("%q cannot be typed", r)
		}
	}
}
