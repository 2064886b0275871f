package atomicfile

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"lintel/internal/base/lock"
)

// Folder is a folder of files that must change together. It may also hold other people's files.
type Folder struct {
	// Path must have no symbolic link in it, and the caller must hold the folder's lock.
	Path string
	// Owns reports whether a path within the folder is one that an update may replace or remove.
	Owns func(path string) bool
}

// Update calls update to change the folder. Whenever the process stops, the folder's path leads to all of the old
// content or all of the new. The function must replace files, and never write into an existing one.
//
// While update runs, a copy made of hard links stands in at the folder's path. The real folder is then swapped back, so
// whatever has it open, such as a shell or a container, sees the new content. Where the system cannot make or swap a
// stand-in, update works on the folder in place.
func (f Folder) Update(ctx context.Context, update func(*os.Root) error) error {
	root, err := os.OpenRoot(f.Path)
	if err != nil {
		return err
	}
	defer func() { _ = root.Close() }()
	aside := filepath.Join(filepath.Dir(f.Path), TempPrefix+"old-"+filepath.Base(f.Path))
	if err := f.removeTwin(aside); err != nil {
		return err
	}
	release, err := f.swapInStandIn(ctx, aside)
	if err != nil {
		if err := f.removeTwin(aside); err != nil {
			return err
		}
		return update(root)
	}
	defer release()
	err = update(root)
	if err := swap(f.Path, aside); err != nil {
		return fmt.Errorf("its new content is in %s, and cannot be moved back: %w", aside, err)
	}
	return cmp.Or(err, f.removeTwin(aside))
}

// swapInStandIn moves the folder to aside, and leaves a stand-in at its path. It locks the stand-in too, since that is
// what another process now finds at the path.
func (f Folder) swapInStandIn(ctx context.Context, aside string) (release func(), err error) {
	if !canSwap {
		return nil, errors.ErrUnsupported
	}
	if err := linkTree(f.Path, aside); err != nil {
		return nil, err
	}
	release, err = lock.Folder(ctx, aside)
	if err != nil {
		return nil, err
	}
	if err := swap(f.Path, aside); err != nil {
		release()
		return nil, err
	}
	return release, nil
}

// linkTree makes a folder whose files are hard links to those of another.
func linkTree(from, to string) error {
	return filepath.WalkDir(from, func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		twin := to + name[len(from):]
		if target, err := os.Readlink(name); err == nil {
			return os.Symlink(target, twin)
		}
		if !entry.IsDir() {
			return os.Link(name, twin)
		}
		info, err := entry.Info()
		if err != nil {
			return err
		}
		return makeFolderLike(twin, info)
	})
}

func makeFolderLike(name string, like fs.FileInfo) error {
	if err := os.Mkdir(name, 0o700); err != nil {
		return err
	}
	folder, err := os.Open(name)
	if err != nil {
		return err
	}
	_ = keepOwner(folder, like) // If this fails, we own the folder, as we would a new one.
	return cmp.Or(folder.Chmod(like.Mode()|0o700), folder.Close())
}

// removeTwin deletes a stand-in, or the folder that a killed update left aside. It deletes only files that the update
// owns or that the real folder has too, so nothing that someone has saved there meanwhile is lost.
func (f Folder) removeTwin(twin string) error {
	if _, err := os.Lstat(twin); err != nil {
		return nil //nolint:nilerr // There is no twin to remove.
	}
	var folders, strangers []string
	err := filepath.WalkDir(twin, func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if entry.IsDir() {
			folders = append(folders, name)
			return nil
		}
		within, _ := filepath.Rel(twin, name) // This cannot fail, since name is inside twin.
		if f.Owns(filepath.ToSlash(within)) || isSameFile(name, filepath.Join(f.Path, within)) {
			return os.Remove(name)
		}
		strangers = append(strangers, name)
		return nil
	})
	if len(strangers) > 0 {
		const format = "an update has left %s, which is not the same as a file in the folder itself; move or delete it"
		return fmt.Errorf(format, strangers[0])
	}
	for _, folder := range slices.Backward(folders) {
		err = cmp.Or(err, os.Remove(folder))
	}
	return err
}

// isSameFile reports whether two paths are hard links to one file, or symbolic links with one target.
func isSameFile(a, b string) bool {
	if target, err := os.Readlink(a); err == nil {
		other, _ := os.Readlink(b) // other is "" if b is not a symbolic link.
		return target == other
	}
	first, firstErr := os.Lstat(a)
	second, secondErr := os.Lstat(b)
	return firstErr == nil && secondErr == nil && os.SameFile(first, second)
}
