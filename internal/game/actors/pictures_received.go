package actors

import (
	"image/color"

	"lintel/internal/base/geom"
	"lintel/internal/game/world"
	"lintel/internal/net/packet"
)

// Received holds the pictures that other players and the server's NPCs show.
type Received struct {
	env       *Env
	ofPlayers map[packet.PlayerID]world.Pictures
	ofNPCs    map[packet.NPCID]world.Pictures
	count     pictureCount
	// version is the world's version when removed NPCs were last looked for.
	version int
}

// FromPlayer takes another player's pictures.
func (re *Received) FromPlayer(m packet.From[packet.ShowImages]) {
	person := re.env.Sim.Others.Find(m.Player)
	if person == nil || re.env.Sim.Player.Level == nil {
		return
	}
	if cell, near := person.CellNear(re.env.Sim.Player.Level); near {
		re.ofPlayers[m.Player] = re.apply(re.ofPlayers[m.Player], m.Packet, cell)
	}
}

// FromNPC takes the pictures of an NPC's server-side script.
func (re *Received) FromNPC(m packet.NPCImages) {
	if npc := re.env.Sim.World.NPC(m.NPC); npc != nil {
		_, cell := npc.Level.Area()
		re.ofNPCs[m.NPC] = re.apply(re.ofNPCs[m.NPC], m.Images, cell)
	}
}

func (re *Received) apply(all world.Pictures, news packet.ShowImages, origin geom.Cell) world.Pictures {
	before := all
	if news.Clear {
		re.count.clear(&all)
	}
	for _, change := range news.Changes {
		p := re.count.at(&all, change.Index)
		if p == nil {
			re.env.Limits.Warn(EveryClient, tooManyPictures())
			break
		}
		if i, found := before.Search(p.Index); found && news.Clear { // Its gani plays on.
			p.Gani = before[i].Gani
			p.Since = before[i].Since
		}
		p.Origin = origin
		for _, prop := range change.Props {
			applyToPicture(p, prop, re.env.Sim.World.Now)
		}
	}
	return all
}

func applyToPicture(p *world.Picture, prop packet.PictureProp, now geom.Ticks) {
	n := float64(prop.Number)
	switch prop.ID {
	case packet.PictureImage:
		p.Show(world.ParseSubject(prop.Text), now)
	case packet.PictureX:
		p.At.X = n / 2
	case packet.PictureY:
		p.At.Y = n / 2
	case packet.PictureZ:
		p.Z = n - groundZ
	case packet.PictureLayer:
		p.Layer = world.Layer(prop.Number)
	case packet.PicturePart:
		p.Part = prop.Part
	case packet.PictureColour:
		channel := func(i int) uint8 { return uint8(min(int(prop.Colour[i])*0xFF/fullColour, 0xFF)) }
		p.Effect.Colour = color.NRGBA{channel(0), channel(1), channel(2), channel(3)}
	case packet.PictureZoom:
		p.Effect.Zoom = n / zoomSteps
	case packet.PictureMode:
		p.Effect.Mode = DrawMode(n)
	}
}

// forgetGone drops the pictures of players who are out of view, and of NPCs that were removed.
func (re *Received) forgetGone() {
	for id, all := range re.ofPlayers {
		if person := re.env.Sim.Others.Find(id); person == nil || !person.InView {
			re.count.clear(&all)
			delete(re.ofPlayers, id)
		}
	}
	if re.version == re.env.Sim.World.Version {
		return
	}
	re.version = re.env.Sim.World.Version
	for id, all := range re.ofNPCs {
		if re.env.Sim.World.NPC(id) == nil {
			re.count.clear(&all)
			delete(re.ofNPCs, id)
		}
	}
}
