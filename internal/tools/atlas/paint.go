package atlas

import (
	"bytes"
	"compress/zlib"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"image"
	"image/png"
	"runtime"
	"sync"

	"lintel/internal/level"
	"lintel/internal/tools/check"
)

// artwork is all that the page needs to paint the levels. Images are PNGs.
type artwork struct {
	// Sheets has the tilesets, and SheetOf the index of each level's.
	Sheets  [][]byte `json:"sheets"`
	SheetOf []int    `json:"sheetOf"`
	// Icons has the pictures of NPCs and chests, and Things has those of each level.
	Icons  [][]byte  `json:"icons"`
	Things [][]thing `json:"things"`

	Thumbnails  []byte `json:"thumbnails"`
	ThumbnailPx int    `json:"thumbnailPx"`
	// Planes has each distinct plane once, and Pictures has the indexes of each level's planes.
	Planes   []packedPlane `json:"planes"`
	Pictures [][]int       `json:"pictures"`
}

// packedPlane is a plane in base64 and zlib: its opacity, its sprites' low bytes, then their high bytes.
type packedPlane string

func paint(report *check.Report, tilesets *tilesets, icons *icons) (artwork, error) {
	figures := make([][]figure, len(report.Levels))
	small := newThumbnails(len(report.Levels))
	pictures := make([][]packedPlane, len(report.Levels))
	failures := make([]error, runtime.GOMAXPROCS(0))
	var group sync.WaitGroup
	for worker := range failures {
		group.Go(func() {
			packer := newPacker()
			for i := worker; i < len(pictures); i += len(failures) {
				l := report.Levels[i]
				parsed, err := report.World.ReadLevel(l.File)
				if err != nil {
					failures[worker] = level.InFile(l.File, err)
					return
				}
				parsed.NPCs = l.NPCs() // A class may give an NPC its image.
				figures[i] = icons.figuresIn(parsed)
				s := tilesets.sheets[tilesets.ofLevel[i]]
				planes := s.planes(parsed, l.Types)
				small.draw(i, planes, s)
				for _, p := range planes {
					pictures[i] = append(pictures[i], packer.pack(p))
				}
			}
		})
	}
	group.Wait()

	art := artwork{ThumbnailPx: thumbnailPx, SheetOf: tilesets.ofLevel}
	art.Planes, art.Pictures = deduplicate(pictures)
	art.Things = icons.place(figures)
	art.Icons = icons.encoded
	for _, s := range tilesets.sheets {
		art.Sheets = append(art.Sheets, encodePNG(s.image))
	}
	art.Thumbnails = encodePNG(small.RGBA)
	return art, errors.Join(failures...)
}

// deduplicate numbers the distinct planes. Seas, empty rooms and the stand-in ground repeat a great deal.
func deduplicate(pictures [][]packedPlane) (distinct []packedPlane, indexes [][]int) {
	distinct = []packedPlane{}
	indexes = make([][]int, len(pictures))
	indexOf := map[packedPlane]int{}
	for i, picture := range pictures {
		for _, p := range picture {
			if _, seen := indexOf[p]; !seen {
				indexOf[p] = len(distinct)
				distinct = append(distinct, p)
			}
			indexes[i] = append(indexes[i], indexOf[p])
		}
	}
	return distinct, indexes
}

// packer compresses planes. It remembers its results, so that equal planes are compressed only once.
type packer struct {
	zip  *zlib.Writer
	done map[[sha256.Size]byte]packedPlane
}

func newPacker() *packer {
	return &packer{zip: zlib.NewWriter(nil), done: map[[sha256.Size]byte]packedPlane{}}
}

func (k *packer) pack(p *plane) packedPlane {
	raw := make([]byte, 1+2*level.TileCount)
	raw[0] = p.opacity
	for i, sprite := range &p.sprites {
		raw[1+i] = byte(sprite)
		raw[1+level.TileCount+i] = byte(sprite >> 8)
	}
	key := sha256.Sum256(raw)
	if k.done[key] == "" {
		var zipped bytes.Buffer
		k.zip.Reset(&zipped)
		_, _ = k.zip.Write(raw) // A bytes.Buffer does not fail.
		_ = k.zip.Close()
		k.done[key] = packedPlane(base64.StdEncoding.EncodeToString(zipped.Bytes()))
	}
	return k.done[key]
}

func encodePNG(img image.Image) []byte {
	var encoded bytes.Buffer
	_ = png.Encode(&encoded, img) // No image here is empty, and a bytes.Buffer does not fail.
	return encoded.Bytes()
}
