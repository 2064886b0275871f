package noise

import "lintel/assets/gen/paint"

// playFiles generates the sounds of fighting, carrying and riding.
func playFiles() paint.Files {
	return paint.Files{
		"lift.wav": wav(mix(
			voice{wave: hiss, from: 700, to: 1800, length: 110, attack: 20, gain: 14},
			voice{wave: triangle, from: 200, to: 480, length: 150, attack: 30, gain: 18},
		)),
		"put.wav": wav(mix(
			voice{wave: sine, from: 300, to: 110, length: 110, attack: 4, gain: 26},
			voice{wave: hiss, from: 1400, to: 400, length: 90, attack: 8, gain: 14},
		)),
		"crush.wav": wav(mix(
			voice{wave: sine, from: 180, to: 70, length: 90, attack: 2, gain: 16},
			crack(3000, 0, 22), crack(2200, 55, 20), crack(3600, 120, 12), crack(1800, 190, 10),
		)),
		"bomb.wav": wav(mix(
			crack(2600, 0, 14),
			voice{wave: hiss, from: 800, to: 90, length: 750, attack: 8, gain: 40},
			voice{wave: sine, from: 110, to: 35, length: 500, attack: 5, gain: 20},
		)),
		"arrow.wav": wav(mix(
			voice{wave: triangle, from: 420, to: 240, length: 90, attack: 2, gain: 18},
			voice{wave: hiss, from: 4200, to: 1600, start: 15, length: 170, attack: 25, gain: 16},
		)),
		"clink.wav": wav(mix(
			voice{wave: sine, from: 2100, to: 2080, length: 170, attack: 1, gain: 14},
			voice{wave: sine, from: 3170, to: 3150, length: 100, attack: 1, gain: 9},
			voice{wave: hiss, from: 5000, to: 3000, length: 20, attack: 1, gain: 10},
		)),
		"hit.wav": wav(mix(
			crack(2400, 0, 18),
			voice{wave: triangle, from: 520, to: 130, length: 140, attack: 2, gain: 26},
		)),
		"compudead.wav": wav(mix(
			voice{wave: triangle, from: 700, to: 120, length: 220, attack: 3, gain: 20},
			voice{wave: hiss, from: 600, to: 2600, start: 70, length: 320, attack: 50, gain: 20},
		)),
		"ouch.wav": wav(mix(
			crack(1200, 0, 16),
			voice{wave: triangle, from: 380, to: 620, length: 70, attack: 4, gain: 24},
			voice{wave: triangle, from: 560, to: 220, start: 55, length: 190, attack: 6, gain: 26},
		)),
		"dead.wav": wav(mix(
			chime(g5, 0, 220), chime(e5, 140, 220), chime(c5, 280, 220),
			voice{wave: triangle, from: g4, to: g4 / 2, start: 420, length: 520, attack: 6, gain: 24},
		)),
		"horse.wav": wav(whinny()),
	}
}

func crack(pitch hertz, start millis, gain int64) voice {
	return voice{wave: hiss, from: pitch, to: pitch / 3, start: start, length: 90, attack: 1, gain: gain}
}

// whinny returns a horse's call, which rises, shakes its way down, and ends in a snort.
func whinny() []int16 {
	voices := []voice{
		{wave: triangle, from: 600, to: 1250, length: 150, attack: 50, gain: 16},
		{wave: hiss, from: 900, to: 400, start: 480, length: 160, attack: 30, gain: 16},
	}
	for shake := range 7 {
		pitch := 1200 - 90*hertz(shake)
		start := 100 + 55*millis(shake)
		voices = append(voices,
			voice{wave: triangle, from: pitch, to: pitch - 180, start: start, length: 90, attack: 12, gain: 15})
	}
	return mix(voices...)
}
