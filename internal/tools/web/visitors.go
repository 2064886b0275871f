package web

import (
	"bufio"
	"context"
	"errors"
	"net"
	"time"
)

// browsers is a listener that accepts only those who speak HTTP.
type browsers struct {
	net.Listener
	ctx   context.Context
	conns chan net.Conn
}

// sortVisitors shares a port between browsers and desktop clients, which it hands to a function of their own.
func sortVisitors(ctx context.Context, listener net.Listener, desktop func(context.Context, net.Conn)) net.Listener {
	b := browsers{listener, ctx, make(chan net.Conn)}
	go func() {
		for {
			conn, err := listener.Accept()
			if errors.Is(err, net.ErrClosed) {
				return
			}
			if err != nil { // Out of file descriptors, most likely: those who are in can play on.
				time.Sleep(time.Second)
				continue
			}
			go b.sort(conn, desktop)
		}
	}()
	return b
}

// sort goes by the first byte. A request starts with a letter, and a login with the high byte of a short length.
func (b browsers) sort(conn net.Conn, desktop func(context.Context, net.Conn)) {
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

// peekedConn gives back the bytes that were looked at.
type peekedConn struct {
	net.Conn
	reader *bufio.Reader
}

func (c peekedConn) Read(into []byte) (int, error) { return c.reader.Read(into) }
