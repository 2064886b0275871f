package actors

import (
	"slices"

	"lintel/internal/base/geom"
	"lintel/internal/game/outbox"
	"lintel/internal/net/packet"
	"lintel/internal/script/gs1"
)

// MaxGlides is how many moves an NPC may have waiting.
const MaxGlides = 100

// The options of a move. The two lowest bits say what becomes of the moves before it.
const (
	finishOthers  = 0
	waitIfNear    = 1
	waitForOthers = 2
	orderBits     = 3
	stopAtWalls   = 4
	tellWhenDone  = 8
	faceAhead     = 16
)

const (
	movementFinished gs1.EventName = "movementfinished"
	// nearEnough is how much of the earlier moves may be left for waitIfNear to wait for them.
	nearEnough = 5 * geom.TileSize
	// largestBody is how much of an NPC is tested against walls.
	largestBody = 8 * geom.TileSize
	// reportEvery is how often the others are told where a moving NPC is.
	reportEvery = geom.Second / 10
)

// glide is a smooth move of an NPC.
type glide struct {
	from       geom.Point
	by         geom.Offset
	done, time geom.Ticks
	options    int
	cause      outbox.Cause
	trigger    trigger
}

func (g *glide) end() geom.Point { return g.from.Add(g.by) }

// addGlide starts the move from where the earlier ones end, and reports whether there was room for it.
func (a *actor) addGlide(g glide) bool {
	g.from = a.destination()
	order := g.options & orderBits
	if order == finishOthers || order == waitIfNear && g.from.Sub(a.npc.Pos).Length() > nearEnough {
		a.npc.Pos = g.from
		a.glides = a.glides[:0]
	}
	if len(a.glides) == MaxGlides {
		return false
	}
	end := g.end()
	g.by = geom.Point{X: pixels(end.X.Tiles()), Y: pixels(end.Y.Tiles())}.Sub(g.from)
	a.glides = append(a.glides, g)
	return true
}

// GlideFromServer takes the moves of a server-side script. The server has seen to the walls.
func (r *Runner) GlideFromServer(m packet.NPCMoves) {
	npc := r.world.NPC(m.NPC)
	if npc == nil {
		return
	}
	a := r.actors[npc]
	for i, move := range m.Moves {
		end := move.From.Add(move.By)
		if a == nil || !a.active {
			npc.Pos = end
			continue
		}
		g := glide{time: move.Time, options: move.Options &^ stopAtWalls, cause: outbox.Server}
		// A position in half tiles is not quite where the move before it ended.
		followsOn := len(a.glides) > 0 && a.destination().Sub(move.From).Length() < geom.HalfTile
		if i > 0 {
			g.options = g.options&^orderBits | waitForOthers
		} else if !followsOn {
			a.glides = nil
			npc.Pos = move.From
		}
		g.by = end.Sub(a.destination())
		if !a.addGlide(g) {
			a.glides = nil
			npc.Pos = end
		}
	}
}

// destination is where the NPC will be after its moves.
func (a *actor) destination() geom.Point {
	if len(a.glides) == 0 {
		return a.npc.Pos
	}
	return a.glides[len(a.glides)-1].end()
}

// putsOffTelling is true of a move while packets wait for so long that it would be replaced before its turn.
func (a *actor) putsOffTelling(cause outbox.Cause) bool {
	if a.sim.Out.IsBehind() {
		a.untold = cause
	}
	return a.untold != outbox.Server
}

// moveOn takes the NPC a tick further.
func (a *actor) moveOn() {
	if a.untold != outbox.Server && (a.world.Now+geom.Ticks(a.index))%geom.Second == 0 {
		a.sim.NPCs.Place(a.untold, a.npc, a.npc.Pos)
		a.untold = outbox.Server
	}
	if a.follows {
		a.follow()
	}
	if len(a.glides) == 0 {
		return
	}
	g := &a.glides[0]
	if g.done == 0 && g.options&faceAhead != 0 && g.by != (geom.Offset{}) {
		a.sim.NPCs.SetProps(g.cause, a.npc, packet.NPCProp{ID: packet.NPCFacing, Number: int(g.by.Dir())})
	}
	g.done++
	next := g.end()
	if g.done < g.time {
		next = g.from.Add(g.by.Part(g.done, g.time))
	}
	blocked := g.options&stopAtWalls != 0 && a.isBlocked(next)
	if !blocked {
		a.npc.Pos = next
	}
	ended := blocked || g.done >= g.time
	if g.cause != outbox.Server && (ended || g.done%reportEvery == 0) && !a.putsOffTelling(g.cause) {
		a.sim.NPCs.Place(g.cause, a.npc, a.npc.Pos)
	}
	if ended {
		a.endGlide(blocked)
	}
}

// endGlide drops the moves after one that was blocked, since they would start inside the wall.
func (a *actor) endGlide(blocked bool) {
	g := a.glides[0]
	a.glides = slices.Delete(a.glides, 0, 1)
	if blocked {
		a.glides = nil
	}
	if g.options&tellWhenDone != 0 && g.cause != outbox.Server {
		a.call(due{Event: gs1.Event{Name: movementFinished}, trigger: g.trigger})
	}
}

// isBlocked reports whether the NPC would come onto a tile that blocks, other than those that it is on already.
func (a *actor) isBlocked(next geom.Point) bool {
	body := a.host.body()
	body.Size = geom.Offset{X: min(body.Size.X, largestBody), Y: min(body.Size.Y, largestBody)}
	there := body.Moved(next.Sub(a.npc.Pos))
	inSameTile := func(p, q geom.MapPoint) bool { return p.X.Tile() == q.X.Tile() && p.Y.Tile() == q.Y.Tile() }
	if inSameTile(there.Corner, body.Corner) && inSameTile(there.Last(), body.Last()) {
		return false
	}
	for p := range there.Tiles() {
		cell, tile := p.Locate()
		if a.self.Area.TypeAt(p).Blocks() && !body.Overlaps(geom.Rect{X: tile.X, Y: tile.Y, W: 1, H: 1}.On(cell)) {
			return true
		}
	}
	return false
}

// follow keeps the NPC a little behind the player, who is all that sees it move.
func (a *actor) follow() {
	const (
		distance = 3 * geom.TileSize
		speed    = 3
	)
	gap := a.self.Box().Centre().Sub(a.host.body().Centre())
	if gap.Length() > distance && a.npc.Level == a.level {
		a.npc.Pos = a.npc.Pos.Add(gap.ScaledTo(speed))
		a.npc.Facing = gap.Dir()
	}
}

// finishGlides puts the NPC where it was going, for when the player is back.
func (a *actor) finishGlides() {
	if len(a.glides) == 0 {
		return
	}
	if last := a.glides[len(a.glides)-1]; last.options&stopAtWalls == 0 {
		a.npc.Pos = last.end()
	}
	a.glides = nil
}
