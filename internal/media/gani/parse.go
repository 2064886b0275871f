package gani

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"math"
	"strings"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
)

// The limits on a gani, which may come from any server.
const (
	MaxBytes   = 1 << 20
	MaxLines   = 100_000
	MaxSprites = 10_000
	MaxFrames  = 10_000
	// MaxParts limits the parts in one direction of one frame, counting attached sprites.
	MaxParts = 1_000
	// MaxSounds limits the sounds in one frame.
	MaxSounds = 32
)

// Numbers in a gani are clamped to these bounds.
const (
	maxPixels = 1 << 15
	maxWait   = 20 * 60 * 30 // This is half an hour, so that MaxFrames such waits fit in 32 bits of ticks.
	maxZoom   = 64
)

// The reasons why Parse fails.
var (
	ErrNoFrames = errors.New("the gani has no frames")
	ErrTooBig   = errors.New("the gani is too big")
)

func tooBig(limit int, things string) error {
	return fmt.Errorf("%w: more than %d %s", ErrTooBig, limit, things)
}

type parser struct {
	lines     *text.Lines
	animation *Animation
	sprites   spriteTable
	single    bool
	// ani holds the lines of ANI blocks, whose meaning depends on keywords that may follow them.
	ani []aniLine
}

// Parse reads a gani. It passes over lines that it does not understand.
func Parse(data string) (*Animation, error) {
	if len(data) > MaxBytes {
		return nil, tooBig(MaxBytes, "bytes")
	}
	if strings.Count(data, "\n") > MaxLines {
		return nil, tooBig(MaxLines, "lines")
	}
	p := parser{
		lines:     text.NewLines(data),
		animation: &Animation{defaults: map[slot]string{}},
		sprites:   spriteTable{byID: map[spriteID]*sprite{}},
	}
	for p.lines.Next() {
		p.entry(p.lines.Keyword())
		if len(p.sprites.byID) > MaxSprites {
			return nil, tooBig(MaxSprites, "sprites")
		}
	}
	if err := p.sprites.countParts(); err != nil {
		return nil, err
	}
	p.animation.sprites = p.sprites.byID
	if err := p.frames(); err != nil {
		return nil, err
	}
	return p.animation, nil
}

func (p *parser) entry(keyword, rest string) {
	switch keyword {
	case "SPRITE":
		p.sprite(text.Fields(rest))
	case "ATTACHSPRITE", "ATTACHSPRITE2":
		p.attach(text.Fields(rest), keyword == "ATTACHSPRITE2")
	case "COLOREFFECT":
		p.tint(text.Fields(rest))
	case "ZOOMEFFECT", "STRETCHXEFFECT", "STRETCHYEFFECT", "ROTATEEFFECT", "EFFECTMODE":
		p.effect(keyword, text.Fields(rest))
	case "LOOP":
		p.animation.Loop = true
	case "SINGLEDIRECTION":
		p.single = true
	case "SETBACKTO":
		p.animation.SetBackTo = text.Trim(rest)
	case "SCRIPT", "MOVIE":
		p.lines.Block(keyword + "END")
	case "ANI":
		p.ani = appendAniLines(p.ani, p.lines)
	default:
		if source, ok := strings.CutPrefix(keyword, "DEFAULT"); ok {
			p.animation.defaults[parseReference(source).slot] = text.Trim(rest)
		}
	}
}

// leadingSprite returns the sprite whose number is the first field. It returns nil if that field is not a number, or if
// there are fewer fields than needed.
func (p *parser) leadingSprite(fields []string, needed int) *sprite {
	if len(fields) < needed {
		return nil
	}
	id, ok := parseSpriteID(fields[0])
	if !ok {
		return nil
	}
	return p.sprites.get(id)
}

func (p *parser) sprite(fields []string) {
	if s := p.leadingSprite(fields, 6); s != nil {
		corner := image.Pt(pixels(fields[2]), pixels(fields[3]))
		s.image = parseReference(fields[1])
		s.rect = image.Rectangle{Min: corner, Max: corner.Add(image.Pt(pixels(fields[4]), pixels(fields[5])))}
	}
}

func (p *parser) attach(fields []string, under bool) {
	parent := p.leadingSprite(fields, 4)
	if parent == nil {
		return
	}
	child := attachment{sprite: p.leadingSprite(fields[1:], 1), at: offset(fields[2], fields[3])}
	switch {
	case child.sprite == nil:
	case under:
		parent.under = append(parent.under, child)
	default:
		parent.over = append(parent.over, child)
	}
}

func (p *parser) tint(fields []string) {
	if s := p.leadingSprite(fields, 5); s != nil {
		channel := func(i int) uint8 {
			return uint8(math.Round(text.Number(fields[i], 0, 1) * math.MaxUint8))
		}
		s.tint = color.NRGBA{R: channel(1), G: channel(2), B: channel(3), A: channel(4)}
	}
}

// effect reads an effect whose line has a sprite and one number, such as ZOOMEFFECT.
func (p *parser) effect(keyword string, fields []string) {
	s := p.leadingSprite(fields, 2)
	if s == nil {
		return
	}
	switch n := text.Number(fields[1], -maxZoom, maxZoom); keyword {
	case "ZOOMEFFECT":
		s.zoom = n
	case "STRETCHXEFFECT":
		s.effects.StretchX = n
	case "STRETCHYEFFECT":
		s.effects.StretchY = n
	case "ROTATEEFFECT":
		s.effects.Rotation = n
	case "EFFECTMODE":
		s.effects.Mode = Mode(min(max(n, 0), float64(Subtracting)))
	}
}

func pixels(field string) int { return int(math.Round(text.Number(field, -maxPixels, maxPixels))) }

func offset(x, y string) geom.Offset {
	return geom.Offset{X: geom.Px(pixels(x)), Y: geom.Px(pixels(y))}
}
