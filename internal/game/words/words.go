// Package words is the game's words for scripts.
package words

import (
	"lintel/internal/game/actors"
	"lintel/internal/script/gs1"
)

// Language returns GS1 with the game's words.
func Language() *gs1.Language { return actors.Language() }
