// Package local joins a game to the preview server in memory. A Conn takes the place of a net.Session, and has no
// socket and no clock: each tick of the game is a tick of the server.
//
// Packets cross as their bytes, so they are rounded and cut as on a real connection, and the two sides share nothing.
package local

import (
	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/net"
	"lintel/internal/net/packet"
	"lintel/internal/server"
)

// Options says who connects, and how.
type Options struct {
	Account string
	// Latency is added to every round trip.
	Latency geom.Ticks
	// Shell is nil if nothing else uses the server meanwhile.
	Shell Shell
	// ReadsAhead has files, and the levels that are asked for ahead, read on other goroutines. A download then holds up
	// neither the server nor its saving, but the tick on which it is answered differs from run to run.
	ReadsAhead bool
}

// Shell runs a connection's work on a server that others use too.
type Shell interface {
	// Run does some work with exclusive use of the server. It may return before the work has ended.
	Run(work func())
	// RunQuick is Run for work that reads no file, and so need not leave the caller's goroutine.
	RunQuick(work func())
	// Busy reports whether the last work has yet to end.
	Busy() bool
	// Wait returns once the last work has ended.
	Wait()
}

// bare is the Shell for a server that nothing else uses. It runs the work directly.
type bare struct{}

func (bare) Run(work func())      { work() }
func (bare) RunQuick(work func()) { work() }
func (bare) Busy() bool           { return false }
func (bare) Wait()                {}

// Conn is one player's connection. With no Shell and no ReadsAhead, the same packets in always give the same packets
// out.
type Conn struct {
	shell Shell
	// seat may be used only by the shell's work from the start of a turn until its end.
	seat *seat
	// turn is seat.takeTurn, bound once so that a tick allocates nothing.
	turn   func()
	inTurn bool

	now     geom.Ticks
	up      queue
	down    queue
	decoder packet.Decoder
	// faults wait for the next turn, on which the server logs them.
	faults []error
	// ended is why the connection is over, or nil.
	ended error
}

// Open makes a connection. The player logs in on its first tick.
func Open(s *server.Server, options Options) *Conn {
	c := &Conn{shell: options.Shell, seat: &seat{server: s, options: options}}
	if c.shell == nil {
		c.shell = bare{}
	}
	c.turn = c.seat.takeTurn
	c.up.delay = options.Latency / 2
	c.down.delay = options.Latency - c.up.delay
	return c
}

// Send queues the packets of one tick.
func (c *Conn) Send(packets []packet.FromClient) {
	var content []byte
	for _, p := range packets {
		content = packet.AppendClient(content, p)
	}
	for raw := range packet.SplitClient(content) {
		c.up.put(c.now, raw)
	}
}

// Receive starts a tick. It gives the server its turn, and returns the packets that are due. Once the server has ended
// the connection, it returns why.
func (c *Conn) Receive() (net.Batch, error) {
	if c.ended != nil {
		return net.Batch{}, c.ended
	}
	c.now++
	if !c.inTurn {
		c.inTurn = true
		c.seat.age = c.now
		c.seat.requests = c.up.take(c.now)
		c.seat.faults = c.faults
		c.faults = nil
		if c.seat.player != nil && len(c.seat.requests) == 0 {
			c.shell.RunQuick(c.turn)
		} else {
			c.shell.Run(c.turn)
		}
	}
	if !c.shell.Busy() {
		c.inTurn = false
		for _, raw := range c.seat.takeAnswers() {
			c.down.put(c.now, raw)
		}
	}
	return c.decode(c.down.take(c.now)), nil
}

func (c *Conn) decode(due []packet.Raw) (batch net.Batch) {
	for _, raw := range due {
		p, err := c.decoder.Decode(raw)
		if err != nil {
			c.faults = append(c.faults, err)
			continue
		}
		if bye, ok := p.(packet.Disconnect); ok {
			c.ended = &net.DisconnectError{Reason: text.Decode(bye.Reason)}
			break
		}
		batch.Packets = append(batch.Packets, p)
		batch.Raw = append(batch.Raw, raw)
	}
	return batch
}

// Dialled always reports true, since there is nothing to dial.
func (*Conn) Dialled() bool { return true }

// Close delivers the packets that are still on their way to the server, and logs the player off.
func (c *Conn) Close() {
	c.shell.Wait()
	c.seat.requests = c.up.take(c.now + c.up.delay)
	c.shell.Run(c.seat.leave)
	c.shell.Wait()
	c.ended = net.ErrClosed
}
