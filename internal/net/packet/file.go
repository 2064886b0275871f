package packet

import (
	"time"

	"lintel/internal/base/text"
	"lintel/internal/net/wire"
)

// MaxFilePart is the most data that servers put in one File.
const MaxFilePart = 32_000

// WantFile asks for a file. The answer is a File, a large file or FileFailed.
type WantFile struct{ Name text.Name }

func (WantFile) clientID() ID           { return pliWantFile }
func (p WantFile) write(w *wire.Writer) { w.Rest(string(p.Name)) }

// UpdateFile asks for a file unless the cached copy is current. GServer calls most stock files
// current even when it has none, so a file that is not cached needs WantFile.
type UpdateFile struct {
	Changed time.Time
	Name    text.Name
}

func (UpdateFile) clientID() ID { return pliUpdateFile }

func (p UpdateFile) write(w *wire.Writer) {
	writeTime(w, p.Changed)
	w.Rest(string(p.Name))
}

// File is a whole small file, or one part of a large one.
type File struct {
	Changed time.Time
	Name    text.Name
	Data    []byte
}

func (File) serverID() ID { return ploFile }

func (p File) write(w *wire.Writer) {
	writeTime(w, p.Changed)
	w.Str(string(p.Name))
	w.Bytes(p.Data)
}

// FileFailed says that the server has no such file.
type FileFailed struct{ Name text.Name }

func (FileFailed) serverID() ID           { return ploFileFailed }
func (p FileFailed) write(w *wire.Writer) { w.Rest(string(p.Name)) }

// FileUpToDate says that the cached copy is current.
type FileUpToDate struct{ Name text.Name }

func (FileUpToDate) serverID() ID           { return ploFileUpToDate }
func (p FileUpToDate) write(w *wire.Writer) { w.Rest(string(p.Name)) }

// LargeFileStart says that the File packets of this name are parts, until LargeFileEnd.
type LargeFileStart struct{ Name text.Name }

func (LargeFileStart) serverID() ID           { return ploLargeFileStart }
func (p LargeFileStart) write(w *wire.Writer) { w.Rest(string(p.Name)) }

// LargeFileSize gives the size of the file that the last LargeFileStart named.
type LargeFileSize struct{ Size int }

func (LargeFileSize) serverID() ID           { return ploLargeFileSize }
func (p LargeFileSize) write(w *wire.Writer) { w.Number(5, p.Size) }

// LargeFileEnd follows a large file's last part.
type LargeFileEnd struct{ Name text.Name }

func (LargeFileEnd) serverID() ID           { return ploLargeFileEnd }
func (p LargeFileEnd) write(w *wire.Writer) { w.Rest(string(p.Name)) }
