package site

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"testing/fstest"

	"lintel/internal/level"
)

// ManifestName is the file that a page reads first, and Format is the version of that file's format.
const (
	ManifestName = "site.json"
	Format       = 1
)

// Mode is where a page's world is.
type Mode string

// The modes.
const (
	// Static means that the world's files are beside the page, which runs its own preview server.
	Static Mode = "static"
	// Live means that the page connects to a preview server that others share.
	Live Mode = "live"
	// Relay means that the page connects to someone's server, which wants a login.
	Relay Mode = "relay"
)

// Manifest tells a page what to play.
type Manifest struct {
	Format int    `json:"format"`
	Title  string `json:"title"`
	Mode   Mode   `json:"mode"`
	// ClientSize is the size of the client's download, for showing progress.
	ClientSize int64        `json:"clientSize"`
	Layout     level.Layout `json:"layout,omitempty"`
	// Start is "LEVEL X Y", if it is not the world's own.
	Start string `json:"start,omitempty"`
	// Setup is the world's start, maps and rules of play, if it is a server's folder.
	Setup string `json:"setup,omitempty"`
	// Account has the weapons of a new player, if the world has a default account.
	Account string `json:"account,omitempty"`
	// Files has the address of each of the world's files, by its path in UTF-8.
	Files map[string]string `json:"files,omitempty"`
}

// ParseManifest reads a manifest. It refuses one of another format.
func ParseManifest(data []byte) (Manifest, error) {
	var m Manifest
	if err := json.Unmarshal(data, &m); err != nil {
		return m, fmt.Errorf("%s is damaged: %w", ManifestName, err)
	}
	if m.Format != Format {
		return m, fmt.Errorf("%s has format %d, and this client reads format %d", ManifestName, m.Format, Format)
	}
	return m, nil
}

// Folder returns the world of a static site. Each file is downloaded when it is opened.
func (m Manifest) Folder(download func(address string) ([]byte, error)) *level.Folder {
	files := remoteFS{MapFS: fstest.MapFS{}, addresses: m.Files, download: download}
	for path := range m.Files {
		files.MapFS[path] = &fstest.MapFile{}
	}
	if m.Setup != "" {
		files.MapFS[level.OptionsPath] = &fstest.MapFile{Data: []byte(m.Setup)}
	}
	if m.Account != "" {
		files.MapFS[level.AccountPath] = &fstest.MapFile{Data: []byte(m.Account)}
	}
	return &level.Folder{FS: files, Label: m.Title}
}

// remoteFS lists its files from an in-memory folder of empty files, and downloads a file when it is opened.
type remoteFS struct {
	fstest.MapFS
	addresses map[string]string
	download  func(address string) ([]byte, error)
}

func (r remoteFS) Open(path string) (fs.File, error) {
	address, remote := r.addresses[path]
	if !remote {
		return r.MapFS.Open(path)
	}
	data, err := r.download(address)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", level.ErrUnavailable, err)
	}
	return fstest.MapFS{path: {Data: data}}.Open(path)
}
