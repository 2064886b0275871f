package explore

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/game"
	"lintel/internal/game/event"
	"lintel/internal/game/survey"
	"lintel/internal/level"
	"lintel/internal/play"
	"lintel/internal/route"
	"lintel/internal/script/effect"
	"lintel/internal/server"
	"lintel/internal/server/host"
)

// trial is one game that the explorer plays.
type trial struct {
	*explorer
	walker *play.Walker
	rules  *server.Server
	// checkpoint is what the game began with, and since has the edges that have been played.
	checkpoint *checkpoint
	since      []*edge
	// windfall is what the player has picked up by mere luck. It does not count, since another game would not have it.
	windfall stats
	// picksUp is set while the player means to pick items up.
	picksUp bool

	// These say what has happened since the last call of forget.

	began    geom.Ticks
	had      belongings
	arrivals []text.Name
	refused  text.Name
	// touched has the links that have fired.
	touched []event.Touched
}

// begin starts a game at a checkpoint.
func (x *explorer) begin(ctx context.Context, from *checkpoint, l luck) (*trial, error) {
	options := x.options.Rules()
	options.Seed = l.seed
	options.Began += int64(l.later / time.Second)
	options.Saved = from.saved
	options.Traces = from.traces
	rules, err := server.New(x.lore.files, options)
	if err != nil {
		return nil, err
	}
	config := play.Config{Layout: x.options.Layout, Preview: host.Options{Latency: l.latency}}
	config.Preview.Seed = l.seed
	walker, err := play.NewWalker(ctx, x.games, x.reader, rules, config)
	if err != nil {
		return nil, err
	}
	t := &trial{explorer: x, walker: walker, rules: rules, checkpoint: from}
	walker.Watch(t.watch)
	if from.saved.Accounts == nil {
		if err := t.do(x.intro...); err != nil {
			t.end()
			return nil, err
		}
	}
	return t, nil
}

// resume starts a game, and plays it up to a moment.
func (x *explorer) resume(ctx context.Context, m *moment, l luck) (*trial, error) {
	t, err := x.begin(ctx, m.checkpoint, l)
	if err != nil {
		return nil, err
	}
	err = t.walker.Linger()
	for i := 0; err == nil && i < len(m.since); i++ {
		err = t.replay(m.since[i])
	}
	if err != nil {
		t.end()
		return nil, err
	}
	t.forget()
	return t, nil
}

func (t *trial) game() *game.Game { return t.walker.Game() }

// end logs the player off. It may be called more than once.
func (t *trial) end() {
	if t.rules != nil {
		t.walker.Close()
		t.played.Add(int64(t.game().Now()))
		t.rules = nil
	}
}

func (t *trial) watch(events []event.Event) {
	for _, e := range events {
		switch e := e.(type) {
		case event.Entered:
			if e.Way != event.Back {
				t.arrivals = append(t.arrivals, e.Place.Level)
			}
		case event.Crossed:
			t.arrivals = append(t.arrivals, e.Place.Level)
		case event.WarpFailed:
			t.refused = e.Level
		case event.Touched:
			t.touched = append(t.touched, e)
		case event.Found:
			if !e.InChest && !t.picksUp {
				t.noteWindfall(e.Item)
			}
		}
	}
}

func (t *trial) noteWindfall(item level.Item) {
	t.windfall[effect.Rupees] += item.Worth()
	switch item {
	case level.Bombs:
		t.windfall[effect.Bombs] += level.PackSize
	case level.Darts:
		t.windfall[effect.Arrows] += level.PackSize
	}
}

// forget clears the record of what has happened.
func (t *trial) forget() {
	t.began = t.game().Now()
	t.had = t.has()
	t.arrivals = nil
	t.refused = ""
	t.touched = nil
}

// do plays some lines.
func (t *trial) do(lines ...string) error {
	for _, line := range lines {
		if strings.ContainsAny(line, ";\r\n") {
			return fmt.Errorf("no step can hold %q", line)
		}
		if err := t.walker.Do(line); err != nil {
			return err
		}
	}
	return nil
}

