package link

import (
	"iter"

	"lintel/internal/base/geom"
	"lintel/internal/net/packet"
	"lintel/internal/server"
)

// turnBytes is about the most that crosses on one tick, so that a large file takes many ticks and not one long one.
const turnBytes = 512 << 10

// seat is the server's end of a link.
type seat struct {
	server  *server.Server
	account string
	// player is nil until the first turn, and again after leaving.
	player *server.Player
	// joined is the server's time at the login, and age is the number of the link's tick.
	joined, age geom.Ticks

	requests []packet.Raw
	answers  []packet.Raw
	splitter packet.Splitter
	// waiting is what has left the player's outbox and has yet to cross.
	waiting []server.Outgoing
	// nextPart and stopParts read the file that is crossing. They are nil between files.
	nextPart  func() ([]byte, error, bool)
	stopParts func()
}

// takeTurn is the server's side of one tick. Several links that keep in step move the server on only once.
func (s *seat) takeTurn() {
	if s.player == nil {
		s.player = s.server.Join(server.Login{Account: s.account})
		s.joined = s.server.Now()
	}
	s.handleRequests()
	for s.server.Now() < s.joined+s.age {
		s.server.Tick()
	}
	s.waiting = append(s.waiting, s.player.Take()...)
	for bytes := 0; bytes < turnBytes; {
		content, ok := s.nextFrame()
		if !ok {
			return
		}
		bytes += len(content)
		for raw := range s.splitter.Split(content) {
			s.answers = append(s.answers, raw)
		}
	}
}

func (s *seat) handleRequests() {
	for _, raw := range s.requests {
		if request, err := packet.DecodeClient(raw); err != nil {
			s.server.Warn(err)
		} else {
			s.server.Handle(s.player, request)
		}
	}
}

// nextFrame returns the content of the next frame that waits, and reports whether there is one.
func (s *seat) nextFrame() (content []byte, ok bool) {
	for s.nextPart != nil || len(s.waiting) > 0 {
		if s.nextPart == nil {
			s.nextPart, s.stopParts = iter.Pull2(s.waiting[0].Frames())
			s.waiting = s.waiting[1:]
		}
		content, fault, more := s.nextPart()
		if fault != nil {
			s.server.Warn(fault)
		}
		if more {
			return content, true
		}
		s.nextPart = nil
	}
	return nil, false
}

func (s *seat) takeAnswers() []packet.Raw {
	taken := s.answers
	s.answers = nil
	return taken
}

func (s *seat) leave() {
	if s.nextPart != nil {
		s.stopParts()
	}
	if s.player != nil {
		s.handleRequests()
		s.server.Leave(s.player)
		s.player = nil
	}
}
