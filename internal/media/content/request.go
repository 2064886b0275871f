package content

import (
	"slices"

	"lintel/internal/base/geom"
	"lintel/internal/base/ratelimit"
	"lintel/internal/base/text"
	"lintel/internal/net/packet"
)

const (
	// maxRequests is how many files may be asked for at once.
	maxRequests = 8
	// requestTime is how long a server may send no file data before the open requests are given up.
	requestTime = 10 * geom.Second

	// quickAnswer is the longest that an answer may take. A slower answer narrows the window to one request.
	quickAnswer = geom.Second
	// untriedWindow is the widest that the window gets until a file of at least sampleBytes has shown the connection's
	// speed. Small files that come quickly say nothing of how long a large one would take.
	untriedWindow = 2
	sampleBytes   = 100_000
	// speedPerRequest is the bytes a second that the connection must carry for each request in the window.
	speedPerRequest = 250_000
)

// requests paces the requests for files. A server answers in order and cannot be told to stop, so the answer to a warp
// waits behind every file that has been asked for.
type requests struct {
	// light and heavy are the queues of unsent requests. A heavy request may bring a large file.
	light, heavy []request
	open         []request
	// window is how many heavy requests may be open. It grows with each quick answer, up to widest.
	window, widest int
	held           bool
	// active is when a request last went out, or a part of a file last arrived.
	active geom.Ticks
	// lastAnswer is when the last answer ended, which freed the connection for the next file.
	lastAnswer geom.Ticks
	// limiter keeps a script that makes up names from flooding a fast server.
	limiter ratelimit.Limiter
}

func newRequests() requests {
	return requests{window: 1, widest: untriedWindow, limiter: ratelimit.Limiter{Burst: 500, Every: geom.Second / 20}}
}

type request struct {
	name   text.Name
	packet packet.FromClient
	sent   geom.Ticks
}

// isHeavy reports whether a request may bring a large file. A gani is a short text, and a check of a cached copy seldom
// brings anything, so both are light.
func (r request) isHeavy() bool {
	_, whole := r.packet.(packet.WantFile)
	return whole && r.name.Ext() != ".gani"
}

func (r *requests) add(name text.Name, p packet.FromClient) {
	next := request{name: name, packet: p}
	switch {
	case len(r.light)+len(r.heavy) == maxNames:
	case next.isHeavy():
		r.heavy = append(r.heavy, next)
	default:
		r.light = append(r.light, next)
	}
}

func (r *requests) progress(now geom.Ticks) { r.active = now }

// done closes the request for a name, and adjusts the window to the size and the speed of the answer.
func (r *requests) done(name text.Name, bytes int, now geom.Ticks) {
	i := slices.IndexFunc(r.open, func(open request) bool { return open.name.Is(name) })
	if i < 0 {
		return
	}
	sent := r.open[i].sent
	r.open = slices.Delete(r.open, i, i+1)
	if bytes >= sampleBytes {
		took := max(now-max(sent, r.lastAnswer), 1)
		speed := bytes / int(took) * int(geom.Second)
		r.widest = min(max(speed/speedPerRequest, 1), maxRequests)
	}
	r.lastAnswer = now
	if now-sent > quickAnswer {
		r.window = 1
	} else {
		r.window = min(r.window+1, r.widest)
	}
}

func (r *requests) overdue(now geom.Ticks) []request {
	if now-r.active < requestTime {
		return nil
	}
	return slices.Clone(r.open)
}

func (r *requests) next(now geom.Ticks) []packet.FromClient {
	var packets []packet.FromClient
	for queue := r.ready(); queue != nil && r.limiter.Take(now); queue = r.ready() {
		first := (*queue)[0]
		*queue = (*queue)[1:]
		first.sent = now
		packets = append(packets, first.packet)
		r.open = append(r.open, first)
		r.active = now
	}
	return packets
}

// ready returns the queue whose first request may be sent now, or nil.
func (r *requests) ready() *[]request {
	switch {
	case r.held || len(r.open) == maxRequests:
		return nil
	case len(r.light) > 0:
		return &r.light
	case len(r.heavy) > 0 && r.openHeavy() < r.window:
		return &r.heavy
	}
	return nil
}

func (r *requests) openHeavy() int {
	count := 0
	for _, open := range r.open {
		if open.isHeavy() {
			count++
		}
	}
	return count
}
