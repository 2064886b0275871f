package actors

import (
	"iter"
	"maps"
	"slices"
	"strings"

	"lintel/internal/game/outbox"
	"lintel/internal/net/packet"
	"lintel/internal/net/wire"
	"lintel/internal/script/gs1"
)

const (
	// MaxFlagBytes is the most that flags may hold. Beyond it, no more are set.
	MaxFlagBytes = 8 << 20
	// MaxOwnFlagBytes is the most that one script may add to them, so that it cannot leave the others no room.
	MaxOwnFlagBytes = MaxFlagBytes / 4
)

// flags holds the player's flags and the server's, and counts their size.
type flags struct {
	values map[string]string
	bytes  int
}

// growth is how many more bytes the flags would hold after a change.
func (f *flags) growth(name, value string, set bool) (bytes int) {
	const entryBytes = 64
	if old, wasSet := f.values[name]; wasSet {
		bytes -= entryBytes + len(name) + len(old)
	}
	if set {
		bytes += entryBytes + len(name) + len(value)
	}
	return bytes
}

// store sets or unsets a flag, and reports whether anything changed.
func (f *flags) store(name, value string, set bool) bool {
	old, wasSet := f.values[name]
	bytes := f.bytes + f.growth(name, value, set)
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
	if name == "" || r.sim.Out.IsWaiting(outbox.Topic{Flag: name}) {
		return
	}
	old, wasSet := r.flags.values[name]
	if r.flags.store(name, value, set) {
		r.changes.note(name, flagChange{
			before:  gs1.Flag{Text: old, Set: wasSet},
			after:   gs1.Flag{Text: value, Set: set},
			trigger: playerAction,
			chain:   r.changes.newChain(),
			seenBy:  map[*actor]bool{},
		})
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
	by := h.acting
	growth := h.flags.growth(name, value, set)
	if by.flagBytes+growth > MaxOwnFlagBytes || h.flags.bytes+growth > MaxFlagBytes {
		h.warn(playerAction, "A script's flag was not set: there are too many.") // It may be what they have earned.
		return
	}
	by.flagBytes = max(by.flagBytes+growth, 0)
	h.setFlag(h.cause(), name, value, set)
}

// setFlag reports whether anything changed.
func (r *Runner) setFlag(cause outbox.Cause, name, value string, set bool) bool {
	name = strings.Clone(name) // A part of a text would keep all of it alive.
	value = strings.Clone(value)
	topic := outbox.Topic{Flag: name}
	// While a change waits, there is no knowing what the server has.
	mayHaveText := r.flags.values[name] != "" || r.sim.Out.IsWaiting(topic)
	if !r.flags.store(name, value, set) {
		return false
	}
	switch {
	case !isSent(name):
	case set: // A server that wants long values cut does that itself.
		r.sim.Out.Tell(cause, topic, packet.FlagSet{Name: name, Value: value})
	case mayHaveText:
		r.sim.Out.Tell(cause, topic, packet.FlagErase{Name: name})
	default:
		r.sim.Out.Tell(cause, topic, packet.FlagDel{Name: name})
	}
	return true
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

// ChangeFlag implements sim.Scripts. Scripts test most flags when the player comes, so they are told of that again.
func (r *Runner) ChangeFlag(name, value string, set bool) {
	if name != "" && r.setFlag(outbox.Player, name, value, set) {
		for _, a := range r.active {
			if a.entered {
				a.raise(gs1.Event{Name: playerEnters})
			}
		}
	}
}

// Flags yields the player's flags and their texts, in no order.
func (r *Runner) Flags() iter.Seq2[string, string] { return maps.All(r.flags.values) }

// HasFlag reports whether one is set.
func (r *Runner) HasFlag(name string) bool {
	_, set := r.flags.values[name]
	return set
}
