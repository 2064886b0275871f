package server_test

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"lintel/internal/base/geom"
	"lintel/internal/fixture"
	"lintel/internal/level"
	"lintel/internal/net/packet"
	"lintel/internal/server"
	"lintel/internal/server/save"
)

func weaponFile(name string) string {
	return "GRAWP001\nREALNAME " + name + "\nSCRIPT\nhide;\nSCRIPTEND\n"
}

// estate returns a world with a chest, a wand to take, a wall, and a weapon of its own that every player has.
func estate() fixture.Files {
	const wand = "NPC wand.png 20 20\ntoweapons Wand;\nNPCEND\nCHEST 10 10 goldrupee -1\n"
	return fixture.Files{
		"config/serveroptions.txt":    "startlevel = a.nw\nstartx = 30\nstarty = 30\n",
		"accounts/defaultaccount.txt": "GRACC001\nWEAPON bomb\nWEAPON bow\nWEAPON Map\n",
		"weapons/weaponMap.txt":       weaponFile("Map"),
		"weapons/weaponStaff.txt":     weaponFile("Staff"),
		"world/a.nw":                  fixture.Field(),
		"world/b.nw":                  fixture.NW(fixture.Board(fixture.Thing(level.Stone, 40, 40)...)) + wand,
	}
}

// restarted returns a new table that continues from this table's save, after encoding and decoding it.
func (tb table) restarted(files fixture.Files) table {
	tb.t.Helper()
	data, err := save.Encode(tb.Saved())
	fixture.Must(tb.t, err)
	saved, err := save.Decode(data)
	fixture.Must(tb.t, err)
	return newTable(tb.t, files.FS(), server.Options{Saved: saved})
}

func weaponNames(packets []packet.FromServer) (names []string) {
	for _, p := range packets {
		switch p := p.(type) {
		case packet.WeaponAdd:
			names = append(names, p.Name)
		case packet.DefaultWeapon:
			names = append(names, p.Item.Name())
		}
	}
	return names
}

func wantNotice(t *testing.T, packets []packet.FromServer, words string) {
	t.Helper()
	if notices := fmt.Sprint(only[packet.AdminMessage](packets)); !strings.Contains(notices, words) {
		t.Errorf("the notices %s lack %q", notices, words)
	}
}

// prosper has a player earn or change all that an account holds, and end at a position between half tiles in b.nw.
func prosper(s *seat) (looks []packet.PlayerProp, pos geom.Point) {
	looks = []packet.PlayerProp{
		packet.Named(packet.Nickname, "Zo\xeb \x81\x80"),
		packet.Named(packet.Head, "head9.png"),
		packet.Named(packet.Body, "body2.png"),
		packet.Named(packet.AttributeKey(6), "hat1.png"),
		packet.ColoursProp([]uint8{1, 2, 3, 4, 5}, packet.FiveColours, ""),
		packet.WithPower(packet.Named(packet.Sword, "wand.png"), -2),
		packet.WithPower(packet.Named(packet.Shield, "shield3.png"), 3),
		number(packet.Status, packet.StatusWeapons|packet.StatusSpin),
		number(packet.Facing, int(geom.Left)),
	}
	pos = geom.Point{X: 201, Y: 307}
	s.send(
		packet.LevelWarp{Level: "b.nw"},
		packet.OpenChest{At: geom.Tile{X: 10, Y: 10}},
		packet.TakeWeapon{NPC: 1},
		packet.TakeWeapon{Item: level.Fireball},
		packet.WeaponDel{Name: "bow"},
		packet.ChooseWeapon{Name: "Wand"},
		packet.FlagSet{Name: "key", Value: "gold"},
		packet.FlagSet{Name: "server.gate"},
		packet.Exactly(pos, looks...),
		packet.Set(
			number(packet.MaxHearts, 5), number(packet.HalfHearts, 7), number(packet.Bombs, 1), number(packet.Arrows, 0),
			number(packet.GlovePower, 3), number(packet.BombPower, 2), number(packet.Magic, 40), number(packet.Alignment, 70),
		),
	)
	return looks, pos
}

