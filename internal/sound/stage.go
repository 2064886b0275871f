package sound

import (
	"iter"

	"lintel/internal/content"
	"lintel/internal/game"
	"lintel/internal/game/event"
	"lintel/internal/game/figure"
	"lintel/internal/game/sim"
	"lintel/internal/geom"
	"lintel/internal/text"
)

// maxFigureSounds is the most sounds of ganis that start on one tick.
const maxFigureSounds = 4

// Stage decides what is heard on each tick.
type Stage struct {
	Speaker Speaker
	Library *content.Library
	// Volume is from 0 to 1.
	Volume float64
}

// Observe plays the sounds of one tick.
func (s Stage) Observe(g *game.Game, events []event.Event) {
	if s.Volume == 0 || g.Level() == nil {
		return
	}
	for _, e := range events {
		switch e := e.(type) {
		case event.Entered:
			if e.Way == event.ByDoor || e.Way == event.ByServer {
				s.play("door.wav", 1)
			}
		case event.Played:
			s.play(e.Sound, 1)
		case event.Found:
			if e.InChest {
				s.play("chest.wav", 1)
			} else {
				s.play("item.wav", 1)
			}
		}
	}
	left := maxFigureSounds
	for f, at := range figures(g) {
		distance := at.Sub(g.Walker().Pos).Length()
		if distance >= sim.Earshot || f.Hidden {
			continue
		}
		animation, age := s.Library.Playing(f.Gani, g.Now()-f.Since)
		for _, name := range animation.Sounds(age, &f.Look) {
			s.play(name, 1-float64(distance)/float64(sim.Earshot))
			left--
			if left == 0 {
				return
			}
		}
	}
}

// figures yields those round the player, and the player first, who is then heard in any crowd.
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

func (s Stage) play(name text.Name, loudness float64) {
	if sound := s.Library.Sound(name); sound != nil {
		s.Speaker.Play(sound, s.Volume*loudness)
	}
}