// replay plays an edge again. It fails unless the player ends in the same level as before.
func (t *trial) replay(e *edge) error {
	t.picksUp = e.collects
	defer func() { t.picksUp = false }()
	if err := errors.Join(t.do(e.lines...), t.walker.Settle()); err != nil {
		return err
	}
	if here := t.game().Level().Name; t.lore.level(here) != e.level {
		return &play.UnexpectedLevelError{Want: e.level.name().String(), Got: here}
	}
	if want := e.gathers; want != nil {
		t.windfall[want.Stat] = belongingsOf(t.game()).stats[want.Stat] - want.Least
	}
	t.since = append(t.since, e)
	return nil
}

// has returns what the player has, but for their windfall.
func (t *trial) has() belongings {
	b := belongingsOf(t.game())
	for stat, n := range t.windfall {
		b.stats[stat] = max(b.stats[stat]-n, 0)
	}
	return b
}

// look returns the player's level, and where in it they can walk.
func (t *trial) look() (*levelLore, *route.Outlook, view, error) {
	if err := t.walker.Settle(); err != nil {
		return nil, nil, view{}, err
	}
	g := t.game()
	l := t.lore.level(g.Level().Name)
	if l == nil {
		return nil, nil, view{}, fmt.Errorf("%s is not one of the world's levels", g.Level().Name)
	}
	outlook := t.outlookOf(g, l)
	return l, outlook, t.viewOf(g, l, outlook), nil
}

// finish ends the game, which has followed a trail, and returns its last moment. The player then has some belongings
// and a view. The trail's last edge must be the last that was played.
func (t *trial) finish(followed *trail, has belongings, v view) *moment {
	m := &moment{trail: followed, view: v, has: has, checkpoint: t.checkpoint, since: slices.Clone(t.since)}
	rules := t.rules
	canBeSaved := followed.edge != nil && t.canBeSavedAfter(followed.edge)
	t.end()
	if canBeSaved {
		m.checkpoint = &checkpoint{rules.Saved(), rules.Traces()}
		m.since = nil
		account := &m.checkpoint.saved.Accounts[0]
		account.Rupees = has.stats[effect.Rupees]
		account.Bombs = has.stats[effect.Bombs]
		account.Arrows = has.stats[effect.Arrows]
	}
	return m
}

// canBeSavedAfter reports whether logging in again would give the same game as it is after an edge. It would not if
// the level's scripts have done anything since the arrival that they would not do again, or if the player is in a state
// that no save holds.
func (t *trial) canBeSavedAfter(e *edge) bool {
	p := t.game().Player()
	isOwnFlag := func(got survey.Want) bool {
		return slices.ContainsFunc(e.level.interests(), func(each interest) bool { return each.Holding == got.Holding })
	}
	isUnkept := func(each interest) bool {
		return strings.HasPrefix(each.Name, "temp.") && t.game().Scripts().HasFlag(each.Name)
	}
	return e.isArrival && !slices.ContainsFunc(e.change.gained, isOwnFlag) && !p.Disarmed && !p.Steered && p.Horse == "" &&
		!slices.ContainsFunc(e.level.interests(), isUnkept)
}

// complete fills in what has come of an edge, whose lines have just been played. They have left the player in a level
// with some belongings.
func (t *trial) complete(e *edge, l *levelLore, has *belongings) {
	e.level = l
	e.isArrival = len(t.arrivals) > 0
	e.time = t.game().Now() - t.began
	e.change = changeBetween(&t.had, has)
	e.change.gained = slices.DeleteFunc(e.change.gained, func(got survey.Want) bool {
		return !got.IsWeapon && !t.lore.isWanted(got.Name)
	})
	e.needs = append(t.needsOf(e), e.change.costs()...)
}

// needsOf lists the wants of its level that the player met as an edge began, and that a new player would not.
func (t *trial) needsOf(e *edge) (needs []survey.Want) {
	for _, each := range e.from.level.interests() {
		if (each.isForWalking || e.exit == nil) && t.had.meets(each.Want) && !t.newcomer.meets(each.Want) {
			needs = append(needs, each.Want)
		}
	}
	return needs
}

func statHolding(stat int) survey.Holding { return survey.Holding{Stat: effect.Stat(stat)} }