func TestALoginGivesBackAllThatThePlayerHad(t *testing.T) {
	for name, again := range map[string]func(table, *seat) table{
		"after leaving":        func(tb table, s *seat) table { s.leave(); return tb },
		"after a silent drop":  func(tb table, _ *seat) table { return tb },
		"from a save, in play": func(tb table, _ *seat) table { return tb.restarted(estate()) },
	} {
		t.Run(name, func(t *testing.T) {
			tb := newTable(t, estate().FS(), server.Options{})
			first := tb.join("alice")
			looks, pos := prosper(first)
			heard := again(tb, first).join("ALICE").heard()

			props := only[packet.PlayerProps](heard)[0].Props
			for _, want := range append(looks,
				number(packet.MaxHearts, 5), number(packet.HalfHearts, 7), number(packet.Rupees, 100),
				number(packet.Bombs, 1), number(packet.Arrows, 0), number(packet.GlovePower, 3),
				number(packet.BombPower, 2), number(packet.Magic, 40), number(packet.Alignment, 70),
			) {
				got, _ := props.Find(want.ID)
				if want.ID == packet.Head {
					got.Number = want.Number // The number only gives the length of the name.
				}
				wantSame(t, "a prop", want, got)
			}
			wantSame(t, "the weapons", []string{"bomb", "Map", "Wand", "fireball"}, weaponNames(heard))
			flags := []packet.FlagSet{{Name: "server.gate"}, {Name: "key", Value: "gold"}}
			wantSame(t, "the flags", flags, only[packet.FlagSet](heard))
			wantSame(t, "the chest is open", true, only[packet.LevelChest](heard)[0].Open)
			wantSame(t, "the warp", []packet.PlayerWarp{{Pos: pos.Coarse(), Level: "b.nw"}}, only[packet.PlayerWarp](heard))
			kept := []packet.SavedGame{{Continued: true, Pos: pos, Weapon: "Wand"}}
			wantSame(t, "the rest", kept, only[packet.SavedGame](heard))
			wantSame(t, "notices", nil, only[packet.AdminMessage](heard))
		})
	}
}

func TestNoOneTakesOverAnothersGame(t *testing.T) {
	rupeesOf := func(s *seat) int { return numbers(s.heard())[packet.Rupees] }
	tb := newTable(t, estate().FS(), server.Options{})
	alice := tb.logIn(server.Login{Account: "alice", Key: "hers"})
	prosper(alice)
	alice.heard()

	stranger := tb.logIn(server.Login{Account: "alice", Key: "theirs", MayClaim: true})
	heard := stranger.heard()
	wantNotice(t, heard, "another password")
	wantSame(t, "the stranger's rupees", 0, numbers(heard)[packet.Rupees])
	wantSame(t, "what Alice is told", nil, only[packet.AdminMessage](alice.heard()))
	stranger.send(packet.Set(number(packet.Rupees, 1)))
	stranger.leave()
	alice.leave()
	wantSame(t, "her rupees", 100, rupeesOf(tb.logIn(server.Login{Account: "alice", Key: "hers"})))

	offline := tb.join("player")
	prosper(offline)
	offline.leave()
	wantSame(t, "a visitor's", 0, rupeesOf(tb.logIn(server.Login{Account: "player", Key: "a visitor's"})))
	owner := server.Login{Account: "player", Key: "the owner's", MayClaim: true}
	heard = tb.logIn(owner).heard()
	wantSame(t, "the owner's", 100, numbers(heard)[packet.Rupees])
	wantNotice(t, heard, "goes with the password")
	wantSame(t, "once it is claimed", 0, rupeesOf(tb.logIn(server.Login{Account: "player", Key: "x", MayClaim: true})))
	wantSame(t, "offline again", 100, rupeesOf(tb.join("player")))
}

