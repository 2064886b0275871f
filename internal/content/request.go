package content

import (
	"slices"

	"lintel/internal/geom"
	"lintel/internal/net/packet"
	"lintel/internal/ratelimit"
	"lintel/internal/text"
)

const (
	// maxRequests is how many files are asked for at once. GServer queues layers and maps behind them.
	maxRequests = 8
	maxWaiting  = MaxDecodedBytes / entryBytes
	// requestTime is how long a server may send no file at all before its open requests are given up.
	requestTime = 10 * geom.Second
)

// requests paces the asking for files.
type requests struct {
	waiting []request
	open    []text.Name
	// active is when a request last went out, or a file last came.
	active geom.Ticks
	// limiter keeps a script that makes up names from flooding a fast server.
	limiter ratelimit.Limiter
}

func newRequests() requests {
	return requests{limiter: ratelimit.Limiter{Burst: 500, Every: geom.Second / 20}}
}

type request struct {
	name   text.Name
	packet packet.FromClient
}

func (r *requests) add(name text.Name, p packet.FromClient) {
	if len(r.waiting) < maxWaiting {
		r.waiting = append(r.waiting, request{name, p})
	}
}

func (r *requests) progress(now geom.Ticks) { r.active = now }

func (r *requests) done(name text.Name) { r.open = slices.DeleteFunc(r.open, name.Is) }

func (r *requests) overdue(now geom.Ticks) []text.Name {
	if now-r.active < requestTime {
		return nil
	}
	return slices.Clone(r.open)
}

func (r *requests) next(now geom.Ticks) []packet.FromClient {
	var packets []packet.FromClient
	for len(r.waiting) > 0 && len(r.open) < maxRequests && r.limiter.Take(now) {
		packets = append(packets, r.waiting[0].packet)
		r.open = append(r.open, r.waiting[0].name)
		r.waiting = r.waiting[1:]
		r.active = now
	}
	return packets
}
