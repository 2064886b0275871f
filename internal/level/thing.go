package level

import "lintel/internal/base/geom"

// Thing is an object of 2×2 tiles in the classic tileset that can be cut, lifted or pushed. Its value is the number of
// its top-left tile.
type Thing TileID

// The things.
const (
	Bush       Thing = 0x002
	Signpost   Thing = 0x200
	Vase       Thing = 0x2AC
	Stone      Thing = 0x022
	BlackStone Thing = 0x3DE
	Grass      Thing = 0x1A4
	Block      Thing = 0x6E4
	DarkBlock  Thing = 0x7CE
)

// Square returns the 2×2 tiles of the tileset that start at a top-left tile, row by row.
func Square(topLeft TileID) []TileID {
	return []TileID{topLeft, topLeft + 1, topLeft + 16, topLeft + 17}
}

// ThingAt returns the thing whose top-left tile is at a place. All four of its tiles must be there.
func (b *Board) ThingAt(corner geom.Tile) (Thing, bool) {
	if !b.IsSquareAt(corner) {
		return 0, false
	}
	switch thing := Thing(b.At(corner)); thing {
	case Bush, Signpost, Vase, Stone, BlackStone, Grass, Block, DarkBlock:
		return thing, true
	}
	return 0, false
}

// IsSquareAt reports whether the 2×2 tiles at a place on the board also form a square in the tileset.
func (b *Board) IsSquareAt(corner geom.Tile) bool {
	if !corner.OnBoard() || !(geom.Tile{X: corner.X + 1, Y: corner.Y + 1}).OnBoard() {
		return false
	}
	i := corner.Index()
	below := i + geom.LevelTiles
	return b[i+1] == b[i]+1 && b[below] == b[i]+16 && b[below+1] == b[i]+17
}

// Leaves returns the tiles that are left where the thing was cut or lifted.
func (t Thing) Leaves() []TileID {
	switch t {
	case Bush:
		return Square(0x2A5)
	case Signpost:
		return Square(0x70A)
	case Vase:
		return Square(0x6EA)
	case Grass:
		return Square(0x2A7)
	}
	return Square(0x72A)
}

// CanBeCut reports whether a sword or an explosion removes the thing.
func (t Thing) CanBeCut() bool { return t == Bush || t == Grass }

// CanBeRemoved reports whether a player can clear the thing away with a sword or the best gloves. It also accepts two
// more obstacles that GServer grows back, which a script's tool can remove.
func (t Thing) CanBeRemoved() bool {
	_, liftable := t.Gloves()
	return liftable || t.CanBeCut() || t == 0x14A || t == 0x674
}

// CanBePushed reports whether the thing moves when it is pushed or pulled.
func (t Thing) CanBePushed() bool { return t == Block || t == DarkBlock }

// Gloves returns the power of the gloves needed to lift the thing, if it can be lifted. A new account has power 1.
func (t Thing) Gloves() (power int, liftable bool) {
	switch t {
	case Bush, Signpost:
		return 0, true
	case Vase:
		return 1, true
	case Stone:
		return 2, true
	case BlackStone:
		return 3, true
	}
	return 0, false
}