func TestTheNewerOfTwoConnectionsHasTheGameAndTheLead(t *testing.T) {
	tb := newTable(t, estate().FS(), server.Options{})
	older := tb.join("alice")
	newer := tb.join("alice")
	wantNotice(t, older.heard(), "no longer kept")
	wantSame(t, "appointments", 1, count[packet.IsLeader](newer.heard()))
	newer.send(packet.Set(number(packet.Rupees, 7)))
	newer.leave()
	older.send(packet.Set(number(packet.Rupees, 1)))
	older.leave()
	wantSame(t, "the rupees", 7, tb.Saved().Accounts[0].Rupees)
}

func TestASaveOutlivesEditsToItsWorld(t *testing.T) {
	played := newTable(t, estate().FS(), server.Options{})
	_, pos := prosper(played.join("alice"))
	rejoin := func(edit func(fixture.Files)) []packet.FromServer {
		files := estate()
		edit(files)
		heard := played.restarted(files).join("alice").heard()
		wantSame(t, "the rupees", 100, numbers(heard)[packet.Rupees])
		return heard
	}
	atStart := []packet.PlayerWarp{{Pos: geom.At(30, 30), Level: "a.nw"}}

	heard := rejoin(func(files fixture.Files) { delete(files, "world/b.nw") })
	wantSame(t, "with the level gone", atStart, only[packet.PlayerWarp](heard))
	wantSame(t, "the weapons", []string{"bomb", "Map", "Wand", "fireball"}, weaponNames(heard))
	wantNotice(t, heard, "b.nw")

	heard = rejoin(func(files fixture.Files) { files["world/b.nw"] = "" })
	wantSame(t, "with the level broken", atStart, only[packet.PlayerWarp](heard))

	heard = rejoin(func(files fixture.Files) {
		files["world/b.nw"] = fixture.NW(fixture.Board(fixture.Thing(level.Stone, 13, 20)...))
	})
	if moved := only[packet.SavedGame](heard)[0].Pos.Sub(pos).Length(); moved == 0 || moved > 3*geom.TileSize {
		t.Errorf("a new wall moves the player by %d px", moved)
	}

	heard = rejoin(func(files fixture.Files) { files["accounts/defaultaccount.txt"] = "GRACC001\nWEAPON Staff\n" })
	wantSame(t, "with other first weapons", []string{"bomb", "Map", "Wand", "fireball", "Staff"}, weaponNames(heard))
}

func TestAWeaponWhoseFileIsGoneIsMissedOnceAndReturnsWithIt(t *testing.T) {
	tb := newTable(t, estate().FS(), server.Options{})
	tb.join("alice")
	without := estate()
	delete(without, "weapons/weaponMap.txt")
	tb = tb.restarted(without)
	wantNotice(t, tb.join("alice").heard(), "your weapon Map")
	tb = tb.restarted(without)
	wantSame(t, "the second time", nil, only[packet.AdminMessage](tb.join("alice").heard()))
	back := estate()
	back["accounts/defaultaccount.txt"] = "GRACC001\n"
	heard := tb.restarted(back).join("alice").heard()
	wantSame(t, "the weapons", []string{"bomb", "bow", "Map"}, weaponNames(heard))
}

func TestASavedWeaponIsRenewedByItsEditedNPC(t *testing.T) {
	tb := newTable(t, estate().FS(), server.Options{})
	prosper(tb.join("alice"))
	edited := estate()
	edited["world/b.nw"] = strings.Replace(edited["world/b.nw"], "Wand;", "Wand; hide;", 1)
	for renewals, files := range []fixture.Files{estate(), edited} {
		alice := tb.restarted(files).join("alice")
		alice.heard()
		alice.send(packet.TakeWeapon{NPC: 1}, packet.TakeWeapon{NPC: 1})
		wantSame(t, "renewals", renewals, count[packet.WeaponAdd](alice.heard()))
	}
}

