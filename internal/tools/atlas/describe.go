package atlas

import (
	"cmp"
	"image"
	"slices"

	"lintel/internal/base/text"
	"lintel/internal/level"
	"lintel/internal/links"
	"lintel/internal/tools/check"
)

// worldData is what the page's script is told, as JSON. Empty lists are left out.
type worldData struct {
	Title    string        `json:"title"`
	Game     string        `json:"game,omitempty"`
	Art      artwork       `json:"art"`
	Levels   []levelData   `json:"levels,omitempty"`
	Islands  []islandData  `json:"islands,omitempty"`
	Links    []linkData    `json:"links,omitempty"`
	Findings []findingData `json:"findings,omitempty"`
}

// boxData is a rectangle of the atlas in tiles: x, y, width and height.
type boxData [4]int

// levelIndex and linkIndex are places in worldData's lists.
type (
	levelIndex int
	linkIndex  int
)

type levelData struct {
	Name  string  `json:"name"`
	Box   boxData `json:"box"`
	Start bool    `json:"start,omitempty"`
	// Stitched is set if the level is part of a larger picture.
	Stitched bool `json:"stitched,omitempty"`
}

// islandData is the label of a map, or of a picture of several levels.
type islandData struct {
	Name string  `json:"name"`
	Box  boxData `json:"box"`
	Map  bool    `json:"map,omitempty"`
}

type linkKind string

const (
	edgeLink     linkKind = "edge"
	relativeLink linkKind = "relative"
	fixedLink    linkKind = "fixed"
	scriptedWarp linkKind = "script"
)

type linkData struct {
	Text    string       `json:"text"`
	Kind    linkKind     `json:"kind"`
	From    levelIndex   `json:"from"`
	Box     boxData      `json:"box"`
	Arrival *arrivalData `json:"arrival,omitempty"`
	// Seam is set if the link only joins levels that are drawn side by side, and Ignored if a gmap keeps it from firing.
	Seam    bool `json:"seam,omitempty"`
	Ignored bool `json:"ignored,omitempty"`
	Broken  bool `json:"broken,omitempty"`
}

type arrivalData struct {
	Level levelIndex `json:"level"`
	X     float64    `json:"x"`
	Y     float64    `json:"y"`
}

// findingData is a finding. It has no Box if its file could not be drawn.
type findingData struct {
	Where    string         `json:"where"`
	Severity check.Severity `json:"severity"`
	Code     check.Code     `json:"code"`
	Message  string         `json:"message"`
	// Cause is the message without the link or the NPC that it starts with. It is empty if the message starts with
	// neither.
	Cause string      `json:"cause,omitempty"`
	Box   *boxData    `json:"box,omitempty"`
	Level *levelIndex `json:"level,omitempty"`
	Link  *linkIndex  `json:"link,omitempty"`
}

// describer turns a layout into worldData.
type describer struct {
	*layout
	worldData
	levelOf map[level.File]levelIndex
	linkOf  map[*links.Link]linkIndex
	mapBox  map[level.File]boxData
}

func describe(l *layout, art artwork, options Options) worldData {
	d := describer{
		layout:    l,
		worldData: worldData{Title: text.ShowPath(options.Title), Game: options.Game, Art: art},
		levelOf:   map[level.File]levelIndex{},
		linkOf:    map[*links.Link]linkIndex{},
		mapBox:    map[level.File]boxData{},
	}
	for _, each := range l.report.Levels {
		d.addLevel(each)
	}
	for _, i := range l.islands {
		d.addIsland(i)
	}
	for _, p := range l.passages {
		d.addLink(p)
	}
	for _, f := range l.report.Findings {
		d.addFinding(f)
	}
	return d.worldData
}

func (d *describer) addLevel(l *check.Level) {
	d.levelOf[l.File] = levelIndex(len(d.Levels))
	d.Levels = append(d.Levels, levelData{
		Name:     l.File.Name.String(),
		Box:      boxOf(d.box(l)),
		Start:    l == d.report.Start,
		Stitched: len(d.placements[l].island.levels) > 1,
	})
}

func (d *describer) addIsland(i *island) {
	box := boxOf(i.box())
	switch {
	case i.source != nil:
		d.mapBox[i.source.File] = box
		d.Islands = append(d.Islands, islandData{Name: i.source.File.Name.String(), Box: box, Map: true})
	case len(i.levels) > 1:
		d.Islands = append(d.Islands, islandData{Name: d.nameOf(i), Box: box})
	}
}

// nameOf names an island that has no map after its top-left level.
func (d *describer) nameOf(i *island) string {
	levels := slices.SortedFunc(slices.Values(i.levels), func(a, b *check.Level) int {
		p := d.placements[a].cell
		q := d.placements[b].cell
		return cmp.Or(p.Row-q.Row, p.Col-q.Col)
	})
	rest := text.Count(len(levels)-1, "level")
	if len(levels) == 2 {
		rest = levels[1].File.Name.String()
	}
	return levels[0].File.Name.String() + " + " + rest
}

func (d *describer) addLink(p passage) {
	corner := d.locate(p.from, p.rect.Origin())
	link := linkData{
		From: d.levelOf[p.from.File],
		Box:  boxData{corner.X, corner.Y, p.rect.W, p.rect.H},
		Seam: d.isSeam(p),
	}
	if p.link != nil {
		d.linkOf[p.link] = linkIndex(len(d.Links))
		link.Text = text.ShowPath(p.link.Raw)
		link.Ignored = p.from.Links.Ignores(p.link)
		kinds := [...]linkKind{links.Edge: edgeLink, links.Relative: relativeLink, links.Fixed: fixedLink}
		link.Kind = kinds[p.link.Kind()]
	} else {
		link.Text = "setlevel " + p.script.To.Level.String()
		link.Kind = scriptedWarp
	}
	if p.to != nil {
		at := d.box(p.to).Min
		link.Arrival = &arrivalData{
			Level: d.levelOf[p.to.File],
			X:     float64(at.X) + p.arrival.X.Tiles(),
			Y:     float64(at.Y) + p.arrival.Y.Tiles(),
		}
	}
	d.Links = append(d.Links, link)
}

func (d *describer) addFinding(f check.Finding) {
	finding := findingData{
		Where:    f.Where(),
		Severity: f.Code.Severity(),
		Code:     f.Code,
		Message:  text.Line(f.Message),
	}
	if cause := text.Line(f.Brief()); cause != finding.Message {
		finding.Cause = cause
	}
	if box, ok := d.mapBox[f.File]; ok {
		finding.Box = &box
	}
	if i, ok := d.levelOf[f.File]; ok {
		finding.Level = &i
		finding.Box = &d.Levels[i].Box
		if f.NPC != nil {
			npc := npcRect(*f.NPC)
			finding.Box = &boxData{finding.Box[0] + npc.X, finding.Box[1] + npc.Y, npc.W, npc.H}
		}
	}
	if i, ok := d.linkOf[f.Link]; ok {
		link := &d.Links[i]
		link.Broken = link.Broken || finding.Severity == check.Error
		finding.Link = &i
		finding.Box = &link.Box
	}
	d.Findings = append(d.Findings, finding)
}

func boxOf(r image.Rectangle) boxData { return boxData{r.Min.X, r.Min.Y, r.Dx(), r.Dy()} }
