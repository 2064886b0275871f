package web

import (
	"context"
	"io"
	"log/slog"
	"net"
	"net/http"
	"testing"
	"testing/synctest"
	"time"

	"github.com/coder/websocket"

	"lintel/internal/fixture"
	"lintel/internal/server/host"
)

// withoutClient returns options with no real browser part, for the tests that run no page.
func withoutClient() Options {
	return Options{Client: fixture.Files{clientName: "client"}.FS(), Title: "test", Log: slog.New(slog.DiscardHandler)}
}

// serveOn serves until the test ends, and returns HOST:PORT.
func serveOn(t *testing.T, serve func(context.Context, Port) error) string {
	t.Helper()
	listener, err := host.Listen("127.0.0.1:0")
	fixture.Must(t, err)
	ended := make(chan error)
	go func() { ended <- serve(t.Context(), Port{Listener: listener, Names: []string{"play.test"}}) }()
	t.Cleanup(func() { fixture.Must(t, <-ended) })
	return listener.Addr().String()
}

func relayTo(t *testing.T, address string, options Options) string {
	return serveOn(t, func(ctx context.Context, port Port) error { return ServeRelay(ctx, port, address, options) })
}

func echo(conn net.Conn) { _, _ = io.Copy(conn, conn) }

// join opens a WebSocket. It returns the socket, which is nil if it was refused, and the HTTP status.
func join(t *testing.T, address string, options *websocket.DialOptions) (*websocket.Conn, int) {
	t.Helper()
	socket, response, err := websocket.Dial(t.Context(), "ws://"+address, options) //nolint:bodyclose // Dial does.
	if response == nil {
		t.Fatal(err)
	}
	if socket != nil {
		t.Cleanup(func() { _ = socket.CloseNow() })
	}
	return socket, response.StatusCode
}

func TestTheRelayReachesOnlyItsOwnServer(t *testing.T) {
	other := fixture.Listen(t, func(net.Conn) { t.Error("the relay went to another server") })
	socket, _ := join(t, relayTo(t, fixture.Listen(t, echo), withoutClient())+"/game?server="+other, nil)
	fixture.Must(t, socket.Write(t.Context(), websocket.MessageBinary, []byte("hello")))
	if _, got, err := socket.Read(t.Context()); string(got) != "hello" {
		t.Errorf("got %q and %v", got, err)
	}
}

func TestTheRelayRefusesOtherSites(t *testing.T) {
	address := relayTo(t, fixture.Listen(t, echo), withoutClient())
	for _, c := range []struct {
		origin, host string
		want         int
	}{
		{"http://" + address, "", http.StatusSwitchingProtocols},
		{"https://play.test", "", http.StatusSwitchingProtocols},
		{"https://play.test", "play.test", http.StatusSwitchingProtocols},
		{"https://other.test", "", http.StatusForbidden},
		{"http://127.0.0.1:1", "", http.StatusForbidden},
		{"null", "", http.StatusForbidden},
		{"http://other.test", "other.test", http.StatusForbidden},
	} {
		options := &websocket.DialOptions{Host: c.host, HTTPHeader: http.Header{"Origin": {c.origin}}}
		if _, got := join(t, address+"/game", options); got != c.want {
			t.Errorf("%+v: got %d", c, got)
		}
	}
}

func TestTheRelayHasOnlySoManySeats(t *testing.T) {
	address := relayTo(t, fixture.Listen(t, echo), withoutClient()) + "/game"
	for range maxPlayers {
		if _, status := join(t, address, nil); status != http.StatusSwitchingProtocols {
			t.Fatalf("got %d within the limit", status)
		}
	}
	if _, status := join(t, address, nil); status != http.StatusServiceUnavailable {
		t.Errorf("got %d past the limit", status)
	}
}

func TestTheRelayLimitsRates(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRelay("", nil)
		joined := 0
		for ; r.seat() == http.StatusOK; joined++ {
			r.leave()
		}
		if joined != 2*maxPlayers || r.seat() != http.StatusTooManyRequests {
			t.Errorf("%d joined at once", joined)
		}

		player, playerEnd := net.Pipe()
		game, gameEnd := net.Pipe()
		go carry(t.Context(), playerEnd, gameEnd)
		flood := make([]byte, bytesAtOnce+10*bytesPerSecond)
		go func() { _, _ = player.Write(flood) }()
		start := time.Now()
		_, err := io.ReadFull(game, make([]byte, len(flood)))
		fixture.Must(t, err)
		if took := time.Since(start); took != 10*time.Second {
			t.Errorf("the flood passed in %v", took)
		}
		_, _ = io.Copy(io.Discard, game)
		if took := time.Since(start); took != 10*time.Second+idleTimeout {
			t.Errorf("a silent player was dropped after %v", took)
		}
	})
}
