package noise

import "encoding/binary"

// wav encodes 16-bit mono samples.
func wav(samples []int16) []byte {
	const pcm, channels, sampleBytes = 1, 1, 2
	le := binary.LittleEndian

	format := le.AppendUint16(nil, pcm)
	format = le.AppendUint16(format, channels)
	format = le.AppendUint32(format, sampleRate)
	format = le.AppendUint32(format, sampleRate*sampleBytes)
	format = le.AppendUint16(format, sampleBytes)
	format = le.AppendUint16(format, 8*sampleBytes)

	var data []byte
	for _, sample := range samples {
		data = le.AppendUint16(data, uint16(sample))
	}
	return appendChunk(nil, "RIFF", appendChunk(appendChunk([]byte("WAVE"), "fmt ", format), "data", data))
}

func appendChunk(out []byte, tag string, content []byte) []byte {
	out = binary.LittleEndian.AppendUint32(append(out, tag...), uint32(len(content)))
	return append(out, content...)
}
