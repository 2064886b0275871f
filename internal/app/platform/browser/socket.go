//go:build js

package browser

import (
	"context"
	"errors"
	"net"
	"os"

	"github.com/coder/websocket"
)

// Dial connects to the site's relay. It ignores the address, since the relay leads to only one server.
func (p Platform) Dial(ctx context.Context, _ string) (net.Conn, error) {
	conn, _, err := websocket.Dial(ctx, p.Script.Get("relay").String(), nil) //nolint:bodyclose // It has no body.
	if err != nil {                                                          // A browser does not tell a page why.
		return nil, errors.New("the relay is stopped, or has too many players")
	}
	return socket{websocket.NetConn(context.Background(), conn, websocket.MessageBinary)}, nil
}

// socket is a WebSocket whose errors are those that a TCP connection would give.
type socket struct{ net.Conn }

func (s socket) Read(into []byte) (int, error) {
	n, err := s.Conn.Read(into)
	if closed, ok := errors.AsType[websocket.CloseError](err); ok && closed.Reason != "" {
		return n, errors.New(closed.Reason)
	}
	if errors.Is(err, context.DeadlineExceeded) {
		return n, os.ErrDeadlineExceeded
	}
	return n, err
}
