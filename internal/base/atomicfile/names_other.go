//go:build !unix && !windows

package atomicfile

import "os"

// countNames is for a system with no hard links.
func countNames(*os.File) (uint64, error) { return 1, nil }
