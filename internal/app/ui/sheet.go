package ui

import (
	"image"
	"image/draw"

	"github.com/hajimehoshi/ebiten/v2"
)

// Piece is a part of a texture.
type Piece struct {
	Texture *ebiten.Image
	Src     image.Rectangle
}

// Sheet packs small pictures onto shared textures, called pages, so that many pictures take one call to draw. A full
// page stays in memory for as long as one of its pieces is in use.
type Sheet struct {
	// PageSize must be set before the first picture is added.
	PageSize image.Point

	// page is the page that is being filled, which is the last of pages.
	page  *ebiten.Image
	pages []*ebiten.Image
	// free is the rest of the page's current row.
	free image.Rectangle
}

// Pages returns how many pages have been started.
func (s *Sheet) Pages() int { return len(s.pages) }

// Clear frees every page at once. No piece may be used afterwards.
func (s *Sheet) Clear() {
	for _, page := range s.pages {
		page.Deallocate()
	}
	*s = Sheet{PageSize: s.PageSize}
}

// Add copies a part of a picture onto the sheet, and returns where it is. A part that is larger than a page is cut.
func (s *Sheet) Add(picture image.Image, part image.Rectangle) Piece {
	room := s.place(image.Pt(min(part.Dx(), s.PageSize.X), min(part.Dy(), s.PageSize.Y)))
	if onPage, ok := s.page.SubImage(room).(*ebiten.Image); ok && !room.Empty() {
		pixels := image.NewRGBA(room)
		draw.Draw(pixels, room, picture, part.Min, draw.Src)
		onPage.WritePixels(pixels.Pix)
	}
	return Piece{s.page, room}
}

func (s *Sheet) place(size image.Point) image.Rectangle {
	if size.X > s.free.Dx() {
		s.free = image.Rect(0, s.free.Max.Y, s.PageSize.X, s.free.Max.Y)
	}
	if s.page == nil || s.free.Min.Y+size.Y > s.PageSize.Y {
		s.page = ebiten.NewImageWithOptions(image.Rectangle{Max: s.PageSize}, &ebiten.NewImageOptions{Unmanaged: true})
		s.pages = append(s.pages, s.page)
		s.free = image.Rect(0, 0, s.PageSize.X, 0)
	}
	// A gap of a pixel keeps a stretched piece from showing its neighbour.
	room := Box(s.free.Min, size)
	s.free.Min.X = min(room.Max.X+1, s.PageSize.X)
	s.free.Max.Y = max(s.free.Max.Y, room.Max.Y+1)
	return room
}
