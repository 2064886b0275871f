// Package world generates the demo world: its levels, its map and its tileset.
package world

import (
	"lintel/assets/gen/paint"
	"lintel/assets/gen/world/art"
	"lintel/assets/gen/world/scene"
)

const serverOptions = `startlevel = town.nw
startx = 30.5
starty = 24
gmaps = isle.gmap
`

// Files generates the demo world, as a GServer folder.
func Files() paint.Files {
	files := paint.Files{
		"config/serveroptions.txt": []byte(serverOptions),
		"world/isle.gmap":          isleMap(),
		"world/door.png":           art.Door().PNG(),
		"world/gate.png":           art.Gate().PNG(),
	}
	for name, image := range keepImages() {
		files["world/"+name] = image.PNG()
	}
	tileset := scene.NewTileset()
	places := []*place{town(), house(), library(), mill(), field(), cave(), isle(), hut(), lighthouse()}
	for _, p := range append(places, keep()...) {
		p.write(tileset, files)
	}
	files["world/pics1.png"] = tileset.PNG()
	return files
}
