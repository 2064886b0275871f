package check

import (
	"fmt"
	"slices"
	"strings"

	"lintel/internal/base/parallel"
	"lintel/internal/base/text"
	"lintel/internal/game/survey"
	"lintel/internal/level"
	"lintel/internal/script/effect"
	"lintel/internal/script/gs1"
)

// scriptOwner is an NPC or a weapon, and the file that it is in.
type scriptOwner struct {
	level.NPC
	file level.File
	// weapon is its name, if it is one.
	weapon string
}

func (o scriptOwner) String() string {
	if o.weapon != "" {
		return "the weapon " + text.Show(o.weapon)
	}
	return fmt.Sprintf("the NPC at %v", o.Pos)
}

// review is what is found in one script, which many NPCs may have.
type review struct {
	source   string
	problems []ScriptProblem
	images   []imageUse
	// sets is the flags, variables and events that the script sets.
	sets []string
}

// imageUse is an image's name, and its line in the script. The NPC's own image has line 0.
type imageUse struct {
	name text.Name
	line int
}

// checkScripts reviews the script of every NPC and weapon.
func (r *Report) checkScripts() {
	bySource := map[string]*review{}
	var reviews []*review
	for _, owner := range r.owners {
		if bySource[owner.Script] == nil {
			bySource[owner.Script] = &review{source: owner.Script}
			reviews = append(reviews, bySource[owner.Script])
		}
	}
	reviewer := NewReviewer(r.language)
	parallel.Each(len(reviews), func(i int) {
		tree := r.language.ParseClient(reviews[i].source)
		reviews[i].problems = reviewer.Problems(tree, func(string) bool { return false })
		reviews[i].images = imagesOf(tree)
		reviews[i].sets = survey.NamesSet(tree)
	})

	set := map[string]bool{}
	for _, each := range reviews {
		for _, name := range each.sets {
			set[name] = true
		}
	}
	for _, each := range reviews {
		each.problems = slices.DeleteFunc(each.problems, func(p ScriptProblem) bool {
			return p.UnlessSet && set[strings.ToLower(p.Word)]
		})
	}

	for _, owner := range r.owners {
		found := bySource[owner.Script]
		r.addOwnerFindings(owner, slices.Concat(found.problems, r.missingImages(owner, found.images)))
	}
	r.owners = nil
}

// imagesOf lists the images that a script draws, except for those whose names it computes.
func imagesOf(tree *gs1.Tree) []imageUse {
	var images []imageUse
	for command := range survey.Commands(tree, effect.SetsImage|effect.ShowsImage) {
		if name, _ := command.Named(effect.ImageArg); name != "" {
			images = append(images, imageUse{text.Name(name), tree.Line(command.At)})
		}
	}
	return images
}

func (r *Report) missingImages(owner scriptOwner, images []imageUse) []ScriptProblem {
	var missing []ScriptProblem
	seen := map[text.Key]bool{}
	for _, image := range slices.Concat([]imageUse{{name: owner.Image}}, images) {
		isImage := slices.Contains([]string{".png", ".gif", ".mng", ".bmp", ".jpg"}, image.name.Ext())
		if _, exists := r.World.Find(image.name); isImage && !exists && !seen[image.name.Key()] {
			seen[image.name.Key()] = true
			message := fmt.Sprintf("the image %s %s", image.name, absence(r.World))
			missing = append(missing, ScriptProblem{Code: MissingImage, Line: image.line, Message: message})
		}
	}
	return missing
}

// addOwnerFindings reports the first problem of each code, and counts the others.
func (r *Report) addOwnerFindings(owner scriptOwner, problems []ScriptProblem) {
	counts := map[Code]int{}
	for _, problem := range problems {
		counts[problem.Code]++
	}
	for _, problem := range problems {
		count := counts[problem.Code]
		if count == 0 {
			continue
		}
		delete(counts, problem.Code)
		where := owner.String()
		line := owner.Line + problem.Line
		if owner.Line == 0 && problem.Line > 0 { // A binary level has no lines.
			where += fmt.Sprintf(", line %d of its script", problem.Line)
			line = 0
		}
		message := where + ": " + problem.Message
		if count > 1 {
			message += fmt.Sprintf(" (and %d more)", count-1)
		}
		f := Finding{Code: problem.Code, File: owner.file, Line: line, Message: message}
		if owner.weapon == "" {
			f.NPC = new(owner.Pos)
		}
		r.Findings = append(r.Findings, f)
	}
}
