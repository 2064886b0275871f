package web

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"

	"lintel/internal/atomicfile"
	"lintel/internal/level"
	"lintel/internal/site"
	"lintel/internal/text"
)

// filesDir has the world's files. They are named by their content, which suits any host and never goes stale.
const filesDir = "files"

// Exported says what a site holds.
type Exported struct {
	Levels, Files int
	// Withheld counts the world's files that players would not be served.
	Withheld int
	Bytes    int
}

// exporter writes one site.
type exporter struct {
	Options
	Exported
	root *os.Root
	// addresses has the site's file for each of the world's.
	addresses map[string]string
}

// Export writes a static site to dir, which must be new, empty or an older site.
func Export(dir string, world *level.World, options Options) (Exported, error) {
	edition := site.Edition(world)
	isReadable := func(file level.File) bool {
		_, _, err := edition.Read(file)
		return err == nil
	}
	if !slices.ContainsFunc(edition.Levels(), isReadable) {
		return Exported{}, errors.New("the world has no readable level that players would be served")
	}
	manifest := site.Manifest{Mode: site.Static, Setup: edition.Options.ForPlay(), Files: map[string]string{}}
	if start := options.Start; start.Level != "" {
		if _, ok := edition.Find(start.Level); !ok {
			return Exported{}, fmt.Errorf("cannot start in %s: players are served no such level", start.Level)
		}
		manifest.Start = fmt.Sprintf("%s %v %v", start.Level, start.Pos.X.Tiles(), start.Pos.Y.Tiles())
	}
	root, err := openSite(dir)
	if err != nil {
		return Exported{}, err
	}
	defer func() { _ = root.Close() }()
	e := exporter{Options: options, root: root, addresses: manifest.Files}
	e.Withheld = len(world.Files()) - len(edition.Files())
	if err := e.writeWorld(edition); err != nil {
		return Exported{}, err
	}
	if err := e.writePages(edition, manifest); err != nil {
		return Exported{}, err
	}
	return e.Exported, e.removeStale()
}

// openSite refuses a folder with other things in it, which the site's files might replace.
func openSite(dir string) (*os.Root, error) {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return nil, err
	}
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	entries = slices.DeleteFunc(entries, func(entry fs.DirEntry) bool { return entry.Name()[0] == '.' })
	isOurs := func(entry fs.DirEntry) bool { return entry.Name() == site.ManifestName || entry.Name() == clientName }
	if len(entries) > 0 && !slices.ContainsFunc(entries, isOurs) {
		return nil, errors.New("it has other files in it; choose a new or empty folder")
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil, err
	}
	// The client marks the folder as a site at once, in case this run is cut short.
	mark, err := root.OpenFile(clientName, os.O_CREATE|os.O_WRONLY, 0o644)
	if err == nil {
		err = errors.Join(mark.Close(), root.MkdirAll(filesDir, 0o755))
	}
	if err != nil {
		return nil, errors.Join(err, root.Close())
	}
	return root, nil
}

func (e *exporter) writeWorld(edition *level.World) error {
	for _, file := range slices.Concat(edition.Files(), edition.Weapons()) {
		data, _, err := edition.Read(file)
		if err != nil {
			e.Log.Warn(level.InFile(file, err).Error() + "; it is left out")
			continue
		}
		sum := sha256.Sum256([]byte(data))
		address := fmt.Sprintf("%s/%x.bin", filesDir, sum[:12])
		if err := e.root.WriteFile(address, []byte(data), 0o644); err != nil {
			return err
		}
		e.addresses[text.DecodePath(file.Path)] = address
		e.Bytes += len(data)
		if file.IsLevel() {
			e.Levels++
		} else {
			e.Files++
		}
	}
	return nil
}

func (e *exporter) writePages(edition *level.World, manifest site.Manifest) error {
	all, err := e.pageFiles(manifest)
	if err != nil {
		return err
	}
	all[atlasName], err = e.drawAtlas(edition)
	if err != nil {
		return err
	}
	for name, data := range all {
		e.Bytes += len(data)
		if err := atomicfile.Write(e.root, name, data, 0o644); err != nil {
			return err
		}
	}
	return nil
}

// removeStale removes an older site's files, since one of them may have been withdrawn on purpose.
func (e *exporter) removeStale() error {
	current := map[string]bool{}
	for _, address := range e.addresses {
		current[address] = true
	}
	written, err := fs.Glob(e.root.FS(), path.Join(filesDir, "????????????????????????.bin"))
	for _, address := range written {
		if !current[address] {
			err = errors.Join(err, e.root.Remove(address))
		}
	}
	return err
}
