package check

import (
	"slices"

	"lintel/internal/level"
	"lintel/internal/route/ground"
)

// arriveAtStart starts walks where players begin and where "unstick me" puts them, and reports either if it is in a
// wall. chosen replaces the world's own start, if it names a level.
func (r *Report) arriveAtStart(f *ground.Flood, chosen level.Place) {
	options := r.World.Options
	start := chosen
	if start.Level == "" {
		start = options.Start
	}
	r.Start = r.Find(start.Level)
	r.StartPos = start.Pos
	if r.Start != nil {
		f.Arrive(&r.Start.Field, start.Pos)
		r.checkPlace(start, level.AsStart, start == options.Start)
	}
	if spot := r.Find(options.Unstick.Level); spot != nil {
		f.Arrive(&spot.Field, options.Unstick.Pos)
		r.checkPlace(options.Unstick, level.AsUnstick, true)
		if r.Start != nil {
			connect(r.Start, spot)
		}
	}
}

// checkPlace reports a place that is in a wall. The finding is at the line of the settings that names the place, or
// else in its level.
func (r *Report) checkPlace(place level.Place, role level.Role, isFromSettings bool) {
	l := r.Find(place.Level)
	if !l.isStuck(place.Pos) {
		return
	}
	f := aboutLevel(l)
	mentions := r.World.Options.Mentions
	if i := slices.IndexFunc(mentions, func(m level.Mention) bool { return m.Role == role }); i >= 0 && isFromSettings {
		f = Finding{File: mentions[i].In, Line: mentions[i].Line}
	}
	f.Code = ArrivalStuck
	f.Message = verbFor(role) + " " + stuckAt(place)
	f.Target = place.Level
	r.Findings = append(r.Findings, f)
}
