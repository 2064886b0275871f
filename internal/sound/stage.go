package sound

import (
	"lintel/internal/content"
	"lintel/internal/game"
	"lintel/internal/game/event"
	"lintel/internal/game/figure"
	"lintel/internal/geom"
	"lintel/internal/text"
)

// earshot is how far away a figure can be heard.
const earshot = 20 * geom.TileSize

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
	if g.CanMove() {
		s.listen(g, &g.Player().Figure, g.Walker().Pos)
	}
	for _, person := range g.Others() {
		if person.InView {
			s.listen(g, &person.Figure, person.Shown)
		}
	}
	for npc := range g.Area().NPCsAround(g.Walker().Pos.Cell()) {
		if npc.IsCharacter() {
			s.listen(g, &npc.Figure, npc.MapPos())
		}
	}
}

func (s Stage) listen(g *game.Game, f *figure.Figure, at geom.MapPoint) {
	gap := at.Sub(g.Walker().Pos)
	distance := gap.Length()
	if distance >= earshot || f.Hidden {
		return
	}
	animation, age := s.Library.Playing(f.Gani, g.Now()-f.Since)
	for _, name := range animation.Sounds(age, &f.Look) {
		s.play(name, 1-float64(distance)/float64(earshot))
	}
}

func (s Stage) play(name text.Name, loudness float64) {
	if sound := s.Library.Sound(name); sound != nil {
		s.Speaker.Play(sound, s.Volume*loudness)
	}
}
