package web

import (
	"errors"
	"net"
	"os"
	"slices"
	"time"
)

// A visitor who reads less than writePiece in stallTimeout is dropped. A whole download has no deadline, so a slow
// connection still gets the client.
const (
	writePiece   = 16 << 10
	stallTimeout = 30 * time.Second
)

// timeoutListener accepts connections that end when the visitor stops reading.
type timeoutListener struct{ net.Listener }

func (l timeoutListener) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	if err != nil {
		return nil, err
	}
	return timeoutConn{conn}, nil
}

type timeoutConn struct{ net.Conn }

func (c timeoutConn) Write(data []byte) (written int, err error) {
	for piece := range slices.Chunk(data, writePiece) {
		_ = c.SetWriteDeadline(time.Now().Add(stallTimeout)) // If this fails, so does the write.
		n, err := c.Conn.Write(piece)
		written += n
		if errors.Is(err, os.ErrDeadlineExceeded) {
			c.reset()
		}
		if err != nil {
			return written, err
		}
	}
	return written, nil
}

// reset closes the connection at once. An ordinary close would have the system hold what is unsent for minutes more.
func (c timeoutConn) reset() {
	if tcp, ok := c.Conn.(*net.TCPConn); ok {
		_ = tcp.SetLinger(0) // If this fails, the close is an ordinary one.
	}
	_ = c.Close()
}
