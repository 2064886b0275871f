package actors

import (
	"strings"

	"lintel/internal/media/gani"
	"lintel/internal/net/wire"
)

// Within clamps a script's number to the whole numbers from 0 to most.
func Within(n float64, most int) int { return int(min(max(n, 0), float64(most))) }

// Short cuts a text to what a prop can hold. It copies the text, which may be part of a long one.
func Short(s string) string { return strings.Clone(s[:min(len(s), wire.MaxG1)]) }

// DrawMode turns a script's number into a way of mixing a picture with what is beneath it.
func DrawMode(n float64) gani.Mode { return gani.Mode(Within(n, int(gani.Subtracting))) }
