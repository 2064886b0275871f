package sound

import (
	"github.com/ebitengine/oto/v3"
)

// Speaker plays samples at a volume from 0 to 1. Play returns nil if the speaker cannot play.
type Speaker interface {
	Play(samples *Samples, volume float64) Voice
}

// Voice is a sound that has been started.
type Voice interface {
	IsPlaying() bool
	SetVolume(volume float64)
	Pause()
}

// Device is the system's sound output. It uses Oto directly, because Ebitengine's audio context ends the game when
// there is no device. A process can open only one Device.
type Device struct {
	context *oto.Context
	ready   chan struct{}
}

// OpenDevice opens the sound output without waiting for it. Sounds are dropped until the device is ready, or for good
// if there is no device.
func OpenDevice() *Device {
	silenceALSA()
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
func (d *Device) Play(samples *Samples, volume float64) Voice {
	select {
	case <-d.ready:
	default:
		return nil
	}
	if d.context.Err() != nil {
		return nil
	}
	voice := d.context.NewPlayer(samples)
	voice.SetVolume(volume)
	voice.Play()
	return voice
}
