package server

import (
	"io"
	"log/slog"
	"time"

	"lintel/internal/base/text"
	"lintel/internal/level"
	"lintel/internal/net/packet"
)

// transfer is a file that is read only when its turn comes, and only as fast as the client takes it. A client that
// stops reading therefore holds one part of one file in memory.
type transfer struct {
	name text.Name
	file level.File
	open func() (level.Opened, error)
	// cached is when the client's copy was changed, or nil if it has none.
	cached *time.Time
	log    *slog.Logger
}

// sendFile answers a request for a file. cached is when the client's copy was changed, or nil if it has none.
func (s *Server) sendFile(p *player, name text.Name, cached *time.Time) {
	p.subscribe(name)
	folder := s.world.folder
	file, exists := folder.Find(name)
	t := &transfer{name: name, file: file, log: s.options.Log}
	switch m := findMap(s.world.maps, name); {
	case m != nil:
		t.open = func() (level.Opened, error) { return level.OpenedText(m.data, m.changed), nil }
	case exists:
		t.open = func() (level.Opened, error) { return folder.Open(file) }
		t.cached = cached
	default:
		p.send(packet.FileFailed{Name: name})
		return
	}
	p.flush()
	p.conn.queue(outgoing{transfer: t})
}

// run sends the file, or says why it cannot. It returns the first error of send.
func (t *transfer) run(send func(...packet.FromServer) error) error {
	opened, err := t.open()
	if err != nil {
		return t.fail(send, err)
	}
	defer func() { _ = opened.Close() }()
	if t.cached != nil && !opened.Changed.IsZero() && t.cached.Unix() == opened.Changed.Unix() {
		return send(packet.FileUpToDate{Name: t.name})
	}
	isLarge := opened.Size > packet.MaxFilePart
	if isLarge {
		if err := send(packet.LargeFileStart{Name: t.name}, packet.LargeFileSize{Size: opened.Size}); err != nil {
			return err
		}
	}
	part := make([]byte, min(opened.Size, packet.MaxFilePart))
	for left := opened.Size; ; left -= len(part) {
		part = part[:min(left, len(part))]
		if _, err := io.ReadFull(opened, part); err != nil {
			return t.fail(send, err)
		}
		if err := send(packet.File{Changed: opened.Changed, Name: t.name, Data: part}); err != nil {
			return err
		}
		if left == len(part) {
			break
		}
	}
	if isLarge {
		return send(packet.LargeFileEnd{Name: t.name})
	}
	return nil
}

func (t *transfer) fail(send func(...packet.FromServer) error, cause error) error {
	fault := level.InFile(t.file, cause).Error()
	t.log.Warn(fault)
	return send(notice(fault), packet.FileFailed{Name: t.name})
}
