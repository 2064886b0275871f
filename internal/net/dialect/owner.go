package dialect

import (
	"slices"

	"lintel/internal/geom"
	"lintel/internal/net/packet"
	"lintel/internal/text"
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
	// stampsLast is set for one that sends it after a level's links, as GServer 4 does.
	stampsLast bool
	// boarded is the levels whose layers may still be on their way, as of the tick busy.
	boarded []text.Name
	busy    geom.Ticks
}

// subject is the last LEVELNAME that was no gmap's, and what has come since.
type subject struct {
	level               text.Name
	board, links, signs bool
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
		o.name(p.Name)
	case packet.Board:
		if o.mapNamed {
			return // pygserver has read a gmap's file as a level.
		}
		o.board(t.now)
		t.emitAbout(o.subject.level, Board{Tiles: p.Tiles, Ahead: o.subject.ahead})
	case packet.BoardLayer:
		t.layer(p)
	case packet.File:
		o.busy = t.now
		t.Flowing()
	case packet.LevelModTime:
		o.stamps = true
		o.stampsLast = o.stampsLast || o.subject.links
		if o.subject.board {
			t.startLinks()
			t.startSigns()
		}
		t.emitAbout(o.subject.level, p)
	case packet.LevelLink:
		t.startLinks()
		t.emitAbout(o.subject.level, p)
	case packet.LevelSign:
		t.startSigns()
		t.emitAbout(o.subject.level, p)
	case packet.LevelBoard:
		for _, change := range p.Changes {
			t.emitAbout(t.latest(), change)
		}
	case packet.NPCProps:
		t.npcProps(p)
	case packet.LevelChest, packet.IsLeader:
		t.emitAbout(t.latest(), p)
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

// latest is the owner of a packet that can come with a level's data, or at any later time.
func (t *Translator) latest() text.Name {
	if t.owners.subject.over {
		return t.here
	}
	return t.owners.subject.level
}

func (o *owners) name(name text.Name) {
	o.mapNamed = name.IsMap()
	if o.mapNamed {
		o.subject.over = true // Until a SETACTIVELEVEL, after which GServer 3 sends the subject's NPCs.
		return
	}
	answered := slices.IndexFunc(o.ahead, name.Is) + 1
	o.ahead = o.ahead[answered:] // Answers come in order, so the earlier ones were missing levels.
	// After an answer to ADJACENTLEVEL, GServer names the player's level again, and sends nothing of it.
	entering := answered == 0 && (!o.subject.ahead || o.warped)
	o.warped = false
	o.subject = subject{level: name, ahead: answered > 0, sending: entering}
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
	gmap, cell, onMap := t.maps.Locate(t.here)
	if !onMap || cell == p.Cell {
		t.emitAbout(t.here, p.Change)
	} else if segment, ok := t.maps.Segment(gmap, p.Cell); ok {
		t.emitAbout(segment, p.Change)
	}
}
