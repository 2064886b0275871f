// Package game is the whole simulation, in whole pixels and ticks. It has no window, socket, disk or
// clock: keys, packets and facts go into Step, and packets, requests and events come out.
package game

import (
	"errors"

	"lintel/internal/game/event"
	"lintel/internal/game/figure"
	"lintel/internal/game/gs1"
	"lintel/internal/game/player"
	"lintel/internal/game/prefetch"
	"lintel/internal/game/report"
	"lintel/internal/game/warp"
	"lintel/internal/game/world"
	"lintel/internal/geom"
	"lintel/internal/links"
	"lintel/internal/move"
	"lintel/internal/net/dialect"
	"lintel/internal/net/packet"
	"lintel/internal/text"
)

// firstLevelTime is how long a server that has accepted the login may take to send a level.
const firstLevelTime = 20 * geom.Second

var errNoLevel = errors.New("the server accepted the login but sent no level")

// Input is all that enters the game on one tick.
type Input struct {
	Held     geom.DirSet
	Packets  []packet.FromServer
	Facts    []Fact
	Commands []Command
}

// Output is all that leaves it. The caller may keep the slices.
type Output struct {
	Send []packet.FromClient
	// Fetch names the files that the game wants as facts.
	Fetch []text.Name
	// Measure names the images whose sizes it wants.
	Measure []text.Name
	Events  []event.Event
}

// Game is one player's visit to one server.
type Game struct {
	now geom.Ticks
	// keys is those that are down, and held those that count: none while the player is frozen.
	keys, held geom.DirSet
	out        Output

	world    *world.World
	dialect  *dialect.Translator
	warps    warp.Ledger
	links    links.Manager
	prefetch *prefetch.Planner
	reporter report.Reporter
	crowd    player.Others
	self     player.Player
	scripts  *gs1.Runner

	// admitted is when the server accepted the login, or 0.
	admitted geom.Ticks
	// gotLinks is set once the server has sent any link.
	gotLinks bool
	// leads is the level that the server has made the player the leader of, or nil.
	leads *world.Level

	// level is nil until the player is in one. It fills cell of area, which walker moves over.
	level  *world.Level
	area   world.Area
	cell   geom.Cell
	walker move.Walker
	// solids is the NPCs that could be in the way on this tick.
	solids []geom.Box
	// loading is set while the player stands and waits for a board.
	loading *arrival

	// pose is the animation that the game last chose. The server or a script may have set another since.
	pose      text.Name
	swingEnds geom.Ticks
	reading   reading
	// pushUsed is set once this push upwards has read a sign or met a chest.
	pushUsed  bool
	lastToAll string
}

// New starts a game that has heard nothing from its server.
func New(nickname string) *Game {
	world := world.NewWorld()
	g := &Game{world: world, dialect: dialect.New(world), prefetch: prefetch.New(world), scripts: gs1.New(world)}
	g.self.Figure = figure.New()
	g.self.Nickname = nickname
	g.pose = figure.Idle
	g.walker.Facing = g.self.Facing
	return g
}

// Step runs one tick. After an error the game cannot go on.
func (g *Game) Step(in Input) (Output, error) {
	g.now++
	g.out = Output{}
	g.dialect.Advance(g.now)

	for _, p := range in.Packets {
		g.receive(p)
	}
	for _, fact := range in.Facts {
		fact.learn(g)
	}
	g.giveUpWaiting()
	for _, command := range in.Commands {
		command.run(g)
	}
	g.keys = in.Held
	g.held = in.Held
	if g.Frozen() {
		g.held = 0
	}
	if g.CanMove() {
		g.refit()
		g.settleDoubt()
		g.walk()
	}
	if g.CanMove() {
		g.runScripts()
		g.report()
		g.askAhead()
	}
	if g.level != nil {
		g.crowd.Step(g.level, g.now)
	}
	g.out.Measure = g.world.Unmeasured()

	if g.level == nil && g.admitted != 0 && g.now-g.admitted > firstLevelTime {
		return g.out, errNoLevel
	}
	return g.out, g.world.Err()
}

func (g *Game) send(packets ...packet.FromClient) {
	for _, p := range packets {
		if g.dialect.Takes(p) {
			g.out.Send = append(g.out.Send, p)
		}
	}
}

func (g *Game) emit(e event.Event) { g.out.Events = append(g.out.Events, e) }

func (g *Game) walk() {
	before := g.walker.Pos
	g.findSolids()
	g.walker.Step(&g.area, g.solids, g.held)
	g.crossSeams()
	g.strikePose(g.walker.Pos != before)
	// Being frozen is not letting go of a key, so it wakes no muted link or NPC.
	if _, hopping := g.walker.Hopping(); hopping || g.Frozen() {
		return
	}
	g.scripts.Feel(g.walker.Pos, g.held)
	if touch, ok := g.links.Touch(&g.area, g.walker.Pos, g.unbarred()); ok && !g.warps.Unsettled() {
		g.follow(touch)
	} else {
		g.reachOut()
	}
}

func (g *Game) report() {
	var guarded geom.DirSet
	if !g.gotLinks && !g.area.IsMap() {
		guarded = g.held
	}
	pose := report.Pose{Pos: g.Place().Pos, Facing: g.walker.Facing}
	if g.CanMove() && g.reporter.Due(g.now, pose, guarded) {
		g.send(packet.Exactly(pose.Pos, packet.PlayerProp{ID: packet.Facing, Number: int(pose.Facing)}))
	}
}

func (g *Game) askAhead() {
	for _, name := range g.prefetch.Next(g.now, g.area, g.walker.Pos) {
		g.send(g.dialect.AskAhead(name))
	}
}
