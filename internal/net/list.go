package net

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"net"
	"slices"
	"strconv"
	"strings"
	"time"

	"lintel/internal/base/text"
	"lintel/internal/net/packet"
	"lintel/internal/net/wire"
)

// The public list server.
const (
	DefaultListPort   = "14922"
	DefaultListServer = "listserver.graal.in:" + DefaultListPort
)

// listClientName is the name that game clients give the list server. A client with any other name is also sent the
// servers that are down, and those for other versions.
const listClientName = "newmain"

// Listing is a server on the list.
type Listing struct {
	Name, Description, Address string
	Players                    int
	// Hidden is set for a server that the list server marks as not to be shown.
	Hidden bool
}

// FetchList logs in to a list server and returns its servers, the busiest first.
func FetchList(ctx context.Context, dial Dialer, address, account, password string) ([]Listing, error) {
	dialling, stop := context.WithTimeout(ctx, dialTimeout)
	conn, err := dial(dialling, address)
	stop()
	if err != nil {
		return nil, dialError(address, err)
	}
	defer func() { _ = conn.Close() }()
	defer context.AfterFunc(ctx, func() { _ = conn.Close() })()
	_ = conn.SetDeadline(time.Now().Add(loginTimeout)) // If this fails, so does the write.

	key := wire.Key(rand.N(128))
	var hello, login wire.Writer
	hello.G1(int(key))
	hello.Rest(packet.DefaultVersion.Code() + listClientName)
	login.Str(text.Encode(account))
	login.Str(text.Encode(password))
	out := wire.NewFrameWriter(conn, key)
	in := wire.NewFrameReader(conn, key)
	// Errors in writing are ignored. The read then fails too, but first returns any reason that the server has sent.
	_ = out.WriteBare(packet.AppendClient(nil, packet.Raw{ID: packet.ListHello, Body: hello.Data()}))
	_ = out.Write(packet.AppendClient(nil, packet.Raw{ID: packet.ListLogin, Body: login.Data()}))
	for {
		content, err := in.Next()
		if err != nil {
			return nil, readError(err, false)
		}
		for raw := range packet.SplitClient(content) {
			switch raw.ID {
			case packet.ListError:
				return nil, &DisconnectError{Reason: text.Decode(string(raw.Body)), AtLogin: true}
			case packet.ListServers:
				host, _, _ := net.SplitHostPort(address)
				return readList(wire.NewReader(raw.Body), host)
			}
		}
	}
}

func readList(r *wire.Reader, listHost string) ([]Listing, error) {
	var list []Listing
	for range r.G1() {
		fields := make([]string, max(r.G1(), 0))
		for i := range fields {
			fields[i] = text.Show(r.Str())
		}
		if len(fields) < 8 {
			r.Fail(errors.New("a server has too few fields"))
			break
		}
		name := fields[0]
		description := fields[2]
		players := fields[5]
		host := fields[6]
		port := fields[7]
		hidden := strings.HasPrefix(name, "U ")
		if len(name) > 2 && name[1] == ' ' && strings.ContainsAny(name[:1], "PHU3") {
			name = name[2:] // Drop the letter that gives the server's rank.
		}
		if strings.TrimPrefix(host, "$") == "AUTO" {
			host = listHost
		}
		count, _ := strconv.Atoi(strings.TrimSpace(players))
		if address, err := ParseAddress(net.JoinHostPort(host, port), DefaultPort); err == nil {
			list = append(list, Listing{
				Name:        name,
				Description: description,
				Address:     address,
				Players:     max(count, 0),
				Hidden:      hidden,
			})
		}
	}
	if r.Err() != nil {
		return nil, fmt.Errorf("the list of servers cannot be read: %w", r.Err())
	}
	slices.SortStableFunc(list, func(a, b Listing) int {
		return cmp.Or(cmp.Compare(b.Players, a.Players), cmp.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)))
	})
	return list, nil
}
