package main

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"strings"
	"testing"

	"lintel/internal/fixture"
	lintelnet "lintel/internal/net"
	"lintel/internal/platform/desktop"
	"lintel/internal/server"
)

// onePort is a platform on which one address leads to a server of the test's, and no other leads anywhere.
type onePort struct {
	desktop.Platform
	open, backend string
}

func (p onePort) Dial(ctx context.Context, address string) (net.Conn, error) {
	if address != p.open {
		return nil, errors.New("refused")
	}
	return lintelnet.DialTCP(ctx, p.backend)
}

func TestAWalkTriesBothPortsOfABareHost(t *testing.T) {
	dir := fixture.Files{"a.nw": fixture.Field()}.Dir(t)
	running, err := server.Start(dir, "127.0.0.1:0", server.Options{Log: slog.New(slog.DiscardHandler)})
	fixture.Must(t, err)
	defer running.Close()
	for host, want := range map[string]result{
		"a.test":       {},
		"a.test:14900": {exitFailure, "", "lintel: cannot reach a.test:14900: refused\n"},
		"b.test": {
			exitFailure, "",
			"lintel: cannot reach b.test:14900: refused; b.test:14802 cannot be reached either\n",
		},
	} {
		t.Run(host, func(t *testing.T) {
			var stdout, stderr strings.Builder
			status := run(t.Context(), []string{"walk", "-server", host, "-account", "alice", "expect a.nw"}, system{
				stdout:   &stdout,
				stderr:   &stderr,
				getenv:   func(string) string { return "secret" },
				platform: onePort{open: "a.test:14802", backend: running.Address.String()},
			})
			wantResult(t, result{status: status, stderr: stderr.String()}, want)
		})
	}
}
