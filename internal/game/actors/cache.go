package actors

import (
	"lintel/internal/script/gs1"
)

// maxCachedBytes is the most source that a Cache keeps. It starts again from nothing when it is full.
const maxCachedBytes = 4 * MaxSourceBytes

// Cache keeps compiled scripts from one game to the next. It only saves time: each game still charges its budget for
// reading a script. The zero Cache is empty, and a nil one keeps nothing.
type Cache struct {
	programs map[string]*compiled
	bytes    int
}

func (c *Cache) compile(language *gs1.Language, source string) *compiled {
	if c == nil {
		return compile(language, source)
	}
	if program := c.programs[source]; program != nil {
		return program
	}
	if c.programs == nil || c.bytes+len(source) > maxCachedBytes {
		*c = Cache{programs: map[string]*compiled{}}
	}
	program := compile(language, source)
	c.programs[source] = program
	c.bytes += len(source)
	return program
}
