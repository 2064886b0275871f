package atlas

// stepIndex is a place in a stepTree's lists.
type stepIndex int

// noStep comes before the first step of every walk.
const noStep stepIndex = -1

// stepTree holds many walks from one start. Walks that begin alike share those steps, so that each costs little more
// than its last few lines. A walk is known by its last step.
type stepTree struct {
	// Lines has each step's text, and Before has the step that it follows.
	Lines  []string    `json:"lines,omitempty"`
	Before []stepIndex `json:"before,omitempty"`

	known map[step]stepIndex
}

type step struct {
	before stepIndex
	line   string
}

// add puts a walk into the tree, and returns its last step.
func (t *stepTree) add(lines []string) stepIndex {
	if t.known == nil {
		t.known = map[step]stepIndex{}
	}
	last := noStep
	for _, line := range lines {
		next := step{last, line}
		if _, ok := t.known[next]; !ok {
			t.known[next] = stepIndex(len(t.Lines))
			t.Lines = append(t.Lines, line)
			t.Before = append(t.Before, last)
		}
		last = t.known[next]
	}
	return last
}
