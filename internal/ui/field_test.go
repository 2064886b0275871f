package ui

import (
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"lintel/internal/geom"
)

// play types a script into a form: words are characters, and <Shift+Home> is a key.
func play(t *testing.T, form *Form, script string) {
	t.Helper()
	for word := range strings.FieldsSeq(script) {
		chord, isKey := strings.CutPrefix(word, "<")
		in := Input{}
		for name := range strings.SplitSeq(strings.TrimSuffix(chord, ">"), "+") {
			var key ebiten.Key
			if !isKey {
				in.Chars = []rune(strings.ReplaceAll(word, "_", " "))
			} else if err := key.UnmarshalText([]byte(strings.NewReplacer("Shift", "ShiftLeft", "Ctrl", "ControlLeft").Replace(name))); err != nil {
				t.Fatal(err)
			} else {
				in.Keys.Pressed = append(in.Keys.Pressed, key)
			}
		}
		form.Update(in)
	}
}

func TestEditing(t *testing.T) {
	for script, want := range map[string]string{
		"héllo <Left> <Left> <Backspace> L":          "héLlo",
		"bc <Home> a <End> d":                        "abcd",
		"abcd <Home> <Delete> <Right> <Delete>":      "bd",
		"abcd <Shift+Left> <Shift+Left> X":           "abX",
		"abcd <Left> <Shift+Home> <Backspace>":       "d",
		"abcd <Shift+Home> <Right> X":                "abcdX",
		"abcd <Ctrl+A> X":                            "X",
		"one_two_ <Ctrl+Backspace> 2":                "one 2",
		"one_two <Home> <Ctrl+Shift+Right> 1":        "1 two",
		"<Backspace> <Delete> <Left> <Right> a\x01b": "ab",
		"old <Tab> <Shift+Tab> new":                  "new",
		strings.Repeat("x", maxFieldLength+5) + " y": strings.Repeat("x", maxFieldLength),
	} {
		field := &Field{}
		form := &Form{}
		form.Add(field, &Field{})
		play(t, form, script)
		if field.Text() != want {
			t.Errorf("%.50s gives %q, want %q", script, field.Text(), want)
		}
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
	for _, button := range []PadButton{PadAccept, PadAccept, PadAccept, PadErase, down, right, PadAccept, up, up, left, left, PadAccept, PadBack, down, right, PadAccept} {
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
