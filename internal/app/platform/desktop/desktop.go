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

// Platform is a platform.Platform that keeps its files in folders. If a folder is "", files of that kind are not kept.
type Platform struct {
	SettingsDir, CacheDir string
	// PicturesDir is where a screenshot goes if it cannot be written to the working folder.
	PicturesDir string
}

// ForUser returns a Platform with the folders that the system gives the current user.
func ForUser() Platform {
	p := Platform{SettingsDir: ourFolder(os.UserConfigDir()), CacheDir: ourFolder(os.UserCacheDir())}
	if home, err := os.UserHomeDir(); err == nil {
		p.PicturesDir = filepath.Join(home, "Pictures")
	}
	return p
}

// ourFolder returns Lintel's folder within dir, or "" if looking dir up failed.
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

// SaveScreenshot writes a picture, and returns its absolute path. It tries the working folder first and then the
// pictures folder, since a macOS app starts in /, which is read-only.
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
