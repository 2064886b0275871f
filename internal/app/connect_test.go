package app

import (
	"errors"
	"image"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"lintel/internal/base/geom"
	"lintel/internal/fixture"
	"lintel/internal/fixture/pixels"
	"lintel/internal/net"
	"lintel/internal/net/packet"
	"lintel/internal/play"
	"lintel/internal/server/host"
)

// serve runs the proving world, with its start under the house's door.
func serve(t *testing.T, latency time.Duration) string {
	t.Helper()
	options := host.Options{Start: place(t, "town.nw 29.5 20"), Latency: latency, Log: quiet()}
	running, err := host.Start(fixture.ProvingDir(), "127.0.0.1:0", options)
	fixture.Must(t, err)
	t.Cleanup(running.Close)
	return running.Address.String()
}

func join(t *testing.T, address, account string) *window {
	t.Helper()
	login := net.Config{Address: address, Account: account, Password: "secret"}
	return openTarget(t, Target{Config: play.Config{Server: login}})
}

func TestFromTheFormToAWalkThroughAWrongPasswordAVersionRetryAndARestart(t *testing.T) {
	gate := fixture.NewGate(t, serve(t, 0))
	newer := packet.Version("6.037")
	gate.Judge(func(login packet.Login) string {
		if login.VersionCode != newer.Code() {
			return "Your client version is not allowed on this server.\rAllowed: 1.41, 6.035 - 6.037"
		} else if login.Password != "secret" {
			return "Account name or password is invalid."
		}
		return ""
	})
	w := launch(t, Config{})
	w.choose("Connect to a server")
	w.untilItSays(plainPasswordWarning)
	w.enter(gate.Address, "alice", "wrong")
	w.untilItSays("Account name or password is invalid.")
	w.enter("secret") // The wrong password is selected, so this replaces it.
	w.untilPlaying()
	w.untilIn("house.nw", ebiten.KeyArrowUp)

	w.rest()
	left := w.game().Place()
	before := w.screenshot()
	refusals := 1
	gate.Judge(func(packet.Login) string {
		refusals--
		if refusals >= 0 {
			return "Account is already in use."
		}
		return ""
	})
	gate.Cut()
	w.until(func() bool { return w.playing().retry.reason != nil })
	during := w.screenshot()
	if covered := pixels.Differing(before, during, image.Rect(540, 160, 740, 200)); covered < 5000 {
		t.Errorf("the notice covers %d pixels", covered)
	}
	if floor := w.colourAt(during, 27, 38); brightness(floor) < 150 {
		t.Errorf("the floor is %v", floor)
	}
	w.untilItSays("Connected again.")
	if w.playing().retry.pause != 2*firstPause || w.game().Place() != left || len(gate.Logins()) != 6 {
		t.Errorf("at %v after a pause of %d and the logins %v", w.game().Place(), w.playing().retry.pause, gate.Logins())
	}
	w.untilIn("town.nw", ebiten.KeyS)

	stored, err := os.ReadFile(w.config.Platform.Settings().Path())
	if err != nil || strings.Contains(string(stored), "secret") {
		t.Errorf("the settings are %s, and %v", stored, err)
	}
	again := launch(t, Config{Platform: w.config.Platform})
	again.choose(gate.Address + " as alice")
	if strings.Contains(again.words(), plainPasswordWarning) {
		t.Error("the player is warned twice")
	}
	again.enter("secret")
	again.untilPlaying()
	if len(gate.Logins()) != 7 {
		t.Errorf("the version was not remembered: %v", gate.Logins())
	}
}

func TestAKickIsShownAndNeverRetried(t *testing.T) {
	gate := fixture.NewGate(t, serve(t, 0))
	w := join(t, gate.Address, "alice")
	gate.Send(packet.Disconnect{Reason: "You have been disconnected due to inactivity."})
	w.untilItSays("due to inactivity.")
	for range 2 * longestPause {
		w.tick()
	}
	if w.playing().retry.reason != nil || !w.failed || len(gate.Logins()) != 1 {
		t.Errorf("it logged in %d times", len(gate.Logins()))
	}
	w.press(ebiten.KeyEscape)
	if w.playing() != nil || w.top().title != "Lintel" {
		t.Errorf("Esc leads to %q", w.words())
	}
}

func TestConnectingShowsItsStagesAndCanBeCancelled(t *testing.T) {
	w := launch(t, Config{})
	w.choose("Connect to a server")
	w.enter(serve(t, time.Hour), "alice", "secret")
	w.untilItSays("√  Reaching the server\n►  Logging in…")
	w.press(ebiten.KeyEscape)
	if w.playing() != nil || w.top().title != "Connect to a server" || len(w.settings.Servers) != 0 {
		t.Errorf("after Esc it says %q", w.words())
	}
}

func TestTheFormSaysWhatIsMissing(t *testing.T) {
	w := launch(t, Config{})
	w.choose("Connect to a server")
	w.enter("a b")
	w.untilItSays("Type the server's address")
}

