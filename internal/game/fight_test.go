package game_test

import (
	"testing"

	"lintel/internal/base/geom"
	"lintel/internal/fixture"
	"lintel/internal/game"
	"lintel/internal/game/event"
	"lintel/internal/game/player"
	"lintel/internal/game/sim"
	"lintel/internal/level"
	"lintel/internal/net/packet"
)

func blow(damage int) packet.HurtPlayer {
	return packet.HurtPlayer{Player: bobID, Push: geom.Offset{X: packet.MaxPush}, Damage: damage}
}

func TestASwordHurtsThePlayerAhead(t *testing.T) {
	hit := []packet.HurtPlayer{{Player: bobID, Push: geom.Offset{Y: packet.MaxPush}, Damage: 1}}
	for name, c := range map[string]struct {
		bob  packet.OtherPlayerProps
		want []packet.HurtPlayer
	}{
		"ahead":        {bobAt(30, 33), hit},
		"out of reach": {bobAt(30, 34), nil},
		"behind":       {bobAt(30, 28), nil},
		"paused":       {bobAt(30, 33, number(packet.Status, packet.StatusPaused)), nil},
	} {
		t.Run(name, func(t *testing.T) {
			r := newYard(t)
			r.add(c.bob)
			r.do(game.Swing{})
			sent := overTheWire(t, r.sent)
			wantEqual(t, "hurt", c.want, only[packet.HurtPlayer](sent))
			wantEqual(t, "the point", []packet.HitObjects{{Damage: 1, Pos: geom.At(31.5, 34)}}, only[packet.HitObjects](sent))
		})
	}
}

func TestASpinNeedsTheItemAndASecondsCharge(t *testing.T) {
	for name, c := range map[string]struct {
		status int
		held   geom.Ticks
		hits   int
	}{
		"charged":     {packet.StatusSpin, geom.Second, 1},
		"too soon":    {packet.StatusSpin, geom.Second - 1, 0},
		"not learned": {0, geom.Second, 0},
	} {
		t.Run(name, func(t *testing.T) {
			r := newYard(t)
			r.add(bobAt(30, 27), packet.Set(number(packet.Status, c.status)))
			r.buttons = player.SwordButton
			r.run(0, c.held)
			r.buttons = 0
			r.run(0, 2)
			wantEqual(t, "hits behind", c.hits, len(only[packet.HurtPlayer](r.sent)))
		})
	}
}

func TestAHitTakesHeartsOnceAndSlidesThePlayerUpToAWall(t *testing.T) {
	r := newYard(t, fixture.Patch{Tile: fixture.Wall, X: 39, W: 1, H: 64})
	r.hear(geom.Second-1, blow(2), fromBob(packet.HitObjects{Damage: 2, Pos: geom.At(31.5, 32)}))
	r.hear(1, blow(2))
	wantPlace(t, r, place("a.nw", 34, 30))
	r.hear(geom.Second, blow(1))
	wantPlace(t, r, place("a.nw", 36.5, 30))
	wantEqual(t, "hearts sent", []int{4, 3}, r.sentNumbers(packet.HalfHearts))
	wantEqual(t, "events", []event.Hurt{{HalfHearts: 4}, {HalfHearts: 3}}, only[event.Hurt](r.events))
}

func TestWhoCannotBeHurt(t *testing.T) {
	for name, prepare := range map[string]func(*rig){
		"a builder":              func(r *rig) { r.buttons = player.Unharmed },
		"one who is paused":      func(r *rig) { r.do(game.Pause{}) },
		"one in a no-kill level": func(r *rig) { r.game.Level().NoKilling = true },
	} {
		t.Run(name, func(t *testing.T) {
			r := newYard(t)
			prepare(r)
			r.hear(geom.Second, blow(9))
			wantPlace(t, r, place("a.nw", 30, 30))
			wantEqual(t, "half hearts", 6, r.game.Player().HalfHearts)
		})
	}
}

func TestAPauseKeepsTheOtherBitsOfTheStatusAndHoldsThePlayer(t *testing.T) {
	const had = packet.StatusMale | packet.StatusSpin
	r := newYard(t)
	r.add(packet.Set(number(packet.Status, had)))
	r.do(game.Pause{})
	r.walk(3, geom.Down)
	r.do(game.Pause{})
	wantPlace(t, r, place("a.nw", 30, 30))
	wantEqual(t, "statuses", []int{had | packet.StatusPaused, had}, r.sentNumbers(packet.Status))
}

