package server

import (
	"context"
	"net"
	"sync"
	"sync/atomic"
	"time"

	"lintel/internal/level"
	"lintel/internal/net/packet"
	"lintel/internal/net/wire"
)

const (
	loginTimeout = 15 * time.Second
	idleTimeout  = 300 * time.Second
	// A client that lets more than this pile up unread is dropped, and holds no one else back.
	maxQueuedFrames = 8192
	maxQueuedBytes  = 2 * level.MaxFileSize
	// maxDelayedFrames is how many of a client's frames wait out the latency before TCP holds it back.
	maxDelayedFrames = 512
	maxClientFrame   = 64 << 10
	// A client that sends more packets in a second is held back, so that it cannot swamp those who hear it.
	maxPacketRate = 5000
	// frameContent leaves room in a frame for data that does not compress.
	frameContent = 60 << 10
)

// delayedFrame is the content of a frame, held back until it is due in order to imitate latency.
type delayedFrame struct {
	due  time.Time
	data []byte
}

// conn is one client's socket, with half of the latency in each direction.
type conn struct {
	socket net.Conn
	delay  time.Duration
	outbox chan delayedFrame
	queued atomic.Int64
	drop   context.CancelFunc
	// allowance is how many more packets are handled before the time in renewal.
	allowance int
	renewal   time.Time
}

func (s *Server) serveConn(ctx context.Context, socket net.Conn) {
	ctx, drop := context.WithCancel(ctx)
	var group sync.WaitGroup
	defer group.Wait()
	defer drop()
	group.Go(func() {
		<-ctx.Done()
		_ = socket.Close()
	})

	frames := wire.NewFrameReader(socket, 0)
	_ = socket.SetReadDeadline(time.Now().Add(loginTimeout)) // If this fails, so does the read.
	content, err := frames.Next()
	if err != nil {
		return
	}
	login, err := packet.DecodeLogin(content)
	if err != nil {
		s.options.Log.Warn("turned a client away", "error", err)
		return
	}
	frames.SetKey(login.Key)

	c := &conn{
		socket: socket,
		delay:  s.options.Latency / 2,
		outbox: make(chan delayedFrame, maxQueuedFrames),
		drop:   drop,
	}
	inbox := make(chan delayedFrame, maxDelayedFrames)
	group.Go(func() { c.read(ctx, frames, inbox) })
	group.Go(func() { c.write(ctx, wire.NewFrameWriter(socket, login.Key)) })

	var p *player
	sleepUntil(ctx, time.Now().Add(c.delay))
	s.update(func() { p = s.join(c, login.Account) })
	defer s.update(func() { s.leave(p) })
	for frame := range inbox {
		if !sleepUntil(ctx, frame.due) {
			return
		}
		s.handleFrame(ctx, p, frame.data)
	}
}

func (s *Server) handleFrame(ctx context.Context, p *player, content []byte) {
	for raw := range packet.SplitClient(content) {
		if !p.conn.pace(ctx) {
			return
		}
		if request, err := packet.DecodeClient(raw); err != nil {
			s.options.Log.Warn("skipped a malformed packet", "error", err)
		} else {
			s.update(func() { s.handle(p, request) })
		}
	}
}

// pace waits until another of the client's packets may be handled. It reports false if ctx ends first.
func (c *conn) pace(ctx context.Context) bool {
	if c.allowance == 0 {
		sleepUntil(ctx, c.renewal)
		c.allowance = maxPacketRate
		c.renewal = time.Now().Add(time.Second)
	}
	c.allowance--
	return ctx.Err() == nil
}

func (c *conn) read(ctx context.Context, frames *wire.FrameReader, inbox chan<- delayedFrame) {
	defer close(inbox)
	for {
		_ = c.socket.SetReadDeadline(time.Now().Add(idleTimeout))
		content, err := frames.Next()
		if err != nil || len(content) > maxClientFrame {
			return
		}
		select {
		case inbox <- delayedFrame{time.Now().Add(c.delay), content}:
		case <-ctx.Done():
			return
		}
	}
}

// queue adds the content of one frame to the outbox. It never waits.
func (c *conn) queue(content []byte) {
	if c.queued.Add(int64(len(content))) > maxQueuedBytes {
		c.drop()
		return
	}
	select {
	case c.outbox <- delayedFrame{time.Now().Add(c.delay), content}:
	default:
		c.drop()
	}
}

func (c *conn) write(ctx context.Context, frames *wire.FrameWriter) {
	defer c.drop()
	for {
		select {
		case next := <-c.outbox:
			if !sleepUntil(ctx, next.due) || frames.Write(next.data) != nil {
				return
			}
			c.queued.Add(-int64(len(next.data)))
		case <-ctx.Done():
			return
		}
	}
}

// sleepUntil reports false if ctx ends first.
func sleepUntil(ctx context.Context, due time.Time) bool {
	if wait := time.Until(due); wait > 0 {
		select {
		case <-time.After(wait):
		case <-ctx.Done():
		}
	}
	return ctx.Err() == nil
}
