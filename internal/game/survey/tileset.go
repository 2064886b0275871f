package survey

import (
	"image"

	"lintel/internal/game/world"
	"lintel/internal/script/effect"
	"lintel/internal/script/gs1"
)

// TilesetEffects is the effects of the words that TilesetsOf reads.
const TilesetEffects = effect.ChoosesTileset | effect.PatchesTileset

// TilesetsOf lists the tilesets and patches whose prefixes and numbers a script gives as constants. The image is "" if
// the script computes it.
func TilesetsOf(tree *gs1.Tree) []world.TileDef {
	var defs []world.TileDef
	for command := range Commands(tree, TilesetEffects) {
		name, _ := command.Named(effect.ImageArg)
		prefix, hasPrefix := command.Text(1)
		numbers, hasNumbers := command.Numbers(2)
		if !hasPrefix || !hasNumbers {
			continue
		}
		def := world.TileDef{Image: nameOf(name), Prefix: nameOf(prefix).Key(), Patch: command.Does(effect.PatchesTileset)}
		if def.Patch {
			def.At = image.Pt(int(numbers[0]), int(numbers[1]))
		} else {
			def.Layout = Layout(numbers[0])
		}
		defs = append(defs, def)
	}
	return defs
}
