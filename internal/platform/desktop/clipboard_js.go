package desktop

import "errors"

// ReadClipboard fails, since a browser has no desktop's clipboard.
func (Platform) ReadClipboard() (string, error) { return "", errors.ErrUnsupported }
