package wire

import (
	"bufio"
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"

	"github.com/dsnet/compress/bzip2"
)

// MaxInflated is the most that one frame may hold once it is decompressed.
const MaxInflated = 4 << 20

// ErrBrokenFrame marks a frame that cannot be decoded. The cipher's state is lost with the frame, so the connection
// cannot go on.
var ErrBrokenFrame = errors.New("broken frame")

// Key seeds the masking of both directions. The client chooses it, from 0 to 127.
type Key uint8

// mode is a frame's first byte, which says how the rest is compressed.
type mode byte

const (
	modePlain mode = 2
	modeZlib  mode = 4
	modeBzip2 mode = 6
	// modeBare is not a real mode. It is the first byte of a zlib stream, and so marks a frame that is not masked.
	modeBare mode = 0x78

	// maxPlain is the most content that is sent uncompressed.
	maxPlain = 55
)

// mask is one direction's cipher, whose state carries over from frame to frame. It gives no real secrecy.
type mask struct {
	key   Key
	state uint32
}

func newMask(key Key) mask { return mask{key: key, state: 0x04A80B38} }

func (m *mask) apply(body []byte, mode mode) {
	length := 16
	if mode == modePlain {
		length = 48
	}
	for i := range min(len(body), length) {
		if i%4 == 0 {
			m.state = m.state*0x08088405 + uint32(m.key)
		}
		body[i] ^= byte(m.state >> (8 * (i % 4)))
	}
}

// FrameReader unmasks and decompresses the frames that arrive on a connection.
type FrameReader struct {
	src  *bufio.Reader
	mask mask
	// The decompressors are reused, since setting one up is half the work. That needs a third-party bzip2, because the
	// standard library's has no Reset.
	bzip2 bzip2.Reader
	zlib  io.Reader
}

// NewFrameReader returns a reader of the frames in src.
func NewFrameReader(src io.Reader, key Key) *FrameReader {
	return &FrameReader{src: bufio.NewReader(src), mask: newMask(key)}
}

// SetKey changes the key. A server calls it once the client's first frame has given the key.
func (r *FrameReader) SetKey(key Key) { r.mask.key = key }

// Next returns the content of the next frame, or io.EOF if the stream ends between two frames.
func (r *FrameReader) Next() ([]byte, error) {
	var size uint16
	if err := binary.Read(r.src, binary.BigEndian, &size); err != nil {
		return nil, err
	}
	frame := make([]byte, size)
	_, err := io.ReadFull(r.src, frame)
	if errors.Is(err, io.EOF) {
		return nil, io.ErrUnexpectedEOF
	}
	if err != nil {
		return nil, err
	}
	content, err := r.open(frame)
	if err != nil {
		// The cause is not wrapped, so that an EOF inside the frame cannot pass for the end of the stream.
		return nil, fmt.Errorf("%w: %s", ErrBrokenFrame, err.Error())
	}
	return content, nil
}

func (r *FrameReader) open(frame []byte) ([]byte, error) {
	if len(frame) == 0 {
		return nil, nil
	}
	body := frame[1:]
	switch mode := mode(frame[0]); mode {
	case modeBare:
		return r.inflateZlib(frame)
	case modePlain:
		r.mask.apply(body, mode)
		return body, nil
	case modeZlib:
		r.mask.apply(body, mode)
		return r.inflateZlib(body)
	case modeBzip2:
		r.mask.apply(body, mode)
		_ = r.bzip2.Reset(bytes.NewReader(body)) // Reset never fails.
		return inflate(&r.bzip2)
	default:
		return nil, fmt.Errorf("unknown mode %d", mode)
	}
}

func (r *FrameReader) inflateZlib(body []byte) (content []byte, err error) {
	if used, ok := r.zlib.(zlib.Resetter); ok {
		err = used.Reset(bytes.NewReader(body), nil)
	} else {
		r.zlib, err = zlib.NewReader(bytes.NewReader(body))
	}
	if err != nil {
		return nil, err
	}
	return inflate(r.zlib)
}

func inflate(src io.Reader) ([]byte, error) {
	content, err := io.ReadAll(io.LimitReader(src, MaxInflated+1))
	if len(content) > MaxInflated {
		return nil, fmt.Errorf("it inflates to more than %d MiB", MaxInflated>>20)
	}
	return content, err
}

// FrameWriter compresses and masks frames. It sends each frame in a single Write.
type FrameWriter struct {
	dst     io.Writer
	mask    mask
	frame   bytes.Buffer
	deflate *zlib.Writer
}

// NewFrameWriter returns a writer that sends frames to dst.
func NewFrameWriter(dst io.Writer, key Key) *FrameWriter {
	return &FrameWriter{dst: dst, mask: newMask(key)}
}

// WriteBare writes a frame of zlib with no mode and no mask, as a client's first frame must be.
func (w *FrameWriter) WriteBare(content []byte) error {
	w.begin()
	w.compress(content)
	return w.finish()
}

// Write writes a masked frame. It never uses bzip2, since the protocol lets a sender choose any mode.
func (w *FrameWriter) Write(content []byte) error {
	w.begin()
	mode := modePlain
	if len(content) > maxPlain {
		mode = modeZlib
	}
	w.frame.WriteByte(byte(mode))
	body := w.frame.Len()
	if mode == modePlain {
		w.frame.Write(content)
	} else {
		w.compress(content)
	}
	w.mask.apply(w.frame.Bytes()[body:], mode)
	return w.finish()
}

func (w *FrameWriter) begin() {
	w.frame.Reset()
	w.frame.Write([]byte{0, 0}) // Leave room for the length.
}

func (w *FrameWriter) compress(content []byte) {
	if w.deflate == nil {
		w.deflate = zlib.NewWriter(&w.frame)
	}
	w.deflate.Reset(&w.frame)
	_, _ = w.deflate.Write(content) // A bytes.Buffer cannot fail.
	_ = w.deflate.Close()
}

func (w *FrameWriter) finish() error {
	frame := w.frame.Bytes()
	size := len(frame) - 2
	if size > math.MaxUint16 {
		return fmt.Errorf("a frame cannot hold %d bytes", size)
	}
	binary.BigEndian.PutUint16(frame, uint16(size))
	_, err := w.dst.Write(frame)
	return err
}
