package net

import (
	"errors"
	"fmt"
	"io"
	"net"
	"os"

	"lintel/internal/base/text"
	"lintel/internal/net/dialect"
	"lintel/internal/net/wire"
)

// ErrClosed is the reason that a session gives for its end after Close.
var ErrClosed = errors.New("the connection is closed")

// ErrLost marks a connection that broke, and ErrUnreachable a connection that could not be made. Unlike a server's
// refusal, either may be worth another try.
var (
	ErrLost        = errors.New("the connection was lost")
	ErrUnreachable = errors.New("cannot reach")
)

var errNotReading = fmt.Errorf("%w: the server has stopped reading", ErrLost)

// DisconnectError is a server's own reason for turning the player away.
type DisconnectError struct {
	Reason  string
	AtLogin bool
}

func (e *DisconnectError) Error() string {
	if e.AtLogin {
		return fmt.Sprintf("the server refused the login: %.300s", text.Line(e.Reason))
	}
	return fmt.Sprintf("the server ended the connection: %.300s", text.Line(e.Reason))
}

func isTimeout(err error) bool {
	netErr, ok := errors.AsType[net.Error](err)
	return ok && netErr.Timeout()
}

// cause returns an error without the addresses and call names that the standard net package wraps round it.
func cause(err error) error {
	if syscallErr, ok := errors.AsType[*os.SyscallError](err); ok {
		return syscallErr.Err
	}
	if dnsErr, ok := errors.AsType[*net.DNSError](err); ok {
		return fmt.Errorf("its name could not be looked up (%s)", dnsErr.Err)
	}
	return err
}

func dialError(address string, err error) error {
	if isTimeout(err) {
		return fmt.Errorf("%w %s: it does not answer", ErrUnreachable, address)
	}
	return fmt.Errorf("%w %s: %w", ErrUnreachable, address, cause(err))
}

func readError(err error, admitted bool) error {
	switch {
	case errors.Is(err, wire.ErrBrokenFrame):
		return fmt.Errorf("the server sent a %w", err)
	case isTimeout(err) && !admitted:
		return fmt.Errorf("%w: the server did not answer the login within %d seconds", ErrLost, int(loginTimeout.Seconds()))
	case isTimeout(err):
		return fmt.Errorf("%w: the server has been silent for %d seconds", ErrLost, int(silenceTimeout.Seconds()))
	case errors.Is(err, io.EOF) && !admitted:
		return fmt.Errorf("%w: the server closed it without answering the login", ErrLost)
	case errors.Is(err, io.EOF):
		return fmt.Errorf("%w: the server closed it", ErrLost)
	case errors.Is(err, io.ErrUnexpectedEOF):
		return fmt.Errorf("%w in the middle of a frame", ErrLost)
	}
	return fmt.Errorf("%w: %w", ErrLost, cause(err))
}

// IsTemporary reports whether the reason for a session's end may go away by itself, so that connecting again is worth a
// try. It is false for a kick, a ban or a wrong password.
func IsTemporary(err error) bool {
	if refusal, ok := errors.AsType[*DisconnectError](err); ok {
		return refusal.AtLogin && dialect.IsTemporaryRefusal(refusal.Reason)
	}
	return errors.Is(err, ErrLost) || errors.Is(err, ErrUnreachable)
}
