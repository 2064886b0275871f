package check

import (
	"slices"

	"lintel/internal/base/geom"
	"lintel/internal/game/survey"
	"lintel/internal/route/ground"
)

// takePassages starts a walk wherever a level's scripts can open a wall or put the player.
func (l *Level) takePassages(f *ground.Flood) {
	for _, passages := range l.passages {
		if passages.Computed {
			l.canBeJudged = false
			f.ArriveAnywhere(&l.Field)
		}
		for _, rect := range passages.Redrawn {
			l.openWalls(f, rect)
		}
		for _, spot := range passages.Spots {
			l.arriveAtSpot(f, spot)
		}
	}
}

// openWalls starts a walk at every clear position beside a rectangle whose tiles a script may turn into floor.
func (l *Level) openWalls(f *ground.Flood, rect geom.Rect) {
	corner := l.ownPart(rect.Origin()).Tile()
	rect = geom.Rect{X: corner.X, Y: corner.Y, W: rect.W, H: rect.H}.Clip()
	if rect.Empty() || slices.Contains(l.opened, rect) {
		return
	}
	l.opened = append(l.opened, rect)
	for pos := range ground.PositionsNear(rect, l.Cell, geom.TileSize) {
		if l.IsClear(pos) {
			f.Reach(&l.Field, pos)
		}
	}
}

// opensOnto reports whether a rectangle is in or beside walls that a script can open.
func (l *Level) opensOnto(rect geom.Rect) bool {
	return slices.ContainsFunc(l.opened, func(opened geom.Rect) bool {
		apartX := rect.X > opened.X+opened.W || opened.X > rect.X+rect.W
		apartY := rect.Y > opened.Y+opened.H || opened.Y > rect.Y+rect.H
		return !apartX && !apartY
	})
}

// arriveAtSpot starts a walk where a script puts the player. If the script sets only x or only y, the walk starts all
// along that column or row.
func (l *Level) arriveAtSpot(f *ground.Flood, spot survey.Spot) {
	if spot.X != nil && spot.Y != nil {
		f.Arrive(&l.Field, l.ownPart(geom.Point{X: *spot.X, Y: *spot.Y}).Clamp())
		return
	}
	for along := geom.Px(0); along < geom.LevelSize; along += geom.HalfTile {
		pos := geom.Point{X: along, Y: along}
		if spot.X != nil {
			pos.X = *spot.X
		} else {
			pos.Y = *spot.Y
		}
		if pos := l.ownPart(pos).Clamp().On(l.Cell); l.IsClear(pos) {
			f.Reach(&l.Field, pos)
		}
	}
}

// ownPart turns a script's position into one within its level. On a gmap, scripts count from the corner of the whole
// map.
func (l *Level) ownPart(pos geom.Point) geom.Point {
	if l.Gmap == nil {
		return pos
	}
	onMap := pos.On(geom.Cell{})
	return onMap.In(onMap.Cell())
}
