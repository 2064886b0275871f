// Package net keeps one connection to a server: it dials, logs in, and trades typed packets with the game loop.
package net

import (
	"context"
	"log/slog"
	"math/rand/v2"
	"net"
	"sync"
	"sync/atomic"
	"time"

	"lintel/internal/base/text"
	"lintel/internal/net/packet"
	"lintel/internal/net/wire"
)

const (
	dialTimeout  = 10 * time.Second
	loginTimeout = 15 * time.Second
	// silenceTimeout allows for five missed time packets, which every server sends every five seconds.
	silenceTimeout = 25 * time.Second
	writeTimeout   = 30 * time.Second
	// keepAlive is how long the client may be silent before it sends an empty packet. It is under the 30 seconds after
	// which GServer gives the account to a second login. It is over loginTimeout, since GServer takes anything that comes
	// during the login for part of the login.
	keepAlive = 20 * time.Second
	// outboxSize is how many calls of Send may wait to be written. It holds over a minute of walking.
	outboxSize = 4096
	// maxFrameContent keeps a frame within the 65,536 bytes that GServer inflates.
	maxFrameContent = 32 << 10
)

// Dialer connects to HOST:PORT.
type Dialer func(ctx context.Context, address string) (net.Conn, error)

// DialTCP connects by plain TCP. It is a Dialer.
func DialTCP(ctx context.Context, address string) (net.Conn, error) {
	var dialer net.Dialer
	return dialer.DialContext(ctx, "tcp", address)
}

// Config says where to connect, and as whom.
type Config struct {
	// Address is HOST:PORT.
	Address           string
	Account, Password string
	Version           packet.Version
	Log               *slog.Logger
	Dial              Dialer
}

// Session is one connection to a server. None of its methods waits for the network, except Close.
type Session struct {
	config Config
	inbox  inbox
	outbox chan []packet.FromClient
	// ctx ends with the session, and its cause is the reason.
	ctx     context.Context
	end     context.CancelCauseFunc
	done    chan struct{}
	dialled atomic.Bool
}

// Open starts connecting and returns at once. Receive reports a failure.
func Open(config Config) *Session {
	s := &Session{
		config: config,
		inbox:  newInbox(),
		outbox: make(chan []packet.FromClient, outboxSize),
		done:   make(chan struct{}),
	}
	s.ctx, s.end = context.WithCancelCause(context.Background())
	go s.run()
	return s
}

// Receive returns the packets that arrived since the last call. Once the session has ended and every packet has been
// taken, Receive returns the reason for the end.
func (s *Session) Receive() (Batch, error) {
	// The end is checked before the packets are taken, so that none is left behind.
	ended := context.Cause(s.ctx)
	if batch := s.inbox.take(); len(batch.Packets) > 0 || ended == nil {
		return batch, nil
	}
	return Batch{}, ended
}

// Dialled reports whether the server has accepted the connection.
func (s *Session) Dialled() bool { return s.dialled.Load() }

// Send queues packets. The caller must not reuse the slice. If the queue is full, Send ends the session.
func (s *Session) Send(packets []packet.FromClient) {
	if len(packets) == 0 {
		return
	}
	select {
	case s.outbox <- packets:
	default:
		s.end(errNotReading)
	}
}

// Close sends what is queued, if the server takes it promptly, and waits for the session's goroutines.
func (s *Session) Close() {
	s.end(ErrClosed)
	<-s.done
}

func (s *Session) run() {
	defer close(s.done)
	dialling, stop := context.WithTimeout(s.ctx, dialTimeout)
	conn, err := s.config.Dial(dialling, s.config.Address)
	stop()
	if err != nil {
		s.end(dialError(s.config.Address, err))
		return
	}
	s.dialled.Store(true)
	key := wire.Key(rand.N(128))
	var group sync.WaitGroup
	group.Go(func() { s.end(s.read(conn, key)) })
	group.Go(func() {
		// A write that fails in any other way is left to the reader, which may still get the server's own reason.
		if isTimeout(s.write(conn, key)) {
			s.end(errNotReading)
		}
		<-s.ctx.Done()
		_ = conn.Close()
	})
	<-s.ctx.Done()
	const flushTime = 200 * time.Millisecond
	cut := time.AfterFunc(flushTime, func() { _ = conn.Close() })
	group.Wait()
	cut.Stop()
}

func (s *Session) read(conn net.Conn, key wire.Key) error {
	var splitter packet.Splitter
	var decoder packet.Decoder
	in := newIncoming(conn, key, &s.inbox)
	_ = conn.SetReadDeadline(time.Now().Add(loginTimeout)) // If this fails, so does the read.
	for {
		content, err := in.nextFrame()
		if err != nil {
			return readError(err, in.admitted)
		}
		for raw := range splitter.Split(content) {
			p, err := decoder.Decode(raw)
			if err != nil {
				s.config.Log.Warn("skipped a malformed packet", "error", err)
				continue
			}
			switch p := p.(type) {
			case packet.Disconnect:
				return &DisconnectError{Reason: text.Decode(p.Reason), AtLogin: !in.admitted}
			case packet.PlayerProps:
				in.admitted = true
			}
			if !s.inbox.put(s.ctx, p, raw) {
				return ErrClosed
			}
		}
	}
}

func (s *Session) write(conn net.Conn, key wire.Key) error {
	frames := wire.NewFrameWriter(conn, key)
	_ = conn.SetWriteDeadline(time.Now().Add(writeTimeout))
	err := frames.WriteBare(packet.AppendClient(nil, packet.Login{
		Key:         key,
		VersionCode: s.config.Version.Code(),
		Account:     text.Encode(s.config.Account),
		Password:    text.Encode(s.config.Password),
	}))
	quiet := time.NewTimer(keepAlive)
	for err == nil {
		packets := []packet.FromClient{packet.PlayerProps{}}
		select {
		case packets = <-s.outbox:
		case <-quiet.C:
		case <-s.ctx.Done():
			if len(s.outbox) == 0 {
				return nil
			}
			packets = <-s.outbox
		}
		_ = conn.SetWriteDeadline(time.Now().Add(writeTimeout))
		err = writePackets(frames, packets)
		quiet.Reset(keepAlive)
	}
	return err
}

func writePackets(frames *wire.FrameWriter, packets []packet.FromClient) error {
	var content []byte
	for i, p := range packets {
		content = packet.AppendClient(content, p)
		if len(content) < maxFrameContent && i < len(packets)-1 {
			continue
		}
		if err := frames.Write(content); err != nil {
			return err
		}
		content = content[:0]
	}
	return nil
}
