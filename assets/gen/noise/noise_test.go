package noise

import (
	"encoding/binary"
	"maps"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestWAV(t *testing.T) {
	type wavFile struct {
		RIFF                          [4]byte
		Size                          uint32
		WAVE, Fmt                     [4]byte
		FmtSize                       uint32
		Encoding, Channels            uint16
		SampleRate, BytesPerSecond    uint32
		BytesPerSample, BitsPerSample uint16
		Data                          [4]byte
		DataSize                      uint32
		Samples                       [2]int16
	}
	tag := func(name string) [4]byte { return [4]byte([]byte(name)) }
	want := wavFile{
		RIFF:           tag("RIFF"),
		Size:           40,
		WAVE:           tag("WAVE"),
		Fmt:            tag("fmt "),
		FmtSize:        16,
		Encoding:       1,
		Channels:       1,
		SampleRate:     22050,
		BytesPerSecond: 44100,
		BytesPerSample: 2,
		BitsPerSample:  16,
		Data:           tag("data"),
		DataSize:       4,
		Samples:        [2]int16{1, -2},
	}
	file := wav([]int16{1, -2})
	var got wavFile
	if n, err := binary.Decode(file, binary.LittleEndian, &got); err != nil || n != len(file) {
		t.Fatalf("read %d of %d bytes: %v", n, len(file), err)
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestPitch(t *testing.T) {
	var source oscillator
	cycles := 0
	last := int64(0)
	for range sampleRate {
		sample := source.next(sine, 440)
		if last < 0 && sample >= 0 {
			cycles++
		}
		last = sample
	}
	if cycles < 439 || cycles > 441 {
		t.Errorf("%d cycles in a second of 440 Hz", cycles)
	}
}

func TestSoundsAreShortSoftAndFreeOfClicks(t *testing.T) {
	const header = 44
	files := Files()
	want := []string{
		"arrow.wav", "bomb.wav", "chest.wav", "clink.wav", "compudead.wav", "crush.wav", "dead.wav", "door.wav",
		"hit.wav", "horse.wav", "item.wav", "lift.wav", "ouch.wav", "put.wav", "steps.wav", "steps2.wav",
		"sword.wav", "water.wav",
	}
	if diff := cmp.Diff(want, slices.Sorted(maps.Keys(files))); diff != "" {
		t.Error(diff)
	}
	for name, file := range files {
		samples := make([]int16, (len(file)-header)/2)
		if _, err := binary.Decode(file[header:], binary.LittleEndian, samples); err != nil {
			t.Fatal(err)
		}
		if len(samples) > sampleRate {
			t.Errorf("%s lasts %d samples", name, len(samples))
		}
		if peak := max(slices.Max(samples), -slices.Min(samples)); peak < full/10 || peak > full/2 {
			t.Errorf("%s peaks at %d", name, peak)
		}
		first := samples[0]
		last := samples[len(samples)-1]
		if first != 0 || last != 0 {
			t.Errorf("%s starts at %d and ends at %d", name, first, last)
		}
	}
}
