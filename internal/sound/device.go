package sound

import (
	"bytes"
	"slices"

	"github.com/ebitengine/oto/v3"

	"lintel/internal/content"
)

// maxVoices is how many sounds may play at once.
const maxVoices = 12

// Speaker plays a sound at a volume from 0 to 1.
type Speaker interface {
	Play(sound content.Sound, volume float64)
}

// Device is the system's sound output. It uses Oto directly, because Ebitengine's audio context ends
// the game when there is no device. A process can have only one.
type Device struct {
	context *oto.Context
	ready   chan struct{}
	voices  []*oto.Player
}

// OpenDevice returns at once. Sounds are dropped until the device is ready, or for good if there is none.
func OpenDevice() *Device {
	hushALSA()
	context, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate:      sampleRate,
		ChannelCount:    2,
		Format:          oto.FormatSignedInt16LE,
		ApplicationName: "Lintel",
	})
	if err != nil {
		return &Device{}
	}
	return &Device{context: context, ready: ready}
}

// Play starts a sound.
func (d *Device) Play(sound content.Sound, volume float64) {
	select {
	case <-d.ready:
	default:
		return
	}
	d.voices = slices.DeleteFunc(d.voices, func(voice *oto.Player) bool { return !voice.IsPlaying() })
	if d.context.Err() != nil || len(d.voices) == maxVoices {
		return
	}
	voice := d.context.NewPlayer(bytes.NewReader(sound))
	voice.SetVolume(volume)
	voice.Play()
	d.voices = append(d.voices, voice)
}
