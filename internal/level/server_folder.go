package level

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"lintel/internal/base/text"
)

// This file finds the server's folder that lies round a given folder, or within it.

// ServerAround looks for a server whose world/ is this folder or holds it. It returns the server's folder, and the path
// from there to this folder. Both are "" if there is no such server.
func (f *Folder) ServerAround() (server, part string) {
	if f.Root == nil || isServerFolder(f.FS) {
		return "", ""
	}
	named, _ := filepath.Abs(f.Root.Name()) // A call that fails gives "", which the loop skips.
	resolved, _ := filepath.EvalSymlinks(named)
	for _, dir := range []string{resolved, named} {
		for inner := dir; inner != filepath.Dir(inner); inner = filepath.Dir(inner) {
			outer := filepath.Dir(inner)
			if name, ok := worldNameOf(inner); ok && isServerFolder(os.DirFS(outer)) {
				return outer, name + filepath.ToSlash(dir[len(inner):])
			}
		}
	}
	return "", ""
}

// worldNameOf reports whether a folder is its parent's world/, and returns the name by which the parent knows it. The
// parent's world/ may be a symbolic link to the folder.
func worldNameOf(dir string) (string, bool) {
	if name := filepath.Base(dir); strings.EqualFold(name, "world") {
		return name, true
	}
	linked, err := filepath.EvalSymlinks(filepath.Join(filepath.Dir(dir), "world"))
	return "world", err == nil && linked == dir
}

// isServerFolder reports whether a folder has a server's options. A config/ that cannot be read counts as having them.
func isServerFolder(fsys fs.FS) bool {
	top, _ := fs.ReadDir(fsys, ".") // A folder that cannot be read shows no options.
	config := list(fsys, named(top, "config"))
	_, found := findPath(config.paths, OptionsPath)
	return found || len(config.unlisted) > 0
}

// Servers lists the paths of the servers' folders that lie within a plain folder.
func (w *World) Servers() []string {
	var servers []string
	for _, file := range w.files {
		if !w.Options.ServerFolder && strings.HasSuffix(strings.ToLower(file.Path), "/"+OptionsPath) {
			servers = append(servers, path.Dir(path.Dir(file.Path)))
		}
	}
	return servers
}

// OpenWhole opens a folder for work that must not mistake a server for a plain folder. If dir lies in a server's
// world/, or holds one server and no other level, OpenWhole opens that server's folder instead. In the first case, the
// result's Part is the path to dir.
func OpenWhole(dir string) (*Folder, error) {
	folder, err := OpenFolder(dir)
	if err != nil {
		return nil, err
	}
	server, part := folder.ServerAround()
	if server == "" {
		server, err = folder.serverWithin()
	}
	if server == "" && err == nil {
		return folder, nil
	}
	folder.Close()
	if err != nil {
		return nil, err
	}
	if folder, err = OpenFolder(server); err != nil {
		return nil, err
	}
	folder.Part = part
	return folder, nil
}

// serverWithin returns the path of the server's folder within this folder, or "" if there is none. It fails if the
// folder also holds other servers or levels.
func (f *Folder) serverWithin() (string, error) {
	world, err := f.World()
	if err != nil {
		return "", err
	}
	servers := world.Servers()
	if len(servers) == 0 {
		return "", nil
	}
	isOutside := func(file File) bool { return !strings.HasPrefix(file.Path, servers[0]+"/") }
	server := filepath.Join(f.Root.Name(), filepath.FromSlash(servers[0]))
	if len(servers) > 1 || slices.ContainsFunc(world.Levels(), isOutside) {
		const format = "%s holds the server %s and more besides, so it is not one world; name one server's folder"
		return "", fmt.Errorf(format, f.Label, text.ShowPath(server))
	}
	return server, nil
}
