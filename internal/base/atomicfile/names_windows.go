package atomicfile

import (
	"os"
	"syscall"
)

// countNames returns the number of hard links to an open file.
func countNames(file *os.File) (uint64, error) {
	var info syscall.ByHandleFileInformation
	err := syscall.GetFileInformationByHandle(syscall.Handle(file.Fd()), &info)
	return uint64(info.NumberOfLinks), err
}
