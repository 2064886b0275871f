package actors

import (
	"image/color"
	"math"
	"slices"

	"lintel/internal/base/geom"
	"lintel/internal/game/world"
	"lintel/internal/net/packet"
	"lintel/internal/net/wire"
)

const (
	// shareEvery is the least time between two packets of pictures. A long one waits a tick for each shareRate bytes.
	shareEvery = geom.Second / 20
	shareRate  = 200
	// The units of a picture's props.
	fullColour = 200
	zoomSteps  = 10
	groundZ    = 50
)

// sharing is what the other players have been told of this client's pictures.
type sharing struct {
	told     string
	audience []packet.PlayerID
	level    *world.Level
	next     geom.Ticks
}

// sharePictures sends all the shared pictures when they change, and when someone comes who has not seen them.
// Each script has indexes of its own and a packet has one set, so they are numbered anew.
func (r *Runner) sharePictures() {
	s := &r.sharing
	if r.world.Now < s.next {
		return
	}
	s.next = r.world.Now + shareEvery
	all := packet.ShowImages{Clear: true, Changes: r.sharedPictures()}
	if len(all.Changes) == 0 && s.told == "" {
		return
	}
	var audience []packet.PlayerID
	for _, person := range r.sim.Others.All() {
		if person.InView {
			audience = append(audience, person.ID)
		}
	}
	if len(audience) == 0 {
		s.audience = nil
		return
	}
	var body string
	if len(all.Changes) > 0 {
		body = string(packet.EncodeClient(all).Body)
	}
	unseen := body != "" && (s.level != r.level || !slices.Equal(audience, s.audience))
	if unseen || body != s.told {
		r.sim.Out.Send(all)
		s.next += geom.Ticks(len(body) / shareRate)
	}
	s.told = body
	s.audience = audience
	s.level = r.level
}

func (r *Runner) sharedPictures() (changes []packet.PictureChange) {
	_, here := r.level.Area()
	for _, a := range r.active {
		for i := range a.npc.Pictures {
			p := &a.npc.Pictures[i]
			if !p.Shared || p.OnScreen() {
				continue
			}
			props, fits := propsOf(p, here)
			if fits && len(changes) < packet.SharedPictures {
				changes = append(changes, packet.PictureChange{Index: len(changes), Props: props})
			} else {
				r.warn(everyClient, "Other players do not see a script's picture: a packet cannot hold it.")
			}
		}
	}
	return changes
}

// propsOf describes a picture to the players round a cell, if a packet can.
func propsOf(p *world.Picture, here geom.Cell) (props []packet.PictureProp, fits bool) {
	number := func(id packet.PictureKey, n float64) packet.PictureProp {
		return packet.PictureProp{ID: id, Number: within(math.Round(n), wire.MaxG1)}
	}
	x := 2 * (p.At.X + float64((p.Origin.Col-here.Col)*geom.LevelTiles))
	y := 2 * (p.At.Y + float64((p.Origin.Row-here.Row)*geom.LevelTiles))
	colour := packet.PictureProp{ID: packet.PictureColour}
	for i, channel := range [...]uint8{p.Effect.Colour.R, p.Effect.Colour.G, p.Effect.Colour.B, p.Effect.Colour.A} {
		colour.Colour[i] = uint8(int(channel) * fullColour / 0xFF)
	}
	props = []packet.PictureProp{
		{ID: packet.PictureImage, Text: p.Source},
		number(packet.PictureX, x),
		number(packet.PictureY, y),
		number(packet.PictureLayer, float64(p.Layer)),
		{ID: packet.PicturePart, Part: p.Part},
		colour,
		number(packet.PictureZoom, p.Effect.Zoom*zoomSteps),
		number(packet.PictureZ, p.Z+groundZ),
		number(packet.PictureMode, float64(p.Effect.Mode)),
	}
	const overhang = 8 // One that is this many half tiles over the level's edge is shown at the edge.
	return props, len(p.Source) <= wire.MaxG1 && min(x, y) >= -overhang && max(x, y) < wire.MaxG1
}

// received is the pictures that other players and the server's NPCs show.
type received struct {
	ofPlayers map[packet.PlayerID]world.Pictures
	ofNPCs    map[packet.NPCID]world.Pictures
	count     pictureCount
	// version is that of the world when the NPCs were last looked for.
	version int
}

// PicturesOfPlayer is what another player's scripts show.
func (r *Runner) PicturesOfPlayer(id packet.PlayerID) world.Pictures { return r.received.ofPlayers[id] }

// PicturesOfNPC is what an NPC's server-side script shows.
func (r *Runner) PicturesOfNPC(id packet.NPCID) world.Pictures { return r.received.ofNPCs[id] }

// ShowFromPlayer takes another player's pictures.
func (r *Runner) ShowFromPlayer(m packet.From[packet.ShowImages]) {
	person := r.sim.Others.Find(m.Player)
	if person == nil || r.self.Level == nil {
		return
	}
	if cell, near := person.CellNear(r.self.Level); near {
		r.received.ofPlayers[m.Player] = r.receive(r.received.ofPlayers[m.Player], m.Packet, cell)
	}
}

// ShowFromNPC takes the pictures of an NPC's server-side script.
func (r *Runner) ShowFromNPC(m packet.NPCImages) {
	if npc := r.world.NPC(m.NPC); npc != nil {
		_, cell := npc.Level.Area()
		r.received.ofNPCs[m.NPC] = r.receive(r.received.ofNPCs[m.NPC], m.Images, cell)
	}
}

func (r *Runner) receive(all world.Pictures, news packet.ShowImages, origin geom.Cell) world.Pictures {
	before := all
	if news.Clear {
		r.received.count.clear(&all)
	}
	for _, change := range news.Changes {
		p := r.received.count.at(&all, change.Index)
		if p == nil {
			r.warn(everyClient, tooManyPictures())
			break
		}
		if i, found := before.Search(p.Index); found && news.Clear { // Its gani plays on.
			p.Gani = before[i].Gani
			p.Since = before[i].Since
		}
		p.Origin = origin
		for _, prop := range change.Props {
			applyToPicture(p, prop, r.world.Now)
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
		p.Effect.Mode = effectMode(n)
	}
}

// forgetPicturesOfTheGone drops those of players who are out of view, and of NPCs that were removed.
func (r *Runner) forgetPicturesOfTheGone() {
	got := &r.received
	for id, all := range got.ofPlayers {
		if person := r.sim.Others.Find(id); person == nil || !person.InView {
			got.count.clear(&all)
			delete(got.ofPlayers, id)
		}
	}
	if got.version == r.world.Version {
		return
	}
	got.version = r.world.Version
	for id, all := range got.ofNPCs {
		if r.world.NPC(id) == nil {
			got.count.clear(&all)
			delete(got.ofNPCs, id)
		}
	}
}
