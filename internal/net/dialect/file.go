package dialect

import (
	"path"
	"slices"
	"strings"

	"lintel/internal/base/text"
	"lintel/internal/net/packet"
)

// The files that came with the original client. GServer calls any copy of them current, without looking.
const (
	stockImages = "pics1.png body.png body[23].png sword?.png sword?.gif shield?.png shield?.gif"
	stockGanis  = `carried carry carrypeople carrystill dead def ghostani grab gralats hatoff haton hidden hiddenstill
		hurt idle kick lava lift maps[123] pull push ride rideeat ridefire ridehurt ridejump ridestill ridesword
		shoot sit skip sleep spin swim sword walk walkslow`
	stockSounds = `arrow arrowon axe bomb chest compudead crush dead extra fire frog frog2 goal horse horse2 item
		item2 jump lift lift2 nextpage put sign steps steps2 stonemove sword swordon thunder water`
)

func isStock(name text.Name) bool {
	listed := func(patterns, ext string) bool {
		return slices.ContainsFunc(strings.Fields(patterns), func(pattern string) bool {
			matches, _ := path.Match(pattern+ext, string(name.Key()))
			return matches
		})
	}
	return listed(stockImages, "") || listed(stockGanis, ".gani") || listed(stockSounds, ".wav")
}

// AskIfChanged returns the packet that brings a cached file again if it has changed. A stock file is asked for
// whole, and so is one from pygserver, which gives every file the time 0.
func AskIfChanged(cached packet.UpdateFile) packet.FromClient {
	if isStock(cached.Name) || cached.Changed.Unix() == 0 {
		return packet.WantFile{Name: cached.Name}
	}
	return cached
}
