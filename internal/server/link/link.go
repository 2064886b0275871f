// Package link joins a game to the preview server in memory. A Link takes the place of a net.Session, and has no socket
// and no clock: each tick of the game is a tick of the server.
//
// Packets cross as their bytes, so they are rounded and cut as on a real connection, and the two sides share nothing.
package link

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

// Shell runs a link's work on a server that others use too.
type Shell interface {
	// Run does some work with exclusive use of the server. It may return before the work has ended.
	Run(work func())
	// Busy reports whether the last work has yet to end.
	Busy() bool
	// Wait returns once the last work has ended.
	Wait()
}

// bare is the Shell for a server that nothing else uses. It runs the work directly.
type bare struct{}

func (bare) Run(work func()) { work() }
func (bare) Busy() bool      { return false }
func (bare) Wait()           {}

// Link is one player's connection. With no Shell and no ReadsAhead, the same packets in always give the same packets out.
type Link struct {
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

// Open makes a link. The player logs in on its first tick.
func Open(s *server.Server, options Options) *Link {
	l := &Link{shell: options.Shell, seat: &seat{server: s, options: options}}
	if l.shell == nil {
		l.shell = bare{}
	}
	l.turn = l.seat.takeTurn
	l.up.delay = options.Latency / 2
	l.down.delay = options.Latency - l.up.delay
	return l
}

// Send queues the packets of one tick.
func (l *Link) Send(packets []packet.FromClient) {
	var content []byte
	for _, p := range packets {
		content = packet.AppendClient(content, p)
	}
	for raw := range packet.SplitClient(content) {
		l.up.put(l.now, raw)
	}
}

// Receive starts a tick. It gives the server its turn, and returns the packets that are due. Once the server has ended
// the connection, it returns why.
func (l *Link) Receive() (net.Batch, error) {
	if l.ended != nil {
		return net.Batch{}, l.ended
	}
	l.now++
	if !l.inTurn {
		l.inTurn = true
		l.seat.age = l.now
		l.seat.requests = l.up.take(l.now)
		l.seat.faults = l.faults
		l.faults = nil
		l.shell.Run(l.turn)
	}
	if !l.shell.Busy() {
		l.inTurn = false
		for _, raw := range l.seat.takeAnswers() {
			l.down.put(l.now, raw)
		}
	}
	return l.decode(l.down.take(l.now)), nil
}

func (l *Link) decode(due []packet.Raw) (batch net.Batch) {
	for _, raw := range due {
		p, err := l.decoder.Decode(raw)
		if err != nil {
			l.faults = append(l.faults, err)
			continue
		}
		if bye, ok := p.(packet.Disconnect); ok {
			l.ended = &net.DisconnectError{Reason: text.Decode(bye.Reason)}
			break
		}
		batch.Packets = append(batch.Packets, p)
		batch.Raw = append(batch.Raw, raw)
	}
	return batch
}

// Dialled always reports true, since there is nothing to dial.
func (*Link) Dialled() bool { return true }

// Close delivers the packets that are still on their way to the server, and logs the player off.
func (l *Link) Close() {
	l.shell.Wait()
	l.seat.requests = l.up.take(l.now + l.up.delay)
	l.shell.Run(l.seat.leave)
	l.shell.Wait()
	l.ended = net.ErrClosed
}
