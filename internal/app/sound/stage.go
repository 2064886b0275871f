package sound

import (
	"iter"
	"slices"

	"lintel/internal/base/geom"
	"lintel/internal/game"
	"lintel/internal/game/event"
	"lintel/internal/game/figure"
	"lintel/internal/game/sim"
	"lintel/internal/media/content"
)

const (
	// maxFigureSounds is the most sounds of ganis that start on one tick.
	maxFigureSounds = 4
	// maxAwaited is how many sounds may wait for their files. maxDelay is how late a sound other than music may start.
	maxAwaited = 8
	maxDelay   = geom.Second / 2
)

// Stage decides what is heard on each tick.
type Stage struct {
	library *content.Library
	mixer   mixer
	// awaited lists the sounds that are to be played as soon as their files are here.
	awaited []awaited
}

type awaited struct {
	event.Played
	since geom.Ticks
}

// NewStage returns a stage that takes its sounds from a library.
func NewStage(library *content.Library) *Stage { return &Stage{library: library} }

// Close stops every sound.
func (s *Stage) Close() {
	s.mixer.stop(func(*playing) bool { return true })
	*s = Stage{library: s.library}
}

// Observe plays the sounds of one tick, at a volume from 0 to 1.
func (s *Stage) Observe(g *game.Game, events []event.Event, speaker Speaker, volume float64) {
	scene := g.Scripts().Scene()
	s.mixer.adjust(speaker, volume, 1-scene.MusicSofter)
	for _, e := range events {
		s.hear(e, g.Now())
	}
	if volume == 0 { // Nothing is fetched that would not be heard.
		return
	}
	s.awaited = slices.DeleteFunc(s.awaited, func(a awaited) bool {
		sound := s.library.Sound(a.Sound)
		if sound.IsMusic || g.Now()-a.since < maxDelay {
			s.mixer.play(a.Sound, sound, 1-a.Softer)
		}
		return sound.Data != nil || !s.library.Pending(a.Sound)
	})
	s.mixer.loop(slices.Collect(scene.Loops()), s.library)
	s.hearFigures(g)
}

func (s *Stage) hear(e event.Event, now geom.Ticks) {
	await := func(played event.Played) {
		s.awaited = slices.DeleteFunc(s.awaited, func(a awaited) bool { return a.Sound.Is(played.Sound) })
		s.awaited = append(s.awaited[max(0, len(s.awaited)+1-maxAwaited):], awaited{played, now})
	}
	switch e := e.(type) {
	case event.Entered:
		if e.Way == event.ByDoor || e.Way == event.ByServer {
			await(event.Played{Sound: "door.wav"})
		}
	case event.Played:
		await(e)
	case event.Found:
		if e.InChest {
			await(event.Played{Sound: "chest.wav"})
		} else {
			await(event.Played{Sound: "item.wav"})
		}
	case event.Hushed:
		s.mixer.stop(func(p *playing) bool { return p.name.Is(e.Sound) || e.Sound == "" && p.isMusic })
		s.mixer.looped = slices.DeleteFunc(s.mixer.looped, e.Sound.Is) // The script may loop it anew on this tick.
		s.awaited = slices.DeleteFunc(s.awaited, func(a awaited) bool {
			return a.Sound.Is(e.Sound) || e.Sound == "" && a.since < now
		})
	}
}

func (s *Stage) hearFigures(g *game.Game) {
	left := maxFigureSounds
	for f, at := range figures(g) {
		distance := at.Sub(g.Walker().Pos).Length()
		if distance >= sim.Earshot || f.Hidden {
			continue
		}
		animation, age := s.library.Playing(f.Gani, g.Now()-f.Since)
		for _, name := range animation.Sounds(age, &f.Look) {
			s.mixer.play(name, s.library.Sound(name), 1-float64(distance)/float64(sim.Earshot))
			left--
			if left == 0 {
				return
			}
		}
	}
}

// figures yields the figures round the player. The player's own comes first, so that it is heard in any crowd.
func figures(g *game.Game) iter.Seq2[*figure.Figure, geom.MapPoint] {
	return func(yield func(*figure.Figure, geom.MapPoint) bool) {
		if g.CanMove() && !yield(&g.Player().Figure, g.Walker().Pos) {
			return
		}
		for _, person := range g.Others() {
			if person.InView && !yield(&person.Figure, person.Shown) {
				return
			}
		}
		for npc := range g.Area().NPCsAround(g.Walker().Pos.Cell()) {
			if npc.IsCharacter() && !yield(&npc.Figure, npc.MapPos()) {
				return
			}
		}
	}
}
