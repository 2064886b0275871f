package content

import (
	"image/color"

	"lintel/internal/base/geom"
	"lintel/internal/level"
)

// material is a kind of stand-in tile. Each has a row of the stand-in sheet.
type material int

const (
	grass material = iota
	planks
	shade
	wallTop
	darkness
	wallFace
	water
	shallows
	lava
	bush
	ledge
	tallGrass
	sand
	thorns
	seat
	pillow
	blanket
	materialCount
)

func materialOf(kind level.TileType) material {
	return [...]material{
		level.Floor:        planks,
		level.Hurts:        thorns,
		level.Chair:        seat,
		level.BedHead:      pillow,
		level.BedFoot:      blanket,
		level.TallGrass:    tallGrass,
		level.LavaGrass:    tallGrass,
		level.ShallowWater: shallows,
		level.ShallowLava:  lava,
		level.Sand:         sand,
		level.Water:        water,
		level.Lava:         lava,
		level.LowObstacle:  bush,
		level.Ledge:        ledge,
		level.Wall:         wallTop,
	}[kind]
}

// rgb is a colour written as 0xRRGGBB.
type rgb uint32

func (c rgb) opaque() color.NRGBA { return color.NRGBA{uint8(c >> 16), uint8(c >> 8), uint8(c), 0xFF} }

// tone picks one of a material's colours for a pixel: dark, base or light.
type tone int

const (
	dark tone = iota
	base
	light
)

// style is how a material looks. A side is open if the next tile is of another material. Open sides get an outline, a
// rim and rounded corners.
type style struct {
	tones        [3]rgb
	outline, rim rgb
	rounding     int
	pattern      func(x, y, variant int) tone
}

func (m material) style() style {
	return [...]style{
		grass:     {tones: [3]rgb{0x69A24F, 0x74AD58, 0x84BB64}, pattern: tufts},
		planks:    {tones: [3]rgb{0xA67C50, 0xC29A68, 0xCBA574}, pattern: boards},
		shade:     {},
		wallTop:   {[3]rgb{0x8A8D9C, 0x9396A4, 0x9B9EAB}, 0x34323F, 0xC3C5CF, 2, specks},
		darkness:  {[3]rgb{0x1F1D2A, 0x23212F, 0x272534}, 0x34323F, 0x8A8D9C, 0, specks},
		wallFace:  {[3]rgb{0x4A485A, 0x6A687E, 0x79778D}, 0x34323F, 0x565468, 0, bricks},
		water:     {[3]rgb{0x3674B8, 0x3C7FC4, 0x74AEE2}, 0x48763F, 0xBFE2F4, 5, waves},
		shallows:  {[3]rgb{0x62ABD6, 0x6CB5DC, 0xAADAF0}, 0x5C8F4C, 0xD5EEF8, 5, waves},
		lava:      {[3]rgb{0xC23E1C, 0xD9531E, 0xF8B43A}, 0x45241F, 0x8E2B1A, 5, waves},
		bush:      {[3]rgb{0x2C6638, 0x3B8144, 0x5AA552}, 0x1E4529, 0x347540, 7, leaves},
		ledge:     {[3]rgb{0x6F4B2E, 0x9A6D42, 0xC99E66}, 0x4A3222, 0xB58852, 2, chevrons},
		tallGrass: {[3]rgb{0x45853F, 0x569847, 0x8CC466}, 0x60A24E, 0x569847, 4, blades},
		sand:      {[3]rgb{0xD2BA80, 0xE0CB93, 0xEBDAA8}, 0xB8B072, 0xD9C289, 5, specks},
		thorns:    {[3]rgb{0x4D2A45, 0x6E3A5A, 0xE3C7D4}, 0x33202F, 0x5C3150, 3, blades},
		seat:      {[3]rgb{0x9C3F3B, 0xB04A42, 0xC05A4E}, 0x4A3222, 0x8A5D36, 3, specks},
		pillow:    {[3]rgb{0xDDDCE4, 0xF0EEF0, 0xFAFAFA}, 0x4A3222, 0x8A5D36, 2, specks},
		blanket:   {[3]rgb{0x4664A8, 0x5475BA, 0x6788CA}, 0x4A3222, 0x8A5D36, 2, bricks},
	}[m]
}

func (s style) at(x, y int, open geom.DirSet, variant int) color.NRGBA {
	// across and down are the distances to the nearest open side.
	across := tilePx
	down := tilePx
	distanceTo := [...]int{geom.Up: y, geom.Left: x, geom.Down: tilePx - 1 - y, geom.Right: tilePx - 1 - x}
	for _, side := range geom.Dirs() {
		if !open.Has(side) {
			continue
		}
		if side.Step().X != 0 {
			across = min(across, distanceTo[side])
		} else {
			down = min(down, distanceTo[side])
		}
	}
	switch depth := min(across, down, across+down-s.rounding); {
	case s.pattern == nil && (across < 3 || down < 5):
		return color.NRGBA{0x14, 0x18, 0x30, 0x48}
	case s.pattern == nil || depth < 0:
		return color.NRGBA{}
	case depth == 0:
		return s.outline.opaque()
	case depth <= 2:
		return s.rim.opaque()
	}
	return s.tones[s.pattern(x, y, variant)].opaque()
}

func toneIf(isDark, isLight bool) tone {
	switch {
	case isDark:
		return dark
	case isLight:
		return light
	}
	return base
}

func specks(x, y, variant int) tone {
	n := noise(x/2, y/2, variant) % 14
	return toneIf(n == 0, n == 1)
}

func tufts(x, y, variant int) tone {
	dx := x - 3 - noise(1, 1, variant)%10
	dy := y - 3 - noise(2, 2, variant)%10
	tips := dy == 0 && (dx == -2 || dx == 0 || dx == 2)
	foot := dy == 1 && dx*dx <= 1
	speck := noise(x, y/2, variant)%61 == 0
	return toneIf(variant > 0 && (tips || foot), speck)
}

func boards(x, y, variant int) tone {
	gap := y%8 == 7
	joint := x == 5 && y/8 == variant
	grain := noise(x/4, y, variant)%13 == 0
	return toneIf(gap || joint, y%8 == 0 || grain)
}

func bricks(x, y, _ int) tone { return toneIf(y%8 == 7 || (x+y/8*8)%16 == 15, y%8 == 0) }

func waves(x, y, variant int) tone {
	dx, dy := x-2-variant*2, y-3-noise(3, 3, variant)%9
	crest := dx >= 0 && dx < 6 && variant != 2
	dip := dx / 2 % 2
	return toneIf(crest && dy == dip+1, crest && dy == dip)
}

func leaves(x, y, _ int) tone {
	dx, dy := (x+y/4*4)%8-4, y%4
	return toneIf(dy == 3 && dx*dx <= 4 || dy == 2 && dx*dx == 9, dy == 1 && dx*dx <= 1)
}

func chevrons(x, y, _ int) tone {
	line := 9 - max(x%8-4, 3-x%8)
	return toneIf(y == line+1, y == line || y == line-1)
}

func blades(x, y, variant int) tone {
	along := (y + noise(x, 0, variant)%3 + x/2*4) % 8
	return toneIf(x%2 == 0 && along >= 5, x%2 == 0 && along == 3)
}
