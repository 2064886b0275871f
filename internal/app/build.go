package app

import (
	"cmp"
	"fmt"
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"lintel/internal/app/ui"
	"lintel/internal/base/text"
	"lintel/internal/game/world"
	"lintel/internal/level"
	"lintel/internal/links"
	"lintel/internal/render/overlay"
	"lintel/internal/tools/edit"
)

// maxUndo is how many edits can be taken back.
const maxUndo = 200

// builder edits the links of a world folder while it is played. It is active while the link overlay is on.
type builder struct {
	screen *gameScreen
	// selected names the link that has handles. It uses the link's level and text, since a reload replaces every Link.
	selected struct {
		level text.Name
		raw   string
	}
	drag       drag
	undo, redo []undoStep
	filter     findingFilter
	exploring  exploring
	toolbar    chips
	// bar is where the toolbar was last drawn.
	bar     image.Rectangle
	pointer image.Point
	// handlePixels is the side of a handle as it was last drawn.
	handlePixels int
}

// undoStep is one edit that can be undone or redone. It may change any number of files.
type undoStep struct {
	what    string
	changes []edit.Change
}

func (b *builder) isActive() bool {
	s := b.screen
	return s.isBuilding() && s.shown != nil && s.overlay.Shows(overlay.Links)
}

// update handles the builder's keys and mouse, and reports whether it has used the input.
func (b *builder) update(in ui.Input) bool {
	b.pointer = in.Pointer
	if !b.isActive() {
		b.drag = drag{}
		return false
	}
	if b.toolbar.update(in) || b.updateDrag(in) {
		return true
	}
	pressed := in.Keys.JustPressed
	_, link := b.selection()
	switch control := in.Control(); {
	case control && (pressed(ebiten.KeyY) || pressed(ebiten.KeyZ) && in.Shift()):
		b.redoLast()
	case control && pressed(ebiten.KeyZ):
		b.undoLast()
	case control && pressed(ebiten.KeyG):
		b.showGoTo()
	case control && pressed(ebiten.KeyF):
		b.showFindings()
	case link != nil && pressed(ebiten.KeyDelete, ebiten.KeyBackspace):
		b.deleteSelected()
	case link != nil && pressed(ebiten.KeyF2):
		b.retargetSelected()
	case link != nil && pressed(ebiten.KeyEscape):
		b.selected.raw = ""
	default:
		return false
	}
	return true
}

// selection returns the selected link and its level. Both are nil if the link is gone, or its level is outside the
// player's area.
func (b *builder) selection() (*world.Level, *links.Link) {
	g := b.screen.shown
	l := g.World().Find(b.selected.level)
	if l == nil {
		return nil, nil
	}
	area, _ := l.Area()
	i := slices.IndexFunc(l.Links.All(), func(link *links.Link) bool { return link.Raw == b.selected.raw })
	if i < 0 || area != *g.Area() {
		return nil, nil
	}
	return l, l.Links.All()[i]
}

func (b *builder) choose(l text.Name, link *links.Link) {
	b.selected.level = l
	b.selected.raw = link.Raw
}

// draft is an edit that is being put together. After an error, it makes no further changes.
type draft struct {
	world   *level.World
	changes []edit.Change
	err     error
}

func (b *builder) newDraft() *draft {
	return &draft{world: b.screen.play.Preview().World()}
}

// link returns a newly made link. If making it failed, the draft keeps the error.
func (d *draft) link(link *links.Link, err error) *links.Link {
	d.err = cmp.Or(d.err, err)
	return link
}

// in applies a change to a level's file. The file is read from disk when the draft first changes it.
func (d *draft) in(name text.Name, change func(*edit.Change) error) {
	file, found := d.world.Find(name)
	if !found {
		d.err = cmp.Or(d.err, fmt.Errorf("there is no file %s", name))
	}
	i := slices.IndexFunc(d.changes, func(c edit.Change) bool { return c.File == file })
	if i < 0 && d.err == nil {
		var opened edit.Change
		opened, d.err = edit.Open(d.world, file)
		i = len(d.changes)
		d.changes = append(d.changes, opened)
	}
	if d.err == nil {
		d.err = change(&d.changes[i])
	}
}

