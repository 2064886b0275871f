package content

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"lintel/internal/base/text"
	"lintel/internal/fixture"
	"lintel/internal/level"
	"lintel/internal/net/packet"
)

// outcome is how a download ended: with data, or with an error.
type outcome struct {
	Name      text.Name
	Data, Err string
}

func assemble(packets ...packet.FromServer) []outcome {
	var d Downloads
	var outcomes []outcome
	for _, p := range packets {
		file, ended := d.Receive(p)
		if !ended {
			continue
		}
		got := outcome{Name: file.Name, Data: string(file.Data)}
		if file.Err != nil {
			got.Err = file.Err.Error()
		}
		outcomes = append(outcomes, got)
	}
	return outcomes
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
	want := []outcome{
		{Name: "small.txt", Data: "line one\nline two\n"},
		{Name: "crate.png", Err: "the server does not have it"},
		{Name: "large.txt", Data: string(large)},
	}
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
	mebibyte := packet.File{Name: "a", Data: make([]byte, 1<<20)}
	for len(endless) < 70 {
		endless = append(endless, mebibyte)
	}
	for name, c := range map[string]struct {
		packets packets
		want    []outcome
	}{
		"several at once": {
			packets{
				start("a"), size(2), start("b"), size(3),
				part("a", "1"), part("B", "34"), part("c", "x"), part("a", "2"), part("b", "5"),
				end("b"), end("a"),
			},
			[]outcome{{Name: "c", Data: "x"}, {Name: "b", Data: "345"}, {Name: "a", Data: "12"}},
		},
		"too short": {
			packets{start("a"), size(3), part("a", "12"), end("a")},
			[]outcome{{Name: "a", Err: "only 2 of its 3 bytes came"}},
		},
		"too long": {
			packets{start("a"), size(1), part("a", "12"), part("a", "3"), end("a")},
			[]outcome{{Name: "a", Err: "it is longer than the 1 bytes announced"}},
		},
		"started again": {
			packets{start("a"), part("a", "1"), start("a"), part("a", "2"), end("a")},
			[]outcome{{Name: "a", Data: "2"}},
		},
		"strays": {packets{size(5), end("a")}, nil},
		"announced over the limit": {
			packets{start("a"), size(level.MaxFileSize + 1), part("a", "1"), end("a")},
			[]outcome{{Name: "a", Err: "it is larger than 64 MiB"}},
		},
		"growing over the limit": {endless, []outcome{{Name: "a", Err: "it is larger than 64 MiB"}}},
	} {
		t.Run(name, func(t *testing.T) {
			if diff := cmp.Diff(c.want, assemble(c.packets...)); diff != "" {
				t.Error(diff)
			}
		})
	}
}
