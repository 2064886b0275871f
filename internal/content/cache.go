package content

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"lintel/internal/atomicfile"
	"lintel/internal/text"
)

const (
	// MaxCacheBytes is the size of the cache for all servers together.
	MaxCacheBytes = 512 << 20
	// cacheHeader starts each file: the format's version, and the server's time for the data.
	cacheHeader = "lintel-cache 1 %d\n"
	// blockBytes is about what a file takes on disk beyond its length.
	blockBytes = 4096
)

// cache keeps one server's files on disk. A file's own time is when it was last used.
type cache struct {
	root *os.Root
	// server is the server's folder within root.
	server       string
	bytes, limit int64
}

// digest stands for a name that a server chose, which therefore never reaches the file system.
func digest(name string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(name)))[:32] }

func openCache(dir, server string, limit int64) (*cache, error) {
	c := &cache{server: digest(server), limit: limit}
	if err := os.MkdirAll(filepath.Join(dir, c.server), 0o700); err != nil {
		return nil, err
	}
	var err error
	if c.root, err = os.OpenRoot(dir); err != nil {
		return nil, err
	}
	c.prune(limit)
	return c, nil
}

func (c *cache) path(name text.Name) string {
	return filepath.Join(c.server, digest(string(name.Key())))
}

func (c *cache) get(name text.Name) (File, bool) {
	stored, err := c.root.ReadFile(c.path(name))
	if err != nil {
		return File{}, false
	}
	header, data, _ := bytes.Cut(stored, []byte{'\n'})
	var changed int64
	if _, err := fmt.Sscanf(string(header)+"\n", cacheHeader, &changed); err != nil {
		return File{}, false
	}
	_ = c.root.Chtimes(c.path(name), time.Time{}, time.Now()) // It is then only pruned sooner.
	return File{Name: name, Data: data, Changed: time.Unix(changed, 0)}, true
}

func (c *cache) put(file File) error {
	stored := append(fmt.Appendf(nil, cacheHeader, file.Changed.Unix()), file.Data...)
	if size := int64(len(stored)) + blockBytes; c.bytes+size > c.limit {
		c.prune(c.limit*3/4 - size)
	}
	c.bytes += int64(len(stored)) + blockBytes
	return atomicfile.Write(c.root, c.path(file.Name), stored, 0o600)
}

func (c *cache) remove(name text.Name) { _ = c.root.Remove(c.path(name)) } // Usually there is none.

// prune deletes the files that were used longest ago, until the rest fit a size.
func (c *cache) prune(size int64) {
	type stored struct {
		path string
		info fs.FileInfo
	}
	var files []stored
	c.bytes = 0
	_ = fs.WalkDir(c.root.FS(), ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			if info, err := entry.Info(); err == nil {
				files = append(files, stored{path, info})
				c.bytes += info.Size() + blockBytes
			}
		}
		return nil
	})
	slices.SortFunc(files, func(a, b stored) int { return a.info.ModTime().Compare(b.info.ModTime()) })
	for _, file := range files {
		if c.bytes > size && c.root.Remove(filepath.FromSlash(file.path)) == nil {
			c.bytes -= file.info.Size() + blockBytes
		}
	}
}
