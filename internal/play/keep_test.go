package play_test

import (
	"slices"
	"strings"
	"testing"

	"lintel/assets"
	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/game"
	"lintel/internal/game/event"
	"lintel/internal/game/sim"
	"lintel/internal/level"
	"lintel/internal/net/packet"
	"lintel/internal/server"
)

// The second player finds the guards dead and the crate used, and has thrown away their bombs and arrows.
func TestTheDemoWorldsKeepCanBePlayedThroughTwice(t *testing.T) {
	t.Parallel()
	start := level.Place{Level: "field.nw", Pos: geom.At(8.5, 26)}
	demo := share(t, assets.Demo(), server.Options{Start: start})

	alice := demo.login("alice")
	alice.playKeep()
	alice.rideHorse()
	alice.Close()

	bob := demo.login("bob")
	bob.dropAmmunition()
	bob.playKeep()
}

// playKeep goes from the keep's yard to its chest, and back out. It acts on what it sees, and counts no ticks.
func (p *player) playKeep() {
	p.enter("keep.nw", geom.Up)
	p.throwPot()
	p.passDoor("keep_guards.nw")
	p.fight()
	p.passDoor("keep_cellar.nw")
	p.bombWall()
	p.passDoor("keep_gallery.nw")
	p.shootTarget()
	p.passDoor("keep_shop.nw")
	p.buyKey()
	p.passDoor("keep_vault.nw")
	p.until("the prize", func() bool { return p.Game.Player().Is(packet.StatusSpin) }, geom.Up)
	p.goTo(38.5, 30)
	p.enter("field.nw", geom.Down)

	for _, e := range p.events {
		if stopped, ok := e.(event.ScriptStopped); ok {
			p.t.Error(stopped.Fault)
		}
	}
}

func (p *player) throwPot() {
	me := p.Game.Player()
	p.goTo(22.5, 36)
	p.until("the pot", func() bool { return p.Game.Walker().Pushed() > 0 }, geom.Up)
	p.tick(0, game.Grab{})
	if me.Carrying != packet.CarryVase {
		p.t.Fatalf("the player carries %v at %v, want a pot", me.Carrying, p.Game.Place())
	}
	p.until("the lift", func() bool { return !p.Game.Busy() })
	p.tick(0, game.Grab{})
	p.goTo(30.5, 36)
}

// fight chases the guards until none stands. The test goes on if the player dies meanwhile.
func (p *player) fight() {
	p.untilNPCs()
	me := p.Game.Player()
	for range 60 * geom.Second {
		guard := p.livingBaddy()
		if guard == nil {
			return
		}
		if me.Ahead(me.Body.Facing).Overlaps(guard.Box()) {
			p.tick(0, game.Swing{})
		} else {
			p.tick(geom.SetOf(longerWay(guard.Box().Centre().Sub(me.Box().Centre()))))
		}
	}
	p.t.Fatalf("the guards still stand, with the player at %v", p.Game.Place())
}

func (p *player) livingBaddy() *sim.Baddy {
	for e := range p.Game.Entities(p.Game.Level()) {
		if baddy, ok := e.(*sim.Baddy); ok && baddy.Mode != level.ModeDead {
			return baddy
		}
	}
	return nil
}

func longerWay(gap geom.Offset) geom.Dir {
	switch across := gap.X.Abs() > gap.Y.Abs(); {
	case across && gap.X < 0:
		return geom.Left
	case across:
		return geom.Right
	case gap.Y < 0:
		return geom.Up
	}
	return geom.Down
}

func (p *player) bombWall() {
	p.untilNPCs()
	p.goTo(30.5, 30)
	p.read("bombs", geom.Right)
	p.goTo(30.5, 30)
	p.read("It sounds hollow", geom.Up)
	p.tick(0, game.Select{Name: "bomb"}, game.Fire{})
	p.goTo(30.5, 31)
	p.until("the blast", func() bool { return !isThere[*sim.Bomb](p)() && !isThere[*sim.Explosion](p)() })
}

