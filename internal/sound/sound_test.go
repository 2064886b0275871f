package sound

import (
	"bytes"
	"encoding/binary"
	"math"
	"strings"
	"testing"

	"lintel/internal/fixture"
)

// pitch is the frequency of the left channel, found by counting its loud rises through zero.
func pitch(samples []byte) float64 {
	rises := 0
	first := 0
	last := 0
	below := false
	for i := 0; i+frameBytes <= len(samples); i += frameBytes {
		const loud = 4000
		if level := int16(binary.LittleEndian.Uint16(samples[i:])); level < -loud {
			below = true
		} else if level > loud && below {
			below = false
			last = i
			if rises == 0 {
				first = i
			}
			rises++
		}
	}
	return float64(rises-1) * sampleRate * frameBytes / float64(last-first)
}

// The files are a quarter of a second at 440 Hz, in mono, and none is at the rate of the device.
func TestEachFormatKeepsItsPitch(t *testing.T) {
	for _, name := range []string{"tone.wav", "tone.ogg", "tone.mp3"} {
		t.Run(name, func(t *testing.T) {
			samples, err := Decode([]byte(fixture.Read(t, "internal/sound/testdata", name)))
			fixture.Must(t, err)
			if got := pitch(samples); math.Abs(got-440) > 3 || len(samples) < sampleRate*frameBytes/5 {
				t.Errorf("it has %d bytes at %v Hz", len(samples), got)
			}
		})
	}
}

func TestBrokenAndEndlessSoundsAreRefused(t *testing.T) {
	tone := []byte(fixture.Read(t, "internal/sound/testdata/tone.wav"))
	slow := bytes.Clone(tone)
	binary.LittleEndian.PutUint32(slow[24:], 20) // Its rate, which makes it last minutes.
	if _, err := Decode(slow); err == nil || !strings.Contains(err.Error(), "longer than 60 seconds") {
		t.Errorf("a slow file gives %v", err)
	}
	for _, data := range [][]byte{nil, []byte("<html>"), tone[:30], []byte("OggS")} {
		if samples, err := Decode(data); err == nil {
			t.Errorf("%q gives %d bytes", data, len(samples))
		}
	}
}
