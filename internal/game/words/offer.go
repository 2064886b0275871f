package words

import (
	"lintel/internal/game/actors"

	"lintel/internal/script/effect"
	"lintel/internal/script/gs1"
)

// offerWords lists the words that would take the player out of the game. They only ask the player.
func offerWords() []word {
	return []word{
		command("openurl URL", "asks the player whether to open a web page", (*host).offerPage),
		command("openurl2 URL,width,height", "is `openurl`; the browser keeps its size", (*host).offerPage),
		command("serverwarp NAME", "looks up another server, and asks the player whether to go there",
			func(h *host, args gs1.Args) {
				if h.mayMovePlayer() && !h.env.Offers.IsSearching() && h.isAllowed(args, actors.Invitations) {
					h.env.Offers.FindServer(actors.Short(args.Text(0)))
				}
			}).does(effect.ChangesServer),
	}
}

func (h *host) offerPage(args gs1.Args) {
	if h.mayMovePlayer() && h.isAllowed(args, actors.Invitations) {
		h.env.Offers.OfferPage(args.Text(0))
	}
}
