package flipbook

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/gif"
	"image/png"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"lintel/internal/base/geom"
	"lintel/internal/fixture"
)

// letters names the colours of the test pictures, which are one row high.
const letters = ".rb"

func testPalette() color.Palette {
	return color.Palette{color.NRGBA{}, color.NRGBA{R: 0xFF, A: 0xFF}, color.NRGBA{B: 0xFF, A: 0xFF}}
}

func row(x int, pixels string) *image.Paletted {
	picture := image.NewPaletted(image.Rect(x, 0, x+len(pixels), 1), testPalette())
	for i, letter := range pixels {
		picture.Pix[i] = byte(strings.IndexRune(letters, letter))
	}
	return picture
}

// shown is a frame's pixels, and how long it stays.
type shown struct {
	Pixels string
	Ticks  geom.Ticks
}

// play goes once through a book, and returns the frames that it shows.
func play(b *Book) (all []shown) {
	for now := range b.ends[len(b.ends)-1] {
		frame := b.At(now)
		if now == 0 || frame != b.At(now-1) {
			var pixels []byte
			for x := range frame.Rect.Dx() {
				pixels = append(pixels, letters[testPalette().Index(frame.At(x, 0))])
			}
			all = append(all, shown{Pixels: string(pixels)})
		}
		all[len(all)-1].Ticks++
	}
	return all
}

type gifFrame struct {
	picture  *image.Paletted
	delay    int
	disposal byte
}

func gifOf(t testing.TB, width, height int, frames ...gifFrame) []byte {
	file := gif.GIF{Config: image.Config{Width: width, Height: height}}
	for _, f := range frames {
		file.Image = append(file.Image, f.picture)
		file.Delay = append(file.Delay, f.delay)
		file.Disposal = append(file.Disposal, f.disposal)
	}
	var data bytes.Buffer
	fixture.Must(t, gif.EncodeAll(&data, &file))
	return data.Bytes()
}

func numbers(values ...int32) string {
	data, _ := binary.Append(nil, binary.BigEndian, values)
	return string(data)
}

func chunkOf(name, body string) string {
	return numbers(int32(len(body))) + name + body + numbers(int32(crc32.ChecksumIEEE([]byte(name+body))))
}

// mngOf returns an MNG file of the given chunks, whose unit of time is a tenth of a second.
func mngOf(width, height int32, chunks ...string) []byte {
	header := chunkOf("MHDR", numbers(width, height, 10, 0, 0, 0, 0))
	return []byte(mngSignature + header + strings.Join(chunks, "") + chunkOf("MEND", ""))
}

func pngOf(t testing.TB, pixels string) string {
	var data bytes.Buffer
	fixture.Must(t, png.Encode(&data, row(0, pixels)))
	return strings.TrimPrefix(data.String(), pngSignature)
}

// fram returns a FRAM chunk that changes the delay: for one subframe if change is 1, and from then on if it is 2.
func fram(mode framing, change byte, delay int32) string {
	return chunkOf("FRAM", string([]byte{byte(mode), 0, change, 0, 0, 0})+numbers(delay))
}

func decode(data []byte) (*Book, error) {
	if IsMNG(data) {
		return DecodeMNG(data)
	}
	return DecodeGIF(data)
}

type example struct {
	data []byte
	want []shown
}

