package dialect

import (
	"slices"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/net/packet"
)

const (
	// LayerLag is how long after the last board, layer or file GServer may still hold layers back.
	LayerLag = geom.Second / 2
	// maxRemembered bounds the lists of names below.
	maxRemembered = 64
)

// owners works out which level a packet is about, since few of them say.
type owners struct {
	subject subject
	// warped is set from a warp until the LEVELNAME that follows it.
	warped bool
	// mapNamed is set if the last LEVELNAME was a gmap's.
	mapNamed bool
	// ahead is the levels that were asked for ahead and not yet named, oldest first.
	ahead []text.Name
	// stamps is set for a server that sends LEVELMODTIME.
	stamps bool
	// boarded is the levels whose layers may still be on their way, as of the tick busy.
	boarded []text.Name
	busy    geom.Ticks
}

// subject is the level that the server is sending, and what has come of it. It is named by the last LEVELNAME that was
// not a gmap's.
type subject struct {
	level               text.Name
	board, links, signs bool
	// stamped is set once its LEVELMODTIME has come, and before has what came of it until then.
	stamped bool
	before  []Message
	// announced is set if a warp came before it.
	announced bool
	// ahead is set if this is the answer to an ADJACENTLEVEL.
	ahead bool
	// sending is set while the rest of a level that the player enters may follow, until SETACTIVELEVEL.
	sending bool
	// over is set when the NPCs that come are no longer the subject's, but the current level's.
	over bool
}

// entering reports whether a level has just been sent, and not because it was asked for ahead.
func (s subject) entering(name text.Name) bool { return !s.ahead && s.level.Is(name) }

// AskAhead returns the packet that asks for a level without going there.
func (t *Translator) AskAhead(name text.Name) packet.FromClient {
	t.owners.ahead = remember(t.owners.ahead, name)
	return packet.AdjacentLevel{Level: name}
}

func remember(names []text.Name, name text.Name) []text.Name {
	names = append(slices.DeleteFunc(names, name.Is), name)
	return names[max(0, len(names)-maxRemembered):]
}

// attribute finds the level that a packet is about.
func (t *Translator) attribute(p packet.FromServer) {
	o := &t.owners
	switch p := p.(type) {
	case packet.LevelName:
		o.name(p.Name, t.likeGServer4())
	case packet.Board:
		if o.mapNamed {
			return // pygserver has read a gmap's file as a level.
		}
		t.board(p)
	case packet.BoardLayer:
		t.layer(p)
	case packet.File:
		o.busy = t.now
		t.Flowing()
	case packet.LevelModTime:
		t.stamp(p)
	case packet.LevelLink:
		t.marks.stampsFirst = t.marks.stampsFirst || o.subject.stamped
		t.startLinks()
		t.emitAbout(o.subject.level, p)
	case packet.LevelSign:
		t.marks.stampsFirst = t.marks.stampsFirst || o.subject.stamped
		t.startSigns()
		t.emitAbout(o.subject.level, p)
	case packet.BoardModify:
		t.emitAbout(t.entered(), p)
	case packet.LevelBoard:
		for _, change := range p.Changes {
			t.emitAbout(t.latest(), change)
		}
	case packet.NPCProps:
		t.npcProps(p)
	case packet.LevelChest:
		if owner := t.latest(); owner == o.subject.level {
			t.emitPart(p)
		} else {
			t.emitAbout(owner, p)
		}
	case packet.IsLeader: // GServer 4 repeats it after a level that was asked for ahead.
		t.emitAbout(t.entered(), p)
	case packet.BoardModifyOnMap:
		t.changeOnMap(p)
	default:
		t.emit(p)
	}
}

// npcProps tells a description from a change. GServer sends the changes that clients make to the whole of a
// bigmap's 3×3 area, with nothing to show which level they are about.
func (t *Translator) npcProps(p packet.NPCProps) {
	// Clients send none of these props, and pygserver knows no bigmaps.
	fromServer := p.Props.Has(packet.NPCScript) || p.Props.Has(packet.NPCOwnID) || p.Props.Has(packet.NPCMapColumn)
	if fromServer || !t.owners.stamps {
		t.emitAbout(t.latest(), NPC{Props: p})
	} else {
		t.emit(p)
	}
}

