package desktop

import (
	"context"
	"os/exec"
	"runtime"
)

// OpenURL hands the address to the system as one argument, with no shell in between.
func (Platform) OpenURL(url string) error {
	opener := []string{"xdg-open"}
	switch runtime.GOOS {
	case "darwin":
		opener = []string{"open"}
	case "windows":
		opener = []string{"rundll32", "url.dll,FileProtocolHandler"}
	}
	// This command may start the browser, which must outlive Lintel. Its context is therefore never cancelled.
	return exec.CommandContext(context.Background(), opener[0], append(opener[1:], url)...).Run()
}
