package ground_test

import (
	"math/rand/v2"
	"testing"

	"pgregory.net/rapid"

	"lintel/internal/base/geom"
	"lintel/internal/game/move"
	"lintel/internal/route/ground"
)

// randomMap returns the fields of a gmap of 3×3 with some holes, in which about one tile in eight is a wall.
func randomMap(t *rapid.T) (middle *ground.Field) {
	random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
	centre := geom.Cell{Col: 1, Row: 1}
	fields := map[geom.Cell]*ground.Field{}
	for cell := range centre.Around() {
		if cell != centre && random.IntN(4) == 0 {
			continue
		}
		fields[cell] = &ground.Field{Cell: cell, Segment: func(at geom.Cell) *ground.Field { return fields[at] }}
		for y := range geom.LevelTiles {
			half := random.Uint64()
			quarter := half & random.Uint64()
			fields[cell].Blocked[y] = quarter & random.Uint64()
		}
	}
	return fields[centre]
}

func TestASpotIsClearExactlyWhereTheBodyIsOnNoWall(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		field := randomMap(t)
		field.FindClear()
		for spot := range (geom.Rect{W: geom.LevelTiles, H: geom.LevelTiles}).Tiles() {
			if want := move.Clear(field, ground.PositionAt(spot, field.Cell)); field.Clear.Has(spot) != want {
				t.Fatalf("the spot %v is clear: %t", spot, want)
			}
		}
	})
}

func TestAShiftedBitboardReachesIntoItsNeighbours(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		field := randomMap(t)
		columns := rapid.IntRange(-3, 3).Draw(t, "columns")
		rows := rapid.IntRange(-3, 3).Draw(t, "rows")
		block := ground.BlockOf(field.Cell, func(cell geom.Cell) *ground.Bitboard {
			if there := field.At(cell); there != nil {
				return &there.Blocked
			}
			return nil
		})
		shifted := block.Shifted(columns, rows)
		for tile := range (geom.Rect{W: geom.LevelTiles, H: geom.LevelTiles}).Tiles() {
			cell, from := geom.Tile{X: tile.X + columns, Y: tile.Y + rows}.Origin().On(field.Cell).Locate()
			there := field.At(cell)
			if want := there != nil && there.Blocked.Has(from); shifted.Has(tile) != want {
				t.Fatalf("the tile %v is set: %t", tile, want)
			}
		}
	})
}