func TestDeathBlamesTheKillerAndEndsWhereThePlayerCameIn(t *testing.T) {
	const alive = packet.StatusMale | packet.StatusWeapons
	r := newYard(t)
	r.add(packet.IsLeader{})
	r.walk(9, geom.Left)
	r.hear(2*geom.Second, blow(6))
	r.walk(3, geom.Down)
	wantPlace(t, r, place("a.nw", 25, 30))
	wantEqual(t, "whether they lead", false, r.game.Player().IsLeader())
	r.run(0, geom.Second)
	wantPlace(t, r, place("a.nw", 30, 30))
	wantEqual(t, "statuses", []int{alive | packet.StatusDead, alive}, r.sentNumbers(packet.Status))
	wantEqual(t, "claims", []packet.ClaimKiller{{Player: bobID}}, only[packet.ClaimKiller](r.sent))
	wantEqual(t, "deaths", 1, len(only[event.Died](r.events)))
	r.settle()
}

func TestAnAccountThatWasLeftDeadComesBackAtOnce(t *testing.T) {
	r := newYard(t)
	r.buttons = player.Unharmed
	r.hear(2, packet.Set(number(packet.HalfHearts, 0), number(packet.Status, packet.StatusDead)))
	r.walk(2, geom.Down)
	wantPlace(t, r, place("a.nw", 30, 32))
}

func TestPygserverTakesTheHeartsItself(t *testing.T) {
	r := enterStage(t, pygserver, stageWorld(t), 0)
	r.add(packet.Set(packet.ColoursProp(nil, packet.EightColours, "")))
	r.hear(geom.Second, blow(2), packet.Set(number(packet.HalfHearts, 4)))
	wantPlace(t, r, place("a.nw", 34, 30))
	wantEqual(t, "hearts sent", nil, r.sentNumbers(packet.HalfHearts))
	wantEqual(t, "events", []event.Hurt{{HalfHearts: 4}}, only[event.Hurt](r.events))
}

func TestWhatAShieldStops(t *testing.T) {
	fromBelow := func(kind packet.ShotKind) packet.ArrowAdd {
		return packet.ArrowAdd{Pos: geom.At(31, 40), Dir: geom.Up, Kind: kind, ByPlayer: true}
	}
	for name, c := range map[string]struct {
		shield int
		shot   packet.ArrowAdd
		left   int
	}{
		"an arrow from the front": {1, fromBelow(packet.Arrow), 6},
		"none without one":        {0, fromBelow(packet.Arrow), 5},
		"not fire":                {1, fromBelow(packet.Fireball), 4},
		"fire, from power 2":      {2, fromBelow(packet.Fireball), 6},
		"not from the side":       {3, packet.ArrowAdd{Pos: geom.At(20, 32), Dir: geom.Right, Kind: packet.Arrow}, 5},
	} {
		t.Run(name, func(t *testing.T) {
			r := newYard(t)
			r.hear(2*geom.Second, packet.Set(number(packet.Shield, c.shield)), fromBob(c.shot))
			wantEqual(t, "half hearts", c.left, r.game.Player().HalfHearts)
			wantEqual(t, "shots in flight", 0, len(inLevel[*sim.Shot](r)))
		})
	}
}

func TestTheBowShootsUntilTheArrowsRunOut(t *testing.T) {
	r := newYard(t)
	r.add(packet.Set(number(packet.Arrows, 1)))
	r.do(game.Select{Name: "BOW"})
	r.do(game.Fire{})
	r.run(0, geom.Second-1)
	wantEqual(t, "where it is after a second", geom.At(31, 53), inLevel[*sim.Shot](r)[0].Pos)
	r.finish(game.Fire{})
	arrow := packet.ArrowAdd{Pos: geom.At(31, 33), Dir: geom.Down, ByPlayer: true, Kind: packet.Arrow}
	wantEqual(t, "arrows", []packet.ArrowAdd{arrow}, only[packet.ArrowAdd](overTheWire(t, r.sent)))
	wantEqual(t, "counts", []int{0}, r.sentNumbers(packet.Arrows))
}

func TestAWallStopsOnlyAShotThatBursts(t *testing.T) {
	for command, hit := range map[string]bool{"shootarrow": true, "shootfireball": true, "shootfireblast": false} {
		r := newYard(t, fixture.Patch{Tile: fixture.Wall, X: 8, Y: 14, W: 8, H: 8})
		r.hear(geom.Second, packet.IsLeader{},
			npc(1, "a.png", 10, 26, "if (wasshot) hidelocal;"),
			npc(2, "a.png", 10, 10, "if (playerenters) "+command+" 2;"))
		wantEqual(t, command+" hits the switch", hit, r.game.Level().NPCs[0].Hidden)
	}
}

