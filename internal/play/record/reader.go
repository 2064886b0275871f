package record

import (
	"bufio"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"lintel/internal/base/text"
	"lintel/internal/game"
	"lintel/internal/level"
	"lintel/internal/net/packet"
)

// MaxLine is the longest line that one tick may take. It has room for a map of the largest size, in base64, and that
// map's last packets.
const MaxLine = 96 << 20

// ErrCut takes the place of io.EOF for a recording whose last line was never finished.
var ErrCut = errors.New("the recording was cut short")

// Tick is one recorded tick.
type Tick struct {
	// Connects is set if a new game starts before this tick. Nickname is that game's nickname.
	Connects bool
	Nickname string
	// Rules is the game.Rules that the tick was played under.
	Rules  int
	Input  game.Input
	Result Result
}

// Reader reads a recording a tick at a time.
type Reader struct {
	lines    *bufio.Scanner
	number   int
	decoder  packet.Decoder
	facts    kinds[game.Fact]
	commands kinds[game.Command]
	rules    int
	at       string
}

// NewReader checks a recording's header, and returns a Reader for the rest.
func NewReader(in io.Reader) (*Reader, error) {
	buffered := bufio.NewReader(in)
	start, _ := buffered.Peek(64) // A shorter file is judged by the bytes that it has.
	var format int
	if _, err := fmt.Sscanf(text.TrimBOM(string(start)), header, &format); err != nil || format < 1 {
		return nil, errors.New("it is not a Lintel recording")
	}
	if format > Format {
		return nil, fmt.Errorf("it is from a newer Lintel (format %d)", format)
	}
	r := &Reader{lines: bufio.NewScanner(buffered), number: 1, facts: facts(), commands: commands(), rules: 1}
	r.lines.Buffer(nil, MaxLine)
	r.lines.Scan()
	return r, nil
}

// Next returns the next tick. After the last, it returns io.EOF or ErrCut. Any other error is a *level.FileError.
func (r *Reader) Next() (Tick, error) {
	var tick Tick
	for r.lines.Scan() {
		r.number++
		if text.Trim(r.lines.Text()) == "" {
			continue
		}
		var l line
		if json.Unmarshal(r.lines.Bytes(), &l) != nil {
			if r.lines.Scan() {
				return tick, &level.FileError{Line: r.number, Cause: errors.New("it is damaged")}
			}
			return tick, ErrCut
		}
		if l.Nickname != nil {
			tick.Connects = true
			tick.Nickname = *l.Nickname
			r.rules = max(l.Rules, 1)
			r.decoder = packet.Decoder{}
			continue
		}
		if err := r.load(l, &tick); err != nil {
			return tick, &level.FileError{Line: r.number, Cause: err}
		}
		return tick, nil
	}
	switch err := r.lines.Err(); {
	case errors.Is(err, bufio.ErrTooLong):
		return tick, &level.FileError{Line: r.number + 1, Cause: fmt.Errorf("it is longer than %d MiB", MaxLine>>20)}
	case err != nil:
		return tick, &level.FileError{Cause: err}
	}
	return tick, io.EOF
}

func (r *Reader) load(l line, tick *Tick) error {
	if l.At != "" {
		r.at = l.At
	}
	const allKeys = 0b1111
	in := game.Input{Held: l.Held & allKeys, Buttons: l.Buttons}
	for _, stored := range l.Packets {
		if len(stored) == 0 {
			return errors.New("it has an empty packet")
		}
		p, err := r.decoder.Decode(packet.Raw{ID: packet.ID(stored[0]), Body: stored[1:]})
		if err == nil {
			in.Packets = append(in.Packets, p)
		} else if r.rules == game.Rules { // Another release may have kept a packet that it did not read.
			return err
		}
	}
	var factErr, commandErr error
	in.Facts, factErr = r.facts.load(l.Facts, "fact")
	in.Commands, commandErr = r.commands.load(l.Commands, "command")
	tick.Rules = r.rules
	tick.Input = in
	tick.Result = Result{At: r.at, Did: l.Did}
	return cmp.Or(factErr, commandErr)
}