func (p *player) shootTarget() {
	p.untilNPCs()
	p.read("No handle", geom.Up)
	p.goTo(30.5, 33)
	p.read("arrows", geom.Right)
	p.goTo(30.5, 36)
	p.goTo(39, 36)
	p.goTo(39, 33)
	p.tick(geom.SetOf(geom.Up))
	p.tick(0, game.Select{Name: "bow"}, game.Fire{})
	p.goTo(39, 36)
	p.goTo(30.5, 36)
}

func (p *player) buyKey() {
	me := p.Game.Player()
	p.untilNPCs()
	p.read("Locked", geom.Up)
	p.goTo(30.5, 35)
	p.goTo(21.5, 35)
	p.until("the crate's pay", isThere[*sim.Item](p), geom.Up)
	before := me.Rupees
	p.until("the rupees", func() bool { return me.Rupees == before+30 }, geom.Right)
	p.goTo(30.5, 29)
	p.goTo(30.5, 34)
	p.goTo(36.5, 34)
	p.until("the key", func() bool { return me.Inventory.Has("Key") }, geom.Up)
	if me.Rupees != before+10 {
		p.t.Errorf("%d rupees are left, want %d", me.Rupees, before+10)
	}
	p.goTo(30.5, 33)
}

func (p *player) rideHorse() {
	p.goTo(8.5, 27)
	p.goTo(16, 27)
	p.until("the horse", isThere[*sim.Horse](p))
	p.goTo(16, 25)
	p.tick(0, game.Grab{})
	if p.Game.Player().Horse == "" {
		p.t.Errorf("the player is on foot at %v", p.Game.Place())
	}
}

func (p *player) dropAmmunition() {
	me := p.Game.Player()
	p.until("the account", func() bool { return me.Bombs > 0 && me.Arrows > 0 })
	p.tick(0, game.Drop{Item: level.Bombs}, game.Drop{Item: level.Darts}, game.Drop{Item: level.Darts})
	if me.Bombs != 0 || me.Arrows != 0 {
		p.t.Fatalf("%d bombs and %d arrows are left", me.Bombs, me.Arrows)
	}
}

// passDoor walks against the door in the back wall until it lets the player through.
func (p *player) passDoor(next text.Name) {
	p.t.Helper()
	p.goTo(30.5, 26)
	p.enter(next, geom.Up)
}

func (p *player) enter(name text.Name, dir geom.Dir) {
	p.t.Helper()
	p.until(name.String(), func() bool { return p.Game.Place().Level.Is(name) }, dir)
	p.until("the server's answer", p.Game.Settled)
}

func (p *player) untilNPCs() {
	p.t.Helper()
	p.until("the NPCs", func() bool { return len(p.Game.Level().NPCs) > 0 })
}

// read walks one way until a text is on screen.
func (p *player) read(part string, dir geom.Dir) {
	p.t.Helper()
	p.until(part, func() bool { return strings.Contains(p.Game.Reading(), part) }, dir)
}

// goTo walks straight to within a step of a position in the level.
func (p *player) goTo(x, y float64) {
	p.t.Helper()
	const step = 2
	for range patience {
		gap := geom.At(x, y).Sub(p.Game.Place().Pos)
		if gap.X.Abs() <= step && gap.Y.Abs() <= step {
			return
		}
		var held geom.DirSet
		for _, dir := range geom.Dirs() {
			if gap.X*dir.Step().X+gap.Y*dir.Step().Y > step {
				held |= geom.SetOf(dir)
			}
		}
		p.tick(held)
	}
	p.t.Fatalf("cannot get from %v to %v, %v", p.Game.Place(), x, y)
}

func isThere[E sim.Entity](p *player) func() bool {
	return func() bool {
		return slices.ContainsFunc(slices.Collect(p.Game.Entities(p.Game.Level())), func(e sim.Entity) bool {
			_, ok := e.(E)
			return ok
		})
	}
}