// keyring is a keyring in memory. With a nil map, it acts as if the system had no keyring service.
type keyring struct {
	sync.Mutex
	saved map[string]string
}

func (k *keyring) Password(login string) (string, error) {
	k.Lock()
	defer k.Unlock()
	return k.saved[login], nil
}

func (k *keyring) Save(login string, password string) error {
	k.Lock()
	defer k.Unlock()
	if k.saved == nil {
		return errors.New("no service")
	}
	k.saved[login] = password
	return nil
}

func (k *keyring) Forget(login string) error { return k.Save(login, "") }

func TestAPasswordIsKeptOnlyOnRequestAndOnlyInTheKeyring(t *testing.T) {
	address := serve(t, 0)
	ring := &keyring{saved: map[string]string{}}
	connect := func(w *window) {
		w.choose("Connect to a server")
		w.enter(address, "alice")
		w.choose("Save the password")
		w.tabTo("Password")
		w.enter("secret")
		w.untilPlaying()
	}
	system := settingsIn(t.TempDir())
	system.keyring = ring
	w := launch(t, Config{Platform: system})
	connect(w)
	w.until(func() bool { return w.settings.Server(address).PasswordSaved })
	w.press(ebiten.KeyEscape)
	w.choose("Disconnect", address)
	w.untilPlaying()
	if w.playing().target.Server.Password != "secret" {
		t.Error("the saved password was not used")
	}
	if password, _ := ring.Password("alice@" + address); password != "secret" {
		t.Errorf("the keyring has %q under the account and address", password)
	}
	w.showStart()
	w.showConnect(w.settings.Server(address))
	w.choose("More", "Forget this server")
	w.until(func() bool {
		password, _ := ring.Password("alice@" + address)
		return password == "" && len(w.settings.Servers) == 0
	})

	w = launch(t, Config{}) // This window has no keyring service.
	connect(w)
	w.untilItSays(noKeyringWarning)
	if w.settings.Server(address).PasswordSaved {
		t.Error("it counts on a keyring that is not there")
	}
}

func TestTheServerListIsSortedSearchableAndLeadsToAWalk(t *testing.T) {
	_, port, _ := strings.Cut(serve(t, 0), ":")
	w := launch(t, Config{})
	w.settings.ListServer = fixture.ListServer(t,
		[8]string{"U Alder", "", "A proving ground", "", "", "1", "AUTO", port},
		[8]string{"P Birch", "", "Busy", "", "", "9", "127.0.0.1", "1"},
	)
	w.choose("Browse the server list")
	w.enter("alice", "wrong")
	w.untilItSays("password is invalid.")
	w.press(ebiten.KeyControlLeft, ebiten.KeyA)
	w.enter("secret")
	w.untilItSays("1 of 2 servers\nBirch 9 players")
	w.choose("Show hidden servers")
	w.untilItSays("2 of 2 servers\nBirch 9 players\nAlder 1 player")
	w.choose("Sort by")
	w.untilItSays("Alder 1 player\nBirch")
	w.press(ebiten.KeyArrowUp)
	w.enter("PROVING")
	w.untilItSays("1 of 2 servers")
	w.enter("", "")
	w.untilPlaying()
	if w.settings.Servers[0].Name != "Alder" || w.game().Place().Pos != geom.At(29.5, 20) {
		t.Errorf("at %v on %v", w.game().Place(), w.settings.Servers)
	}
}

func TestABareHostIsTriedOnBothPorts(t *testing.T) {
	running := serve(t, 0)
	for _, c := range []struct {
		name, typed string
		open        []string
		// want is the address that is remembered, unless there is a failure.
		want, failure string
	}{
		{name: "the first wins", typed: "a.test", open: []string{"a.test:14900", "a.test:14802"}, want: "a.test:14900"},
		{name: "only the second", typed: "a.test", open: []string{"a.test:14802"}, want: "a.test:14802"},
		{name: "neither", typed: "a.test", failure: "no route to a.test:14900; a.test:14802 cannot be reached either."},
		{name: "with a port", typed: "a.test:14900", open: []string{"a.test:14802"}, failure: "no route to a.test:14900."},
	} {
		t.Run(c.name, func(t *testing.T) {
			system := &diskless{routes: map[string]string{}, files: map[string]string{}}
			for _, address := range c.open {
				system.routes[address] = running
			}
			w := launch(t, Config{Platform: system})
			w.choose("Connect to a server")
			w.untilItSays("14900 and then 14802")
			w.enter(c.typed, strings.ReplaceAll(c.name, " ", ""), "secret")
			if c.failure != "" {
				w.untilItSays(c.failure)
				return
			}
			w.untilPlaying()
			if got := w.settings.Servers; len(got) != 1 || got[0].Address != c.want {
				t.Errorf("it remembers %v", got)
			}
		})
	}
}