// latest returns the level that a packet is about, for a packet that can come with a level's data or at any later time.
func (t *Translator) latest() text.Name {
	subject := t.owners.subject
	hasEnded := t.likeGServer4() && subject.stamped && !subject.sending // GServer 4 may name no level afterwards.
	if subject.over || hasEnded {
		return t.here
	}
	return subject.level
}

// entered is the level that the server has the player in, or is just putting them in. GServer 4 confirms a warp only
// after it has sent the level.
func (t *Translator) entered() text.Name {
	if t.owners.subject.sending {
		return t.latest()
	}
	return t.here
}

// board takes a level's tiles. GServer 4 sends those of the file, and does not follow them with the changes from
// earlier visits.
func (t *Translator) board(p packet.Board) {
	o := &t.owners
	o.board(t.now)
	t.emitAbout(o.subject.level, Board{Tiles: p.Tiles, Unchanged: o.subject.ahead || t.likeGServer4()})
	if t.likeGServer4() {
		o.subject.before = []Message{{o.subject.level, Board{Tiles: p.Tiles}}}
	}
}

func (t *Translator) stamp(p packet.LevelModTime) {
	o := &t.owners
	_, afterChest := t.previous.(packet.LevelChest)
	t.marks.stampsLast = t.marks.stampsLast || o.subject.links || o.subject.signs || afterChest
	o.stamps = true
	if o.subject.board {
		t.startLinks()
		t.startSigns()
	}
	t.emitAbout(o.subject.level, Stamp{ModTime: p, Before: o.subject.before})
	o.subject.stamped = true
	o.subject.before = nil
}

func (o *owners) name(name text.Name, likeGServer4 bool) {
	o.mapNamed = name.IsMap()
	if o.mapNamed {
		o.subject.over = true // Until a SETACTIVELEVEL, after which GServer 3 sends the subject's NPCs.
		return
	}
	answered := slices.IndexFunc(o.ahead, name.Is) + 1
	o.ahead = o.ahead[answered:] // Answers come in order, so the earlier ones were missing levels.
	// After an answer to ADJACENTLEVEL, GServer 3 names the player's level again, and sends nothing of it.
	entering := answered == 0 && (!o.subject.ahead || o.warped || likeGServer4)
	o.subject = subject{level: name, ahead: answered > 0, sending: entering, announced: o.warped}
	o.warped = false
}

func (o *owners) board(now geom.Ticks) {
	if now-o.busy > LayerLag {
		o.boarded = o.boarded[:0]
	}
	o.boarded = remember(o.boarded, o.subject.level)
	o.busy = now
	o.subject.board = true
	o.subject.over = o.subject.ahead && !o.stamps // The board is all of pygserver's answer.
}

func (t *Translator) layer(p packet.BoardLayer) {
	t.owners.busy = t.now
	if subject := t.owners.subject; t.likeGServer4() && subject.board && !subject.stamped {
		t.emitPart(p)
		return
	}
	if len(t.owners.boarded) == 1 {
		t.emitAbout(t.owners.boarded[0], p)
		return
	}
	for _, name := range t.owners.boarded {
		t.emitAbout(name, LayerInDoubt{})
	}
}

func (t *Translator) startLinks() {
	if s := &t.owners.subject; !s.links && s.level != "" {
		s.links = true
		t.emitAbout(s.level, NewLinks{})
	}
}

func (t *Translator) startSigns() {
	if s := &t.owners.subject; !s.signs && s.level != "" {
		s.signs = true
		t.emitAbout(s.level, NewSigns{})
	}
}

func (t *Translator) changeOnMap(p packet.BoardModifyOnMap) {
	gmap, cell, onMap := t.maps.Locate(t.entered())
	if !onMap || cell == p.Cell {
		t.emitAbout(t.entered(), p.Change)
	} else if segment, ok := t.maps.Segment(gmap, p.Cell); ok {
		t.emitAbout(segment, p.Change)
	}
}
