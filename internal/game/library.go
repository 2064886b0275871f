package game

import (
	"lintel/internal/game/actors"
	"lintel/internal/game/sim"
	"lintel/internal/game/words"
	"lintel/internal/game/world"
)

// Library is what all games have in common and takes long to build: the words of scripts, and the types of tiles.
// It never changes, so any number of games and goroutines can share one.
type Library struct {
	words *words.Table
	tiles world.TileTypes
}

// NewLibrary builds a Library. That takes some milliseconds.
func NewLibrary() *Library { return &Library{words: words.NewTable(), tiles: world.NewTileTypes()} }

// NewGame starts a game that has heard nothing from its server. The nickname is "" unless the player has chosen one.
func (l *Library) NewGame(nickname string) *Game { return l.newGame(nickname, nil) }

func (l *Library) newGame(nickname string, cache *actors.Cache) *Game {
	s := sim.New(nickname, l.tiles)
	scripts := actors.New(s, l.words, cache)
	s.Scripts = scripts
	return &Game{sim: s, scripts: scripts}
}

// Series starts games that also share their compiled scripts, for playing one world many times over. Such a game
// plays exactly as any other. Only one goroutine at a time may use a Series, unless it has a guard.
type Series struct {
	library *Library
	cache   actors.Cache
}

// NewSeries returns a Series that has compiled nothing yet.
func (l *Library) NewSeries() *Series { return &Series{library: l} }

// NewGuardedSeries returns a Series whose games can be played on many goroutines at once.
func (l *Library) NewGuardedSeries(guard actors.Guard) *Series {
	return &Series{library: l, cache: actors.Cache{Guard: guard}}
}

// NewGame starts a game, as Library.NewGame does.
func (s *Series) NewGame(nickname string) *Game { return s.library.newGame(nickname, &s.cache) }
