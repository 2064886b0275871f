package source

import (
	"errors"
	"io"
	"iter"

	"lintel/internal/base/text"
	"lintel/internal/level"
	"lintel/internal/net/packet"
	"lintel/internal/server/save"
)

// errSave keeps saves that lie in a world's folder from players, since they hold others' games and keys.
var errSave = errors.New("it is a saved game, and is not served")

// Transfer is a file that a client has asked for. The file is read only when its turn comes, and only as fast as the
// client takes it. A client that stops reading therefore holds one part of one file in memory.
type Transfer struct {
	// Name is spelt as the client spelt it.
	Name text.Name
	file level.File
	open func() (level.Opened, error)
	// cached describes the client's copy, and is nil if it has none.
	cached *packet.UpdateFile
}

// Transfer prepares to send a file. cached describes the client's copy, and is nil if it has none.
func (w *World) Transfer(name text.Name, cached *packet.UpdateFile) (t *Transfer, exists bool) {
	file, exists := w.Find(name)
	open := func() (level.Opened, error) { return w.Open(file) }
	return &Transfer{Name: name, file: file, open: open, cached: cached}, exists
}

// Transfer prepares to send this version of the map, whatever its file now holds.
func (m *Map) Transfer(name text.Name) *Transfer {
	open := func() (level.Opened, error) { return level.OpenedText(m.Data, m.Changed), nil }
	return &Transfer{Name: name, file: m.File, open: open}
}

// Parts yields the packets that carry the file, a frame's worth at a time. Each part is valid until the next is
// asked for. If the file cannot be read, Parts ends with an error that names it.
func (t *Transfer) Parts() iter.Seq2[[]packet.FromServer, error] {
	return func(yield func([]packet.FromServer, error) bool) {
		send := func(packets ...packet.FromServer) bool { return yield(packets, nil) }
		if err := t.read(send); err != nil {
			yield(nil, level.InFile(t.file, err))
		}
	}
}

// read passes the file's packets to send. It stops, with no error, as soon as send reports false.
func (t *Transfer) read(send func(...packet.FromServer) bool) error {
	opened, err := t.open()
	if err != nil {
		return err
	}
	defer func() { _ = opened.Close() }()
	if t.cached != nil && !opened.Changed.IsZero() && t.cached.Changed.Unix() == opened.Changed.Unix() {
		send(packet.FileUpToDate{Name: t.Name})
		return nil
	}
	isLarge := opened.Size > packet.MaxFilePart
	if isLarge && !send(packet.LargeFileStart{Name: t.Name}, packet.LargeFileSize{Size: opened.Size}) {
		return nil
	}
	part := make([]byte, min(opened.Size, packet.MaxFilePart))
	for left := opened.Size; ; left -= len(part) {
		part = part[:min(left, len(part))]
		if _, err := io.ReadFull(opened, part); err != nil {
			return err
		}
		if left == opened.Size && save.IsSave(part) {
			return errSave
		}
		if !send(packet.File{Changed: opened.Changed, Name: t.Name, Data: part}) {
			return nil
		}
		if left == len(part) {
			break
		}
	}
	if isLarge {
		send(packet.LargeFileEnd{Name: t.Name})
	}
	return nil
}
