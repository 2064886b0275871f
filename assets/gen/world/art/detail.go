package art

import "lintel/assets/gen/world/pixel"

// Details lists the small things that are strewn over plain tiles of a material. Each fills a tile,
// and one that is listed twice is twice as common.
func (m Material) Details() []*pixel.Image {
	switch m {
	case Lawn:
		return append(blades(pixel.Grass), scatter(bloom(pixel.Cream), 2, 2, 9, 8), scatter(bud(pixel.Gold), 3, 9, 10, 3))
	case Meadow:
		return append(blades(pixel.Moss), scatter(bloom(pixel.Blue), 8, 1, 2, 8), scatter(bud(pixel.Cream), 2, 3, 9, 10))
	case Path:
		return pebbles(pixel.Dirt)
	case CaveFloor:
		return append(pebbles(pixel.Gloom), scatter(crack(), 2, 4))
	case CaveGloom:
		rubble := pixel.Parse(".44. 4332 .221", pixel.Gloom)
		return []*pixel.Image{scatter(rubble, 2, 3, 9, 10), scatter(rubble, 8, 5), scatter(crack(), 3, 6)}
	case Beach:
		drift := scatter(pixel.Parse("..5555... 55333355. 33....333", pixel.Sand), 1, 3, 6, 10)
		shell := scatter(pixel.Parse(".565. 56465 45454 .343~ ..~~.", pixel.Rose), 6, 5)
		return append(pebbles(pixel.Sand), drift, drift, drift, drift, shell)
	case Shallows:
		return []*pixel.Image{scatter(pixel.Parse(".555.. 5...55", pixel.Lagoon), 5, 6)}
	case Deep:
		swell := pixel.Parse("..444..... 44...44.44 .......4..", pixel.Sea)
		crest := pixel.Parse("....565.... ..554.455.. 444.222.444", pixel.Sea)
		return []*pixel.Image{scatter(swell, 1, 6), scatter(swell, 5, 0), scatter(swell, 4, 9), scatter(crest, 2, 6)}
	default:
		return nil
	}
}

// scatter draws a tile with a picture at each of the given pairs of x and y.
func scatter(img *pixel.Image, places ...int) *pixel.Image {
	tile := canvas(1, 1)
	for i := 0; i < len(places); i += 2 {
		tile.Over(places[i], places[i+1], img)
	}
	return tile
}

func blades(ramp pixel.Colour) []*pixel.Image {
	tuft := pixel.Parse("...6... 6..5..6 35.3.53 .3.3.3. .33333.", ramp)
	sprig := pixel.Parse("3...3 .3.3. .3.3.", ramp)
	clump := pixel.Parse("....6..... .6..5..6.. .5.353.5.. .35343353. 5.3434343. 3532332325 .33222233.", ramp)
	clover := pixel.Parse(".55.55. .55555. ..353.. ...3...", ramp)
	kinds := []*pixel.Image{
		scatter(tuft, 6, 4), scatter(tuft, 1, 9), scatter(sprig, 8, 3, 2, 9), scatter(sprig, 9, 6), scatter(sprig, 3, 12),
		scatter(clump, 3, 5), scatter(clover, 1, 6, 8, 1),
	}
	return append(kinds, kinds...)
}

func pebbles(ramp pixel.Colour) []*pixel.Image {
	return []*pixel.Image{
		scatter(pixel.Parse(".66. 6553 .332", ramp), 4, 8),
		scatter(pixel.Parse("65 33", ramp), 10, 3, 4, 11, 13, 7),
		scatter(pixel.Parse("333... ...33.", ramp), 5, 5),
	}
}

func bloom(petals pixel.Colour) *pixel.Image {
	return pixel.Parse(".656. 65e54 .444. ..C.. .CC..", petals, pixel.Gold, pixel.Grass)
}

func bud(petals pixel.Colour) *pixel.Image {
	return pixel.Parse(".5. 564 .4. .c.", petals, pixel.Grass)
}

// Flowers draws a tile of flowers that can be walked through.
func Flowers(petals pixel.Colour) Sprite { return flat(scatter(flower(petals), 1, 0, 8, 7)) }

// Flower draws a tile with a single flower.
func Flower(petals pixel.Colour) Sprite { return flat(scatter(flower(petals), 5, 3)) }

func flower(petals pixel.Colour) *pixel.Image {
	return pixel.Parse(`
		..55...
		.5665..
		56ff54.
		45fe43.
		.4443..
		..33.E.
		ED.CED.
		.DCCC~.
		..~~~..`, petals, pixel.Gold, pixel.Leaf)
}

func crack() *pixel.Image {
	return pixel.Parse("22......... ..22....22. ....2222..2 .....2..... ....2...... ....2......", pixel.Gloom)
}
