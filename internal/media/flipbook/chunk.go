package flipbook

import "encoding/binary"

// chunk is a piece of an MNG or a PNG as it is stored: a length, a name, a body and a checksum.
type chunk []byte

const chunkOverhead = 12

// cutChunk splits off the next chunk. It returns nil if data does not start with a whole chunk.
func cutChunk(data []byte) (next chunk, rest []byte) {
	if len(data) < chunkOverhead {
		return nil, nil
	}
	length := int64(binary.BigEndian.Uint32(data)) + chunkOverhead
	if length > int64(len(data)) {
		return nil, nil
	}
	return data[:length], data[length:]
}

func (c chunk) name() string { return string(c[4:8]) }

func (c chunk) fields() fields { return fields(c[8 : len(c)-4]) }

// fields is the unread part of a chunk's body. Reading past its end gives zeros, because MNG leaves out trailing fields
// that are zero.
type fields []byte

func (f *fields) byte() byte {
	if len(*f) == 0 {
		return 0
	}
	first := (*f)[0]
	*f = (*f)[1:]
	return first
}

func (f *fields) number() int {
	var n int32
	for range 4 {
		n = n<<8 | int32(f.byte())
	}
	return int(n)
}

func (f *fields) skip(length int) { *f = (*f)[min(length, len(*f)):] }
