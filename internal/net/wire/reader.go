// Package wire is the byte level of the Graal protocol: numbers, lists, frames, masking and compression.
package wire

import (
	"errors"

	"lintel/internal/base/geom"
)

// ErrShort means that a packet ended in the middle of a value.
var ErrShort = errors.New("it is cut short")

// offset is added to every byte of a number, so that no byte is a line break.
const offset = 32

// MaxG1 is the largest one-byte number, and so also the length of the longest string.
const MaxG1 = 223

// Reader takes values from the body of a packet. After its first failure it returns zeros,
// so a caller reads every field and checks Err once.
type Reader struct {
	data []byte
	err  error
}

// NewReader returns a reader of a packet's body.
func NewReader(data []byte) *Reader { return &Reader{data: data} }

// Err returns the first failure, or nil.
func (r *Reader) Err() error { return r.err }

// Fail records a failure that the caller found.
func (r *Reader) Fail(err error) {
	if r.err == nil {
		r.err = err
		r.data = nil
	}
}

// More reports whether any bytes are left.
func (r *Reader) More() bool { return len(r.data) > 0 }

// Bytes takes the next n bytes, without copying them.
func (r *Reader) Bytes(n int) []byte {
	if n < 0 || n > len(r.data) {
		r.Fail(ErrShort)
		return nil
	}
	taken := r.data[:n:n]
	r.data = r.data[n:]
	return taken
}

// Number reads a number of width bytes, each a group of 7 bits. The groups are added and not ORed, because a writer may
// put up to 223 in a group.
func (r *Reader) Number(width int) int {
	value := 0
	for _, b := range r.Bytes(width) {
		value = value<<7 + int(b) - offset
	}
	return value
}

// G1 reads a one-byte number, which can be negative.
func (r *Reader) G1() int { return r.Number(1) }

// Half reads a coordinate in half tiles. GServer 3 writes any negative one as 223, which is read as 0.
func (r *Reader) Half() geom.Px {
	if halves := r.G1(); halves != MaxG1 {
		return geom.Px(halves) * geom.HalfTile
	}
	return 0
}

// HalfPoint reads two coordinates in half tiles.
func (r *Reader) HalfPoint() geom.Point { return geom.Point{X: r.Half(), Y: r.Half()} }

// Tile reads a column and a row of the board.
func (r *Reader) Tile() geom.Tile { return geom.Tile{X: r.G1(), Y: r.G1()} }

// Cell reads a column and a row of a map.
func (r *Reader) Cell() geom.Cell { return geom.Cell{Col: r.G1(), Row: r.G1()} }

// Px reads a coordinate in pixels, whose low bit is its sign.
func (r *Reader) Px() geom.Px {
	value := r.Number(2)
	if value&1 != 0 {
		return -geom.Px(value >> 1)
	}
	return geom.Px(value >> 1)
}

// Str reads a length and that many bytes.
func (r *Reader) Str() string { return string(r.Bytes(r.G1())) }

// RestBytes takes all that is left, without copying it.
func (r *Reader) RestBytes() []byte { return r.Bytes(len(r.data)) }

// Rest reads all that is left.
func (r *Reader) Rest() string { return string(r.RestBytes()) }
