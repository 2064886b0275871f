package actors

import (
	"fmt"
	"slices"

	"lintel/internal/game/survey"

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
	trigger    Trigger
}

func (g *glide) end() geom.Point { return g.from.Add(g.by) }

// Glide moves the NPC smoothly by an offset, for the running script.
func (a *Actor) Glide(by geom.Offset, time geom.Ticks, options int, spend func(steps int)) {
	turn := &a.env.Turn
	spend(len(a.glides))
	if !a.addGlide(glide{by: by, time: time, options: options, cause: turn.Cause(), trigger: turn.Trigger()}) {
		a.env.Limits.Warn(turn.Trigger(), fmt.Sprintf("A script's move was not done: %d are waiting.", MaxGlides))
	}
}

// addGlide queues a move, which starts where the earlier ones end. It reports whether there was room for it.
func (a *Actor) addGlide(g glide) bool {
	g.from = a.destination()
	order := g.options & orderBits
	if order == finishOthers || order == waitIfNear && g.from.Sub(a.NPC.Pos).Length() > nearEnough {
		a.NPC.Pos = g.from
		a.glides = a.glides[:0]
	}
	if len(a.glides) == MaxGlides {
		return false
	}
	end := g.end()
	g.by = geom.Point{X: survey.Pixels(end.X.Tiles()), Y: survey.Pixels(end.Y.Tiles())}.Sub(g.from)
	a.glides = append(a.glides, g)
	return true
}

// GlideFromServer takes the moves of a server-side script. The server has already tested them against walls.
func (r *Runner) GlideFromServer(m packet.NPCMoves) {
	npc := r.Env.Sim.World.NPC(m.NPC)
	if npc == nil {
		return
	}
	a := r.Env.Roster.Active(npc)
	for i, move := range m.Moves {
		end := move.From.Add(move.By)
		if a == nil {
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
func (a *Actor) destination() geom.Point {
	if len(a.glides) == 0 {
		return a.NPC.Pos
	}
	return a.glides[len(a.glides)-1].end()
}

// moveOn takes the NPC a tick further.
func (a *Actor) moveOn() {
	a.sendDelayed()
	if a.follows {
		a.stepAfterPlayer()
	}
	if len(a.glides) == 0 {
		return
	}
	g := &a.glides[0]
	if g.done == 0 && g.options&faceAhead != 0 && g.by != (geom.Offset{}) {
		a.env.Sim.NPCs.SetProps(g.cause, a.NPC, packet.NPCProp{ID: packet.NPCFacing, Number: int(g.by.Dir())})
	}
	g.done++
	next := g.end()
	if g.done < g.time {
		next = g.from.Add(g.by.Part(g.done, g.time))
	}
	blocked := g.options&stopAtWalls != 0 && a.isBlocked(next)
	if !blocked {
		a.NPC.Pos = next
	}
	ended := blocked || g.done >= g.time
	if g.cause != outbox.Server && (ended || g.done%reportEvery == 0) && !a.delaysSending(g.cause) {
		a.env.Sim.NPCs.Place(g.cause, a.NPC, a.NPC.Pos)
	}
	if ended {
		a.endGlide(blocked)
	}
}

// endGlide ends the first move. If that was blocked, it drops the later ones too, since they would start inside the
// wall.
func (a *Actor) endGlide(blocked bool) {
	g := a.glides[0]
	a.glides = slices.Delete(a.glides, 0, 1)
	if blocked {
		a.glides = nil
	}
	if g.options&tellWhenDone != 0 && g.cause != outbox.Server {
		a.call(due{Event: gs1.Event{Name: MovementFinished}, trigger: g.trigger})
	}
}

// isBlocked reports whether the NPC would come onto a tile that blocks, other than those that it is on already.
func (a *Actor) isBlocked(next geom.Point) bool {
	body := a.Body()
	body.Size = geom.Offset{X: min(body.Size.X, largestBody), Y: min(body.Size.Y, largestBody)}
	there := body.Moved(next.Sub(a.NPC.Pos))
	inSameTile := func(p, q geom.MapPoint) bool { return p.X.Tile() == q.X.Tile() && p.Y.Tile() == q.Y.Tile() }
	if inSameTile(there.Corner, body.Corner) && inSameTile(there.Last(), body.Last()) {
		return false
	}
	for p := range there.Tiles() {
		cell, tile := p.Locate()
		if a.env.Sim.Player.Area.TypeAt(p).Blocks() && !body.Overlaps(geom.Rect{X: tile.X, Y: tile.Y, W: 1, H: 1}.On(cell)) {
			return true
		}
	}
	return false
}

// finishGlides puts the NPC where it was going, so that it is there when the player is back.
func (a *Actor) finishGlides() {
	if len(a.glides) == 0 {
		return
	}
	if last := a.glides[len(a.glides)-1]; last.options&stopAtWalls == 0 {
		a.NPC.Pos = last.end()
	}
	a.glides = nil
}
