package app

import (
	"os"
	"path/filepath"
	"strings"

	"lintel/internal/app/settings"
	"lintel/internal/app/ui"
	"lintel/internal/base/text"
)

// maxFolders is how many subfolders are offered. The others can be typed.
const maxFolders = 300

// showFolders opens the menu in which the player chooses a world folder, by typing its path or by browsing to it.
func (a *App) showFolders() {
	m := a.push("Open a world folder")
	m.fullHeight = true
	path := &ui.Field{Label: "Folder (you can also drop one on this window)"}
	problem, fail := errorLabel()
	m.Submit = func() { a.openFolder(path.Text(), fail) }
	buttons := ui.Row{primary("Play this folder", m.Submit), button("Back", a.pop)}
	up := &ui.Button{Label: "..", Note: "up"}
	enter := func(dir string) {
		path.Set(dir).Changed()
		m.Focus(up)
	}
	up.Press = func() { enter(filepath.Dir(cleanPath(path.Text()))) }
	path.Changed = func() {
		dir := cleanPath(path.Text())
		problem.Text = ""
		m.Rows = []ui.Row{{problem}, {path}, buttons, {up}}
		entries, _ := os.ReadDir(dir) // A path that is half typed has no subfolders.
		for _, entry := range entries {
			if entry.IsDir() && !strings.HasPrefix(entry.Name(), ".") && len(m.Rows) < maxFolders {
				m.Add(&ui.Button{
					Label: text.Line(entry.Name()),
					Note:  "►",
					Press: func() { enter(filepath.Join(dir, entry.Name())) },
				})
			}
		}
	}
	path.Set(a.settings.WorldDir)
	if path.Text() == "" {
		path.Set(cleanPath("~"))
	}
	path.SelectAll()
	path.Changed()
}

// cleanPath reads a path as people type or copy it: with quotes round it, or ~ for their home.
func cleanPath(typed string) string {
	path := strings.Trim(strings.TrimSpace(typed), `"`)
	if rest, ok := strings.CutPrefix(path, "~"); ok && (rest == "" || os.IsPathSeparator(rest[0])) {
		home, _ := os.UserHomeDir() // With no home folder, the path is reported as not found.
		path = home + rest
	}
	if absolute, err := filepath.Abs(path); err == nil {
		return absolute
	}
	return path
}

// openFolder plays a folder. Given a file, such as a dropped level, it plays the folder that the file is in.
func (a *App) openFolder(typed string, fail func(error)) {
	target := Target{AutoSave: true}
	target.Dir = cleanPath(typed)
	if info, err := os.Stat(target.Dir); err == nil && !info.IsDir() {
		target.Dir = filepath.Dir(target.Dir)
	}
	if err := a.open(target, fail); err != nil {
		fail(err)
		return
	}
	a.changeSettings(func(s *settings.Settings) { s.WorldDir = target.Dir })
}
