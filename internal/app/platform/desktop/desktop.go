// Package desktop is the platform of Linux, macOS and Windows: TCP, files on disk, and the system's keyring.
package desktop

import (
	"context"
	"net"
	"os"
	"path/filepath"

	"lintel/internal/app/platform"
	lintelnet "lintel/internal/net"
)

// Platform is a platform.Platform that keeps its files in folders. Where one is "", that kind is not kept.
type Platform struct {
	SettingsDir, CacheDir string
	// PicturesDir takes the screenshots that the working folder cannot.
	PicturesDir string
}

// ForUser uses the folders that the system gives the current user.
func ForUser() Platform {
	p := Platform{SettingsDir: ourFolder(os.UserConfigDir()), CacheDir: ourFolder(os.UserCacheDir())}
	if home, err := os.UserHomeDir(); err == nil {
		p.PicturesDir = filepath.Join(home, "Pictures")
	}
	return p
}

// ourFolder is Lintel's folder within one of the user's, or "" if the user has none.
func ourFolder(dir string, err error) string {
	if err != nil {
		return ""
	}
	return filepath.Join(dir, "lintel")
}

// Dial connects over TCP.
func (Platform) Dial(ctx context.Context, address string) (net.Conn, error) {
	return lintelnet.DialTCP(ctx, address)
}

// SaveScreenshot returns the file's whole path. It writes to the working folder or, failing that, to the pictures
// folder: a macOS app starts in /, which is read-only.
func (p Platform) SaveScreenshot(name string, png []byte) (string, error) {
	path, err := saveIn(".", name, png)
	if err == nil || p.PicturesDir == "" {
		return path, err
	}
	if err := os.MkdirAll(p.PicturesDir, 0o755); err != nil {
		return "", err
	}
	return saveIn(p.PicturesDir, name, png)
}

func saveIn(dir, name string, data []byte) (string, error) {
	path, err := filepath.Abs(filepath.Join(dir, name))
	if err != nil {
		return "", err
	}
	return path, os.WriteFile(path, data, 0o644)
}

var _ platform.Platform = Platform{}
