package net

import (
	"bufio"
	"net"
	"time"

	"lintel/internal/net/wire"
)

// incoming reads a session's frames, and watches the bytes beneath them. On a slow link one frame can take
// longer than the server may be silent for.
type incoming struct {
	conn   net.Conn
	inbox  *inbox
	buffer *bufio.Reader
	frames *wire.FrameReader
	// admitted is set once the login has succeeded. Until then the login's own deadline holds.
	admitted bool
	midFrame bool
}

func newIncoming(conn net.Conn, key wire.Key, inbox *inbox) *incoming {
	in := &incoming{conn: conn, inbox: inbox}
	in.buffer = bufio.NewReader(in)
	in.frames = wire.NewFrameReader(in.buffer, key) // It shares the buffer: bufio does not wrap its own readers.
	return in
}

func (in *incoming) nextFrame() ([]byte, error) {
	if _, err := in.buffer.Peek(1); err != nil {
		return nil, err
	}
	in.midFrame = true
	content, err := in.frames.Next()
	in.midFrame = false
	in.inbox.setFlowing(false)
	return content, err
}

// Read fills the buffer, and so is called whenever all that has come is used up.
func (in *incoming) Read(p []byte) (int, error) {
	if in.midFrame {
		in.inbox.setFlowing(true)
	}
	if in.admitted {
		_ = in.conn.SetReadDeadline(time.Now().Add(silenceTimeout)) // If this fails, so does the read.
	}
	return in.conn.Read(p)
}
