package net

import (
	"context"
	"io"
	"net"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"lintel/internal/fixture"
	"lintel/internal/net/wire"
)

func TestTheListComesBusiestFirst(t *testing.T) {
	address := fixture.ListServer(t,
		[8]string{"U Quiet\x1b", "English", "Caf\xe9", "", "", "many", "quiet.test", "14802"},
		[8]string{"P Busy", "English", "", "", "", "12", "$AUTO", "14900"},
		[8]string{"No port", "English", "", "", "", "3", "a.test", "0"},
	)
	got, err := FetchList(t.Context(), DialTCP, address, "alice", "secret")
	fixture.Must(t, err)
	got[1].Name = strings.TrimSpace(got[1].Name)
	want := []Listing{
		{Name: "Busy", Address: "127.0.0.1:14900", Players: 12},
		{Name: "Quiet", Description: "Café", Address: "quiet.test:14802", Hidden: true},
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
	_, err = FetchList(t.Context(), DialTCP, address, "alice", "wrong")
	if err == nil || !strings.HasSuffix(err.Error(), "password is invalid.") {
		t.Errorf("a wrong password gives %v", err)
	}
}

func TestFetchingTheListCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	address := fixture.Listen(t, func(conn net.Conn) {
		cancel()
		_, _ = io.Copy(io.Discard, conn)
	})
	if list, err := FetchList(ctx, DialTCP, address, "alice", "secret"); err == nil {
		t.Errorf("got %v", list)
	}
}

func TestTheListIsAskedForAsAGameClient(t *testing.T) {
	hellos := make(chan string, 1)
	address := fixture.Listen(t, func(conn net.Conn) {
		hello, _ := wire.NewFrameReader(conn, 0).Next()
		hellos <- string(hello)
	})
	_, _ = FetchList(t.Context(), DialTCP, address, "alice", "secret") // It gets no answer.
	if hello := <-hellos; !strings.HasSuffix(hello, "GNW03014newmain\n") {
		t.Errorf("the hello is %q", hello)
	}
}
