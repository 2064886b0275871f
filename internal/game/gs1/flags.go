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

// flags is the player's and the server's.
type flags struct {
	values map[string]string
	bytes  int
}

// store reports whether anything changed.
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

// UnsetFlag takes the server's word that a flag is gone.
func (r *Runner) UnsetFlag(name string) { r.takeFlag(name, "", false) }

// takeFlag passes over news that is older than a change of ours.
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
	prefix, _, _ := strings.Cut(name, ".")
	if name == "" || h.person != nil || prefix == "clientr" || prefix == "serverr" || !h.flags.store(name, value, set) {
		return
	}
	// GServer's stock weapon reports the position in gr.x and gr.y, less exactly than we do.
	if prefix == "local" || prefix == "temp" || slices.Contains([]string{"gr.x", "gr.y", "gr.z"}, name) || len(name) >= wire.MaxG1 || strings.Contains(name, "=") {
		return
	}
	if set {
		h.sim.Out.Tell(h.cause(), outbox.Topic{Flag: name}, packet.FlagSet{Name: name, Value: value[:min(len(value), wire.MaxG1-1-len(name))]})
	} else {
		h.sim.Out.Tell(h.cause(), outbox.Topic{Flag: name}, packet.FlagDel{Name: name})
	}
}