func examples(t testing.TB) map[string]example {
	disposing := func(disposal byte) []byte {
		middle := gifFrame{row(1, "b"), 20, disposal}
		return gifOf(t, 3, 1, gifFrame{row(0, "rr."), 10, 0}, middle, gifFrame{row(2, "b"), 5, 0})
	}
	kept := disposing(gif.DisposalNone)
	red := pngOf(t, "r.")
	blue := pngOf(t, ".b")
	palette := chunkOf("PLTE", "\x00\x00\x00\xFF\x00\x00\x00\x00\xFF") + chunkOf("tRNS", "\x00")
	sharing := strings.Replace(red, palette, chunkOf("PLTE", ""), 1)
	wipeRight := chunkOf("FRAM", "\x03\x00\x00\x00\x01\x00\x00"+numbers(1, 2, 0, 1))
	whole := mngOf(2, 1, red, blue)
	return map[string]example{
		"GIF frames pile up":          {kept, []shown{{"rr.", 6}, {"rb.", 12}, {"rbb", 3}}},
		"a GIF frame is wiped":        {disposing(gif.DisposalBackground), []shown{{"rr.", 6}, {"rb.", 12}, {"r.b", 3}}},
		"a GIF frame is undone":       {disposing(gif.DisposalPrevious), []shown{{"rr.", 6}, {"rb.", 12}, {"rrb", 3}}},
		"a GIF is cut short":          {kept[:len(kept)-4], []shown{{"rr.", 6}, {"rb.", 12}}},
		"a GIF has no delay":          {gifOf(t, 1, 1, gifFrame{row(0, "r"), 0, 0}), []shown{{"r", 6}}},
		"MNG pictures pile up":        {whole, []shown{{"r.", 6}, {"rb", 6}}},
		"an MNG is cut short":         {whole[:len(whole)-20], []shown{{"r.", 6}}},
		"equal frames are one":        {mngOf(2, 1, red, red, blue), []shown{{"r.", 12}, {"rb", 6}}},
		"each picture wipes":          {mngOf(2, 1, fram(wipeAndShowEach, 2, 5), red, blue), []shown{{"r.", 30}, {".b", 30}}},
		"pictures are shown together": {mngOf(2, 1, fram(showTogether, 2, 5), red, blue), []shown{{"rb", 30}}},
		"a wipe is clipped":           {mngOf(2, 1, pngOf(t, "rr"), wipeRight, red), []shown{{"rr", 6}, {"r.", 6}}},
		"a palette is shared":         {mngOf(2, 1, palette, sharing), []shown{{"r.", 6}}},
		"a picture is placed": {
			mngOf(2, 1, chunkOf("DEFI", numbers(0, 1, 0)), pngOf(t, "b")),
			[]shown{{".b", 6}},
		},
		"a delay is for one subframe": {
			mngOf(2, 1, fram(showEach, 1, 5), red, chunkOf("FRAM", ""), blue),
			[]shown{{"r.", 30}, {"rb", 6}},
		},
		"an empty subframe wipes": {
			mngOf(2, 1, fram(showTogether, 2, 2), red, fram(wipeAndShowTogether, 1, 0), fram(showTogether, 2, 3), blue),
			[]shown{{"r.", 12}, {".b", 18}},
		},
	}
}

func TestFramesAndTheirTimes(t *testing.T) {
	for name, c := range examples(t) {
		t.Run(name, func(t *testing.T) {
			book, err := decode(c.data)
			fixture.Must(t, err)
			if diff := cmp.Diff(c.want, play(book)); diff != "" {
				t.Error(diff)
			}
			if book.At(book.ends[len(book.ends)-1]) != book.At(0) {
				t.Error("it does not start again")
			}
			if want := len(c.want) * len(c.want[0].Pixels) * pixelBytes; book.Bytes() != want {
				t.Errorf("it counts %d bytes, want %d", book.Bytes(), want)
			}
		})
	}
}

func TestRefusalsComeBeforeAnyFrameIsAllocated(t *testing.T) {
	dot := gifFrame{row(0, "r"), 10, 0}
	red := pngOf(t, "r")
	for want, data := range map[string][]byte{
		"more than 1000 frames":                 gifOf(t, 64, 64, slices.Repeat([]gifFrame{dot}, MaxFrames+1)...),
		"4096×4096 px come to more than 64 MiB": gifOf(t, MaxSide, MaxSide, dot, dot),
		"1024×1024 px come to more than 64 MiB": mngOf(1024, 1024, strings.Repeat(red, 17)),
		"a side may be from 1 to 4096":          mngOf(MaxSide+1, 1, red),
		"larger than the image":                 mngOf(1, 1, chunkOf("IHDR", numbers(1<<15, 1<<15))),
		"JHDR":                                  mngOf(1, 1, red, chunkOf("JHDR", "")),
		"no whole frame":                        mngOf(MaxSide, MaxSide),
		"no MNG header":                         []byte(mngSignature),
	} {
		t.Run(want, func(t *testing.T) {
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			_, err := decode(data)
			runtime.ReadMemStats(&after)
			if err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("the error is %v", err)
			}
			if spent := after.TotalAlloc - before.TotalAlloc; spent > 1<<20 {
				t.Errorf("%d bytes were allocated", spent)
			}
		})
	}
}

func FuzzDecode(f *testing.F) {
	for _, c := range examples(f) {
		f.Add(c.data, uint16(7))
	}
	f.Fuzz(func(t *testing.T, data []byte, now uint16) {
		book, err := decode(data)
		if err == nil && (book.Bytes() > MaxBytes || book.At(geom.Ticks(now)).Rect != book.At(0).Rect) {
			t.Errorf("%d bytes, in frames of %v and %v", book.Bytes(), book.At(0).Rect, book.At(geom.Ticks(now)).Rect)
		}
	})
}
