package main

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"strings"
	"testing"

	"lintel/internal/app/platform/desktop"
	"lintel/internal/fixture"
	lintelnet "lintel/internal/net"
	"lintel/internal/server/host"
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
	running, err := host.Start(dir, "127.0.0.1:0", host.Options{Log: slog.New(slog.DiscardHandler)})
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

func TestThePreviewGivesOnlyANewPlayersWeaponsUnlessAsked(t *testing.T) {
	t.Parallel()
	weapon := func(name string) string { return "GRAWP001\nREALNAME " + name + "\nSCRIPT\nhide;\nSCRIPTEND\n" }
	dir := fixture.Files{
		"config/serveroptions.txt":    "startlevel = a.nw\nprotectedweapons = Map",
		"accounts/defaultaccount.txt": "GRACC001\r\nWEAPON Rod\r\nWEAPON bow\r\nWEAPON fireball\r\nWEAPON Old\r\n",
		"weapons/weaponRod.txt":       weapon("Rod"),
		"weapons/weaponMap.txt":       weapon("Map"),
		"weapons/weaponStaff.txt":     weapon("Staff"),
		"weapons/old/weaponA.txt.bak": weapon("Old"),
		"world/a.nw":                  fixture.Field(),
	}.Dir(t)
	for _, c := range []struct {
		flag, steps string
		want        int
	}{
		{"-all-weapons=false", "select Rod; select Map; select bow; select fireball", exitOK},
		{"-all-weapons=false", "select Staff", exitFailure},
		{"-all-weapons=false", "select bomb", exitFailure},
		{"-all-weapons=false", "say all weapons; select Staff", exitOK},
		{"-all-weapons", "select Staff; select bomb", exitOK},
		{"-all-weapons", "select Old", exitFailure},
	} {
		t.Run(c.flag+" "+c.steps, func(t *testing.T) {
			t.Parallel()
			if got := lintel(t, "", "walk", "-world", dir, c.flag, c.steps); got.status != c.want {
				t.Errorf("%+v", got)
			}
		})
	}
}
