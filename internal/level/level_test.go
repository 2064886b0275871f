package level_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/fixture"
	"lintel/internal/level"
)

func parse(t *testing.T, data string) *level.Level {
	t.Helper()
	parsed, err := level.Parse(data)
	if err != nil {
		t.Fatal(err)
	}
	return parsed
}

// sameLinks compares levels by their content. It ignores where in the file each thing is, and how it is spelt.
func sameLinks() cmp.Option {
	return cmp.Options{
		cmp.Comparer(func(a, b level.LinkLine) bool { return a.Link.Raw == b.Link.Raw }),
		cmpopts.IgnoreFields(level.NPC{}, "Written"),
		cmpopts.IgnoreFields(level.Level{}, "NewLink", "Drops", "Entries", "Speech"),
	}
}

func TestClassicTypes(t *testing.T) {
	types := level.Classic()
	for id, want := range map[level.TileID]level.TileType{
		fixture.Floor: level.Floor,
		fixture.Wall:  level.Wall,
		fixture.Bush:  level.LowObstacle,
		fixture.Ledge: level.Ledge,
		fixture.Water: level.Water,
		0x2C4:         level.BedHead,
		0xFFFF:        level.Wall,
	} {
		if got := types.Of(id); got != want {
			t.Errorf("tile %#x is %v, want %v", id, got, want)
		}
	}
}

func TestNewOrderTypes(t *testing.T) {
	const row, block = 16, 512
	types := level.NewOrderLayout.Types()
	for id, want := range map[level.TileID]level.TileType{
		2 * row:          level.Wall,
		2*row + 1:        level.Floor,
		4 * row:          level.Water,
		26*row + 1:       level.TallGrass,
		26*row + 2:       level.Wall,
		31*row + 8:       level.Ledge,
		block:            level.LowObstacle,
		3*block + 19*row: level.Floor,
		3*block + 20*row: level.Wall,
		4*block + 16*row: level.Wall,
		7*block + 15*row: level.Floor,
	} {
		if got := types.Of(id); got != want {
			t.Errorf("tile %#x is %v, want %v", id, got, want)
		}
	}
}

func TestTown(t *testing.T) {
	data := fixture.Read(t, "testdata/proving/town.nw")
	town := parse(t, data)
	t.Run("links", func(t *testing.T) {
		if len(town.Links) != 10 {
			t.Fatalf("got %d links", len(town.Links))
		}
		shop := town.Links[1]
		if shop.Link.Level != "my shop.nw" {
			t.Errorf("the second link leads to %s", shop.Link.Level)
		}
		if !strings.HasPrefix(data[shop.Offset:], shop.Text) {
			t.Errorf("%q is not at byte %d", shop.Text, shop.Offset)
		}
		if line := strings.Split(data, "\n")[shop.Line-1]; !strings.HasPrefix(line, "LINK my shop") {
			t.Errorf("line %d is %q", shop.Line, line)
		}
	})
	t.Run("tiles", func(t *testing.T) {
		if got := town.Board.At(geom.Tile{X: 8, Y: 10}); got != fixture.Wall {
			t.Errorf("the board has tile %#x", got)
		}
		if got := town.Layers[0].At(geom.Tile{X: 3, Y: 2}); got != fixture.Wall {
			t.Errorf("the layer has tile %#x", got)
		}
	})
	t.Run("chests", func(t *testing.T) {
		if diff := cmp.Diff([]level.Chest{{At: geom.Tile{X: 50, Y: 30}}}, town.Chests); diff != "" {
			t.Error(diff)
		}
	})
	t.Run("NPCs", func(t *testing.T) {
		npc := town.NPCs[0]
		if npc.Image != "crate.png" || npc.Pos != geom.At(40, 24) || !strings.Contains(npc.Script, "Ouch") {
			t.Errorf("got %+v", npc)
		}
	})
}

