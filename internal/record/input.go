package record

import (
	"errors"
	"fmt"

	"lintel/internal/game"
	"lintel/internal/geom"
	"lintel/internal/level"
	"lintel/internal/net/packet"
	"lintel/internal/text"
)

// fact is any game.Fact. Names are bytes, which JSON's strings could not hold.
type fact struct {
	Kind   string  `json:"kind"`
	Name   []byte  `json:"name,omitempty"`
	Data   []byte  `json:"data,omitempty"`
	Error  string  `json:"error,omitempty"`
	Number uint64  `json:"number,omitempty"`
	Width  geom.Px `json:"width,omitempty"`
	Height geom.Px `json:"height,omitempty"`
}

func storeFact(f game.Fact) fact {
	switch f := f.(type) {
	case game.TileLayout:
		return fact{Kind: "layout", Number: uint64(f)}
	case game.Seed:
		return fact{Kind: "seed", Number: uint64(f)}
	case game.ScriptsWithheld:
		return fact{Kind: "no-scripts"}
	case game.ImageSize:
		return fact{Kind: "size", Name: []byte(f.Name), Width: f.Size.X, Height: f.Size.Y}
	case game.MapFile:
		stored := fact{Kind: "map", Name: []byte(f.Name), Data: []byte(f.Data)}
		if f.Err != nil {
			stored.Error = f.Err.Error()
		}
		return stored
	}
	return fact{Kind: fmt.Sprintf("%T", f)} // It cannot be read back, which a test sees to.
}

func (f fact) load() (game.Fact, error) {
	switch {
	case f.Kind == "layout" && f.Number <= uint64(level.NewOrderLayout):
		return game.TileLayout(f.Number), nil
	case f.Kind == "seed":
		return game.Seed(f.Number), nil
	case f.Kind == "no-scripts":
		return game.ScriptsWithheld{}, nil
	case f.Kind == "size":
		return game.ImageSize{Name: text.Name(f.Name), Size: geom.Offset{X: f.Width, Y: f.Height}}, nil
	case f.Kind == "map" && f.Error != "":
		return game.MapFile{Name: text.Name(f.Name), Err: errors.New(text.Line(f.Error))}, nil
	case f.Kind == "map":
		return game.MapFile{Name: text.Name(f.Name), Data: string(f.Data)}, nil
	}
	return nil, fmt.Errorf("it has an unknown fact, %.30q", f.Kind)
}

// command is any game.Command.
type command struct {
	Kind string          `json:"kind"`
	Text string          `json:"text,omitempty"`
	Name []byte          `json:"name,omitempty"`
	To   packet.PlayerID `json:"to,omitempty"`
	X    geom.Px         `json:"x,omitempty"`
	Y    geom.Px         `json:"y,omitempty"`
}

func storeCommand(c game.Command) command {
	switch c := c.(type) {
	case game.Say:
		return command{Kind: "say", Text: c.Text}
	case game.SayToAll:
		return command{Kind: "all", Text: c.Text}
	case game.Whisper:
		return command{Kind: "whisper", Text: c.Text, To: c.To}
	case game.Rename:
		return command{Kind: "rename", Text: c.Nickname}
	case game.Dismiss:
		return command{Kind: "dismiss"}
	case game.Swing:
		return command{Kind: "swing"}
	case game.Jump:
		return command{Kind: "jump", X: c.Centre.X, Y: c.Centre.Y}
	case game.Peek:
		return command{Kind: "peek", Name: []byte(c.Level)}
	}
	return command{Kind: fmt.Sprintf("%T", c)}
}

func (c command) load() (game.Command, error) {
	switch c.Kind {
	case "say":
		return game.Say{Text: c.Text}, nil
	case "all":
		return game.SayToAll{Text: c.Text}, nil
	case "whisper":
		return game.Whisper{To: c.To, Text: c.Text}, nil
	case "rename":
		return game.Rename{Nickname: c.Text}, nil
	case "dismiss":
		return game.Dismiss{}, nil
	case "swing":
		return game.Swing{}, nil
	case "jump":
		return game.Jump{Centre: geom.MapPoint{X: c.X, Y: c.Y}}, nil
	case "peek":
		return game.Peek{Level: text.Name(c.Name)}, nil
	}
	return nil, fmt.Errorf("it has an unknown command, %.30q", c.Kind)
}
