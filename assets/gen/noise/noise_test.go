package noise

import (
	"encoding/binary"
	"maps"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestWAV(t *testing.T) {
	const want = "RIFF\x28\x00\x00\x00WAVE" +
		"fmt \x10\x00\x00\x00\x01\x00\x01\x00\x22\x56\x00\x00\x44\xac\x00\x00\x02\x00\x10\x00" +
		"data\x04\x00\x00\x00\x01\x00\xfe\xff"
	if got := string(wav([]int16{1, -2})); got != want {
		t.Errorf("got %q, want %q", got, want)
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
	want := []string{"chest.wav", "door.wav", "item.wav", "steps.wav", "steps2.wav", "sword.wav", "water.wav"}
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
