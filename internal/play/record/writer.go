package record

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"

	"lintel/internal/game"
	"lintel/internal/net/packet"
)

// Writer writes a recording. It writes each line with one call, so that a crash can lose only the last tick. After a
// failure it writes no more, and Err says why.
type Writer struct {
	out      *json.Encoder
	facts    kinds[game.Fact]
	commands kinds[game.Command]
	at       string
	err      error
}

// NewWriter starts a recording.
func NewWriter(out io.Writer) *Writer {
	w := &Writer{out: json.NewEncoder(out), facts: facts(), commands: commands()}
	_, w.err = fmt.Fprintf(out, header, Format)
	return w
}

// Err returns the first failure to write, or nil.
func (w *Writer) Err() error { return w.err }

// Connect records the start of a new game.
func (w *Writer) Connect(nickname string) { w.write(line{Nickname: &nickname, Rules: game.Rules}) }

// Tick records a tick. Its packets are taken from raw, and not from the input.
func (w *Writer) Tick(in game.Input, raw []packet.Raw, result Result) {
	l := line{Held: in.Held, Buttons: in.Buttons, Did: result.Did}
	if result.At != w.at {
		l.At = result.At
		w.at = result.At
	}
	for _, p := range raw {
		l.Packets = append(l.Packets, append([]byte{byte(p.ID)}, p.Body...))
	}
	var factErr, commandErr error
	l.Facts, factErr = w.facts.store(in.Facts)
	l.Commands, commandErr = w.commands.store(in.Commands)
	w.err = cmp.Or(w.err, factErr, commandErr)
	w.write(l)
}

func (w *Writer) write(l line) {
	if w.err == nil {
		w.err = w.out.Encode(l)
	}
}
