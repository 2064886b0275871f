package content

import (
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"

	"lintel/internal/fixture"
	"lintel/internal/level"
	"lintel/internal/net/packet"
	"lintel/internal/text"
)

func assemble(packets ...packet.FromServer) []string {
	var d Downloads
	var ended []string
	for _, p := range packets {
		if file, ok := d.Receive(p); ok && file.Err != nil {
			ended = append(ended, fmt.Sprintf("%s: %v", file.Name, file.Err))
		} else if ok {
			ended = append(ended, fmt.Sprintf("%s=%s", file.Name, file.Data))
		}
	}
	return ended
}

func TestTheFilesCapture(t *testing.T) {
	var packets []packet.FromServer
	for _, turn := range fixture.Turns(t, "files") {
		packets = append(packets, turn.Server...)
	}
	large := make([]byte, 70_000)
	for i := range large {
		large[i] = byte(i % 251)
	}
	want := []string{"small.txt=line one\nline two\n", "crate.png: the server does not have it", "large.txt=" + string(large)}
	if diff := cmp.Diff(want, assemble(packets...)); diff != "" {
		t.Error(diff)
	}
}

func TestLargeFiles(t *testing.T) {
	type packets = []packet.FromServer
	start := func(name text.Name) packet.FromServer { return packet.LargeFileStart{Name: name} }
	size := func(n int) packet.FromServer { return packet.LargeFileSize{Size: n} }
	part := func(name text.Name, data string) packet.FromServer {
		return packet.File{Name: name, Data: []byte(data)}
	}
	end := func(name text.Name) packet.FromServer { return packet.LargeFileEnd{Name: name} }
	endless := packets{start("a")}
	for mebibyte := (packet.File{Name: "a", Data: make([]byte, 1<<20)}); len(endless) < 70; {
		endless = append(endless, mebibyte)
	}
	for name, c := range map[string]struct {
		packets packets
		want    []string
	}{
		"several at once": {
			packets{start("a"), size(2), start("b"), size(3), part("a", "1"), part("B", "34"), part("c", "x"), part("a", "2"), part("b", "5"), end("b"), end("a")},
			[]string{"c=x", "b=345", "a=12"},
		},
		"too short":     {packets{start("a"), size(3), part("a", "12"), end("a")}, []string{"a: only 2 of its 3 bytes came"}},
		"too long":      {packets{start("a"), size(1), part("a", "12"), part("a", "3"), end("a")}, []string{"a: it is longer than the 1 bytes announced"}},
		"started again": {packets{start("a"), part("a", "1"), start("a"), part("a", "2"), end("a")}, []string{"a=2"}},
		"strays":        {packets{size(5), end("a")}, nil},
		"announced over the limit": {
			packets{start("a"), size(level.MaxFileSize + 1), part("a", "1"), end("a")}, []string{"a: it is larger than 64 MiB"},
		},
		"growing over the limit": {endless, []string{"a: it is larger than 64 MiB"}},
	} {
		if diff := cmp.Diff(c.want, assemble(c.packets...)); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}
