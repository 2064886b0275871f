package app

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"lintel/internal/fixture"
	"lintel/internal/fixture/pixels"
	"lintel/internal/server"
	"lintel/internal/ui"
)

// readSign walks up to a sign in some row of a level.
func readSign(t *testing.T, row int, text string) *window {
	t.Helper()
	room := fixture.Field() + fmt.Sprintf("SIGN 31 %d\n%s\nSIGNEND\n", row, text)
	w := openWindow(t, fixture.Files{"a.nw": room}.Dir(t), fmt.Sprintf("a.nw 30.5 %d", row+1), server.Options{})
	w.until(func() bool { return w.game().Reading() != "" }, ebiten.KeyW)
	w.rest()
	return w
}

func numberedLines(count int) string {
	lines := make([]string, count)
	for i := range lines {
		lines[i] = fmt.Sprintf("This is line %d of a long sign.", i+1)
	}
	return strings.Join(lines, "\n")
}

func TestALongSignIsReadPageByPage(t *testing.T) {
	w := readSign(t, 20, numberedLines(117))
	first := w.screenshot()
	w.press(ebiten.KeyPageDown)
	if pixels.Differing(first, w.screenshot(), first.Rect) == 0 {
		t.Error("Page Down does not turn the page")
	}
	w.press(ebiten.KeyPageUp)
	if pixels.Differing(first, w.screenshot(), first.Rect) != 0 {
		t.Error("Page Up does not turn it back")
	}
	pages := 0
	for ; w.game().Reading() != "" && pages < 200; pages++ {
		w.press(ebiten.KeySpace)
	}
	if pages != 20 {
		t.Errorf("117 lines took %d pages of six", pages)
	}
}

func TestASignLeavesThePlayerInView(t *testing.T) {
	for _, row := range []int{1, 30, 55, 60} {
		t.Run(fmt.Sprint("row ", row), func(t *testing.T) {
			w := readSign(t, row, numberedLines(30))
			for _, size := range []image.Point{{1280, 720}, {480, 360}} {
				w.size = size
				w.tick()
				with := w.screenshot()
				w.playing().sign.Show("")
				without := w.screenshot()
				x, y := float64(w.game().Walker().Pos.X)/16, float64(w.game().Walker().Pos.Y)/16
				covered := pixels.Differing(with, without, w.area(x, y, 3, 3).Intersect(with.Rect))
				drawn := pixels.Differing(with, without, with.Rect)
				if covered > 0 || drawn < 20_000 {
					t.Errorf("at %v the sign has %d pixels, %d of them on the player", size, drawn, covered)
				}
			}
		})
	}
}

func TestEnterOnASignOpensTheChat(t *testing.T) {
	w := readSign(t, 20, "Say the word")
	before := w.game().Place()
	w.press(ebiten.KeyEnter)
	w.update(ui.Input{Keys: ui.Presses[ebiten.Key]{Held: []ebiten.Key{ebiten.KeyS}}, Chars: []rune("s")})
	w.enter("esame")
	w.untilItSays(": sesame")
	if w.game().Place() != before || w.game().Reading() != "" {
		t.Errorf("at %v, reading %q", w.game().Place(), w.game().Reading())
	}
}
