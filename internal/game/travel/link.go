package travel

import (
	"fmt"

	"lintel/internal/base/geom"
	"lintel/internal/game/event"
	"lintel/internal/game/world"
	"lintel/internal/level"
	"lintel/internal/links"
)

// AddLinks takes the text of a level's links.
func (t *Travel) AddLinks(l *world.Level, lines string) {
	t.gotLinks = true
	parsed, err := links.ParseAll(lines)
	if err != nil {
		t.out.Emit(event.Skipped{Err: fmt.Errorf("%s: %w", l.Name, err)})
	}
	for _, link := range parsed {
		if err := t.world.AddLink(l, link); err != nil {
			t.out.Emit(event.Skipped{Err: err})
			return
		}
		if p := t.player; l.LinkSets == 1 && p.Level != nil {
			t.links.ArriveLate(&p.Area, p.Body.Pos, p.Held, &l.Links, link)
		}
	}
}

// GotLinks reports whether the server has sent any link.
func (t *Travel) GotLinks() bool { return t.gotLinks }

// IsMuted reports whether a link is silent until the player has stepped off it.
func (t *Travel) IsMuted(l *world.Level, link *links.Link) bool { return t.links.Muted(&l.Links, link) }

// Mutes returns a copy of what decides which links are muted.
func (t *Travel) Mutes() links.Manager { return t.links.Clone() }

// FollowLink takes the player through the link that a held key's feeler touches. It reports whether there is one.
func (t *Travel) FollowLink(held geom.DirSet) bool {
	p := t.player
	touch, ok := t.links.Touch(&p.Area, p.Body.Pos, held)
	if !ok || !t.MayWarp() {
		return false
	}
	t.out.Emit(event.Touched{Level: p.Area.NameAt(touch.Cell), Link: touch.Link})
	way := event.ByDoor
	if touch.Link.Sides().Has(touch.Dir) {
		way = event.ByEdge
	}
	t.warp(level.Place{Level: touch.Link.Level, Pos: touch.Arrival}, touch, way)
	return true
}
