package app

import (
	"image"
	"math"

	"lintel/internal/app/ui"
	"lintel/internal/base/geom"
)

// vec is a point, or a displacement, that need not be whole.
type vec struct{ x, y float64 }

func vecOf(p image.Point) vec      { return vec{float64(p.X), float64(p.Y)} }
func (v vec) add(w vec) vec        { return vec{v.x + w.x, v.y + w.y} }
func (v vec) sub(w vec) vec        { return vec{v.x - w.x, v.y - w.y} }
func (v vec) times(by float64) vec { return vec{v.x * by, v.y * by} }
func (v vec) length() float64      { return math.Hypot(v.x, v.y) }
func (v vec) rounded() image.Point { return image.Pt(int(math.Round(v.x)), int(math.Round(v.y))) }
func (v vec) floor() image.Point   { return image.Pt(int(math.Floor(v.x)), int(math.Floor(v.y))) }

// within returns the nearest point of a rectangle.
func (v vec) within(r image.Rectangle) vec {
	return vec{min(max(v.x, float64(r.Min.X)), float64(r.Max.X)), min(max(v.y, float64(r.Min.Y)), float64(r.Max.Y))}
}

// These zooms are in Dp for each tile.
const (
	closestZoom = 32
	// The map first opens as near as shows all its levels, but between these two.
	farthestAtFirst = 4
	closestAtFirst  = 8
	// doorZoom is the least zoom at which doors are marked, and at which a click chooses a spot and not a whole level.
	doorZoom = 1.4
	// nameZoom is the least at which levels are named.
	nameZoom = 2
)

// mapView is the part of a plan that is on screen.
type mapView struct {
	// centre is the place on the plan, in tiles, in the middle of room. It glides to target.
	centre, target vec
	// zoom is the number of pixels for each tile. It is 0 until the map is first drawn.
	zoom float64
	// zoomed is set once the player has chosen a zoom.
	zoomed bool
	// returnToPlayer is set if the next frame is to centre the view on the player.
	returnToPlayer bool
	// moved is set once the player has moved the view, since the map was opened.
	moved bool
	// bounds is the box round the plan. room is the part of the window that shows it, and scale its pixels in a Dp.
	bounds, room image.Rectangle
	scale        float64
}

// isAtLeast reports whether the view is at least as close as a zoom in Dp.
func (v *mapView) isAtLeast(zoom float64) bool { return v.zoom >= zoom*v.scale }

// toScreen returns where a place on the plan is drawn. The place and the centre are rounded apart, so that panning
// moves all levels alike.
func (v *mapView) toScreen(at vec) image.Point {
	return at.times(v.zoom).rounded().Sub(v.centre.times(v.zoom).rounded()).Add(ui.Centre(v.room))
}

func (v *mapView) boxOf(tiles image.Rectangle) image.Rectangle {
	return image.Rectangle{v.toScreen(vecOf(tiles.Min)), v.toScreen(vecOf(tiles.Max))}
}

func (v *mapView) toPlan(p image.Point) vec {
	return v.centre.add(vecOf(p.Sub(ui.Centre(v.room))).times(1 / v.zoom))
}

// tilesIn returns the tiles of the plan that a part of the window shows.
func (v *mapView) tilesIn(r image.Rectangle) image.Rectangle {
	return image.Rectangle{v.toPlan(r.Min).floor(), v.toPlan(r.Max).floor().Add(image.Pt(1, 1))}
}

// zoomForAll returns the zoom at which all of the plan fits, with a margin.
func (v *mapView) zoomForAll() float64 {
	size := v.bounds.Inset(-geom.LevelTiles / 8).Size()
	return min(float64(max(v.room.Dx(), 1))/float64(size.X), float64(max(v.room.Dy(), 1))/float64(size.Y))
}

// begin shows a place at once. Unless the player has chosen a zoom, it picks one, and centres a plan that then fits.
func (v *mapView) begin(at vec) {
	if !v.zoomed {
		all := v.zoomForAll()
		v.zoom = min(max(all, farthestAtFirst*v.scale), closestAtFirst*v.scale)
		if v.zoom <= all {
			at = vecOf(ui.Centre(v.bounds))
		}
	}
	v.jumpTo(at)
	v.returnToPlayer = false
	v.moved = false
}

func (v *mapView) jumpTo(at vec) {
	v.centre = at.within(v.bounds)
	v.target = v.centre
	v.moved = true
}

func (v *mapView) glideTo(at vec) {
	v.target = at.within(v.bounds)
	v.moved = true
	v.zoom = max(v.zoom, farthestAtFirst*v.scale)
}

// glide moves the centre on by one tick.
func (v *mapView) glide() {
	const share = 0.25
	way := v.target.sub(v.centre)
	v.centre = v.centre.add(way.times(share))
	if way.length()*v.zoom < 1 {
		v.centre = v.target
	}
}

func (v *mapView) shift(by vec) {
	v.centre = v.centre.add(by)
	v.target = v.target.add(by)
}

// drag moves the picture by some pixels.
func (v *mapView) drag(by vec) { v.jumpTo(v.centre.sub(by.times(1 / v.zoom))) }

// zoomAbout multiplies the zoom, and keeps the place under a point of the window where it is.
func (v *mapView) zoomAbout(p image.Point, factor float64) {
	under := v.toPlan(p)
	farthest := min(v.zoomForAll()/2, v.scale, v.zoom)
	v.zoom = min(max(v.zoom*factor, farthest), closestZoom*v.scale)
	v.zoomed = true
	v.jumpTo(v.centre.add(under.sub(v.toPlan(p))))
}

// zoomBy zooms about a point by some steps, of which two double the zoom.
func (v *mapView) zoomBy(p image.Point, steps int) {
	v.zoomAbout(p, math.Pow(math.Sqrt2, float64(steps)))
}
