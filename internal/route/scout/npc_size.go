package scout

import (
	"bufio"
	"encoding/binary"
	"image"
	_ "image/gif" // The formats that the game reads, but for MNG.
	_ "image/jpeg"
	_ "image/png"
	"io"
	"sync"

	_ "golang.org/x/image/bmp" // Old worlds have a few.

	"lintel/assets"
	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/game/world"
	"lintel/internal/level"
	"lintel/internal/media/flipbook"
)

// ImageSizes returns a function that gives the size of an NPC with an image, as the game has it. That is the size of
// the world's image, or else of Lintel's own image of that name, or else of a stand-in. The function reads each image's
// header once, and is safe for use by many goroutines.
func ImageSizes(files *level.World) func(text.Name) geom.Offset {
	var mu sync.Mutex
	sizes := map[text.Key]geom.Offset{}
	return func(name text.Name) geom.Offset {
		key := name.Key()
		mu.Lock()
		size, isKnown := sizes[key]
		mu.Unlock()
		if !isKnown {
			size = measure(files, name)
			mu.Lock()
			defer mu.Unlock()
			sizes[key] = size
		}
		return size
	}
}

func measure(files *level.World, name text.Name) geom.Offset {
	if file, exists := files.Find(name); exists {
		if opened, err := files.Open(file); err == nil {
			if size, isImage := sizeInHeader(opened); isImage {
				return size
			}
		}
	}
	if opened, err := assets.StandIns().Open(string(name.Key())); err == nil {
		if size, isImage := sizeInHeader(opened); isImage {
			return size
		}
	}
	return geom.Offset{X: world.StandInSide, Y: world.StandInSide}
}

// sizeInHeader reads an image's size, and closes its file. It reports false if the game would not take the image.
func sizeInHeader(file io.ReadCloser) (size geom.Offset, isImage bool) {
	defer func() { _ = file.Close() }()
	// An MNG has its signature, the length and the name of its first chunk, and then its width and height.
	const mngWidthAt, mngHeightAt, mngHeaderLength = 16, 20, 24
	data := bufio.NewReader(io.LimitReader(file, level.MaxFileSize))
	var config image.Config
	var err error
	if header, _ := data.Peek(mngHeaderLength); len(header) == mngHeaderLength && flipbook.IsMNG(header) {
		config.Width = int(binary.BigEndian.Uint32(header[mngWidthAt:]))
		config.Height = int(binary.BigEndian.Uint32(header[mngHeightAt:]))
	} else {
		config, _, err = image.DecodeConfig(data)
	}
	size = geom.Offset{X: geom.Px(config.Width), Y: geom.Px(config.Height)}
	return size, err == nil && flipbook.CheckSize(config.Width, config.Height) == nil
}
