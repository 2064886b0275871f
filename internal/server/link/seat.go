package link

import (
	"iter"

	"lintel/internal/base/geom"
	"lintel/internal/net/packet"
	"lintel/internal/server"
)

// turnBytes is roughly the most that the server sends on one tick. A large file is thus spread over many short ticks.
const turnBytes = 512 << 10

// seat is the server's end of a link.
type seat struct {
	server  *server.Server
	account string
	// player is nil until the first turn, and again after leaving.
	player *server.Player
	// joined is the server's time at the login, and age is how many ticks the link has run.
	joined, age geom.Ticks

	requests []packet.Raw
	answers  []packet.Raw
	splitter packet.Splitter
	// waiting holds what has been taken from the player's outbox, but not yet added to answers.
	waiting []server.Outgoing
	// nextPart and stopParts iterate over the frames of the item that is being sent. nextPart is nil between items.
	nextPart  func() ([]byte, error, bool)
	stopParts func()
}

// takeTurn runs the server's side of one tick. If several links tick in step, the server still advances only once.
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
