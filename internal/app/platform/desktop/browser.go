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
	// The browser may be started by this, and must outlive Lintel.
	return exec.CommandContext(context.Background(), opener[0], append(opener[1:], url)...).Run()
}
