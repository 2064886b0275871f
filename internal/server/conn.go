package server

import (
	"context"
	"net"
	"sync"
	"sync/atomic"
	"time"

	"lintel/internal/net/packet"
	"lintel/internal/net/wire"
)

const (
	loginTimeout = 15 * time.Second
	idleTimeout  = 300 * time.Second
	// A client that lets more than this pile up unread is dropped, and holds no one else back.
	maxQueuedFrames = 8192
	maxQueuedBytes  = 32 << 20
	// busyBytes is how much may be unread before the client's next request waits. Each thing in the outbox counts as
	// at least itemBytes, so that requests alone cannot fill it.
	busyBytes = 1 << 20
	itemBytes = 256
	// writeTimeout is how long a client may take to read one frame.
	writeTimeout = time.Minute
	// maxDelayedFrames is how many of a client's frames wait out the latency before TCP holds it back.
	maxDelayedFrames = 512
	maxClientFrame   = 64 << 10
	// A client that sends more packets in a second is held back, so that it cannot swamp those who hear it.
	maxPacketRate = 5000
	// frameContent leaves room in a frame for data that does not compress.
	frameContent = 60 << 10
)

// delayedFrame is the content of a client's frame, held back until it is due in order to imitate latency.
type delayedFrame struct {
	due  time.Time
	data []byte
}

// outgoing is the content of a frame, or else a file. It is held back until it is due in order to imitate latency.
type outgoing struct {
	due      time.Time
	frame    []byte
	transfer *transfer
}

func (o outgoing) size() int64 { return int64(max(len(o.frame), itemBytes)) }

// conn is one client's socket, with half of the latency in each direction.
type conn struct {
	socket net.Conn
	delay  time.Duration
	outbox chan outgoing
	queued atomic.Int64
	// drained is signalled when something has left the outbox.
	drained chan struct{}
	drop    context.CancelFunc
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
		socket:  socket,
		delay:   s.options.Latency / 2,
		outbox:  make(chan outgoing, maxQueuedFrames),
		drained: make(chan struct{}, 1),
		drop:    drop,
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
	for c.queued.Load() > busyBytes && ctx.Err() == nil {
		select {
		case <-c.drained:
		case <-ctx.Done():
		}
	}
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

// queue adds to the outbox. It never waits.
func (c *conn) queue(next outgoing) {
	if c.queued.Add(next.size()) > maxQueuedBytes {
		c.drop()
		return
	}
	next.due = time.Now().Add(c.delay)
	select {
	case c.outbox <- next:
	default:
		c.drop()
	}
}

func (c *conn) write(ctx context.Context, frames *wire.FrameWriter) {
	defer c.drop()
	for {
		select {
		case next := <-c.outbox:
			if !sleepUntil(ctx, next.due) || c.writeOne(frames, next) != nil {
				return
			}
			c.queued.Add(-next.size())
			select {
			case c.drained <- struct{}{}:
			default: // It has been signalled already.
			}
		case <-ctx.Done():
			return
		}
	}
}

func (c *conn) writeOne(frames *wire.FrameWriter, next outgoing) error {
	write := func(content []byte) error {
		_ = c.socket.SetWriteDeadline(time.Now().Add(writeTimeout)) // If this fails, so does the write.
		return frames.Write(content)
	}
	if next.transfer == nil {
		return write(next.frame)
	}
	var content []byte
	return next.transfer.run(func(packets ...packet.FromServer) error {
		content = content[:0]
		for _, each := range packets {
			content = packet.AppendServer(content, each)
		}
		return write(content)
	})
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
