package figure

import (
	"image"
	"testing"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
)

func TestEveryCellOfThePlaySheetsIsDrawn(t *testing.T) {
	sides := map[text.Name]int{"baddies.png": figureCell, "horse.png": figureCell, "debris.png": debrisCell}
	for name, sheet := range images(t, playFiles()) {
		t.Run(string(name), func(t *testing.T) {
			side := max(sides[name], cell)
			for y := 0; y < sheet.Rect.Dy(); y += side {
				for x := 0; x < sheet.Rect.Dx(); x += side {
					if blank(sheet, box(x, y, side, side)) {
						t.Errorf("the cell at %v is blank", image.Pt(x, y))
					}
				}
			}
		})
	}
}

func TestAttacksLastAsLongAsTheirRules(t *testing.T) {
	for name, want := range map[string]geom.Ticks{"spin": 24, "shoot": 12} {
		t.Run(name, func(t *testing.T) {
			if got := parse(t, moves()[name]).Length(); got != want {
				t.Errorf("lasts %d ticks, want %d", got, want)
			}
		})
	}
}
