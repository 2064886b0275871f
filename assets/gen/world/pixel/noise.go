package pixel

import "math"

// Abs returns n without its sign.
func Abs(n int) int { return max(n, -n) }

// Hypot returns the length of a vector, rounded down.
func Hypot(x, y int) int { return int(math.Sqrt(float64(int64(x)*int64(x) + int64(y)*int64(y)))) }

// Roll returns a number from 0 to n-1 that looks random, but depends only on a place and a seed.
func Roll(n, x, y, seed int) int {
	h := uint32(x)*0x9E3779B1 + uint32(y)*0x85EBCA77 + uint32(seed)*0xC2B2AE3D + 0x27D4EB2F
	h = (h ^ h>>15) * 0x2C1B3C6D
	h = (h ^ h>>12) * 0x297A2D39
	return int((h ^ h>>15) % uint32(n))
}

// Noise returns a value that varies smoothly from -100 to 100, in blobs of about the given size. x and y must not be
// negative.
func Noise(x, y, size, seed int) int {
	at := func(i, j int) int { return Roll(201, x/size+i, y/size+j, seed) - 100 }
	ease := func(n int) int {
		t := n % size * 64 / size
		return t * t * (3*64 - 2*t) / (64 * 64)
	}
	u := ease(x)
	v := ease(y)
	return ((at(0, 0)*(64-u)+at(1, 0)*u)*(64-v) + (at(0, 1)*(64-u)+at(1, 1)*u)*v) / (64 * 64)
}

// Mosaic is a repeating pattern of irregular stones.
type Mosaic struct {
	// StoneW and StoneH are the mean size of a stone. The pattern repeats after Cols and Rows of them.
	StoneW, StoneH, Cols, Rows int
	Seed                       int
}

// stone returns the number of the stone under a pixel.
func (m Mosaic) stone(x, y int) int {
	x += 2 * m.StoneW * m.Cols
	y += 2 * m.StoneH * m.Rows
	nearest := math.MaxInt
	id := 0
	for row := y/m.StoneH - 1; row <= y/m.StoneH+1; row++ {
		for col := x/m.StoneW - 1; col <= x/m.StoneW+1; col++ {
			i := col % m.Cols
			j := row % m.Rows
			dx := col*m.StoneW + j%2*m.StoneW/2 + Roll(m.StoneW/2, i, j, m.Seed) - x
			dy := row*m.StoneH + m.StoneH/4 + Roll(m.StoneH/2, i, j, m.Seed+1) - y
			if d := Hypot(dx*m.StoneH, dy*m.StoneW); d < nearest {
				nearest = d
				id = j*m.Cols + i
			}
		}
	}
	return id
}

// Relief returns how much lighter a pixel is than its stone's face: from -2 in a joint to 1 on a lit edge.
func (m Mosaic) Relief(x, y int) int {
	id := m.stone(x, y)
	switch {
	case m.stone(x+1, y) != id || m.stone(x, y+1) != id:
		return -2
	case m.stone(x+2, y+1) != id:
		return -1
	case m.stone(x-1, y-1) != id:
		return 1
	}
	return 0
}
