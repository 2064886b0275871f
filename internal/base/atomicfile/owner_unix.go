//go:build unix

package atomicfile

import (
	"io/fs"
	"os"
	"syscall"
)

// keepOwner gives a new file the owner and group of an old one.
func keepOwner(file *os.File, old fs.FileInfo) error {
	info, err := file.Stat()
	if err != nil {
		return err
	}
	want := ownerOf(old)
	if ownerOf(info) == want { // Some file systems refuse a Chown even to the present owner.
		return nil
	}
	return file.Chown(want.user, want.group)
}

type owner struct{ user, group int }

func ownerOf(info fs.FileInfo) owner {
	stat, _ := info.Sys().(*syscall.Stat_t)
	return owner{int(stat.Uid), int(stat.Gid)}
}
