package packet

import (
	"image"

	"lintel/internal/base/geom"
	"lintel/internal/net/wire"
)

// SharedPictures is how many of a script's pictures other players can see. They are those with the lowest indexes.
const SharedPictures = 200

// PictureKey names a property of a picture.
type PictureKey uint8

// The props of a picture. X and Y are in half tiles, Z is in tiles plus 50, and Zoom is in tenths.
// Colour is red, green, blue and alpha, each up to 200.
const (
	PictureImage PictureKey = iota
	PictureX
	PictureY
	PictureLayer
	PicturePart
	PictureColour
	PictureZoom
	PictureZ
	PictureMode
)

// These numbers can stand in the place of a key. clearPictures removes every picture, and firstPicture plus an index
// starts the props of the picture with that index.
const (
	clearPictures = 9
	firstPicture  = 10
)

// PictureProp is one property of a picture. Its ID says which of the other fields is used.
type PictureProp struct {
	ID     PictureKey
	Number int
	Text   string
	Part   image.Rectangle
	Colour [4]uint8
}

// PictureChange adds a picture, or changes some of its props.
type PictureChange struct {
	Index int
	Props []PictureProp
}

// ShowImages tells the others in the level of the pictures that a client's scripts show.
type ShowImages struct {
	// Clear is set if the pictures that were shown before are all removed first.
	Clear   bool
	Changes []PictureChange
}

func (ShowImages) clientID() ID { return pliShowImage }
func (ShowImages) relayID() ID  { return ploShowImage }

func (p ShowImages) write(w *wire.Writer) {
	if p.Clear {
		w.G1(clearPictures)
	}
	for _, change := range p.Changes {
		w.G1(firstPicture + change.Index)
		for _, prop := range change.Props {
			prop.write(w)
		}
	}
}

func (p PictureProp) write(w *wire.Writer) {
	w.G1(int(p.ID))
	switch {
	case p.ID == PictureImage:
		w.Str(p.Text)
	case p.ID == PicturePart && p.Part.Empty():
		w.G1(0)
	case p.ID == PicturePart:
		w.G1(1)
		w.Rest(ImagePartProp(p.Part).Text)
	case p.ID == PictureColour:
		for _, channel := range p.Colour {
			w.G1(int(channel))
		}
	default:
		w.G1(p.Number)
	}
}

// readShowImages reads pictures, and stops with no error at the first thing that it does not know. Servers relay this
// packet unread, so it may be in any other client's form.
func readShowImages(relayed *wire.Reader) (p ShowImages) {
	r := wire.NewReader(relayed.RestBytes())
	for r.More() {
		switch key := r.G1(); {
		case key == clearPictures:
			p = ShowImages{Clear: true}
		case key >= firstPicture && key < firstPicture+SharedPictures && len(p.Changes) < SharedPictures:
			p.Changes = append(p.Changes, PictureChange{Index: key - firstPicture})
		case key < 0 || key > clearPictures || len(p.Changes) == 0:
			return p
		default:
			change := &p.Changes[len(p.Changes)-1]
			prop := readPictureProp(r, PictureKey(key))
			if r.Err() != nil || len(change.Props) > int(PictureMode) {
				return p
			}
			change.Props = append(change.Props, prop)
		}
	}
	return p
}

func readPictureProp(r *wire.Reader, key PictureKey) PictureProp {
	const partBytes = 6
	p := PictureProp{ID: key}
	switch key {
	case PictureImage:
		p.Text = r.Str()
	case PicturePart:
		if r.G1() != 0 {
			p.Part = ImagePart(NPCProp{Text: string(r.Bytes(partBytes))})
		}
	case PictureColour:
		for i := range p.Colour {
			p.Colour[i] = uint8(max(r.G1(), 0))
		}
	case PictureX, PictureY:
		p.Number = int(r.Half() / geom.HalfTile)
	default:
		p.Number = max(r.G1(), 0)
	}
	return p
}

// NPCImages carries the pictures that an NPC's server-side script shows. A server sends it.
type NPCImages struct {
	NPC    NPCID
	Images ShowImages
}

func (NPCImages) serverID() ID { return ploNPCImages }

func (p NPCImages) write(w *wire.Writer) {
	w.Number(3, int(p.NPC))
	p.Images.write(w)
}
