package web

import (
	"bufio"
	"context"
	"errors"
	"net"
	"time"
)

// browsers is a listener that accepts only the connections that speak HTTP.
type browsers struct {
	net.Listener
	ctx   context.Context
	conns chan net.Conn
}

// sharePort shares a port between browsers and desktop clients. It returns a listener for the browsers, and calls
// desktop for each other connection.
func sharePort(ctx context.Context, listener net.Listener, desktop func(context.Context, net.Conn)) net.Listener {
	b := browsers{listener, ctx, make(chan net.Conn)}
	go func() {
		for {
			conn, err := listener.Accept()
			if errors.Is(err, net.ErrClosed) {
				return
			}
			if err != nil { // The process is most likely out of file descriptors. Connected players can play on.
				time.Sleep(time.Second)
				continue
			}
			go b.route(conn, desktop)
		}
	}()
	return b
}

// route tells a browser from a desktop client by the first byte. An HTTP request starts with a letter, and a login with
// the high byte of a short length.
func (b browsers) route(conn net.Conn, desktop func(context.Context, net.Conn)) {
	peeked := peekedConn{conn, bufio.NewReader(conn)}
	_ = conn.SetReadDeadline(time.Now().Add(requestTimeout)) // If this fails, so does the read.
	first, err := peeked.reader.Peek(1)
	_ = conn.SetReadDeadline(time.Time{})
	switch {
	case err != nil:
	case first[0] < 'A':
		desktop(b.ctx, peeked)
	default:
		select {
		case b.conns <- peeked:
			return
		case <-b.ctx.Done():
		}
	}
	_ = conn.Close()
}

func (b browsers) Accept() (net.Conn, error) {
	select {
	case conn := <-b.conns:
		return conn, nil
	case <-b.ctx.Done():
		return nil, net.ErrClosed
	}
}

// peekedConn is a connection whose reads start with the bytes that were peeked at.
type peekedConn struct {
	net.Conn
	reader *bufio.Reader
}

func (c peekedConn) Read(into []byte) (int, error) { return c.reader.Read(into) }
