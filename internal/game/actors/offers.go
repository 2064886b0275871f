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
)

const (
	// MaxURL is the longest address of a page.
	MaxURL = 1000
	// serverWait is how long a server may take to find another.
	serverWait = 5 * geom.Second
)

// Offers asks the player whether to open a web page, or to go to another server. Scripts cannot do either themselves.
type Offers struct {
	env *Env
	// wanted is the server that is being looked up since the tick asked, or "".
	wanted string
	asked  geom.Ticks
}

// OfferPage asks the player whether to open a page, if its address is a plain http or https one.
func (o *Offers) OfferPage(address string) {
	address = text.Trim(address)
	if !strings.Contains(address, "://") {
		address = "http://" + address
	}
	page, err := url.Parse(address)
	isPlain := len(address) <= MaxURL && !strings.ContainsFunc(address, func(r rune) bool { return r < ' ' || r > '~' })
	isWebPage := err == nil && (page.Scheme == "http" || page.Scheme == "https") && page.Hostname() != ""
	// A user's name before an @ would pass for the site's name.
	if !isPlain || !isWebPage || page.User != nil {
		o.env.Limits.Warn(PlayerAction, "A script wanted to open something that is not a plain web page. It was not opened.")
		return
	}
	o.env.Sim.Out.Emit(event.OfferedPage{URL: strings.ReplaceAll(page.String(), " ", "%20")})
}

// IsSearching reports whether the server has been asked for another server, and has yet to answer.
func (o *Offers) IsSearching() bool { return o.wanted != "" }

// FindServer asks the server to look up another. Its answer goes to OfferServer.
func (o *Offers) FindServer(name string) {
	o.wanted = name
	o.asked = o.env.Sim.Now()
	o.env.Sim.Out.Send(packet.FindServer{Name: name})
}

// OfferServer passes on the server's invitation to another server.
func (o *Offers) OfferServer(p packet.ServerFound) {
	const name, host, port, count = 1, 2, 3, 4
	fields := wire.SplitList(Short(p.List))
	if len(fields) == count && (o.IsSearching() || o.env.Limits.Take(Invitations)) {
		o.wanted = ""
		address := text.Show(text.Trim(fields[host]) + ":" + text.Trim(fields[port]))
		o.env.Sim.Out.Emit(event.OfferedServer{Name: text.Show(fields[name]), Address: address})
	}
}

// giveUpSearch tells the player if the server has not answered in time.
func (o *Offers) giveUpSearch() {
	if o.IsSearching() && o.env.Sim.Dialect.Overdue(o.asked, serverWait) {
		message := fmt.Sprintf("This leads to the server %s, which was not found.", text.Show(o.wanted))
		o.env.Limits.Warn(PlayerAction, message)
		o.wanted = ""
	}
}
