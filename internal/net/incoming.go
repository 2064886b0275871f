package net

import (
	"bufio"
	"net"
	"time"

	"lintel/internal/net/wire"
)

// incoming reads a session's frames, and extends the read deadline whenever bytes arrive. A deadline for each whole
// frame would not do: on a slow connection one frame can take longer than silenceTimeout.
type incoming struct {
	conn   net.Conn
	inbox  *inbox
	buffer *bufio.Reader
	frames *wire.FrameReader
	// admitted is set once the login has succeeded. Until then the login's deadline is not extended.
	admitted bool
	midFrame bool
}

func newIncoming(conn net.Conn, key wire.Key, inbox *inbox) *incoming {
	in := &incoming{conn: conn, inbox: inbox}
	in.buffer = bufio.NewReader(in)
	// The frame reader shares the buffer, because bufio.NewReader does not wrap a bufio.Reader again.
	in.frames = wire.NewFrameReader(in.buffer, key)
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

// Read reads from the connection. The buffer calls it each time that everything received so far has been used.
func (in *incoming) Read(p []byte) (int, error) {
	if in.midFrame {
		in.inbox.setFlowing(true)
	}
	if in.admitted {
		_ = in.conn.SetReadDeadline(time.Now().Add(silenceTimeout)) // If this fails, so does the read.
	}
	return in.conn.Read(p)
}
