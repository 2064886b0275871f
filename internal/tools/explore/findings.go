package explore

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"lintel/internal/base/geom"
	"lintel/internal/game/actors"
	"lintel/internal/links"
	"lintel/internal/tools/check"
)

// finding is a Finding whose steps may have yet to be replayed.
type finding struct {
	Finding
	// trail and then last lead to it.
	trail *trail
	last  []string
	// shuts has the levels that a lock keeps the player from.
	shuts []*levelLore
}

func (x *explorer) findings() []*finding { return slices.Concat(x.locks(), x.traps(), x.deadDoors()) }

func (x *explorer) findingAtLink(s *stand, link *links.Link) *finding {
	at := x.lore.report.AtLink(s.level.Level, link)
	return &finding{Finding: Finding{Finding: at, Level: s.level.name(), Rect: link.Rect.Clip()}, trail: s.trail}
}

// findingAtNPC starts a finding about a line of an NPC's script or, for line 0, about the NPC itself.
func (x *explorer) findingAtNPC(s *stand, npc *npcName, line int) *finding {
	return &finding{Finding: Finding{Finding: x.atNPC(npc, line), Level: npc.level.name(), Rect: npc.rect}, trail: s.trail}
}

func (x *explorer) atNPC(npc *npcName, line int) check.Finding {
	return x.lore.report.AtNPC(npc.level.Level, npc.home, actors.AsWritten(npc.script), line)
}

func (n *npcName) String() string { return fmt.Sprintf("%s at %v", n.title, n.home) }

// proveFindings replays the trails that lead to some findings.
func (x *explorer) proveFindings(ctx context.Context, findings []*finding) {
	for {
		var trails []*trail
		for _, f := range findings {
			if !f.trail.isProven && f.trail.firstFault() == nil {
				trails = append(trails, f.trail)
			}
		}
		if !x.runRound(ctx, x.proofJobs(trails)) {
			return
		}
	}
}

// result puts together what is known. A finding counts only if its steps have been replayed.
func (x *explorer) result(findings []*finding, isUnfinished bool) *Result {
	result := &Result{Unfinished: isUnfinished, Played: geom.Ticks(x.played.Load())}
	var proofs []*trail
	for _, r := range x.order {
		if r.proof != nil {
			proofs = append(proofs, r.proof)
		}
	}
	slices.SortStableFunc(proofs, compareTrails)
	stage := 0
	for i, proof := range proofs {
		if i > 0 && proof.feats > proofs[i-1].feats {
			stage++
		}
		result.Reached = append(result.Reached, Reached{proof.level.name(), stage, x.stepsTo(proof)})
	}
	result.NotReached = x.notReached(findings, isUnfinished)
	for _, f := range findings {
		if f.trail.isProven {
			f.Steps = slices.Concat(x.stepsTo(f.trail), f.last)
			result.Findings = append(result.Findings, f.Finding)
		}
	}
	slices.SortStableFunc(result.Findings, func(a, b Finding) int {
		return cmp.Or(cmp.Compare(a.File.Path, b.File.Path), cmp.Compare(a.Line, b.Line))
	})
	return result
}

// stepsTo returns the steps of a trail. Those of the start itself only make sure that the player is there.
func (x *explorer) stepsTo(t *trail) Steps {
	if steps := slices.Concat(x.intro, t.steps()); len(steps) > 0 {
		return steps
	}
	return Steps{"wait 0"}
}
