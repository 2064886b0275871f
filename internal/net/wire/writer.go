package wire

import "lintel/internal/base/geom"

// Writer builds the body of a packet. A value that does not fit is clamped or cut.
type Writer struct{ data []byte }

// Data returns everything that has been written.
func (w *Writer) Data() []byte { return w.data }

// Bytes writes data unchanged. The data must hold no line break, unless the packet is announced by a RawData.
func (w *Writer) Bytes(data []byte) { w.data = append(w.data, data...) }

// Number writes a number as width bytes, each a group of 7 bits. As in GServer, a group holds up to 223 if the groups
// before it are full.
func (w *Writer) Number(width, value int) {
	value = max(value, 0)
	for shift := 7 * (width - 1); shift >= 0; shift -= 7 {
		group := min(value>>shift, MaxG1)
		value -= group << shift
		w.data = append(w.data, byte(group+offset))
	}
}

// G1 writes a one-byte number.
func (w *Writer) G1(value int) { w.Number(1, value) }

// Half writes a coordinate in half tiles. A negative coordinate is written as 0.
func (w *Writer) Half(p geom.Px) { w.G1(int(p / geom.HalfTile)) }

// HalfPoint writes two coordinates in half tiles.
func (w *Writer) HalfPoint(p geom.Point) {
	w.Half(p.X)
	w.Half(p.Y)
}

// Tile writes a column and a row of the board.
func (w *Writer) Tile(t geom.Tile) {
	w.G1(t.X)
	w.G1(t.Y)
}

// Cell writes a column and a row of a map.
func (w *Writer) Cell(c geom.Cell) {
	w.G1(c.Col)
	w.G1(c.Row)
}

// Px writes a coordinate in pixels.
func (w *Writer) Px(p geom.Px) {
	value := int(p.Abs()) << 1
	if p < 0 {
		value |= 1
	}
	w.Number(2, value)
}

// Str writes a length and that many bytes.
func (w *Writer) Str(s string) {
	s = s[:min(len(s), MaxG1)]
	w.G1(len(s))
	w.Rest(s)
}

// Rest writes text with no length. A line break would end the packet, so it becomes a space.
func (w *Writer) Rest(s string) {
	for i := range len(s) {
		if s[i] == '\n' {
			w.data = append(w.data, ' ')
		} else {
			w.data = append(w.data, s[i])
		}
	}
}
