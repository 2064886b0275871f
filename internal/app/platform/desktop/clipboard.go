package desktop

import (
	"errors"
	"fmt"

	"github.com/atotto/clipboard"
)

// ReadClipboard asks the system for the clipboard's text, since Ebitengine offers no clipboard. On Linux it runs a
// helper program.
func (Platform) ReadClipboard() (string, error) {
	if clipboard.Unsupported {
		return "", errors.New("install xclip, xsel or wl-clipboard, and start Lintel again")
	}
	text, err := clipboard.ReadAll()
	if err != nil {
		return "", fmt.Errorf("the clipboard gave no text (%w)", err)
	}
	return text, nil
}
