package play_test

import (
	"io/fs"
	"log/slog"
	"slices"
	"strings"
	"testing"

	"lintel/internal/app/platform/desktop"
	"lintel/internal/base/geom"
	"lintel/internal/fixture"
	"lintel/internal/game"
	"lintel/internal/game/event"
	"lintel/internal/level"
	"lintel/internal/net"
	"lintel/internal/play"
	"lintel/internal/server"
	"lintel/internal/server/host"
	"lintel/internal/server/source"
)

// patience is how many ticks a test plays while it waits for one thing.
const patience = 20 * geom.Second

// player is a game that a test ticks until a condition holds.
type player struct {
	*play.Play
	t      testing.TB
	events []event.Event
	// pace is nil if ticks take no real time. It is set when a socket or the file watcher needs time to act.
	pace play.Pace
	// shared is the server that others play on in step with this player, or nil.
	shared *sharedServer
}

func quiet() *slog.Logger { return slog.New(slog.DiscardHandler) }

// local returns the config of a repeatable offline game, which is played with no waiting.
func local(dir string, start level.Place) play.Config {
	return play.Config{
		Dir:        dir,
		Server:     net.Config{Account: "alice"},
		Preview:    host.Options{Start: start, Unwatched: true},
		Repeatable: true,
	}
}

// watched returns the config of an offline game as the window plays it: in real time, with its folder watched.
func watched(dir string, start level.Place) play.Config {
	config := local(dir, start)
	config.Preview.Unwatched = false
	config.Repeatable = false
	return config
}

// remote returns the config of a game over TCP, which is played in real time.
func remote(address string) play.Config {
	return play.Config{Server: net.Config{Address: address, Account: "alice"}}
}

// join starts a game, and plays until the player has logged in.
func join(t testing.TB, config play.Config) *player {
	t.Helper()
	p, err := play.Start(config, desktop.Platform{}, quiet())
	fixture.Must(t, err)
	t.Cleanup(p.Close)
	joined := &player{Play: p, t: t}
	if !config.IsOffline() || !config.Repeatable {
		joined.pace = play.RealTime(t.Context())
	}
	joined.until("the login", p.Game.Settled)
	return joined
}

// sharedServer is the preview server's rules with several players, who are joined to it in memory and tick in step.
type sharedServer struct {
	*server.Server
	t       testing.TB
	games   *game.Series
	players []*player
}

// share starts a server on some files, with no players yet.
func share(t testing.TB, files fs.FS, options server.Options) *sharedServer {
	t.Helper()
	rules, err := server.New(openSource(t, files), options)
	fixture.Must(t, err)
	return &sharedServer{Server: rules, t: t, games: game.NewLibrary().NewSeries()}
}

func openSource(t testing.TB, files fs.FS) *source.World {
	t.Helper()
	world, err := level.OpenWorld(files)
	fixture.Must(t, err)
	return source.New(world)
}

// login adds a player, and plays until they have logged in.
func (s *sharedServer) login(account string) *player {
	s.t.Helper()
	config := play.Config{Server: net.Config{Account: account}}
	p := &player{Play: play.Local(s.games, s.Server, config, quiet()), t: s.t, shared: s}
	s.t.Cleanup(p.Close)
	s.players = append(s.players, p)
	p.until("the login", p.Game.Settled)
	return p
}

// Close logs the player off.
func (p *player) Close() {
	p.Play.Close()
	if p.shared != nil {
		p.shared.players = slices.DeleteFunc(p.shared.players, func(other *player) bool { return other == p })
	}
}

// tick plays one tick. Any other players of a shared server play it too, with no key held.
func (p *player) tick(held geom.DirSet, commands ...game.Command) {
	p.t.Helper()
	if p.pace != nil {
		fixture.Must(p.t, p.pace())
	}
	p.tickAlone(held, commands...)
	if p.shared == nil {
		return
	}
	for _, other := range p.shared.players {
		if other != p {
			other.tickAlone(0)
		}
	}
}

func (p *player) tickAlone(held geom.DirSet, commands ...game.Command) {
	p.t.Helper()
	events, err := p.Tick(play.Keys{Held: held}, commands...)
	fixture.Must(p.t, err)
	p.events = append(p.events, events...)
}

// until holds some keys until a condition holds, and fails the test if that takes longer than patience.
func (p *player) until(what string, done func() bool, dirs ...geom.Dir) {
	p.t.Helper()
	for waited := geom.Ticks(0); !done(); waited++ {
		if waited == patience {
			p.t.Fatalf("waited in vain for %s, at %v after %v", what, p.Game.Place(), p.events)
		}
		p.tick(geom.SetOf(dirs...))
	}
}

// untilTold plays until the player has been shown a notice that contains the message.
func (p *player) untilTold(message string) {
	p.t.Helper()
	p.until(message, func() bool {
		return slices.ContainsFunc(p.events, func(e event.Event) bool {
			notice, ok := e.(event.Notice)
			return ok && strings.Contains(notice.Text, message)
		})
	})
}
