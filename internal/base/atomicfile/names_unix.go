//go:build unix

package atomicfile

import (
	"os"
	"syscall"
)

// countNames returns the number of hard links to an open file.
func countNames(file *os.File) (uint64, error) {
	info, err := file.Stat()
	if err != nil {
		return 0, err
	}
	stat, _ := info.Sys().(*syscall.Stat_t)
	return uint64(stat.Nlink), nil //nolint:unconvert // Its type differs between systems.
}
