package explore

import (
	"slices"
	"strings"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/game/survey"
	"lintel/internal/route/ground"
)

const (
	// mostStands is how many stands of one level are explored.
	mostStands = 64
	// mostVariants is how many stands one region gets, for players who merely happen to come with other belongings.
	mostVariants = 4
	// mostSources is how many ways to get one flag or weapon are remembered.
	mostSources = 24
)

// stand is a situation that the player can be in: a part of a level, and what they have of all that the level wants.
// The explorer tries everything once from each stand.
type stand struct {
	// number is the stand's index in graph.stands.
	number int
	// moment is the first game that got here.
	*moment
	// entry is the stand at which that game came into the level. It may be this one.
	entry *stand
	edges []*edge
	// kin has an edge with no steps to each other stand whose edges a player who is here may be able to take.
	kin []*edge
	// untried counts the jobs that have yet to be done from here. isCutShort is set if a way on was given up, because its
	// level has too many stands or is misread by GServer.
	untried    int
	isCutShort bool
	// goals has what a search from here has not brought about, and isSearchedHard is set once a long one has been begun.
	goals          []*goal
	isSearchedHard bool
	// hasMoreToTry is set if the last search from here has left anything untried, and isSpent if that ended at a limit.
	hasMoreToTry, isSpent bool
}

// standKey tells two stands of a level apart.
type standKey struct {
	region region
	// holds says which of the level's interests the player meets.
	holds string
}

// edge is some steps, and what came of them.
type edge struct {
	from, to *stand
	lines    []string
	// level is where the steps end.
	level *levelLore
	// exit is set if the steps only take a link or a seam, and deed if they do something else.
	exit *exit
	deed *deed
	// isArrival is set if the steps end with the player being put in a level.
	isArrival bool
	time      geom.Ticks
	change    change
	// needs is what the player had that may have made a difference.
	needs []survey.Want
	// gathers is what the steps cut bushes for, or nil.
	gathers *survey.Want
	// collects is set if the steps pick up items on purpose.
	collects bool
	// failures counts the games in which the steps have not worked again.
	failures int
}

// isSeam reports whether the edge only walks into a neighbouring segment.
func (e *edge) isSeam() bool { return e.exit != nil && e.exit.link == nil }

// deedKey is the same for all the edges that do one thing in one level.
type deedKey struct {
	level text.Name
	last  string
}

func (e *edge) key() deedKey {
	if e.deed != nil {
		return deedKey{e.from.level.name(), strings.Join(e.deed.lines, ";")}
	}
	return deedKey{level: e.level.name()}
}

// graph is all that the games so far have shown. It changes only between two rounds of jobs, which may read it freely.
type graph struct {
	stands []*stand
	edges  int
	levels map[*levelLore]*levelRecord
	// order has the levels as they were first got to.
	order []*levelRecord
	// sources has, for each thing, the moments at which it had just been got. Each did so by another deed.
	sources map[survey.Holding][]*moment
}

// levelRecord is what has been done in one level.
type levelRecord struct {
	*levelLore
	stands []*stand
	byKey  map[standKey]*stand
	// spots has those that any stand can walk to, and touched has the links that have fired.
	spots   ground.Bitboard
	touched map[geom.Rect]bool
	// things says what any stand can get to.
	things marks
	// achieved has the goals that some search has brought about.
	achieved map[goalKey]bool
	// proof is the quickest trail here that has been replayed, or nil. replans counts the trails that were planned after
	// others had failed.
	proof   *trail
	replans int
	// errands counts those that have been thought of for the level, and searched is the game time of its searches.
	errands  int
	searched geom.Ticks
}

func newGraph() *graph {
	return &graph{levels: map[*levelLore]*levelRecord{}, sources: map[survey.Holding][]*moment{}}
}

func (g *graph) record(l *levelLore) *levelRecord {
	r := g.levels[l]
	if r == nil {
		r = &levelRecord{
			levelLore: l,
			byKey:     map[standKey]*stand{},
			touched:   map[geom.Rect]bool{},
			achieved:  map[goalKey]bool{},
		}
		g.levels[l] = r
		g.order = append(g.order, r)
	}
	return r
}

// standAt returns the stand that a moment belongs to, and whether that is new. It returns nil if the level has too
// many.
func (g *graph) standAt(m *moment) (s *stand, isNew bool) {
	r := g.record(m.level)
	key := standKey{m.region, m.holds()}
	if known := r.byKey[key]; known != nil {
		return known, false
	}
	variants := slices.DeleteFunc(slices.Clone(r.stands), func(s *stand) bool { return s.region != m.region })
	switch {
	case len(variants) >= mostVariants && !m.isOnErrand:
		return variants[0], false
	case len(r.stands) >= mostStands:
		return nil, false
	}
	s = g.addStand(m)
	r.byKey[key] = s
	return s, true
}

func (g *graph) addStand(m *moment) *stand {
	s := &stand{number: len(g.stands), moment: m}
	s.entry = s
	if m.edge != nil && !m.edge.isArrival {
		s.entry = m.edge.from.entry
	}
	g.stands = append(g.stands, s)
	r := g.record(m.level)
	for _, other := range r.stands {
		s.noteKin(other)
		other.noteKin(s)
	}
	r.stands = append(r.stands, s)
	r.spots.AddAll(&m.spots)
	r.things = m.region.things.or(r.things)
	return s
}

// noteKin joins the stand to another of its level, if a player here can get to all that a player who arrives there can.
func (s *stand) noteKin(other *stand) {
	if other.entry == other && other.region.isWithin(s.region) {
		s.kin = append(s.kin, &edge{from: s, to: other, time: geom.Second})
	}
}

// holds returns a text that is the same for two players if their level wants nothing that tells them apart.
func (m *moment) holds() string {
	var holds strings.Builder
	for _, each := range m.level.interests() {
		switch {
		case each.Varies:
			holds.WriteString(m.has.flags[each.Name] + "\n")
		case m.has.meets(each.Want):
			holds.WriteByte('+')
		default:
			holds.WriteByte('-')
		}
	}
	return holds.String()
}

// addEdge joins the last edge of a moment to the graph. It returns the stand that this leads to if that is new, and
// otherwise nil.
func (g *graph) addEdge(m *moment) *stand {
	e := m.edge
	to, isNew := g.standAt(m)
	if to == nil {
		e.from.isCutShort = true
		return nil
	}
	e.to = to
	e.from.edges = append(e.from.edges, e)
	g.edges++
	for _, got := range e.change.gained {
		g.addSource(got.Holding, m, mostSources)
	}
	for stat, n := range e.change.stats {
		if n > 0 {
			g.addSource(statHolding(stat), m, len(g.order)+mostSources)
		}
	}
	if !isNew {
		return nil
	}
	return to
}

func (g *graph) addSource(thing survey.Holding, m *moment, most int) {
	isSame := func(other *moment) bool {
		return other.edge.key() == m.edge.key() && slices.Equal(other.edge.change.gained, m.edge.change.gained)
	}
	if known := g.sources[thing]; len(known) < most && !slices.ContainsFunc(known, isSame) {
		g.sources[thing] = append(known, m)
	}
}

// sourcesOf lists the moments at which something had just been got that helps with a want.
func (g *graph) sourcesOf(want survey.Want) (sources []*moment) {
	for _, m := range g.sources[want.Holding] {
		if m.edge.change.helps(want) {
			sources = append(sources, m)
		}
	}
	return sources
}
