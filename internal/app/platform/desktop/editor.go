package desktop

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/term"

	"lintel/internal/app/platform"
)

// failureWait is how long an editor is watched for failing to start. One that still runs then has opened the file.
const failureWait = 500 * time.Millisecond

// OpenInEditor starts the editor in $VISUAL or $EDITOR, or else the system's own. The path is one argument, and no
// shell reads it.
func (Platform) OpenInEditor(path string, line int) (platform.Editing, error) {
	path, err := filepath.Abs(path) // An absolute path cannot be taken for an option.
	if err != nil {
		return platform.Editing{}, err
	}
	words := splitCommand(cmp.Or(os.Getenv("VISUAL"), os.Getenv("EDITOR")))
	if len(words) == 0 {
		return openBySystem(path)
	}
	name := strings.TrimSuffix(strings.ToLower(filepath.Base(words[0])), filepath.Ext(strings.ToLower(words[0])))
	args, isAtLine := argumentsFor(name, path, line)
	editing := platform.Editing{Editor: name, IsAtLine: isAtLine}
	// The editor must outlive Lintel, so its context is never cancelled.
	command := exec.CommandContext(context.Background(), words[0], append(words[1:], args...)...)
	if isBatchFile(command.Path) && strings.ContainsAny(path, `&|<>^%!"()`) {
		return editing, fmt.Errorf("%s is a batch file, which would read a part of this file's name as a command", name)
	}
	if !needsTerminal(name, words[1:]) {
		_, err = start(command)
		return editing, err
	}
	if !term.IsTerminal(int(os.Stdin.Fd())) {
		const format = "%s needs a terminal; start Lintel from one, or set VISUAL to an editor with a window"
		return editing, fmt.Errorf(format, name)
	}
	command.Stdin = os.Stdin
	command.Stdout = os.Stdout
	command.Stderr = os.Stderr
	editing.Ended, err = start(command)
	return editing, err
}

// splitCommand divides an editor's command at the spaces outside quotes. A program's path may have spaces without them.
func splitCommand(command string) (words []string) {
	if _, err := exec.LookPath(command); err == nil {
		return []string{command}
	}
	for rest := strings.TrimSpace(command); rest != ""; rest = strings.TrimSpace(rest) {
		end := " "
		if rest[0] == '"' || rest[0] == '\'' {
			end = rest[:1]
			rest = rest[1:]
		}
		var word string
		word, rest, _ = strings.Cut(rest, end)
		words = append(words, word)
	}
	return words
}

// argumentsFor returns the arguments that make an editor open a file at a line. Most take the line as vi does.
func argumentsFor(editor, path string, line int) (args []string, isAtLine bool) {
	number := strconv.Itoa(line)
	switch editor {
	case "code", "code-insiders", "codium", "cursor":
		return []string{"--goto", path + ":" + number}, true
	case "subl", "sublime_text", "zed", "hx":
		return []string{path + ":" + number}, true
	case "kate", "kwrite", "mate", "mousepad", "idea", "goland":
		return []string{"--line", number, path}, true
	case "notepad++":
		return []string{"-n" + number, path}, true
	case "notepad", "open", "xdg-open":
		return []string{path}, false
	}
	return []string{"+" + number, path}, true
}

func needsTerminal(editor string, options []string) bool {
	inTerminal := strings.Fields("vi vim nvim nano pico micro hx kak joe mg mcedit ed editor")
	return slices.Contains(inTerminal, editor) && !slices.Contains(options, "-g") || slices.Contains(options, "-nw")
}

// isBatchFile reports whether Windows would run a program through its shell.
func isBatchFile(program string) bool {
	return slices.Contains([]string{".bat", ".cmd"}, strings.ToLower(filepath.Ext(program)))
}

// openBySystem opens a file as text. Linux's opener goes by the kind of file, and would run some kinds, so it is given
// only levels and text files.
func openBySystem(path string) (platform.Editing, error) {
	words := []string{"xdg-open"}
	switch ext := strings.ToLower(filepath.Ext(path)); {
	case runtime.GOOS == "darwin":
		words = []string{"open", "-t"}
	case runtime.GOOS == "windows":
		words = []string{"notepad"}
	case ext != ".nw" && ext != ".txt":
		return platform.Editing{}, errors.New("set VISUAL to your editor")
	}
	if _, err := start(exec.CommandContext(context.Background(), words[0], append(words[1:], path)...)); err != nil {
		return platform.Editing{}, fmt.Errorf("%w; set VISUAL to your editor", err)
	}
	return platform.Editing{Editor: words[0]}, nil
}

// start starts a program, and fails if that fails at once. The channel is closed when the program ends.
func start(command *exec.Cmd) (<-chan struct{}, error) {
	if err := command.Start(); errors.Is(err, exec.ErrNotFound) {
		return nil, fmt.Errorf("there is no program %s", command.Args[0])
	} else if err != nil {
		return nil, err
	}
	ended := make(chan struct{})
	var failure error
	go func() {
		defer close(ended)
		failure = command.Wait()
	}()
	select {
	case <-ended:
		if failure != nil {
			return nil, fmt.Errorf("%s failed: %w", command.Args[0], failure)
		}
	case <-time.After(failureWait):
	}
	return ended, nil
}
