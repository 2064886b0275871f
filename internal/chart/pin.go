package chart

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"lintel/internal/base/text"
	"lintel/internal/level"
)

// Pin is a place that the player has named. A place has at most one pin.
type Pin struct {
	level.Place
	Name string
}

// Spot returns a place with its level's name in lower case, so that two spellings of a place are equal.
func Spot(place level.Place) level.Place {
	place.Level = text.Name(place.Level.Key())
	return place
}

// Pins lists the pins. The caller must not change the slice.
func (c *Chart) Pins() []Pin { return c.pins }

func (c *Chart) pinIndex(place level.Place) int {
	return slices.IndexFunc(c.pins, func(pin Pin) bool { return pin.Pos == place.Pos && pin.Level.Is(place.Level) })
}

// PinAt returns the pin at a place, if there is one.
func (c *Chart) PinAt(place level.Place) (Pin, bool) {
	if i := c.pinIndex(place); i >= 0 {
		return c.pins[i], true
	}
	return Pin{}, false
}

// CleanPinName returns a name as one line with no spaces at its ends, or an error if a pin cannot have it.
func CleanPinName(name string) (string, error) {
	name = strings.TrimSpace(text.Line(strings.ToValidUTF8(name, "?")))
	if name == "" {
		return "", errors.New("a pin needs a name")
	}
	if utf8.RuneCountInString(name) > MaxPinName {
		return "", fmt.Errorf("a pin's name has at most %d characters", MaxPinName)
	}
	return name, nil
}

// SetPin adds a pin, or renames the one at its place.
func (c *Chart) SetPin(pin Pin) (err error) {
	if pin.Name, err = CleanPinName(pin.Name); err != nil {
		return err
	}
	switch i := c.pinIndex(pin.Place); {
	case i >= 0:
		c.pins[i] = pin
	case len(c.pins) >= MaxPins:
		return fmt.Errorf("a map holds at most %d pins; remove one first", MaxPins)
	default:
		c.pins = append(c.pins, pin)
	}
	c.unsaved.pins[Spot(pin.Place)] = true
	return nil
}

// RemovePin removes the pin at a place, if there is one.
func (c *Chart) RemovePin(place level.Place) {
	if i := c.pinIndex(place); i >= 0 {
		c.pins = slices.Delete(c.pins, i, i+1)
		c.unsaved.pins[Spot(place)] = true
	}
}
