package web

import (
	"context"
	"errors"
	"io"
	"net"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"lintel/internal/fixture"
)

func TestAVisitorWhoStallsIsDroppedAndASlowOneIsNot(t *testing.T) {
	const size = 1 << 20
	const get = "GET /client.bin HTTP/1.1\r\nHost: localhost\r\n"
	synctest.Test(t, func(t *testing.T) {
		options := withoutClient()
		options.Client = fixture.Files{clientName: strings.Repeat("x", size)}.FS()
		pipes := fixture.NewPipes()
		ctx, stop := context.WithCancel(t.Context())
		defer stop()
		go func() { _ = ServeRelay(ctx, Port{Listener: pipes}, "", options) }()
		ask := func(request string) net.Conn {
			conn := pipes.Dial()
			_, err := io.WriteString(conn, request)
			fixture.Must(t, err)
			return conn
		}
		stalled := map[string]net.Conn{
			"in its request": ask(get),
			"in its body":    ask(get + "Content-Length: 9\r\n\r\n"),
			"in the answer":  ask(get + "\r\n"),
		}
		time.Sleep(requestTimeout + stallTimeout + time.Second)
		for name, conn := range stalled {
			_ = conn.SetReadDeadline(time.Now()) // This fails if the other end has closed, as it should have.
			if _, err := conn.Read(make([]byte, 1)); !errors.Is(err, io.EOF) {
				t.Errorf("one who stalls %s gets %v", name, err)
			}
		}

		slow := ask(get + "\r\n")
		for range size / writePiece {
			_, err := io.ReadFull(slow, make([]byte, writePiece))
			fixture.Must(t, err)
			time.Sleep(stallTimeout / 3)
		}
	})
}