func TestEveryOrdinaryWayOfSavingGivesTheSameLevel(t *testing.T) {
	clean := fixture.Read(t, "testdata/proving/town.nw")
	for name, save := range fixture.SavedWays() {
		t.Run(name, func(t *testing.T) {
			got := parse(t, save(clean))
			want := parse(t, clean)
			got.NPCs[0].Line = want.NPCs[0].Line
			if diff := cmp.Diff(want, got, sameLinks()); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestALineInsideABlockIsNoKeyword(t *testing.T) {
	link := "LINK a.nw 1 1 1 1 1 1\n"
	parsed := parse(t, fixture.Field()+
		"SIGN 1 1\n"+link+"SIGNEND\n"+
		"NPC my door.png 1.5 2\n"+link+"NPCEND\n"+
		"BADDY 1 1 0\n"+link+"BADDYEND\n")
	if npc := parsed.NPCs[0]; len(parsed.Links) != 0 || npc.Image != "my door.png" || npc.Pos != geom.At(1.5, 2) {
		t.Errorf("got links %v and %+v", parsed.Links, npc)
	}
}

func TestWhatNoServerLoadsSaysWhy(t *testing.T) {
	for name, c := range map[text.Name]struct{ data, want string }{
		"empty.nw":    {"", "it is empty"},
		"image.graal": {"GIF89a", `it is no level: it starts with "GIF89a"`},
	} {
		t.Run(string(name), func(t *testing.T) {
			if _, err := level.ParseFile(name, c.data); err == nil || err.Error() != c.want {
				t.Errorf("got %v, want %q", err, c.want)
			}
		})
	}
}

// GServer 3 serves each of these files.
func TestDamageIsPassedOverAndNamed(t *testing.T) {
	const (
		header = "GLEVNW01\n"
		row    = "BOARD 0 0 1 0 AB\n"
		link   = "LINK a.nw 1 1 1 1 1 1\n"
	)
	crypt := fixture.Read(t, "testdata/proving/crypt.graal")
	corner := parse(t, crypt).Board[0]
	type outcome struct {
		FirstTile   level.TileID
		Links, NPCs int
		Flaw        string
		Unfinished  bool
	}
	for name, c := range map[string]struct {
		data string
		want outcome
	}{
		"only the header":     {header, outcome{Unfinished: true}},
		"no last rows":        {header + row, outcome{FirstTile: 1, Unfinished: true}},
		"one row and a link":  {header + row + link, outcome{FirstTile: 1, Links: 1}},
		"heights with no end": {header + "HEIGHTS\n0,0\n" + link, outcome{Links: 1}},
		"no header": {row + link, outcome{
			FirstTile: 1, Links: 1, Flaw: `line 1: it lacks the header GLEVNW01: it starts with "BOARD 0 0 1 "`,
		}},
		"half a row": {header + "BOARD 0 0 64 0 ABAB", outcome{
			Flaw: "line 2: it is cut short: this row has 2 of its 64 tiles", Unfinished: true,
		}},
		"a row with no numbers": {header + "BOARD x\n" + link, outcome{
			Links: 1, Flaw: "line 2: BOARD needs x, y, width, layer and tiles",
		}},
		"a junk digit": {header + "BOARD 0 0 1 0 !C\n" + link, outcome{
			FirstTile: 2, Links: 1, Flaw: `line 2: "!C" is no tile`,
		}},
		"an NPC with no end": {header + link + "NPC - 1 1\nhide;", outcome{
			Links: 1, NPCs: 1, Flaw: "line 3: it is cut short: this NPC has no NPCEND", Unfinished: true,
		}},
		"a sign with no place": {header + "SIGN\n" + link, outcome{Links: 1, Flaw: "line 2: SIGN needs x and y"}},
		"an unknown item": {header + "CHEST 1 1 cake 0\n" + link, outcome{
			Links: 1, Flaw: `line 2: "cake" is no item, so this chest is left out`,
		}},
		"binary, cut among its tiles": {crypt[:100], outcome{
			FirstTile: corner, Flaw: "it is cut short among its tiles", Unfinished: true,
		}},
		"binary, cut among its links": {crypt[:190], outcome{
			FirstTile: corner, Links: 1, Flaw: "it is cut short among its links", Unfinished: true,
		}},
	} {
		t.Run(name, func(t *testing.T) {
			l, err := level.ParseFile("a.nw", c.data)
			fixture.Must(t, err)
			got := outcome{FirstTile: l.Board[0], Links: len(l.Links), NPCs: len(l.NPCs), Unfinished: l.Unfinished != nil}
			for _, flaw := range l.Flaws {
				got.Flaw += flaw.Error()
			}
			if diff := cmp.Diff(c.want, got); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestALevelCutAnywhereInItsBoardIsReadButUnfinished(t *testing.T) {
	field := strings.TrimSpace(fixture.Field())
	rapid.Check(t, func(t *rapid.T) {
		cut := rapid.IntRange(1, len(field)-1).Draw(t, "cut")
		if l, err := level.ParseFile("a.nw", field[:cut]); err != nil || l.Unfinished == nil {
			t.Fatalf("it is taken for whole, or refused with %v", err)
		}
	})
}

func TestFlawsAreLimited(t *testing.T) {
	if got := len(parse(t, fixture.Field()+strings.Repeat("BOARD\n", 1000)).Flaws); got != level.MaxFlaws {
		t.Errorf("got %d flaws", got)
	}
}

func TestCryptHasTheBoardThatGServerSent(t *testing.T) {
	crypt := parse(t, fixture.Read(t, "testdata/proving/crypt.graal"))
	house := parse(t, fixture.Read(t, "testdata/proving/house.nw"))
	if crypt.Board != house.Board || len(crypt.Links) != 1 || crypt.Links[0].Link.Raw != "town.nw 30 40 3 1 19.5 16" {
		t.Errorf("got links %v, or another board", crypt.Links)
	}
}

// pack writes codes of the given width, low bit first.
func pack(bits int, codes ...int) string {
	packed := make([]byte, (bits*len(codes)+7)/8)
	for i, code := range codes {
		for bit := range bits {
			at := i*bits + bit
			packed[at/8] |= byte(code >> bit & 1 << (at % 8))
		}
	}
	return string(packed)
}

func TestBinaryVersions(t *testing.T) {
	const (
		head   = "a b.nw 1 2 3 4 5 6\n#\n" + "\n\x05\x01"
		end    = "\xff\xff\xff\n"
		npcs   = "#\x1fdoor.png#a;\xa7b;\n#\n"
		chests = "%&!\x1f\njunk\n#\n"
		signs  = "!\"'B\n"
	)
	oneNPC := []level.NPC{{Image: "door.png", Pos: geom.At(3, -1), Script: "a;\nb;"}}
	oneChest := []level.Chest{{At: geom.Tile{X: 5, Y: 6}, Item: 1, Sign: -1}}
	for header, c := range map[string]struct {
		bits   int
		rest   string
		npcs   []level.NPC
		chests []level.Chest
	}{
		"Z3-V1.03": {12, signs, nil, nil},
		"Z3-V1.04": {12, signs, nil, nil},
		"GR-V1.00": {12, npcs + signs, oneNPC, nil},
		"GR-V1.01": {12, npcs + chests + signs, oneNPC, oneChest},
		"GR-V1.02": {13, npcs + chests + signs, oneNPC, oneChest},
		"GR-V1.03": {13, npcs + chests + signs, oneNPC, oneChest},
	} {
		t.Run(header, func(t *testing.T) {
			// Tile 7, the pair 8 and 9 twice, and then runs of tile 3 past the end of the board.
			const pair = 0x100
			run := 1 << (c.bits - 1)
			codes := []int{7, run | pair | 2, 8, 9}
			for range 17 {
				codes = append(codes, run|255, 3)
			}
			baddy := level.Baddy{Pos: geom.At(10, 5), Kind: level.BlueSoldier}
			var verses string
			if header != "Z3-V1.03" {
				verses = "speech\n"
				baddy.Verses[0] = "speech"
			}
			got := parse(t, header+pack(c.bits, codes...)+head+verses+end+c.rest)
			want := &level.Level{
				Binary:  true,
				Board:   *fixture.Board(fixture.Patch{Tile: 3, W: 64, H: 64}),
				Links:   parse(t, fixture.Field("a b.nw 1 2 3 4 5 6")).Links,
				Signs:   []level.Sign{{At: geom.Tile{X: 1, Y: 2}, Text: "Hi"}},
				NPCs:    c.npcs,
				Chests:  c.chests,
				Baddies: []level.Baddy{baddy},
			}
			copy(want.Board[:], []level.TileID{7, 8, 9, 8, 9})
			if diff := cmp.Diff(want, got, sameLinks()); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestSignGlyphsAreGServers(t *testing.T) {
	const (
		source   = "Welcome to town! (50% off)\nCaf\xe9: #u to read #A"
		recorded = "6>E<HF>yMHyMHPG^yeYTv*eW[fyH??f\x80\":?v*e`VWfrymyMHyK>:=y{\x80"
	)
	if got := level.EncodeSign(source); got != recorded {
		t.Errorf("encoded as %q", got)
	}
	if got := level.DecodeSign(recorded); got != source {
		t.Errorf("decoded as %q", got)
	}
}

func TestSignsSurviveTheirGlyphs(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		source := rapid.StringMatching(`(#[hu4.Yq ]|[a-z%é\n\x00(;])*`).Draw(t, "text")
		if got := level.DecodeSign(level.EncodeSign(source)); got != source {
			t.Fatalf("got %q", got)
		}
	})
}
