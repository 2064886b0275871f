package gametest

import (
	"fmt"
	"maps"
	"strings"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/fixture"
	"lintel/internal/level"
	"lintel/internal/net/packet"
	"lintel/internal/server"
	"lintel/internal/server/local"
)

// PreviewServer is the preview server's rules on a World. Several rigs that are ticked in turn can share one.
type PreviewServer struct {
	t     Failer
	rules *server.Server
	world *World
	// files starts as the world's, and has this server's own edits.
	files fixture.Files
}

func newPreviewServer(t Failer, world *World, start level.Place) *PreviewServer {
	t.Helper()
	rules, err := server.New(world.source, server.Options{Start: start})
	must(t, err)
	return &PreviewServer{t: t, rules: rules, world: world, files: world.Files}
}

// Connect returns a rig with another game, which logs in on its first tick.
func (s *PreviewServer) Connect(account string, oneWay geom.Ticks) *Rig {
	r := newRig(s.t, Preview, s.world, oneWay)
	r.Preview = s
	r.server = &previewEnd{server: s, account: account, conn: local.Open(s.rules, local.Options{Account: account})}
	return r
}

// AddTo adds lines to a level's file, as a builder would during play, and sends the level again. It is for a test that
// watches an NPC or a baddy from its first tick. Any NPCs that the level had are replaced, and get new ids.
func (s *PreviewServer) AddTo(name text.Name, lines ...string) {
	s.t.Helper()
	s.files = maps.Clone(s.files)
	s.files[string(name)] += strings.Join(lines, "")
	s.rules.Reload(openSource(s.t, s.files), server.Changes{string(name): true})
}

// Puppet is a player with no game, whose packets the test writes.
type Puppet struct {
	rules  *server.Server
	player *server.Player
}

// AddPuppet logs a player in at once, and puts them out of the way, at 60, 60 of the start level. The first player in a
// level leads it, so a puppet that is added before the rig's first tick makes the rig's player a follower.
func (s *PreviewServer) AddPuppet() *Puppet {
	p := &Puppet{rules: s.rules, player: s.rules.Join(server.Login{Account: "carol"})}
	p.Send(packet.Exactly(geom.At(60, 60)))
	return p
}

// Send has the server handle packets from the puppet at once.
func (p *Puppet) Send(packets ...packet.FromClient) {
	for _, each := range packets {
		p.rules.Handle(p.player, each)
	}
}

// Leave logs the puppet off.
func (p *Puppet) Leave() { p.rules.Leave(p.player) }

// AddToLevel is AddTo for the level that the player is in.
func (r *Rig) AddToLevel(lines ...string) {
	r.T.Helper()
	r.Preview.AddTo(r.Game.Level().Name, lines...)
}

// Request puts packets on the wire to the server, as if the game had sent them.
func (r *Rig) Request(packets ...packet.FromClient) {
	for _, p := range packets {
		r.up.put(r.Game.Now(), p)
	}
}

// GivenProps changes the player's account, both on the server and in the game. Then it does as Given does.
func (r *Rig) GivenProps(props ...packet.PlayerProp) {
	r.T.Helper()
	r.Request(packet.Set(props...))
	r.Given(packet.Set(props...))
}

// previewEnd is one rig's connection to a PreviewServer. The connection has no latency, since the rig's wire adds that.
type previewEnd struct {
	server  *PreviewServer
	account string
	conn    *local.Conn
}

func (e *previewEnd) exchange(requests []packet.FromClient) []packet.FromServer {
	e.conn.Send(requests)
	batch, err := e.conn.Receive()
	must(e.server.t, err)
	return batch.Packets
}

// warp uses the server's chat command, which the game does not see being said.
func (e *previewEnd) warp(to level.Place) {
	command := fmt.Sprintf("warpto %v %v %s", to.Pos.X.Tiles(), to.Pos.Y.Tiles(), to.Level)
	e.conn.Send([]packet.FromClient{packet.Set(packet.Named(packet.Chat, command))})
}

// place returns where the player's saved game would continue. That is where they stand, unless a bush or the like
// will grow back there.
func (e *previewEnd) place() level.Place {
	saved := e.server.rules.Saved()
	account := saved.Accounts[saved.IndexOffline(text.Name(e.account))]
	return Place(text.Name(account.Level), account.X, account.Y)
}
