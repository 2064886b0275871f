// Package web puts the client in a browser: it writes a static site, or serves one with a relay to a game server.
package web

import (
	"embed"
	"encoding/json"
	"io/fs"
	"log/slog"

	"lintel/internal/level"
	"lintel/internal/tools/atlas"
	"lintel/internal/tools/check"
	"lintel/internal/tools/site"
)

const (
	indexName  = "index.html"
	clientName = "client.bin"
	atlasName  = "atlas.html"
)

//go:embed page
var page embed.FS

// Options is what every kind of site is made from.
type Options struct {
	// Client is the browser part.
	Client fs.FS
	Title  string
	// Start replaces the world's own start, if it names a level.
	Start  level.Place
	Layout level.Layout
	Log    *slog.Logger
}

// files has the content of a site's files, by name.
type files map[string][]byte

// pageFiles returns the files of the page, the client and the manifest. It fills in the manifest's fields that come
// from the options.
func (o Options) pageFiles(manifest site.Manifest) (files, error) {
	all := files{}
	own, _ := fs.Sub(page, "page") // The name is valid.
	for _, folder := range []fs.FS{own, o.Client} {
		entries, err := fs.ReadDir(folder, ".")
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			all[entry.Name()], err = fs.ReadFile(folder, entry.Name())
			if err != nil {
				return nil, err
			}
		}
	}
	manifest.Format = site.Format
	manifest.Title = o.Title
	manifest.Layout = o.Layout
	manifest.ClientSize = int64(len(all[clientName]))
	var err error
	all[site.ManifestName], err = json.Marshal(manifest)
	return all, err
}

func (o Options) check(world *level.World) *check.Report {
	return check.Run(world, check.Options{Start: o.Start, Layout: o.Layout})
}

func (o Options) drawAtlas(report *check.Report) ([]byte, error) {
	drawn, err := atlas.Draw(report, atlas.Options{Title: o.Title, Game: "./"})
	if err != nil {
		return nil, err
	}
	for _, fault := range drawn.Faults {
		o.Log.Warn(fault.Error())
	}
	return drawn.HTML, nil
}
