//go:build !web

package web

import "io/fs"

// Client returns nil, since this build has no browser part.
func Client() fs.FS { return nil }
