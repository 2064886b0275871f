package save_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"lintel/internal/fixture"
	"lintel/internal/server/save"
)

// format1 returns a save of format 1 that uses every field. The file never changes.
func format1(t testing.TB) string {
	return fixture.Read(t, "internal/server/save/testdata/format1.json")
}

func everyField() save.Game {
	return save.Game{
		Salt:  "M5XW2ZLQOBSXEIDBNZSCA43BNR",
		Flags: []save.Flag{{Name: "server.gate", Value: "open"}},
		Accounts: []save.Account{{
			Name: "player", Key: "9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08",
			Level: "keep_shop.nw", X: 30.5, Y: 26.125, InWall: true, Facing: 1,
			MaxHearts: 4, HalfHearts: 7, Rupees: 10, Bombs: 4, Arrows: 9, GlovePower: 2, BombPower: 1, Magic: 30,
			Alignment: 50, SpinAttack: true,
			Sword:    save.Gear{Power: 2, Image: "sword2.png"},
			Shield:   save.Gear{Power: 1, Image: "shield1.png"},
			Nickname: "Zo\xeb", Head: "head3.png", Body: "body.png", Colours: [5]uint8{2, 0, 10, 4, 18}, Female: true,
			Attributes: []save.Text{"hat0.png"},
			Weapons: []save.Weapon{
				{Name: "bomb"},
				{Name: "Key", Image: "key.png", Script: "//#CLIENTSIDE\xa7if (a && b) toweapons Key;\xa7"},
				{Name: "Map", Missing: true},
			},
			LostWeapons:  []save.Text{"bow"},
			ChosenWeapon: "Key",
			Flags:        []save.Flag{{Name: "keeppaid"}},
			Chests:       []save.Chest{{Level: "lighthouse.nw", X: 27, Y: 29}},
		}},
	}
}

func TestFormat1OpensWholeHoweverItWasSaved(t *testing.T) {
	clean := format1(t)
	for name, data := range map[string]string{
		"clean":        clean,
		"CRLF and BOM": "\xef\xbb\xbf" + strings.ReplaceAll(clean, "\n", "\r\n"),
		"loose":        "\n" + strings.ReplaceAll(strings.Replace(clean, "rupees", "Rupees", 1), "\t", "  ") + "\n\n",
	} {
		got, err := save.Decode([]byte(data))
		if diff := cmp.Diff(everyField(), got); diff != "" || err != nil {
			t.Errorf("%s: %v %s", name, err, diff)
		}
	}
	written, err := save.Encode(everyField())
	if diff := cmp.Diff(clean, string(written)); diff != "" || err != nil {
		t.Error(err, diff)
	}
}

func TestEveryByteOfATextIsKeptButALineBreak(t *testing.T) {
	var all []byte
	for b := range 256 {
		all = append(all, byte(b))
	}
	data, err := save.Encode(save.Game{Flags: []save.Flag{{Value: save.Text(all)}}})
	fixture.Must(t, err)
	got, err := save.Decode(data)
	fixture.Must(t, err)
	if want := strings.Replace(string(all), "\n", " ", 1); string(got.Flags[0].Value) != want {
		t.Errorf("got %q", got.Flags[0].Value)
	}
}

func TestWhatIsNoSaveIsRefusedWithItsCause(t *testing.T) {
	clean := format1(t)
	cut, _, _ := strings.Cut(clean, `"level"`)
	for _, c := range []struct {
		data, cause string
		line        int
	}{
		{" \n", "it is empty", 0},
		{cut, "unexpected end", 14},
		{clean + "}", "after top-level value", strings.Count(clean, "\n") + 1},
		{strings.Replace(clean, `"x": 30.5`, `"x": "30.5"`, 1), "x cannot be a string", 15},
		{strings.Replace(clean, `"facing": 1`, `"facing": 1.5`, 1), "facing cannot be 1.5", 18},
		{strings.Replace(clean, "rupees", "rupies", 1), `unknown field "rupies"`, 21},
		{strings.Replace(clean, "Zoë", "ゾエ", 1), "not in Latin-1", 37},
		{fixture.Read(t, "internal/app/settings/testdata/format1/settings.json"), "not one of Lintel's saves", 0},
		{"null", "not one of Lintel's saves", 0},
	} {
		_, err := save.Decode([]byte(c.data))
		fault, ok := errors.AsType[*save.Fault](err)
		if !ok || !strings.Contains(fault.Cause, c.cause) || fault.Line != c.line {
			t.Errorf("got %#v, want %q on line %d", err, c.cause, c.line)
		}
	}
}

func TestANewerSaveIsNotTakenForADamagedOne(t *testing.T) {
	const newer = `{"format": 2, "accounts": {"a": 1}}`
	_, gameErr := save.Decode([]byte(newer))
	_, visitorErr := save.DecodeVisitor([]byte(newer))
	for _, err := range []error{gameErr, visitorErr} {
		if _, damaged := errors.AsType[*save.Fault](err); damaged || !strings.Contains(err.Error(), "newer Lintel") {
			t.Errorf("got %v", err)
		}
	}
}

func TestAVisitorOfFormat1Opens(t *testing.T) {
	const stored = `{"format":1,"account":"guest1234","token":"ABC"}`
	got, err := save.DecodeVisitor([]byte(stored))
	if got != (save.Visitor{Format: 1, Account: "guest1234", Token: "ABC"}) || string(got.Encode()) != stored {
		t.Errorf("got %+v, %v", got, err)
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(format1(f))
	f.Fuzz(func(t *testing.T, data string) {
		game, err := save.Decode([]byte(data))
		if err != nil {
			return
		}
		written, err := save.Encode(game)
		fixture.Must(t, err)
		_, err = save.Decode(written)
		fixture.Must(t, err)
	})
}

// BenchmarkEncode writes the game of a player who is far into a large world. In a page, a frame waits for this.
func BenchmarkEncode(b *testing.B) {
	game := everyField()
	account := &game.Accounts[0]
	account.Flags = slices.Repeat([]save.Flag{{Name: "client.quest", Value: "some text"}}, 1000)
	script := save.Text(strings.Repeat("if (weaponfired) hide;\xa7", 100))
	account.Weapons = slices.Repeat([]save.Weapon{{Name: "Wand", Script: script}}, 50)
	for b.Loop() {
		_, err := save.EncodeCompact(game)
		fixture.Must(b, err)
	}
}
