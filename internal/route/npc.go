package route

import (
	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/game/survey"
)

// NPC is what the finder knows of an NPC that blocks the way or warps the player.
type NPC struct {
	Image text.Name
	// Corner and Size give the box in which the NPC can be touched, in its level.
	Corner geom.Point
	Size   geom.Offset
	// Blocks lists the tiles on which any part of the NPC is solid. They may overhang the level.
	Blocks []geom.Rect
	survey.Role
}
