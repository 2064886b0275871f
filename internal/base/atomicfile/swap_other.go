//go:build !linux && !darwin

package atomicfile

import "errors"

const canSwap = false

func swap(_, _ string) error { return errors.ErrUnsupported }