func TestABombHurtsItsOwnerAndOnlyItsOwnerCutsTheBushes(t *testing.T) {
	bomb := packet.BombAdd{Pos: geom.At(30.5, 33), Power: 1, Fuse: 55}
	for name, c := range map[string]struct {
		lay  func(*rig)
		sent []packet.BombAdd
		cuts int
	}{
		"the player's": {func(r *rig) { r.do(game.Fire{}) }, []packet.BombAdd{bomb}, 1},
		"another's":    {func(r *rig) { r.hear(2, fromBob(bomb)) }, nil, 0},
	} {
		t.Run(name, func(t *testing.T) {
			r := newYard(t)
			r.add(thingAt(level.Bush, 33, 33), thingAt(level.Bush, 33, 35))
			c.lay(r)
			r.run(0, 3*geom.Second-3)
			wantEqual(t, "half hearts before", 6, r.game.Player().HalfHearts)
			r.run(0, geom.Second)
			wantEqual(t, "half hearts after", 4, r.game.Player().HalfHearts)
			wantPlace(t, r, place("a.nw", 30, 26))
			wantEqual(t, "bombs", c.sent, only[packet.BombAdd](overTheWire(t, r.sent)))
			wantEqual(t, "bushes cut", c.cuts, len(only[packet.BoardModify](r.sent)))
		})
	}
}

func TestABombThatIsLiftedAndThrownKeepsItsFuse(t *testing.T) {
	r := newYard(t)
	r.do(game.Fire{})
	r.do(game.Grab{})
	r.run(0, geom.Second)
	r.finish(game.Grab{})
	want := []packet.BombAdd{{Pos: geom.At(30.5, 33), Power: 1, Fuse: 55}, {Pos: geom.At(30.5, 39.5), Power: 1, Fuse: 23}}
	wantEqual(t, "laid", want, only[packet.BombAdd](r.sent))
	wantEqual(t, "lifted", []packet.BombDel{{Pos: want[0].Pos}}, only[packet.BombDel](r.sent))
	wantEqual(t, "half hearts", 6, r.game.Player().HalfHearts)
}

func TestWhatElseHurts(t *testing.T) {
	facingUp := bobAt(30, 36, number(packet.Facing, int(geom.Up)), packet.CarryVase.Prop())
	for name, c := range map[string]struct {
		packet packet.FromServer
		left   int
	}{
		"a thrown vase":        {fromBob(packet.ThrowCarried{}), 4},
		"a line of fire":       {fromBob(packet.FireSpy{Length: 2, Power: 1}), 4},
		"not a short one":      {fromBob(packet.FireSpy{Length: 1, Power: 1}), 6},
		"an explosion's arm":   {fromBob(packet.Explosion{Pos: geom.At(24.5, 31), Radius: 3, Power: 2}), 2},
		"not between arms":     {fromBob(packet.Explosion{Pos: geom.At(28.5, 29), Radius: 3, Power: 2}), 6},
		"a superbomb nearby":   {fromBob(packet.BombAdd{Pos: geom.At(36.5, 33), Power: 2}), 2},
		"a spin by the server": {fromBob(packet.HitObjects{Pos: geom.At(31.5, 32), Damage: 1}), 5},
	} {
		t.Run(name, func(t *testing.T) {
			r := newYard(t)
			r.add(facingUp)
			r.hear(geom.Second, c.packet)
			wantEqual(t, "half hearts", c.left, r.game.Player().HalfHearts)
		})
	}
}

func TestTheChosenWeaponOutlastsBeingSentAnew(t *testing.T) {
	r := newYard(t)
	r.add(packet.WeaponAdd{Name: "-hidden"}, packet.WeaponAdd{Name: "Wand"})
	chosen := func() string {
		weapon, _ := r.game.Player().Inventory.Selected()
		return weapon.Name
	}
	r.do(game.Select{Name: "wand"}, game.Select{Name: "-hidden"})
	r.add(packet.WeaponDel{Name: "Wand"})
	wantEqual(t, "while it is gone", "bomb", chosen())
	r.add(packet.ClearWeapons{}, packet.DefaultWeapon{Item: level.Bow}, packet.WeaponAdd{Name: "Wand"})
	wantEqual(t, "once it is back", "Wand", chosen())
}

func TestAServersEntitiesAreLimited(t *testing.T) {
	r := newYard(t)
	for range 2 * sim.MaxEntities {
		r.server.send(
			fromBob(packet.BombAdd{Fuse: 200}),
			fromBob(packet.Explosion{Radius: 200}),
			fromBob(packet.ArrowAdd{Pos: geom.At(5, 5), Dir: geom.Right}),
		)
	}
	r.tick(0)
	got := []int{len(inLevel[*sim.Bomb](r)), len(inLevel[*sim.Explosion](r)), len(inLevel[*sim.Shot](r))}
	wantEqual(t, "counts", []int{sim.MaxEntities, sim.MaxEntities, sim.MaxEntities}, got)
	wantEqual(t, "warnings", 1, len(only[event.Skipped](r.events)))
}
