package noise

import "math"

const (
	sampleRate = 22050
	// full is the height of a wave at full volume, and the length of its cycle in steps of phase.
	full = 1 << 15
)

type (
	hertz  int64
	millis int64
)

func (m millis) samples() int64 { return int64(m) * sampleRate / 1000 }

type waveform int

const (
	sine waveform = iota
	triangle
	// hiss is random noise, muffled above the voice's pitch.
	hiss
)

// voice is a tone that slides from one pitch to another, swells for its attack and then dies away.
type voice struct {
	wave                  waveform
	from, to              hertz
	start, length, attack millis
	// gain is a percentage of full volume.
	gain int64
}

func mix(voices ...voice) []int16 {
	var length int64
	for _, v := range voices {
		length = max(length, v.start.samples()+v.length.samples())
	}
	track := make([]int16, length)
	for _, v := range voices {
		v.addTo(track[v.start.samples():][:v.length.samples()])
	}
	return track
}

func (v voice) addTo(track []int16) {
	source := oscillator{random: 0x9E3779B9 + uint32(v.from)}
	length := int64(len(track))
	for i := range length {
		pitch := v.from + (v.to-v.from)*hertz(i)/hertz(length)
		sample := source.next(v.wave, pitch) * v.envelope(i) / full * v.gain / 100
		track[i] = int16(min(max(int64(track[i])+sample, math.MinInt16), math.MaxInt16))
	}
}

func (v voice) envelope(i int64) int64 {
	attack := v.attack.samples()
	length := v.length.samples()
	if i < attack {
		return full * i / attack
	}
	left := full * (length - 1 - i) / (length - attack)
	return left * left / full
}

type oscillator struct {
	phase  int64
	random uint32
	// muffled holds the outputs of two low-pass filters in a row.
	muffled [2]int64
}

func (o *oscillator) next(wave waveform, pitch hertz) int64 {
	step := full * int64(pitch) / sampleRate
	if wave == hiss {
		return o.hiss(step)
	}
	o.phase = (o.phase + step) % full
	zigzag := 4*max(o.phase-full/2, full/2-o.phase) - full
	if wave == triangle {
		return zigzag
	}
	// x(3 - x²)/2 rounds the corners off, to within 2% of a sine.
	return zigzag * (3*full - zigzag*zigzag/full) / (2 * full)
}

func (o *oscillator) hiss(step int64) int64 {
	o.random ^= o.random << 13
	o.random ^= o.random >> 17
	o.random ^= o.random << 5
	// Filtering takes most of the energy, so the noise starts at twice full volume.
	sample := int64(o.random%(4*full)) - 2*full
	const radiansPerCycle = 6
	follow := radiansPerCycle * step * full / (full + radiansPerCycle*step)
	for i := range o.muffled {
		o.muffled[i] += (sample - o.muffled[i]) * follow / full
		sample = o.muffled[i]
	}
	return sample
}