func TestWeaponsThatAnOptionLendsAreNotSaved(t *testing.T) {
	tb := newTable(t, estate().FS(), server.Options{AllWeapons: true})
	wantSame(t, "with it", []string{"bomb", "bow", "Map", "Staff"}, weaponNames(tb.join("alice").heard()))
	heard := tb.restarted(estate()).join("alice").heard()
	wantSame(t, "without it", []string{"bomb", "bow", "Map"}, weaponNames(heard))
}

func TestAGameContinuesAliveAndOnItsFeet(t *testing.T) {
	tb := newTable(t, estate().FS(), server.Options{})
	alice := tb.join("alice")
	before := geom.At(39.5, 41)
	alice.send(
		packet.LevelWarp{Level: "b.nw"},
		packet.Exactly(before),
		packet.BoardModify{Rect: geom.Rect{X: 40, Y: 40, W: 2, H: 2}, Tiles: level.Stone.Leaves()},
		packet.Exactly(geom.At(39.5, 39)), // This is where the stone was, which will be back.
		packet.Set(number(packet.HalfHearts, 0), number(packet.Status, packet.StatusDead|packet.StatusPaused)),
	)
	heard := tb.restarted(estate()).join("alice").heard()
	wantSame(t, "the place", before, only[packet.SavedGame](heard)[0].Pos)
	wantSame(t, "the hearts", 6, numbers(heard)[packet.HalfHearts])
	wantSame(t, "the status", packet.StatusWeapons, numbers(heard)[packet.Status])
}

func TestAPlayerIsToldWhenThereIsNoRoomForTheirGame(t *testing.T) {
	full := save.Game{Accounts: slices.Repeat([]save.Account{{Name: "other", Key: "k"}}, 10_000)}
	tb := newTable(t, estate().FS(), server.Options{Saved: full})
	wantNotice(t, tb.join("alice").heard(), "will not be kept")
	wantSame(t, "games", 10_000, len(tb.Saved().Accounts))
}

func TestAPlayerIsToldOnceWhenThereIsNoRoomForAFlag(t *testing.T) {
	for _, c := range []struct{ length, kept int }{{0, 10_000}, {32 << 10, 63}} {
		tb := newTable(t, estate().FS(), server.Options{})
		alice := tb.join("alice")
		for i := range c.kept + 2 {
			alice.send(packet.FlagSet{Name: strconv.Itoa(i), Value: strings.Repeat("x", c.length)})
		}
		wantSame(t, "notices", 1, count[packet.AdminMessage](alice.heard()))
		alice.send(packet.FlagDel{Name: "0"}, packet.FlagSet{Name: "z"})
		flags := tb.Saved().Accounts[0].Flags
		wantSame(t, "flags", c.kept, len(flags))
		wantSame(t, "the last", "z", flags[len(flags)-1].Name)
	}
}

func TestNoNumberOfVisitorsMakesASaveTooLargeToWrite(t *testing.T) {
	tb := newTable(t, estate().FS(), server.Options{})
	alice := tb.join("alice")
	prosper(alice)
	var heard []packet.FromServer
	for visit := range 18 {
		hoarder := tb.logIn(server.Login{Account: "hoarder", Key: strconv.Itoa(visit)})
		for i := range 63 {
			hoarder.send(packet.FlagSet{Name: strconv.Itoa(i), Value: strings.Repeat("x", 32<<10)})
		}
		heard = hoarder.heard()
		hoarder.leave()
	}
	wantNotice(t, heard, "is not kept")
	kept := 0
	for _, account := range tb.Saved().Accounts {
		for _, flag := range account.Flags {
			kept += len(flag.Value)
		}
	}
	const longestEscape = len(`\u0001`)
	if kept < 30<<20 || kept*longestEscape > save.MaxBytes*3/4 {
		t.Errorf("%d bytes are kept", kept)
	}
	alice.send(packet.FlagSet{Name: "key", Value: "lost"})
	wantSame(t, "a flag that does not grow", "lost", tb.Saved().Accounts[0].Flags[0].Value)
}

