// Package noise synthesises the stand-in sounds. It uses only integers, so that every platform
// makes the same bytes.
package noise

import (
	"maps"

	"lintel/assets/gen/paint"
)

// The notes of the jingles.
const (
	g4 hertz = 392
	c5 hertz = 523
	e5 hertz = 659
	g5 hertz = 784
	c6 hertz = 1047
	e6 hertz = 1319
)

// Files generates the sounds, by their names within the stand-in folder.
func Files() paint.Files {
	files := paint.Files{
		"steps.wav":  wav(footfall(140)),
		"steps2.wav": wav(footfall(115)),
		"door.wav": wav(mix(
			voice{wave: hiss, from: 2400, to: 1200, length: 25, attack: 1, gain: 12},
			voice{wave: hiss, from: 300, to: 900, start: 20, length: 200, attack: 80, gain: 22},
			voice{wave: sine, from: 170, to: 80, start: 130, length: 150, attack: 4, gain: 26},
		)),
		"chest.wav": wav(mix(
			voice{wave: sine, from: 190, to: 110, length: 80, attack: 2, gain: 24},
			voice{wave: hiss, from: 1800, to: 700, length: 50, attack: 1, gain: 14},
			chime(g4, 90, 200), chime(c5, 160, 200), chime(e5, 230, 200), chime(g5, 300, 380),
		)),
		"item.wav": wav(mix(chime(g5, 0, 120), chime(c6, 55, 140), chime(e6, 110, 260))),
		"sword.wav": wav(mix(
			voice{wave: hiss, from: 3200, to: 500, length: 190, attack: 45, gain: 36},
			voice{wave: sine, from: 700, to: 260, start: 15, length: 130, attack: 30, gain: 4},
		)),
		"water.wav": wav(mix(
			voice{wave: hiss, from: 1500, to: 450, length: 300, attack: 60, gain: 16},
			voice{wave: sine, from: 330, to: 720, start: 40, length: 70, attack: 6, gain: 9},
			voice{wave: sine, from: 460, to: 950, start: 140, length: 60, attack: 6, gain: 6},
		)),
	}
	maps.Copy(files, playFiles())
	return files
}

func footfall(pitch hertz) []int16 {
	return mix(
		voice{wave: sine, from: pitch, to: pitch / 2, length: 60, attack: 3, gain: 10},
		voice{wave: hiss, from: 8 * pitch, to: 3 * pitch, length: 75, attack: 5, gain: 16},
	)
}

func chime(note hertz, start, length millis) voice {
	return voice{wave: triangle, from: note, to: note, start: start, length: length, attack: 4, gain: 20}
}
