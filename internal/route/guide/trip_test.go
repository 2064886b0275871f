package guide_test

import (
	"math"
	"slices"

	"lintel/internal/base/geom"
	"lintel/internal/fixture"
	"lintel/internal/game/event"
	"lintel/internal/game/gametest"
	"lintel/internal/level"
	"lintel/internal/route"
	"lintel/internal/route/guide"
	"lintel/internal/route/scout"
	"lintel/internal/tools/check"
)

// longestTrip is how long a test's pilot may take.
const longestTrip = 300 * geom.Second

// trip is a player, and what they know of their world.
type trip struct {
	*gametest.Rig
	scout *scout.Scout
	// plans counts the routes that the last walk followed.
	plans int
}

// knowing returns all of some files, as the finder knows them.
func knowing(t gametest.Failer, files fixture.Files) *route.World {
	t.Helper()
	world, err := level.OpenWorld(files.FS())
	if err != nil {
		t.Fatalf("%v", err)
	}
	return check.Run(world, check.Options{}).Routes()
}

// setOut starts a game on a server that is some ticks away.
func setOut(t gametest.Failer, files fixture.Files, known *route.World, start level.Place, oneWay geom.Ticks) *trip {
	t.Helper()
	rig := gametest.New(t, gametest.Preview, gametest.NewWorld(t, files), start, oneWay)
	rig.Run(0, geom.Second)
	rig.Forget()
	return &trip{Rig: rig, scout: scout.New(known, scout.NewReader())}
}

// walkTo has a pilot walk to a goal, and returns its outcome. The test fails if a link fires that is not on the route.
func (tr *trip) walkTo(goal route.Goal) error {
	tr.T.Helper()
	pilot := guide.NewPilot(guide.New(tr.scout, goal))
	tr.plans = 0
	var end *route.Step
	for range longestTrip {
		keys := pilot.Steer(tr.Game, math.MaxInt)
		if ended, err := pilot.Outcome(); ended {
			return err
		}
		ahead := pilot.Guide().Ahead()
		if ahead != nil && end != &ahead.Steps[len(ahead.Steps)-1] {
			end = &ahead.Steps[len(ahead.Steps)-1]
			tr.plans++
		}
		tr.Commands = keys.Commands
		events := tr.Tick(keys.Held).Events
		tr.wantOnlyDoorsOf(ahead, events)
		pilot.Observe(tr.Game, events)
		tr.scout.Observe(tr.Game)
	}
	tr.T.Fatalf("the walk to %v has not ended, at %v", goal, tr.Game.Place())
	return nil
}

func (tr *trip) wantOnlyDoorsOf(way *route.Route, events []event.Event) {
	tr.T.Helper()
	for _, e := range events {
		touched, ok := e.(event.Touched)
		isIt := func(step route.Step) bool { return step.Door != nil && step.Door.Rect == touched.Link.Rect.Clip() }
		if ok && (way == nil || !slices.ContainsFunc(way.Steps, isIt)) {
			tr.T.Fatalf("the link %q in %s fired, and is not on the route", touched.Link.Raw, touched.Level)
		}
	}
}

// entered lists the levels that the player has been put in.
func (tr *trip) entered() (names []string) {
	for _, e := range tr.Events {
		if e, ok := e.(event.Entered); ok {
			names = append(names, string(e.Place.Level))
		}
	}
	return names
}
