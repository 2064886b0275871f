package net

import (
	"errors"
	"net"
	"strconv"
	"strings"
)

// These ports are tried, in this order, for an address that names no port.
const (
	DefaultPort = "14900"
	// SecondPort is where a stock GServer listens.
	SecondPort = "14802"
)

// ParseServer turns a game server's HOST[:PORT] into HOST:PORT. If there was no port, it also returns the address to
// try second.
func ParseServer(s string) (first, second string, err error) {
	first, err = ParseAddress(s, DefaultPort)
	second, _ = ParseAddress(s, SecondPort) // This fails only if the first call did.
	if second == first {
		second = ""
	}
	return first, second, err
}

// ParseAddress turns HOST[:PORT] into HOST:PORT.
func ParseAddress(s, defaultPort string) (string, error) {
	s = strings.TrimSpace(s)
	host, port, err := net.SplitHostPort(s)
	if err != nil {
		host = strings.Trim(s, "[]")
		port = defaultPort
	}
	number, err := strconv.ParseUint(port, 10, 16)
	if err != nil || number == 0 || host == "" || strings.ContainsAny(host, "/ ") {
		return "", errors.New("want HOST or HOST:PORT, with a port from 1 to 65535")
	}
	return net.JoinHostPort(host, port), nil
}
