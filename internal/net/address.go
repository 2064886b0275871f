package net

import (
	"errors"
	"net"
	"strconv"
	"strings"
)

// DefaultPort is the port of an address that names none.
const DefaultPort = "14900"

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
