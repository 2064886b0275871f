//go:build !unix

package atomicfile

import (
	"io/fs"
	"os"
)

// keepOwner has nothing to do where a file's access comes from its folder.
func keepOwner(*os.File, fs.FileInfo) error { return nil }
