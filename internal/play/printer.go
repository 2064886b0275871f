package play

import (
	"encoding/json"
	"io"

	"lintel/internal/game"
	"lintel/internal/level"
	"lintel/internal/text"
)

// Printer writes events as JSON lines. Their names and fields are a contract with scripts.
type Printer struct {
	out *json.Encoder
	// held waits for the open warps: a level's map is not known until the server has confirmed it.
	held []game.Event
}

type line struct {
	Event   string   `json:"event"`
	Level   string   `json:"level,omitempty"`
	Map     string   `json:"map,omitempty"`
	X       *float64 `json:"x,omitempty"`
	Y       *float64 `json:"y,omitempty"`
	Waited  *int64   `json:"waited_ms,omitempty"`
	Channel string   `json:"channel,omitempty"`
	From    *string  `json:"from,omitempty"`
	Text    string   `json:"text,omitempty"`
}

// NewPrinter writes to out.
func NewPrinter(out io.Writer) *Printer {
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	return &Printer{out: encoder}
}

// Print takes the events of one tick.
func (p *Printer) Print(g *game.Game, events []game.Event) error {
	p.held = append(p.held, events...)
	if !g.Settled() {
		return nil
	}
	return p.flush(g)
}

// End writes what is held back, and where the player is, if they ever were anywhere.
func (p *Printer) End(g *game.Game) error {
	if err := p.flush(g); err != nil || g.Level() == nil {
		return err
	}
	return p.out.Encode(placeLine("end", g, g.Place()))
}

func (p *Printer) flush(g *game.Game) error {
	events := p.held
	p.held = nil
	for _, event := range events {
		if l, ok := lineOf(g, event); ok {
			if err := p.out.Encode(l); err != nil {
				return err
			}
		}
	}
	return nil
}

func lineOf(g *game.Game, event game.Event) (line, bool) {
	switch event := event.(type) {
	case game.Entered:
		l := placeLine("enter", g, event.Place)
		l.Waited = new(event.Waited.Millis())
		return l, true
	case game.Crossed:
		return placeLine("cross", g, event.Place), true
	case game.WarpFailed:
		return line{Event: "warp-failed", Level: event.Level.String()}, true
	case game.ReadSign:
		return line{Event: "sign", Text: event.Text}, true
	case game.Said:
		channel := map[game.Channel]string{game.ToAll: "all", game.Private: "private"}[event.Channel]
		return line{Event: "chat", Channel: channel, From: &event.From, Text: event.Text}, !event.Own && event.Channel != game.Greeting
	}
	return line{}, false
}

func placeLine(event string, g *game.Game, place level.Place) line {
	var gmap text.Name
	if l := g.World().Find(place.Level); l.Map != nil && l.Map.Failed == nil {
		gmap = l.Map.Name
	}
	return line{Event: event, Level: place.Level.String(), Map: gmap.String(), X: new(place.Pos.X.Tiles()), Y: new(place.Pos.Y.Tiles())}
}
