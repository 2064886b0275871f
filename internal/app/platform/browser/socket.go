//go:build js

package browser

import (
	"context"
	"errors"
	"net"
	"os"

	"github.com/coder/websocket"
)

// Dial connects to the site's relay, whatever the address. The relay knows its one server.
func (p Platform) Dial(ctx context.Context, _ string) (net.Conn, error) {
	conn, _, err := websocket.Dial(ctx, p.Script.Get("relay").String(), nil) //nolint:bodyclose // It has no body.
	if err != nil {                                                          // A browser does not tell a page why.
		return nil, errors.New("the relay is stopped, or has too many players")
	}
	return socket{websocket.NetConn(context.Background(), conn, websocket.MessageBinary)}, nil
}

// socket fails as a TCP connection does.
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
