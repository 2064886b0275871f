package play

import (
	"errors"
	"fmt"

	"lintel/internal/net"
)

// AtSecondAddress is what to start instead, if play ended because the first address could not be reached.
// It is a new start, since the cache and the settings go by the address.
func (c Config) AtSecondAddress(failure error) (Config, bool) {
	if c.SecondAddress == "" || !errors.Is(failure, net.ErrUnreachable) {
		return c, false
	}
	c.Server.Address = c.SecondAddress
	c.SecondAddress = ""
	c.firstFailure = failure
	return c, true
}

// Explain names both addresses if neither could be reached, and leaves any other failure as it is.
func (c Config) Explain(failure error) error {
	if c.firstFailure == nil || !errors.Is(failure, net.ErrUnreachable) {
		return failure
	}
	return fmt.Errorf("%w; %s cannot be reached either", c.firstFailure, c.Server.Address)
}
