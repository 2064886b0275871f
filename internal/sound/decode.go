// Package sound plays what the player should hear. With no sound device it is silent.
package sound

import (
	"bytes"
	"errors"
	"fmt"
	"io"

	"github.com/hajimehoshi/ebiten/v2/audio/mp3"
	"github.com/hajimehoshi/ebiten/v2/audio/vorbis"
	"github.com/hajimehoshi/ebiten/v2/audio/wav"

	"lintel/internal/content"
)

const (
	sampleRate = 44_100
	// frameBytes is one sample of 16 bits for each of two channels.
	frameBytes = 4
	// MaxSeconds is the longest sound.
	MaxSeconds = 60
)

// Decode reads a WAV, Ogg Vorbis or MP3 file.
func Decode(data []byte) (content.Sound, error) {
	var stream interface {
		io.Reader
		Length() int64
	}
	var err error
	switch file := bytes.NewReader(data); {
	case bytes.HasPrefix(data, []byte("RIFF")):
		stream, err = wav.DecodeWithSampleRate(sampleRate, file)
	case bytes.HasPrefix(data, []byte("OggS")):
		stream, err = vorbis.DecodeWithSampleRate(sampleRate, file)
	default:
		stream, err = mp3.DecodeWithSampleRate(sampleRate, file)
	}
	if err != nil {
		return nil, err
	}
	switch length := stream.Length(); {
	case length > MaxSeconds*sampleRate*frameBytes:
		return nil, fmt.Errorf("it is longer than %d seconds", MaxSeconds)
	case length < frameBytes:
		return nil, errors.New("it has no samples")
	}
	samples := make([]byte, stream.Length()/frameBytes*frameBytes)
	n, err := io.ReadFull(stream, samples)
	if errors.Is(err, io.ErrUnexpectedEOF) { // Headers often promise a little more than there is.
		err = nil
	}
	return samples[:n], err
}
