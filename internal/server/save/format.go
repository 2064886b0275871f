package save

import (
	"bytes"
	"encoding/json"
	"fmt"
	"unicode"

	"lintel/internal/base/text"
)

const (
	// Format is the version of the saves that this program writes.
	Format = 1
	// MaxBytes is the size of the largest save. No larger save is written, so every save can be read again.
	MaxBytes = 256 << 20
)

// ErrTooLarge is the error for a save over MaxBytes, which is neither read nor written.
var ErrTooLarge = fmt.Errorf("it is larger than %d MiB", MaxBytes>>20)

// Fault is what is wrong with the content of a save.
type Fault struct {
	// Line is 0 if the fault is not on one line.
	Line  int
	Cause string
}

func (f *Fault) Error() string { return f.Cause }

// file is the JSON form of a Game, with its format's version.
type file struct {
	Format int `json:"format"`
	Game
}

// Encode writes a game as JSON that people can read and edit.
func Encode(g Game) ([]byte, error) { return encode(g, "\t") }

// EncodeCompact writes a game as JSON on one line, in less than half the time that Encode takes.
func EncodeCompact(g Game) ([]byte, error) { return encode(g, "") }

func encode(g Game, indent string) ([]byte, error) {
	if g.Accounts == nil {
		g.Accounts = []Account{}
	}
	var data bytes.Buffer
	encoder := json.NewEncoder(&data)
	encoder.SetIndent("", indent)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(file{Format, g}); err != nil {
		return nil, err
	}
	if data.Len() > MaxBytes {
		return nil, ErrTooLarge
	}
	return data.Bytes(), nil
}

// Decode reads a save. It refuses a field that it does not know, since writing the game back would drop that field.
// The error is a *Fault unless the save is from a newer Lintel.
func Decode(written []byte) (Game, error) {
	data := []byte(text.TrimBOM(string(written)))
	if len(bytes.TrimSpace(data)) == 0 {
		return Game{}, &Fault{Cause: "it is empty"}
	}
	var head struct {
		Format   int
		Accounts json.RawMessage
	}
	if err := json.Unmarshal(data, &head); err != nil {
		return Game{}, faultIn(data, err)
	}
	if head.Format > Format {
		return Game{}, errNewer(head.Format)
	}
	if head.Format < 1 || head.Accounts == nil {
		return Game{}, errNoSave()
	}
	if at := bytes.IndexFunc(data, func(r rune) bool { return r > unicode.MaxLatin1 }); at >= 0 {
		return Game{}, &Fault{1 + bytes.Count(data[:at], []byte{'\n'}), "it has a character that is not in Latin-1"}
	}
	var f file
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&f); err != nil {
		return Game{}, faultIn(data, err)
	}
	return f.Game, nil
}

// IsSave reports whether a file begins as the saves that Lintel writes do.
func IsSave(start []byte) bool {
	const enough = 64
	start = start[:min(len(start), enough)]
	return bytes.Contains(start, []byte(`"format":`)) && bytes.Contains(start, []byte(`"salt":`))
}

func faultIn(data []byte, err error) *Fault {
	line, cause := text.ExplainJSON(data, err)
	return &Fault{line, cause}
}

func errNewer(format int) error { return fmt.Errorf("it is from a newer Lintel (format %d)", format) }

func errNoSave() error { return &Fault{Cause: "it is not one of Lintel's saves"} }
