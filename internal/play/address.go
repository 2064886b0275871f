package play

import (
	"errors"
	"fmt"

	"lintel/internal/net"
)

// AtSecondAddress returns the config for trying the second address, and reports whether to try it. That is so if play
// ended because the first address could not be reached. The caller must start a new Play, since the cache and the
// settings are kept by address.
func (c Config) AtSecondAddress(failure error) (Config, bool) {
	if c.SecondAddress == "" || !errors.Is(failure, net.ErrUnreachable) {
		return c, false
	}
	c.Server.Address = c.SecondAddress
	c.SecondAddress = ""
	c.firstFailure = failure
	return c, true
}

// Explain returns an error that names both addresses if neither could be reached. It returns any other failure as it
// is.
func (c Config) Explain(failure error) error {
	if c.firstFailure == nil || !errors.Is(failure, net.ErrUnreachable) {
		return failure
	}
	return fmt.Errorf("%w; %s cannot be reached either", c.firstFailure, c.Server.Address)
}
