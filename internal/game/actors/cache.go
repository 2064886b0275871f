package actors

import (
	"sync"

	"lintel/internal/script/gs1"
)

// maxCachedBytes is the most source that a Cache keeps. It starts again from nothing when it is full.
const maxCachedBytes = 4 * MaxSourceBytes

// Cache keeps compiled scripts from one game to the next. It only saves time: each game still charges its budget for
// reading a script. The zero Cache is empty, and a nil one keeps nothing. Many goroutines can share one.
type Cache struct {
	mu       sync.Mutex
	programs map[string]*compiled
	bytes    int
}

func (c *Cache) compile(language *gs1.Language, source string) *compiled {
	if c == nil {
		return compile(language, source)
	}
	c.mu.Lock()
	program := c.programs[source]
	c.mu.Unlock()
	if program == nil {
		program = compile(language, source)
		c.keep(source, program)
	}
	return program
}

func (c *Cache) keep(source string, program *compiled) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.programs == nil || c.bytes+len(source) > maxCachedBytes {
		c.programs = map[string]*compiled{}
		c.bytes = 0
	}
	c.programs[source] = program
	c.bytes += len(source)
}
