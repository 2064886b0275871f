package store

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"

	"lintel/internal/base/text"
	"lintel/internal/chart"
	"lintel/internal/level"
)

// Format is the version of the records that are written.
const Format = 1

// maxFileBytes is the length of the longest record: the largest level, with as many taken doors as it can have.
const maxFileBytes = 2 * chart.MaxRecordBytes

// errNewer means that a record is in a later format than this Lintel knows.
var errNewer = errors.New("it was written by a newer Lintel")

// The kinds of record, with which the names of their files start. They are loaded in this order, since a pin keeps its
// level from being forgotten, and a gmap says where its levels lie.
const (
	pinKind   = "pin-"
	gmapKind  = "gmap-"
	levelKind = "level-"
	extension = ".json"
)

// fileName returns the name of a record's file. It holds a hash, so that no name which a server chose reaches a disk.
func fileName(kind, identity string) string {
	return fmt.Sprintf("%s%.12x%s", kind, sha256.Sum256([]byte(identity)), extension)
}

func levelFile(key text.Key) string { return fileName(levelKind, string(key)) }
func gmapFile(key text.Key) string  { return fileName(gmapKind, string(key)) }

func pinFile(place level.Place) string {
	return fileName(pinKind, fmt.Sprintf("%d %d %s", place.Pos.X, place.Pos.Y, string(place.Level.Key())))
}

// record is the content of one file. Exactly one of its pointers is set.
type record struct {
	level *chart.Record
	gmap  *chart.Gmap
	pin   *chart.Pin
	// replaces is set if the level that is in the file has been forgotten, so that its taken doors are not kept.
	replaces bool
}

// file returns the name of the file in which the record belongs.
func (r record) file() string {
	switch {
	case r.level != nil:
		return levelFile(r.level.Name.Key())
	case r.gmap != nil:
		return gmapFile(r.gmap.Name.Key())
	}
	return pinFile(r.pin.Place)
}

func (r record) addTo(batch *chart.Batch) {
	switch {
	case r.level != nil:
		batch.Levels = append(batch.Levels, *r.level)
	case r.gmap != nil:
		batch.Gmaps = append(batch.Gmaps, *r.gmap)
	default:
		batch.Pins = append(batch.Pins, *r.pin)
	}
}

type storedRecord struct {
	Format int          `json:"format"`
	Level  *storedLevel `json:"level,omitempty"`
	Gmap   *storedGmap  `json:"gmap,omitempty"`
	Pin    *storedPin   `json:"pin,omitempty"`
}

func (r record) encode() ([]byte, error) {
	stored := storedRecord{Format: Format}
	switch {
	case r.level != nil:
		stored.Level = storeLevel(*r.level)
	case r.gmap != nil:
		stored.Gmap = storeGmap(*r.gmap)
	default:
		stored.Pin = &storedPin{storePlace(r.pin.Place), r.pin.Name}
	}
	data, err := json.Marshal(stored)
	return append(data, '\n'), err
}

// decode reads a record. The error is errNewer for a later format, and otherwise says how the record is damaged.
func decode(data []byte, packer *chart.Packer) (record, error) {
	data = []byte(text.TrimBOM(string(data)))
	var stored storedRecord
	err := json.Unmarshal(data, &stored) // A field of another type does not keep the others from being read.
	switch {
	case stored.Format > Format:
		return record{}, errNewer
	case len(data) > maxFileBytes:
		return record{}, errors.New("it is too large")
	case err != nil:
		_, cause := text.ExplainJSON(data, err)
		return record{}, errors.New(cause)
	case stored.Format < 1:
		return record{}, errors.New("it does not say what its format is")
	case stored.Level != nil:
		restored, err := stored.Level.restore(packer)
		return record{level: &restored}, err
	case stored.Gmap != nil:
		restored, err := stored.Gmap.restore()
		return record{gmap: &restored}, err
	case stored.Pin != nil:
		restored, err := stored.Pin.restore()
		return record{pin: &restored}, err
	}
	return record{}, errors.New("it holds no level, gmap or pin")
}
