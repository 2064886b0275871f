package geom

import (
	"testing"

	"pgregory.net/rapid"
)

func TestPointsBeforeTheOriginFallInThePreviousCell(t *testing.T) {
	cell, tile := MapPoint{-1, LevelSize}.Locate()
	if cell != (Cell{-1, 1}) || tile != (Tile{63, 0}) {
		t.Errorf("got cell %v, tile %v", cell, tile)
	}
}

func TestLocateAgreesWithIn(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		px := rapid.Map(rapid.IntRange(-5000, 5000), func(n int) Px { return Px(n) })
		p := MapPoint{px.Draw(t, "x"), px.Draw(t, "y")}
		cell, tile := p.Locate()
		if local := p.In(cell); local.Tile() != tile || !tile.OnBoard() || local.On(cell) != p {
			t.Fatalf("%v is %v in %v, on tile %v", p, local, cell, tile)
		}
	})
}

func TestCoarseIsOnTheBoardInHalfTiles(t *testing.T) {
	if got := (Point{-8, 2000}).Coarse(); got != At(0, 63.5) {
		t.Errorf("got %v", got)
	}
	if got := (Point{15, 7}).Coarse(); got != At(0.5, 0) {
		t.Errorf("got %v", got)
	}
}

func TestOppositeKeysCancel(t *testing.T) {
	if got := SetOf(Up, Down, Left).Net(); got != SetOf(Left) {
		t.Errorf("got %04b", got)
	}
	if got := SetOf(Left, Right, Down).Net(); got != SetOf(Down) {
		t.Errorf("got %04b", got)
	}
}

func TestClip(t *testing.T) {
	for rect, want := range map[Rect]Rect{
		{-2, 60, 4, 10}: {0, 60, 2, 4},
		{64, 0, 2, 2}:   {},
		{3, 3, -1, 2}:   {},
	} {
		if got := rect.Clip(); got != want {
			t.Errorf("%v clips to %v, want %v", rect, got, want)
		}
	}
}
