package game

import (
	"lintel/internal/game/event"
	"lintel/internal/game/world"
	"lintel/internal/geom"
	"lintel/internal/level"
	"lintel/internal/links"
	"lintel/internal/move"
	"lintel/internal/net/packet"
)

// reading is the sign whose text is on screen.
type reading struct {
	text string
	// at is where the player stood to read it.
	at geom.MapPoint
}

// reachOut handles what the player touches, other than links: signs, chests and items.
func (g *Game) reachOut() {
	const awayFromSign = geom.TileSize
	if g.walker.Pos.Sub(g.reading.at).Length() > awayFromSign {
		Dismiss{}.run(g)
	}
	if g.held.Net().Has(geom.Up) {
		g.touchAbove()
	} else {
		g.pushUsed = false
	}
	g.pickUp()
}

// touchAbove reads a sign or opens a chest, once for each push.
func (g *Game) touchAbove() {
	tip, _ := links.Feeler(geom.Up)
	cell, tile := g.walker.Pos.Add(tip).Locate()
	l := g.area.At(cell)
	if l == nil {
		return
	}
	sign := l.SignAt(tile)
	chest := l.ChestAt(tile)
	switch used := g.pushUsed; {
	case used:
	case sign != nil:
		g.read(sign.Text)
	case chest != nil && !chest.Open && l == g.level: // The server looks only in the player's own segment.
		g.open(l, chest)
	}
	g.pushUsed = sign != nil || chest != nil
}

func (g *Game) read(spelt string) {
	if text := level.ReadSign(spelt); text != "" {
		g.reading = reading{text, g.walker.Pos}
		g.emit(event.ReadSign{Text: text})
	}
}

func (g *Game) open(l *world.Level, chest *world.Chest) {
	chest.Open = true
	g.send(packet.OpenChest{At: chest.At})
	g.emit(event.Found{Item: chest.Item, InChest: true})
	if 0 <= chest.Sign && chest.Sign < len(l.Signs) {
		g.read(l.Signs[chest.Sign].Text)
	}
}

func (g *Game) pickUp() {
	const itemSize = 2 * geom.TileSize
	g.level.DropItemsBefore(g.now - g.dialect.ItemLife())
	body, _ := move.Corners(g.walker.Pos)
	for _, item := range g.level.Items {
		if item.Pos.On(g.cell).Sub(body).Length() < itemSize-geom.HalfTile {
			g.send(packet.ItemTake{Pos: item.Pos})
			g.emit(event.Found{Item: item.Kind})
			g.level.RemoveItem(item.Pos)
			return
		}
	}
}

// Dismiss puts away the sign that is being read.
type Dismiss struct{}

func (Dismiss) run(g *Game) {
	if g.reading.text != "" {
		g.reading.text = ""
		g.scripts.EndedReading()
	}
}
