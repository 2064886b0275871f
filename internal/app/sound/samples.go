package sound

import (
	"bytes"
	"io"

	"lintel/internal/media/content"
)

// Samples reads a sound, once or over and over. The device reads it on a goroutine of its own, so even opening
// music is left until then.
type Samples struct {
	Sound  content.Sound
	Looped bool

	round io.Reader
	// read is how much of this round has been read.
	read int
}

// Read ends at any damage in the file.
func (s *Samples) Read(into []byte) (n int, err error) {
	defer func() {
		if recover() != nil { // The decoders are others' code, and the data is a server's.
			n = 0
			err = io.EOF
		}
	}()
	if s.round == nil && !s.startRound() {
		return 0, io.EOF
	}
	n, err = s.round.Read(into)
	s.read += n
	if err == nil {
		return n, nil
	}
	// A file that breaks off at once would be opened without end.
	shortest := frameBytes
	if s.Sound.IsMusic {
		shortest = secondBytes
	}
	if !s.Looped || s.read < shortest {
		return n, io.EOF
	}
	s.round = nil
	return n, nil
}

func (s *Samples) startRound() bool {
	s.read = 0
	if !s.Sound.IsMusic {
		s.round = bytes.NewReader(s.Sound.Data)
		return true
	}
	music, err := openStream(s.Sound.Data)
	if err == nil {
		s.round = music
	}
	return err == nil
}
