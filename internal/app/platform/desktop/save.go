package desktop

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"lintel/internal/app/platform"
	"lintel/internal/base/atomicfile"
	"lintel/internal/base/lock"
	"lintel/internal/server/save"
)

// SaveFor returns a path in the folder "saves" beside the settings, and makes that folder. A world's file is named
// after the world's folder, with a hash of that folder's absolute path.
func (p Platform) SaveFor(worldDir string) (string, error) {
	if p.SettingsDir == "" {
		return "", errors.New("this user has no folder for saved games")
	}
	name := "demo.json"
	if worldDir != "" {
		dir, err := realPath(worldDir)
		if err != nil {
			return "", err
		}
		name = fmt.Sprintf("%.40s-%.6x.json", filepath.Base(dir), sha256.Sum256([]byte(dir)))
	}
	saves := filepath.Join(p.SettingsDir, "saves")
	return filepath.Join(saves, name), os.MkdirAll(saves, 0o700)
}

// realPath returns a path as an absolute one, with its symbolic links resolved. Its last element need not exist.
func realPath(path string) (string, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return "", err
	}
	const mostLinks = 40
	for range mostLinks {
		dir, err := filepath.EvalSymlinks(filepath.Dir(path))
		if errors.Is(err, fs.ErrNotExist) {
			return "", errors.New("its folder does not exist")
		}
		if err != nil {
			return "", err
		}
		path = filepath.Join(dir, filepath.Base(path))
		target, notLink := os.Readlink(path)
		if notLink != nil {
			return path, nil //nolint:nilerr // The error only means that the path is not a link.
		}
		if !filepath.IsAbs(target) {
			target = filepath.Join(dir, target)
		}
		path = target
	}
	return "", errors.New("it is a symbolic link that leads in a circle")
}

// OpenSave locks a save. If the path is a symbolic link to a file, it uses that file, so that writing does not replace
// the link. Only the user may read the file that is written.
func (Platform) OpenSave(path string) (platform.SaveFile, error) {
	path, err := realPath(path)
	if err != nil {
		return nil, err
	}
	if err := checkSave(path); err != nil {
		return nil, err
	}
	release, err := lock.Name(path)
	if errors.Is(err, lock.ErrBusy) {
		return nil, errors.New("another Lintel is playing it")
	}
	if err != nil {
		return nil, fmt.Errorf("no file can be made in its folder: %w", errors.Unwrap(err))
	}
	if root, err := os.OpenRoot(filepath.Dir(path)); err == nil {
		atomicfile.Sweep(root, ".", time.Minute)
		_ = root.Close() // Nothing has been written through it.
	}
	return saveFile{ownFile{path}, release}, nil
}

// checkSave returns an error if there is a file at the path that cannot be used as a save.
func checkSave(path string) error {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return errors.Unwrap(err) // The caller names the file.
	case !info.Mode().IsRegular():
		return errors.New("it is not a plain file")
	case info.Size() > save.MaxBytes:
		return save.ErrTooLarge
	case info.Mode().Perm()&0o200 == 0:
		return errors.New("it is read-only")
	}
	return nil
}

type saveFile struct {
	ownFile
	release func()
}

func (f saveFile) Read() ([]byte, error) {
	data, err := os.ReadFile(f.path)
	return data, errors.Unwrap(err) // The caller names the file.
}

func (f saveFile) Write(data []byte) error {
	err := f.ownFile.Write(data)
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return failed.Err // The caller names the file.
	}
	return err
}

func (f saveFile) Close() { f.release() }
