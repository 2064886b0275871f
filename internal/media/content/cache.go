package content

import (
	"bytes"
	"fmt"
	"time"

	"lintel/internal/app/platform"
	"lintel/internal/base/text"
)

// cacheHeader is the first line of each cached file. It gives the format's version, and the time at which the server
// says that the file last changed.
const cacheHeader = "lintel-cache 1 %d\n"

// cache keeps downloads in the platform's cache, each with the time that the server gave it.
type cache struct{ store platform.Cache }

func (c cache) get(name text.Name) (File, bool) {
	stored, ok := c.store.Get(string(name.Key()))
	if !ok {
		return File{}, false
	}
	header, data, _ := bytes.Cut(stored, []byte{'\n'})
	var changed int64
	if _, err := fmt.Sscanf(string(header)+"\n", cacheHeader, &changed); err != nil {
		return File{}, false
	}
	return File{Name: name, Data: data, Changed: time.Unix(changed, 0)}, true
}

func (c cache) put(file File) error {
	header := fmt.Appendf(nil, cacheHeader, file.Changed.Unix())
	return c.store.Put(string(file.Name.Key()), append(header, file.Data...))
}

func (c cache) remove(name text.Name) { c.store.Remove(string(name.Key())) }
