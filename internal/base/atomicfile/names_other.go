//go:build !unix && !windows

package atomicfile

import "os"

// countNames returns 1, since this system has no hard links.
func countNames(*os.File) (uint64, error) { return 1, nil }
