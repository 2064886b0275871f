package packet_test

import (
	"bytes"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/google/go-cmp/cmp"

	"lintel/internal/fixture"
	"lintel/internal/geom"
	"lintel/internal/net/packet"
	"lintel/internal/net/wire"
)

// describe writes a packet as the captures' text does: a long body is cut to its start and its length.
func describe(id int, body string, length int) string {
	if length > 400 {
		body = body[:48]
	}
	return fmt.Sprintf("%d %q (%d)", id, body, length)
}

// listed is the packets that a capture's text lists for one side, C or S.
func listed(t *testing.T, scene, side string) []string {
	t.Helper()
	row := regexp.MustCompile(`(?m)^` + side + ` (\d+) \S+ ['"](.*)['"](?:\.\.\. \((\d+) bytes\))?$`)
	toGo := strings.NewReplacer(`\\`, `\\`, `\'`, `'`, `"`, `\"`)
	var packets []string
	for _, match := range row.FindAllStringSubmatch(fixture.Read(t, "testdata/captures", scene+".txt"), -1) {
		id, _ := strconv.Atoi(match[1])
		body, err := strconv.Unquote(`"` + toGo.Replace(match[2]) + `"`)
		fixture.Must(t, err)
		length, _ := strconv.Atoi(match[3])
		packets = append(packets, describe(id, body, max(length, len(body))))
	}
	return packets
}

func TestCapturesDecodeToTheirText(t *testing.T) {
	readers := map[string]func(io.Reader) io.Reader{
		"whole":        iotest.DataErrReader,
		"byte by byte": iotest.OneByteReader,
	}
	for _, scene := range fixture.Scenes(t) {
		for way, reader := range readers {
			t.Run(scene+"/"+way, func(t *testing.T) {
				var up, down bytes.Buffer
				for _, exchange := range fixture.Exchanges(t, scene) {
					up.Write(exchange.Client)
					down.Write(exchange.Server)
				}
				var splitter packet.Splitter
				var client, server []string
				for _, content := range fixture.Frames(t, wire.NewFrameReader(reader(&down), fixture.CaptureKey)) {
					for raw := range splitter.Split(content) {
						server = append(server, describe(int(raw.ID), string(raw.Body), len(raw.Body)))
					}
				}
				for _, content := range fixture.Frames(t, wire.NewFrameReader(reader(&up), fixture.CaptureKey))[1:] {
					for raw := range packet.SplitClient(content) {
						client = append(client, describe(int(raw.ID), string(raw.Body), len(raw.Body)))
					}
				}
				if diff := cmp.Diff(listed(t, scene, "S"), server) + cmp.Diff(listed(t, scene, "C"), client); diff != "" || len(server) == 0 {
					t.Error(diff)
				}
			})
		}
	}
}

// Every byte must have gone into a typed value, props included, for it to come out again.
func TestTypedPacketsLoseNothingOfTheCaptures(t *testing.T) {
	for _, scene := range fixture.Scenes(t) {
		var got []string
		for _, turn := range fixture.Turns(t, scene) {
			for _, p := range turn.Server {
				raw := packet.EncodeServer(p)
				got = append(got, describe(int(raw.ID), string(raw.Body), len(raw.Body)))
			}
		}
		want := listed(t, scene, "S")
		for i := range want {
			want[i] = strings.Replace(want[i], `14 "\xff`, `14 " `, 1) // A negative coordinate is read as 0.
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%s: %s", scene, diff)
		}
	}
}

func TestOurWarpsAreTheRecordedBytes(t *testing.T) {
	var sent bytes.Buffer
	frames := wire.NewFrameWriter(&sent, fixture.CaptureKey)
	for i, warp := range []packet.LevelWarp{
		{Pos: geom.At(29.5, 36), Level: "house.nw"},
		{Pos: geom.At(29.5, 16), Level: "town.nw"},
		{Pos: geom.At(30, 36), Level: "my shop.nw"},
		{Pos: geom.At(30, 36), Level: "crypt.graal"},
		{Pos: geom.At(25, 25), Level: "crypt.graal"},
		{Pos: geom.At(30, 30), Level: "gone.nw"},
		{Pos: geom.At(30, 30), Level: "HOUSE.NW"},
	} {
		sent.Reset()
		fixture.Must(t, frames.Write(packet.AppendClient(nil, warp)))
		if want := fixture.Exchanges(t, "doors")[i+1].Client; !bytes.Equal(sent.Bytes(), want) {
			t.Errorf("%v is %x, want %x", warp, sent.Bytes(), want)
		}
	}
}

func TestOurLoginIsTheRecordedOne(t *testing.T) {
	frame := fixture.Exchanges(t, "login-v6-gmap")[0].Client
	recorded := fixture.Frames(t, wire.NewFrameReader(bytes.NewReader(frame), 0))[0]
	login := packet.Login{
		Key:         fixture.CaptureKey,
		VersionCode: packet.Version("6.037").Code(),
		Account:     "walker",
		Password:    "secret",
	}
	if got := packet.AppendClient(nil, login); !bytes.Equal(got, recorded) {
		t.Errorf("got %q, want %q", got, recorded)
	}
	if got, err := packet.DecodeLogin(recorded); err != nil || got != login {
		t.Errorf("got %+v, %v", got, err)
	}
}

func all[P packet.FromServer](t *testing.T, scene string) []P {
	t.Helper()
	var found []P
	for _, turn := range fixture.Turns(t, scene) {
		for _, p := range turn.Server {
			if p, ok := p.(P); ok {
				found = append(found, p)
			}
		}
	}
	return found
}

func TestOwnPropsInBothColourWidths(t *testing.T) {
	for scene, want := range map[string]map[packet.PlayerKey]string{
		"doors":     {packet.Colours: `" *$2`, packet.Head: "head0.png", packet.Sword: "sword1.png", packet.Body: "body.png", 82: "walker"},
		"pygserver": {packet.Colours: "        ", packet.Head: "head19.png", packet.Shield: "shield1.png", packet.Body: "body.png"},
	} {
		props := all[packet.PlayerProps](t, scene)[0].Props
		for id, value := range want {
			if prop, _ := props.Find(id); prop.Text != value {
				t.Errorf("%s: prop %d is %q, want %q", scene, id, prop.Text, value)
			}
		}
	}
}

func TestRecordedValues(t *testing.T) {
	walking := packet.PlayerProps{Props: all[packet.OtherPlayerProps](t, "players")[4].Props}
	if pos, _ := walking.Pos(geom.Point{}); pos != geom.At(20.25, 22.5) {
		t.Errorf("Bob is at %v", pos)
	}
	want := packet.PlayerWarp2{Pos: geom.At(30, 21), Z: 50, Cell: geom.Cell{Col: 2, Row: 1}, Name: "isle.gmap"}
	if got := all[packet.PlayerWarp2](t, "gmap")[1]; got != want {
		t.Errorf("got %+v", got)
	}
	layer := all[packet.BoardLayer](t, "doors")[0]
	if layer.Layer != 1 || layer.Tiles.At(geom.Tile{X: 3, Y: 2}) != fixture.Wall {
		t.Error("the town's layer is wrong")
	}
	if size := all[packet.LargeFileSize](t, "files")[0].Size; size != 70_000 {
		t.Errorf("the large file has %d bytes", size)
	}
}
