package desktop

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"lintel/internal/app/platform"
	"lintel/internal/base/atomicfile"
)

const (
	// maxCacheBytes is the size of the cache for all servers together.
	maxCacheBytes = 512 << 20
	// blockBytes is about what a file takes on disk beyond its length.
	blockBytes = 4096
)

// cache keeps one server's files on disk. A file's modification time records when it was last used.
type cache struct {
	root *os.Root
	// server is the server's folder within root.
	server       string
	bytes, limit int64
}

// digest returns a hash to use in place of a name that a server chose, so that no such name reaches the file system.
func digest(name string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(name)))[:32] }

// OpenCache opens a server's folder in CacheDir.
func (p Platform) OpenCache(server string) (platform.Cache, error) {
	if p.CacheDir == "" {
		return platform.NoCache{}, nil
	}
	c, err := openCache(p.CacheDir, server, maxCacheBytes)
	if err != nil {
		return nil, err
	}
	return c, nil
}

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

func (c *cache) path(key string) string { return filepath.Join(c.server, digest(key)) }

func (c *cache) Get(key string) ([]byte, bool) {
	data, err := c.root.ReadFile(c.path(key))
	if err != nil {
		return nil, false
	}
	_ = c.root.Chtimes(c.path(key), time.Time{}, time.Now()) // If this fails, the file is only pruned sooner.
	return data, true
}

func (c *cache) Put(key string, data []byte) error {
	size := int64(len(data)) + blockBytes
	if c.bytes+size > c.limit {
		c.prune(c.limit*3/4 - size)
	}
	c.bytes += size
	return atomicfile.Write(c.root, c.path(key), data, 0o600)
}

func (c *cache) Remove(key string) { _ = c.root.Remove(c.path(key)) } // Usually there is no such file.

func (c *cache) Close() { _ = c.root.Close() } // Each file was closed when it was written.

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
