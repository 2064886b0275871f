// Package desktop is the platform of Linux, macOS and Windows: TCP, files on disk, and the system's keyring.
package desktop

import (
	"context"
	"net"
	"os"
	"path/filepath"

	lintelnet "lintel/internal/net"
	"lintel/internal/platform"
)

// Platform is a platform.Platform that keeps its files in two folders. Where one is "", that kind is not kept.
type Platform struct {
	SettingsDir, CacheDir string
}

// ForUser uses the folders that the system gives the current user.
func ForUser() Platform {
	return Platform{SettingsDir: ourFolder(os.UserConfigDir()), CacheDir: ourFolder(os.UserCacheDir())}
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

// SaveScreenshot writes to the working folder, and returns the file's whole path.
func (Platform) SaveScreenshot(name string, png []byte) (string, error) {
	path, err := filepath.Abs(name)
	if err != nil {
		return "", err
	}
	return path, os.WriteFile(path, png, 0o644)
}

var _ platform.Platform = Platform{}
