//go:build !unix && !windows

package desktop

import (
	"errors"
	"os"
)

// openAlone has no lock to take on this system. Its errors leave out the path.
func openAlone(path string) (*os.File, error) {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o600)
	return file, errors.Unwrap(err)
}