func (d *draft) add(to text.Name, link *links.Link) {
	d.in(to, func(c *edit.Change) error { return c.AddLink(link) })
}

func (d *draft) replace(in text.Name, old, link *links.Link) {
	d.in(in, func(c *edit.Change) error { return c.ReplaceLink(old.Raw, link) })
}

// fileName returns a level's name as a link must spell it, which is as it is on disk.
func (d *draft) fileName(name text.Name) text.Name {
	if file, found := d.world.Find(name); found {
		return file.OnDisk()
	}
	return name
}

// commit saves an edit, and reports whether that worked. what describes the edit to the builder, as in "Moved the
// link".
func (b *builder) commit(what string, d *draft) bool {
	var done []edit.Change
	if d.err == nil {
		done, d.err = b.screen.play.Preview().Edit(d.changes...)
	}
	if len(done) > 0 {
		b.undo = append(b.undo[max(0, len(b.undo)+1-maxUndo):], undoStep{what, done})
		b.redo = nil
	}
	b.tell(what+".", d.err)
	return d.err == nil
}

func (b *builder) tell(success string, err error) {
	if err != nil {
		b.screen.app.showError(fmt.Errorf("not saved: %w", err))
	} else {
		b.screen.app.notices.Add(success, ui.Good)
	}
}

func (b *builder) undoLast() { b.reverse(&b.undo, &b.redo, "Undone") }
func (b *builder) redoLast() { b.reverse(&b.redo, &b.undo, "Redone") }

// reverse reverts the last step of one list, and moves that step to the other list. Any changes that it fails to revert
// stay on the first list.
func (b *builder) reverse(from, to *[]undoStep, verb string) {
	if len(*from) == 0 {
		return
	}
	last := &(*from)[len(*from)-1]
	done, err := b.screen.play.Preview().Edit(edit.Undone(last.changes)...)
	if len(done) > 0 {
		*to = append(*to, undoStep{last.what, done})
		last.changes = last.changes[:len(last.changes)-len(done)]
	}
	b.tell(verb+": "+last.what+".", err)
	if err == nil {
		*from = (*from)[:len(*from)-1]
	}
}

func (b *builder) deleteSelected() {
	l, link := b.selection()
	d := b.newDraft()
	d.in(l.Name, func(c *edit.Change) error { return c.RemoveLink(link.Raw) })
	b.commit("Deleted the link to "+link.Level.String(), d)
}

func (b *builder) drawToolbar(c ui.Canvas) {
	when := func(possible bool, do func()) func() {
		if possible {
			return do
		}
		return nil
	}
	findings := b.findingsLabel()
	help := "Drag a box to make a link, or click one to change it."
	row := []chip{{"Go to…", b.showGoTo}, {findings, b.showFindings}, {"Neighbours…", b.showNeighbours}}
	if _, link := b.selection(); link != nil {
		help = "Drag the link to " + link.Level.String() + " to move it, or a corner to resize it."
		row = append(row,
			chip{"Destination…", b.retargetSelected},
			chip{"Arrival…", b.moveArrival},
			chip{"Delete", b.deleteSelected},
		)
	}
	row = append(row, chip{"Undo", when(len(b.undo) > 0, b.undoLast)}, chip{"Redo", when(len(b.redo) > 0, b.redoLast)})

	view := c.Bounds().Inset(c.Px(10))
	padding := c.Px(8)
	width := 2 * padding
	for _, each := range row {
		width += chipSize(c, each.label).X + c.Px(6)
	}
	lines := (width + view.Dx() - 1) / max(view.Dx(), 1)
	size := image.Pt(min(width, view.Dx()), padding+c.Line(ui.Small)+c.Px(6)+lines*(chipSize(c, "").Y+c.Px(6)))
	b.bar = ui.Box(image.Pt(ui.Centre(view).X-size.X/2, view.Max.Y-size.Y), size)
	c.Panel(b.bar, ui.Border)
	column := c.Column(image.Rectangle{b.bar.Min.Add(image.Pt(padding, c.Px(6))), b.bar.Max.Sub(c.Pt(2, 0))})
	column.Row(help, ui.Small, ui.Faint)
	column.Space(4)
	b.toolbar.drawRow(column, b.pointer, row...)
}
