package actors

import (
	"fmt"
	"net/url"
	"strings"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/game/event"
	"lintel/internal/net/packet"
	"lintel/internal/net/wire"
	"lintel/internal/script/effect"
	"lintel/internal/script/gs1"
)

const (
	// MaxURL is the longest address of a page.
	MaxURL = 1000
	// serverWait is how long a server may take to find another.
	serverWait = 5 * geom.Second
)

// offerWords would take the player out of the game, so they only ask.
func offerWords() []word {
	return []word{
		command("openurl URL", "asks the player whether to open a web page", (*host).offerPage),
		command("openurl2 URL,width,height", "the same; the browser keeps its size", (*host).offerPage),
		command("serverwarp NAME", "looks up another server, and asks the player whether to go there",
			func(h *host, args gs1.Args) {
				if h.mayMovePlayer() && h.sought.name == "" && h.isAllowed(args, &h.allowed.offers) {
					h.sought = sought{short(args.Text(0)), h.world.Now}
					h.sim.Out.Send(packet.FindServer{Name: h.sought.name})
				}
			}).does(effect.ChangesServer),
	}
}

func (h *host) offerPage(args gs1.Args) {
	address := text.Trim(args.Text(0))
	if !strings.Contains(address, "://") {
		address = "http://" + address
	}
	page, err := url.Parse(address)
	isPlain := !strings.ContainsFunc(address, func(r rune) bool { return r < ' ' || r > '~' })
	switch {
	case !h.mayMovePlayer() || !h.isAllowed(args, &h.allowed.offers):
	// A name before an @ would pass for the site's.
	case len(address) > MaxURL || err != nil || !isPlain || page.User != nil || page.Hostname() == "",
		page.Scheme != "http" && page.Scheme != "https":
		h.warn(playerAction, "A script wanted to open something that is not a plain web page. It was not opened.")
	default:
		h.sim.Out.Emit(event.OfferedPage{URL: strings.ReplaceAll(page.String(), " ", "%20")})
	}
}

// sought is the server that a script has asked for. Its name is "" unless an answer is awaited.
type sought struct {
	name  string
	asked geom.Ticks
}

// OfferServer passes on the server's invitation to another.
func (r *Runner) OfferServer(p packet.ServerFound) {
	const name, host, port, count = 1, 2, 3, 4
	fields := wire.SplitList(short(p.List))
	wasSought := r.sought.name != ""
	if len(fields) == count && (wasSought || r.allowed.offers.Take(r.world.Now)) {
		r.sought = sought{}
		address := text.Show(text.Trim(fields[host]) + ":" + text.Trim(fields[port]))
		r.sim.Out.Emit(event.OfferedServer{Name: text.Show(fields[name]), Address: address})
	}
}

func (r *Runner) giveUpSeeking() {
	if r.sought.name != "" && r.sim.Dialect.Overdue(r.sought.asked, serverWait) {
		r.warn(playerAction, fmt.Sprintf("This leads to the server %s, which was not found.", text.Show(r.sought.name)))
		r.sought = sought{}
	}
}
