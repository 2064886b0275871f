//go:build js

package browser

import (
	"context"
	"errors"
	"io"
	"net"
	"sync/atomic"
	"syscall/js"
)

// Dial connects to the site's relay. It ignores the address, since the relay leads to only one server.
//
// The connection is one end of a pipe, whose other end is joined to a WebSocket that socket.js has opened. A Go library
// for WebSockets would link net/http and crypto/tls, which add 0.4 MB to the download.
func (p Platform) Dial(ctx context.Context, _ string) (net.Conn, error) {
	relay := Platform{Script: p.Script.Call("connect")}
	defer context.AfterFunc(ctx, func() { relay.Script.Call("close") })()
	if _, err := relay.Call("open"); err != nil { // A browser does not tell a page why.
		return nil, errors.New("the relay is stopped, or has too many players")
	}
	near, far := net.Pipe()
	s := &socket{Conn: near}
	go s.receive(relay, far)
	go func() {
		_, _ = io.Copy(sender(relay), far) // It ends only when the pipe is closed.
		relay.Script.Call("close")
	}()
	return s, nil
}

// socket is a WebSocket whose errors are those that a TCP connection would give.
type socket struct {
	net.Conn
	// reason is why the relay closed the socket, if it has done so and has said why.
	reason atomic.Pointer[error]
}

// receive copies the relay's messages into the pipe, until either is closed.
func (s *socket) receive(relay Platform, pipe net.Conn) {
	defer func() { _ = pipe.Close() }() // Closing a pipe does not fail.
	for {
		message, err := relay.Call("receive")
		if err != nil {
			s.reason.Store(&err)
		}
		if err != nil || message.IsNull() {
			return
		}
		if _, err := pipe.Write(bytesOf(message)); err != nil {
			return
		}
	}
}

func (s *socket) Read(into []byte) (int, error) {
	n, err := s.Conn.Read(into)
	return n, s.explain(err)
}

func (s *socket) Write(data []byte) (int, error) {
	n, err := s.Conn.Write(data)
	return n, s.explain(err)
}

// explain puts the relay's reason for closing in place of the pipe's error.
func (s *socket) explain(err error) error {
	if reason := s.reason.Load(); err != nil && reason != nil {
		return *reason
	}
	return err
}

// sender sends what is written to it as messages.
type sender Platform

func (s sender) Write(data []byte) (int, error) {
	s.Script.Call("send", arrayOf(data))
	return len(data), nil
}

func bytesOf(array js.Value) []byte {
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}

func arrayOf(data []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}
