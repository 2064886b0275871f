package store

import (
	"errors"
	"fmt"

	"golang.org/x/text/encoding/charmap"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/chart"
	"lintel/internal/level"
)

// This file and level.go define format 1. Their types are apart from the chart's, so that those can change while the
// format does not.

// raw is a server's text, which may hold any bytes. It is stored with one character, U+0000 to U+00FF, for each byte.
type raw string

// MarshalText implements encoding.TextMarshaler.
func (r raw) MarshalText() ([]byte, error) { return charmap.ISO8859_1.NewDecoder().Bytes([]byte(r)) }

// UnmarshalText implements encoding.TextUnmarshaler.
func (r *raw) UnmarshalText(stored []byte) error {
	bytes, err := charmap.ISO8859_1.NewEncoder().Bytes(stored)
	if err != nil {
		return fmt.Errorf("%.40q has a character that stands for no byte", stored)
	}
	*r = raw(bytes)
	return nil
}

// pair is an x and a y, or a column and a row. Its numbers are small enough that arithmetic on them cannot overflow.
type pair [2]int32

func pairOf[N ~int](x, y N) pair { return pair{int32(x), int32(y)} }

func (p pair) point() geom.Point { return geom.Point{X: geom.Px(p[0]), Y: geom.Px(p[1])} }

// box is a rectangle of tiles: x, y, width and height.
type box [4]int32

func boxOf(r geom.Rect) box { return box{int32(r.X), int32(r.Y), int32(r.W), int32(r.H)} }

func (b box) rect() geom.Rect {
	return geom.Rect{X: int(b[0]), Y: int(b[1]), W: int(b[2]), H: int(b[3])}
}

type storedPlace struct {
	Level raw  `json:"level"`
	At    pair `json:"at"`
}

func storePlace(p level.Place) storedPlace {
	return storedPlace{raw(p.Level), pairOf(p.Pos.X, p.Pos.Y)}
}

func (p storedPlace) restore() level.Place {
	return level.Place{Level: text.Name(p.Level), Pos: p.At.point()}
}

type storedPin struct {
	storedPlace
	Name string `json:"name"`
}

func (p storedPin) restore() (chart.Pin, error) {
	if p.Level == "" {
		return chart.Pin{}, errors.New("its pin is in no level")
	}
	name, err := chart.CleanPinName(p.Name)
	return chart.Pin{Place: p.storedPlace.restore(), Name: name}, err
}

type storedGmap struct {
	Name raw     `json:"name"`
	Rows [][]raw `json:"rows"`
}

func storeGmap(g chart.Gmap) *storedGmap {
	storeRow := func(row []text.Name) []raw { return each(row, func(name text.Name) raw { return raw(name) }) }
	return &storedGmap{raw(g.Name), each(g.Rows(), storeRow)}
}

func (g storedGmap) restore() (chart.Gmap, error) {
	if g.Name == "" {
		return chart.Gmap{}, errors.New("its gmap has no name")
	}
	restoreRow := func(row []raw) []text.Name { return each(row, func(name raw) text.Name { return text.Name(name) }) }
	return chart.GmapOf(text.Name(g.Name), each(g.Rows, restoreRow))
}

// each converts every item of a list. It returns nil for an empty list.
func each[From, To any](list []From, convert func(From) To) (converted []To) {
	for _, item := range list {
		converted = append(converted, convert(item))
	}
	return converted
}