func TestAStandingNoticeReachesThoseWhoComeLater(t *testing.T) {
	tb := newTable(t, estate().FS(), server.Options{})
	alice := tb.join("alice")
	tb.SetStandingNotice("Trouble")
	wantNotice(t, alice.heard(), "Trouble")
	wantNotice(t, tb.join("bob").heard(), "Trouble")
	tb.SetStandingNotice("")
	wantSame(t, "afterwards", nil, only[packet.AdminMessage](tb.join("carol").heard()))
}

func TestNoSaveInTheFolderIsJoined(t *testing.T) {
	data, err := save.Encode(save.Game{Salt: "pepper"})
	fixture.Must(t, err)
	files := fixture.Files{"a.nw": fixture.Field() + "NPC - 1 1\njoin old;\nNPCEND\n", "old.txt": string(data)}
	heard := newTable(t, files.FS(), server.Options{}).join("alice").heard()
	wantSame(t, "scripts", false, strings.Contains(fmt.Sprint(heard), "pepper"))
	wantNotice(t, heard, "it is a saved game")
}

func TestNoSaveInTheFolderIsServed(t *testing.T) {
	data, err := save.Encode(save.Game{Salt: "pepper"})
	fixture.Must(t, err)
	files := estate()
	files["world/old.json"] = string(data)
	alice := newTable(t, files.FS(), server.Options{}).join("alice")
	alice.send(packet.WantFile{Name: "old.json"}, packet.PutNPC{Script: "old.json"})
	heard := alice.heard()
	wantSame(t, "files", 0, count[packet.File](heard))
	wantSame(t, "scripts", false, strings.Contains(fmt.Sprint(heard), "pepper"))
	wantNotice(t, heard, "it is a saved game")
}

// Each seat fails the test if it is sent a packet that cannot be read.
func TestAnyAccountLogsInAndThenStaysTheSame(t *testing.T) {
	files := estate()
	rapid.Check(t, func(r *rapid.T) {
		bytes := rapid.SliceOfN(rapid.ByteRange(' ', 255), 0, 300)
		texts := rapid.Map(bytes, func(b []byte) save.Text { return save.Text(b) }).AsAny()
		config := rapid.MakeConfig{Types: map[reflect.Type]*rapid.Generator[any]{reflect.TypeFor[save.Text](): texts}}
		account := rapid.MakeCustom[save.Account](config).Draw(r, "account")
		account.Name = "alice"
		account.Level = "b.nw"
		account.Key = ""
		tb := newTable(t, files.FS(), server.Options{Saved: save.Game{Accounts: []save.Account{account}}})
		heard := tb.join("alice").heard()
		if count[packet.PlayerWarp](heard) != 1 || !only[packet.PlayerProps](heard)[0].Props.Has(packet.Body) {
			r.Fatalf("the login is garbled: %.2000v", heard)
		}
		again := tb.restarted(files)
		again.join("alice")
		if diff := cmp.Diff(tb.Saved(), again.Saved()); diff != "" {
			r.Fatal(diff)
		}
	})
}

func TestTheSameRequestsGiveTheSameBytes(t *testing.T) {
	play := func() (sent []packet.Raw) {
		tb := newTable(t, yard().FS(), server.Options{Seed: 3})
		alice := tb.join("alice")
		for i, thing := range []level.Thing{level.Bush, level.Signpost, level.Vase, level.Stone} {
			alice.send(cut(thing, 10+4*i))
		}
		alice.send(packet.LevelWarp{Level: "ring.nw"}, packet.LevelWarp{Level: "yard.nw"})
		tb.pass(10)
		for _, p := range alice.heard() {
			sent = append(sent, packet.EncodeServer(p))
		}
		return sent
	}
	for range 5 {
		wantSame(t, "the packets", play(), play())
	}
}
