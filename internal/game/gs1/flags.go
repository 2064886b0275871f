package gs1

import (
	"slices"
	"strings"

	"lintel/internal/game/outbox"
	"lintel/internal/net/packet"
	"lintel/internal/net/wire"
)

// MaxFlagBytes is the most that flags may hold. Beyond it, no more are set.
const MaxFlagBytes = 8 << 20

// flags holds the player's flags and the server's, and counts their size.
type flags struct {
	values map[string]string
	bytes  int
}

// store sets or unsets a flag, and reports whether anything changed.
func (f *flags) store(name, value string, set bool) bool {
	const entryBytes = 64
	old, wasSet := f.values[name]
	bytes := f.bytes
	if wasSet {
		bytes -= entryBytes + len(name) + len(old)
	}
	if set {
		bytes += entryBytes + len(name) + len(value)
	}
	if set == wasSet && value == old || bytes > MaxFlagBytes {
		return false
	}
	f.values[name] = value
	f.bytes = bytes
	if !set {
		delete(f.values, name)
	}
	return true
}

// SetFlag takes a flag from the server.
func (r *Runner) SetFlag(name, value string) { r.takeFlag(name, value, true) }

// UnsetFlag removes a flag that the server has deleted.
func (r *Runner) UnsetFlag(name string) { r.takeFlag(name, "", false) }

// takeFlag ignores the server's value while a newer one of ours is waiting to be sent.
func (r *Runner) takeFlag(name, value string, set bool) {
	if name != "" && !r.sim.Out.IsWaiting(outbox.Topic{Flag: name}) {
		r.flags.store(name, value, set)
	}
}

func (h *host) Flag(name string) (string, bool) {
	value, set := h.flags.values[name]
	return value, set
}

func (h *host) SetFlag(name, value string, set bool) {
	if h.person != nil || !scriptsMaySet(name) {
		return
	}
	name = strings.Clone(name) // A part of a text would keep all of it alive.
	value = strings.Clone(value)
	changed := h.flags.store(name, value, set)
	if !changed || !isSent(name) {
		return
	}
	topic := outbox.Topic{Flag: name}
	if set { // A server that wants long values cut does that itself.
		h.sim.Out.Tell(h.cause(), topic, packet.FlagSet{Name: name, Value: value})
	} else {
		h.sim.Out.Tell(h.cause(), topic, packet.FlagDel{Name: name})
	}
}

// scriptsMaySet is false for the flags that only the server writes.
func scriptsMaySet(name string) bool {
	prefix, _, _ := strings.Cut(name, ".")
	return name != "" && prefix != "clientr" && prefix != "serverr"
}

// isSent reports whether the server is told of changes to a flag.
func isSent(name string) bool {
	prefix, _, _ := strings.Cut(name, ".")
	// GServer's stock weapon reports the position in these, less exactly than we do.
	isPosition := slices.Contains([]string{"gr.x", "gr.y", "gr.z"}, name)
	fitsPacket := len(name) < wire.MaxG1 && !strings.Contains(name, "=")
	return prefix != "temp" && !isPosition && fitsPacket
}
