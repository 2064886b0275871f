package net

import (
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"strconv"
	"strings"

	"lintel/internal/net/wire"
	"lintel/internal/text"
)

// DefaultPort is the port of an address that names none.
const DefaultPort = "14900"

// ErrClosed is the reason for the end of a session that this side closed.
var ErrClosed = errors.New("the connection is closed")

var errNotReading = errors.New("the connection was lost: the server has stopped reading")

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

// ParseAddress turns HOST[:PORT] into HOST:PORT.
func ParseAddress(s string) (string, error) {
	s = strings.TrimSpace(s)
	host, port, err := net.SplitHostPort(s)
	if err != nil {
		host, port = strings.Trim(s, "[]"), DefaultPort
	}
	if n, err := strconv.ParseUint(port, 10, 16); err != nil || n == 0 || host == "" || strings.ContainsAny(host, "/ ") {
		return "", errors.New("want HOST or HOST:PORT, with a port from 1 to 65535")
	}
	return net.JoinHostPort(host, port), nil
}

func isTimeout(err error) bool {
	netErr, ok := errors.AsType[net.Error](err)
	return ok && netErr.Timeout()
}

// cause drops the addresses and call names that package net wraps around a failure.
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
		return fmt.Errorf("cannot reach %s: it does not answer", address)
	}
	return fmt.Errorf("cannot reach %s: %w", address, cause(err))
}

func readError(err error, admitted bool) error {
	switch {
	case errors.Is(err, wire.ErrBrokenFrame):
		return fmt.Errorf("the server sent a %w", err)
	case isTimeout(err) && !admitted:
		return fmt.Errorf("the server did not answer the login within %d seconds", int(loginTimeout.Seconds()))
	case errors.Is(err, io.EOF) && !admitted:
		return errors.New("the server closed the connection without answering the login")
	case errors.Is(err, io.EOF):
		return errors.New("the connection was lost: the server closed it")
	case errors.Is(err, io.ErrUnexpectedEOF):
		return errors.New("the connection was lost in the middle of a frame")
	}
	return fmt.Errorf("the connection was lost: %w", cause(err))
}
