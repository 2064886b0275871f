package app

import (
	"errors"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/hajimehoshi/ebiten/v2"
)

// withClipboard is a platform whose clipboard is the test's.
type withClipboard struct {
	testPlatform
	read func() (string, error)
}

func (p withClipboard) ReadClipboard() (string, error) { return p.read() }

func TestPastingIntoAForm(t *testing.T) {
	type outcome struct{ Field, Notice string }
	for _, c := range []struct {
		name, clipboard string
		err             error
		want            outcome
	}{
		{"a whole line", "\uFEFFa.test:14802\r\n", nil, outcome{Field: "a.test:14802"}},
		{"spaces stay", " pass wörd ", nil, outcome{Field: " pass wörd "}},
		{"several lines", "one\r\ntwo\tthree", nil, outcome{Field: "one two three"}},
		{"nothing", "", nil, outcome{Notice: "Cannot paste: the clipboard holds no text."}},
		{"a picture", "\x89PNG", nil, outcome{Notice: "Cannot paste: the clipboard holds no text."}},
		{"too much", strings.Repeat("x", 401), nil, outcome{Notice: "Cannot paste: a field holds at most 400 characters."}},
		{"no clipboard", "", errors.New("there is none"), outcome{Notice: "Cannot paste: there is none."}},
	} {
		t.Run(c.name, func(t *testing.T) {
			read := func() (string, error) { return c.clipboard, c.err }
			w := launch(t, Config{Platform: withClipboard{settingsIn(t.TempDir()), read}})
			w.choose("Connect to a server")
			w.press(ebiten.KeyControlLeft, ebiten.KeyV)
			w.until(func() bool { return w.paste == nil })
			got := outcome{w.focusedField().Text(), strings.Join(w.notices.Texts(), "\n")}
			if diff := cmp.Diff(c.want, got); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestTheGameGoesOnWhileTheClipboardHangs(t *testing.T) {
	answers := make(chan string)
	defer close(answers)
	read := func() (string, error) { return <-answers, nil }
	w := launch(t, Config{Platform: withClipboard{settingsIn(t.TempDir()), read}, Target: &Target{}})
	w.untilPlaying()
	w.press(ebiten.KeyEnter)
	w.press(ebiten.KeyShiftLeft, ebiten.KeyInsert)
	answers <- "hello"
	w.until(func() bool { return w.playing().chat.field.Text() == "hello" })

	w.press(ebiten.KeyControlLeft, ebiten.KeyV)
	for range pasteTimeout + 1 {
		w.tick()
	}
	w.untilItSays("Cannot paste: the clipboard does not answer.")
}
