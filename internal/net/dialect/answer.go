package dialect

import (
	"lintel/internal/base/text"
	"lintel/internal/level"
	"lintel/internal/net/packet"
)

// answers is what is remembered between the packets of one answer.
type answers struct {
	// returning is set from GServer 3's WARPFAILED until its warp back.
	returning bool
	// echo is pygserver's first warp back, which it will repeat.
	echo level.Place
	// halfNamed is a PLAYERWARP2 that waits for the LEVELNAME with its other name.
	halfNamed *packet.PlayerWarp2
}

func (t *Translator) warpFailed(name text.Name) {
	if !t.refuse(func(a ask) bool { return a.to.Level.Is(name) }) {
		t.emit(Refused{To: name})
	}
	t.answers.returning = true
}

// playerWarp handles PLAYERWARP. A warp to the current level that does not follow that level's board is pygserver's
// refusal.
func (t *Translator) playerWarp(to level.Place) {
	_, afterBoard := t.previous.(packet.Board)
	withItsBoard := afterBoard && t.owners.subject.entering(to.Level)
	if !withItsBoard && !t.answers.returning && to.Level.Is(t.here) && t.refuse(func(ask) bool { return true }) {
		t.answers.echo = to
		t.emit(Returned{To: to})
		return
	}
	t.placed(to, leadsTo(to))
}

// playerWarp2 handles PLAYERWARP2, which names either the map or the segment. The other name is known already, or comes
// in the next packet.
func (t *Translator) playerWarp2(p packet.PlayerWarp2) {
	t.seams.byWarp = !p.Name.IsMap()
	if segment, ok := t.maps.AgreedSegment(p.Name, p.Cell); ok {
		t.placedOnMap(p, segment, p.Name)
		return
	}
	// GServer 4 sends the segment that was asked for first.
	sent := level.Place{Level: t.owners.subject.level, Pos: p.Pos}
	wasAsked := len(t.asks.open) > 0 && leadsTo(sent)(t.asks.open[0])
	if p.Name.IsMap() && t.owners.subject.entering(sent.Level) && wasAsked {
		t.placedOnMap(p, sent.Level, p.Name)
		return
	}
	t.answers.halfNamed = &p
}

func (t *Translator) finishMapWarp(next packet.FromServer) {
	p := t.answers.halfNamed
	if p == nil {
		return
	}
	switch named, ok := next.(packet.LevelName); {
	case ok && p.Name.IsMap() && !named.Name.IsMap():
		t.placedOnMap(*p, named.Name, p.Name)
	case ok && !p.Name.IsMap() && named.Name.IsMap():
		t.placedOnMap(*p, p.Name, named.Name)
	case !p.Name.IsMap():
		to := level.Place{Level: p.Name, Pos: p.Pos}
		t.placed(to, leadsTo(to))
	default:
		return
	}
	t.answers.halfNamed = nil
}

func (t *Translator) placedOnMap(p packet.PlayerWarp2, segment, gmap text.Name) {
	t.emitAbout(segment, OnMap{Map: gmap, Cell: p.Cell})
	to := level.Place{Level: segment, Pos: p.Pos}
	t.followMapName(gmap, to)
	t.placed(to, leadsTo(to))
}

// followMapName handles GServer 4 accepting a gmap as a destination. It changes the open ask to the segment that the
// server chose.
func (t *Translator) followMapName(gmap text.Name, to level.Place) {
	if len(t.asks.open) > 0 && leadsTo(level.Place{Level: gmap, Pos: to.Pos})(t.asks.open[0]) {
		t.asks.open[0].to = to
	}
}

// followSpelling handles a server that answers in Windows-1252 to a name in UTF-8, as the preview does. It changes the
// open ask to the server's spelling, under which the level will come.
func (t *Translator) followSpelling(name text.Name) {
	if len(t.asks.open) == 0 {
		return
	}
	if asked := &t.asks.open[0].to.Level; !asked.Is(name) && asked.ReadsAs(name) {
		*asked = name
	}
}

// placed handles a statement of where the player is. That is a repeat, a return after a refusal, a confirmation, or a
// warp by the server.
func (t *Translator) placed(to level.Place, confirms func(ask) bool) {
	t.followSpelling(to.Level)
	before := t.answers
	t.answers = answers{}
	t.owners.subject.over = true
	switch {
	case to == before.echo:
	case before.returning && (to.Level.Is(t.here) || t.onOneMap(to.Level, t.here)):
		t.here = to.Level
		t.emit(Returned{To: to})
	case t.confirm(confirms):
	default:
		t.here = to.Level
		t.emit(Moved{To: to})
	}
}

// activeLevel handles SETACTIVELEVEL, by which GServer 4 confirms a warp. GServer 3 sends the same packet after a
// PLAYERWARP, and on a bigmap after a level that was only asked for ahead.
func (t *Translator) activeLevel(name text.Name) {
	subject := t.owners.subject
	// GServer 4 sends the player's own level again for a warp within it.
	isSentAgain := t.likeGServer4() && subject.sending && subject.stamped && !subject.announced
	if (!name.Is(t.here) || isSentAgain) && !name.IsMap() && !subject.ahead {
		t.followSpelling(name)
		t.confirm(func(a ask) bool { return a.to.Level.Is(name) })
	}
}
