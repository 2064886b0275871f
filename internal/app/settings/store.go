package settings

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"

	"lintel/internal/app/platform"
	"lintel/internal/base/text"
)

// FileName is what messages call the settings file.
const FileName = "settings.json"

// errMalformed marks a file whose content is at fault, as opposed to a disk error or a format from a newer Lintel.
var errMalformed = errors.New("it cannot be read as settings")

// Store is the settings, and the file that they are kept in.
type Store struct {
	Settings
	file platform.File
}

// Open reads the settings. On an error the store has the defaults, and is usable all the same. A malformed file is
// moved aside.
func Open(file platform.File) (*Store, error) {
	s := &Store{Settings: Default(), file: file}
	loaded, err := s.load()
	if err == nil {
		s.Settings = loaded
	}
	return s, err
}

// Peek reads the settings and leaves the file alone, whatever state it is in.
func Peek(file platform.File) Settings {
	settings, err := read(file)
	if err != nil {
		return Default()
	}
	return settings
}

// Update changes the settings, and writes the change to the file. It reads the file again first, so that
// it keeps what another window or an editor has saved meanwhile. On an error the change lasts for this run only.
func (s *Store) Update(change func(*Settings)) error {
	change(&s.Settings)
	stored, problem := s.load()
	if problem != nil && !errors.Is(problem, errMalformed) {
		return problem
	}
	if problem != nil {
		stored = s.Settings
	} else {
		change(&stored)
	}
	if err := s.write(stored); err != nil {
		return fmt.Errorf("cannot save the settings: %w", err)
	}
	return problem
}

func (s *Store) load() (Settings, error) {
	settings, err := read(s.file)
	if !errors.Is(err, errMalformed) {
		return settings, err
	}
	aside, moveErr := s.file.SetAside()
	if moveErr != nil {
		// The error is not wrapped, so that Update does not see errMalformed and write over the only copy.
		return settings, fmt.Errorf("%s; it is left as it is", err.Error())
	}
	return settings, fmt.Errorf("%w; it is kept as %s", err, aside)
}

func read(file platform.File) (Settings, error) {
	settings := Default()
	stored, err := file.Read()
	if errors.Is(err, fs.ErrNotExist) {
		return settings, nil
	}
	if err != nil {
		return settings, err
	}
	data := []byte(text.TrimBOM(string(stored)))
	var head struct{ Format int }
	if json.Unmarshal(data, &head) == nil && head.Format > Format {
		const newer = "%s is from a newer Lintel (format %d), so it is neither used nor changed"
		return settings, fmt.Errorf(newer, file.Path(), head.Format)
	}
	if err := json.Unmarshal(data, &settings); err != nil {
		line, cause := text.ExplainJSON(data, err)
		return settings, fmt.Errorf("%s:%d: %w: %s", file.Path(), max(line, 1), errMalformed, cause)
	}
	settings.tidy()
	return settings, nil
}

func (s *Store) write(settings Settings) error {
	settings.Format = Format
	data, err := json.MarshalIndent(settings, "", "  ")
	if err != nil {
		return err
	}
	return s.file.Write(append(data, '\n'))
}
