package dialect

import (
	"lintel/internal/geom"
	"lintel/internal/net/packet"
)

// Colours is how many colours this server's props have.
func (t *Translator) Colours() packet.ColourCount { return t.colours }

// likePygserver reports whether the server has both of pygserver's marks: eight colours, and no LEVELMODTIME.
func (t *Translator) likePygserver() bool { return t.colours > packet.FiveColours && !t.owners.stamps }

// Takes reports whether a packet is safe to send. pygserver would misread a change to tiles, and keep junk for everyone.
func (t *Translator) Takes(p packet.FromClient) bool {
	_, tiles := p.(packet.BoardModify)
	return !tiles || !t.likePygserver()
}

// ItemLife is how long an item lies before the server removes it, which GServer does without a word.
func (t *Translator) ItemLife() geom.Ticks {
	if t.likePygserver() {
		return 60 * geom.Second
	}
	return 10 * geom.Second
}

// FreezeTime is how long a freeze lasts if it is not released. pygserver never releases a timed one, and does not say how long it is.
func (t *Translator) FreezeTime() geom.Ticks {
	if t.likePygserver() {
		return 5 * geom.Second
	}
	return 365 * 24 * 3600 * geom.Second
}
