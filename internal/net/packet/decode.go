package packet

import (
	"fmt"
	"time"

	"lintel/internal/geom"
	"lintel/internal/level"
	"lintel/internal/net/wire"
	"lintel/internal/text"
)

// Decoder turns one connection's packets from a server into their types. The zero Decoder is ready.
type Decoder struct {
	// colours is 0 until the player's own props have shown it.
	colours ColourCount
}

// Decode returns a packet of its own type, or raw itself if the id is unknown.
func (d *Decoder) Decode(raw Raw) (FromServer, error) {
	if d.colours == 0 && raw.ID == (PlayerProps{}).serverID() {
		d.colours = guessColours(raw.Body)
	}
	r := wire.NewReader(raw.Body)
	p := readServer(raw, r, max(d.colours, FiveColours))
	if r.Err() != nil {
		return nil, fmt.Errorf("packet %d: %w", raw.ID, r.Err())
	}
	return p, nil
}

// DecodeClient is Decode for a server, which chooses five colours.
func DecodeClient(raw Raw) (FromClient, error) {
	r := wire.NewReader(raw.Body)
	p := readClient(raw, r)
	if r.Err() != nil {
		return nil, fmt.Errorf("packet %d: %w", raw.ID, r.Err())
	}
	return p, nil
}

func readName(r *wire.Reader) text.Name { return text.Name(r.Rest()) }

func readTime(r *wire.Reader) time.Time { return time.Unix(int64(r.Number(5)), 0) }

func writeTime(w *wire.Writer, t time.Time) { w.Number(5, int(t.Unix())) }

func readServer(raw Raw, r *wire.Reader, colours ColourCount) FromServer {
	switch raw.ID {
	case 0:
		return readLevelBoard(r)
	case 1:
		return LevelLink{Text: r.Rest()}
	case 3:
		return readNPCProps(r, colours)
	case 4:
		return readLevelChest(r)
	case 5:
		return LevelSign{At: r.Tile(), Glyphs: r.Rest()}
	case 6:
		return LevelName{Name: readName(r)}
	case 7:
		return readBoardModify(r)
	case 8:
		return OtherPlayerProps{Player: PlayerID(r.Number(2)), Props: readProps(r, playerShape, colours)}
	case 9:
		return PlayerProps{Props: readProps(r, playerShape, colours)}
	case 10:
		return IsLeader{}
	case 13:
		return ToAll{From: PlayerID(r.Number(2)), Text: r.Str()}
	case 14:
		return PlayerWarp{Pos: r.HalfPoint(), Level: readName(r)}
	case 15:
		return WarpFailed{Level: readName(r)}
	case 16:
		return Disconnect{Reason: r.Rest()}
	case 22:
		return ItemAdd{Pos: r.HalfPoint(), Item: level.Item(r.G1())}
	case 23:
		return ItemDel{Pos: r.HalfPoint()}
	case 24:
		return NPCGone{NPC: NPCID(r.Number(3))}
	case 28:
		return readFlagSet(r)
	case 29:
		return NPCDel{NPC: NPCID(r.Number(3))}
	case 30:
		return FileFailed{Name: readName(r)}
	case 31:
		return FlagDel{Name: r.Rest()}
	case 33:
		return WeaponAdd{Name: r.Str(), Props: readProps(r, npcShape, colours)}
	case 34:
		return WeaponDel{Name: r.Rest()}
	case 35:
		return AdminMessage{Text: r.Rest()}
	case 37:
		return PrivateMessage{From: PlayerID(r.Number(2)), Lines: wire.SplitList(r.Rest())}
	case 39:
		return LevelModTime{Time: readTime(r)}
	case 41:
		return StartMessage{HTML: r.Rest()}
	case 42:
		return WorldTime{Beats: r.Number(4)}
	case 45:
		return FileUpToDate{Name: readName(r)}
	case 49:
		return PlayerWarp2{Pos: r.HalfPoint(), Z: r.G1(), Cell: r.Cell(), Name: readName(r)}
	case 68:
		return LargeFileStart{Name: readName(r)}
	case 69:
		return LargeFileEnd{Name: readName(r)}
	case 84:
		return LargeFileSize{Size: r.Number(5)}
	case 100:
		return RawData{Length: r.Number(3)}
	case 101:
		return Board{Tiles: readTiles(r, wholeBoard())}
	case 102:
		return File{Changed: readTime(r), Name: text.Name(r.Str()), Data: r.RestBytes()}
	case 107:
		return readBoardLayer(r)
	case 150:
		return NPCDelIn{Level: text.Name(r.Str()), NPC: NPCID(r.Number(3))}
	case 153:
		return SignText{Text: r.Rest()}
	case 154:
		return Freeze{}
	case 155:
		return Unfreeze{}
	case 156:
		return SetActiveLevel{Name: readName(r)}
	case 179:
		return RPGWindow{Lines: wire.SplitList(r.Rest())}
	case 186:
		return BoardModifyOnMap{Cell: r.Cell(), Change: readBoardModify(r)}
	case 189:
		return NPCMove{NPC: NPCID(r.Number(3)), From: geom.Point{X: r.Px(), Y: r.Px()}, By: geom.Offset{X: r.Px(), Y: r.Px()}}
	}
	return raw
}

func readClient(raw Raw, r *wire.Reader) FromClient {
	switch raw.ID {
	case 0:
		return LevelWarp{Pos: r.HalfPoint(), Level: readName(r)}
	case 1:
		return readBoardModify(r)
	case 2:
		return PlayerProps{Props: readProps(r, playerShape, FiveColours)}
	case 3:
		return readNPCProps(r, FiveColours)
	case 6:
		return SayToAll{Text: r.Str()}
	case 13:
		return ItemDel{Pos: r.HalfPoint()}
	case 18:
		return readFlagSet(r)
	case 19:
		return FlagDel{Name: r.Rest()}
	case 20:
		return OpenChest{At: r.Tile()}
	case 22:
		return NPCDel{NPC: NPCID(r.Number(3))}
	case 23:
		return WantFile{Name: readName(r)}
	case 28:
		return readSayInPrivate(r)
	case 32:
		return ItemTake{Pos: r.HalfPoint()}
	case 34:
		return UpdateFile{Changed: readTime(r), Name: readName(r)}
	case 35:
		readTime(r)
		return AdjacentLevel{Level: readName(r)}
	}
	return raw
}
