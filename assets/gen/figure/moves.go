package figure

import (
	"image"
	"slices"

	"lintel/internal/base/geom"
)

// moves lists the ganis by name.
func moves() map[string]move {
	repeating := []string{"LOOP", "CONTINUOUS"}
	thenIdle := []string{"SETBACKTO idle"}
	return map[string]move{
		"idle":       {nil, []frame{shielded(standing())}},
		"walk":       {repeating, walk()},
		"swim":       {repeating, swim()},
		"sit":        {nil, []frame{sit()}},
		"sleep":      {repeating, sleep()},
		"push":       {repeating, push()},
		"grab":       {nil, []frame{posed(gripping(), determined)}},
		"pull":       {repeating, pull()},
		"lift":       {[]string{"SETBACKTO carrystill"}, lift()},
		"carry":      {repeating, carry()},
		"carrystill": {nil, []frame{withArmsRaised(carrying()[0])}},
		"sword":      {thenIdle, swing()},
		"hurt":       {thenIdle, []frame{posed(reeling(), pained).waiting(9)}},
		"dead":       {nil, collapse()},
		"spin":       {thenIdle, spin()},
		"shoot":      {thenIdle, shoot()},
		"ride":       {repeating, ride()},
		"ridestill":  {nil, []frame{astride(0)}},
	}
}

func shadowPiece() piece { return piece{cutout{"SPRITES", shadowRect()}, pt(12, 37)} }

func (p pose) body() piece { return piece{cutout{"BODY", p.rect}, p.at} }

// headPieces returns a head and, over it, the hat in ATTR1. A hat's sheet has a 48 px cell for each direction.
func headPieces(m mood, dir geom.Dir, at image.Point) []piece {
	const hatCell = 48
	hat := box(int(dir)*hatCell, 0, hatCell, hatCell)
	if m == straining {
		hat = hat.Add(pt(0, hatCell))
	}
	return []piece{
		{cutout{"HEAD", headRect(m, dir)}, at},
		{cutout{"ATTR1", hat}, at.Sub(pt(standing()[dir].head.X, 18))},
	}
}

func (p pose) pieces(m mood) []piece {
	return append([]piece{shadowPiece(), p.body()}, headPieces(m, p.dir, p.head)...)
}

func posed(s stance, m mood) frame {
	return newFrame(func(dir geom.Dir) []piece { return s[dir].pieces(m) })
}

// shielded returns a stance's frame with a shield, which is in front when facing down and otherwise behind the body.
func shielded(s stance) frame {
	return newFrame(func(dir geom.Dir) []piece {
		p := s[dir]
		shield := piece{cutout: cutout{"SHIELD", shieldRects()[dir]}}
		switch dir {
		case geom.Up:
			shield.at = p.at.Add(p.hands[1]).Add(pt(0, -13))
		case geom.Down:
			shield.at = p.at.Add(p.hands[0]).Add(pt(-9, -10))
			return append(p.pieces(calm), shield)
		case geom.Left:
			shield.at = p.head.Add(pt(-2, 19))
		case geom.Right:
			shield.at = p.head.Add(pt(cell-shield.rect.Dx()+2, 19))
		}
		return slices.Insert(p.pieces(calm), 1, shield)
	})
}

// stride returns the frames of the steps in the given order, with the sound of a footfall in each half.
func stride(steps []stance, draw func(stance) frame, order ...int) []frame {
	var frames []frame
	for _, step := range order {
		frames = append(frames, draw(steps[step]))
	}
	frames[0].sound = "steps.wav"
	frames[len(frames)/2].sound = "steps2.wav"
	return frames
}

func walk() []frame { return stride(walking(), shielded, 3, 4, 3, 2, 1, 0, 1, 2) }

func lift() []frame {
	return []frame{posed(lifting(), straining).waiting(3), withArmsRaised(carrying()[0])}
}

func carry() []frame { return stride(carrying(), withArmsRaised, 1, 2, 1, 0, 3, 4, 3, 0) }

func withArmsRaised(s stance) frame {
	return newFrame(func(dir geom.Dir) []piece {
		return append(s[dir].pieces(calm), piece{cutout{"BODY", raisedArms()[dir].rect}, s[dir].head})
	})
}

func swim() []frame {
	paddle := func(phase int) frame {
		return newFrame(func(dir geom.Dir) []piece {
			ring := cutout{"SPRITES", rippleRect(phase)}
			step := dir.Step()
			wake := pt(8-6*int(step.X), 34-2*int(step.Y))
			head := headPieces(calm, dir, standing()[dir].head.Add(pt(0, 16+phase)))
			return append([]piece{{ring, wake}, {ring, pt(8, 34)}}, head...)
		}).waiting(3)
	}
	return []frame{paddle(0).playing("water.wav"), paddle(1), paddle(0), paddle(1)}
}

// sit returns the frame of a figure that is raised onto a seat, and casts no shadow.
func sit() frame {
	seated := reeling()
	seated[geom.Up] = lifting()[geom.Up]
	return newFrame(func(dir geom.Dir) []piece {
		p := seated[dir]
		rise := pt(0, 6)
		if dir == geom.Up {
			rise.Y = 10
		}
		p.at = p.at.Sub(rise)
		p.head = p.head.Sub(rise)
		return p.pieces(calm)[1:]
	})
}

// sleep returns the frames of sleeping. They show only the head, since the bed's tiles show the blanket.
func sleep() []frame {
	var frames []frame
	for _, drift := range []image.Point{{36, -6}, {39, -10}, {41, -15}} {
		frames = append(frames, newFrame(func(dir geom.Dir) []piece {
			head := headPieces(calm, dir, standing()[dir].head.Sub(pt(0, 5)))
			return append(head, piece{cutout{"doze.png", doze().Rect}, drift})
		}).waiting(9))
	}
	return frames
}

func push() []frame {
	var frames []frame
	for _, step := range []int{0, 1, 0, 2} {
		frames = append(frames, posed(pushing()[step], determined).waiting(3))
	}
	return frames
}

func pull() []frame {
	frames := []frame{posed(hauling(), straining).waiting(2)}
	for flight := range 2 {
		frames = append(frames, newFrame(func(dir geom.Dir) []piece {
			p := hauling()[dir]
			return append(p.pieces(straining),
				piece{cutout{"SPRITES", sweatRect(2 * flight)}, p.head.Add(pt(-7-4*flight, 8+4*flight))},
				piece{cutout{"SPRITES", sweatRect(2*flight + 1)}, p.head.Add(pt(27+4*flight, 8+4*flight))})
		}).waiting(2))
	}
	return frames
}

// swingFrame is one frame of a sword swing, for one direction: the body's pose, and the blade's angle and position.
type swingFrame struct {
	pose    int
	bearing bearing
	at      image.Point
}

func swing() []frame {
	swingFrames := [...][4]swingFrame{
		{
			geom.Up:    {0, steepNorthEast, pt(36, 0)},
			geom.Left:  {0, northWest, pt(-4, 4)},
			geom.Down:  {0, southWest, pt(-5, 30)},
			geom.Right: {0, northEast, pt(24, 4)},
		},
		{
			geom.Up:    {1, northNorthEast, pt(24, -18)},
			geom.Left:  {0, westNorthWest, pt(-10, 4)},
			geom.Down:  {0, southSouthWest, pt(-2, 36)},
			geom.Right: {0, eastNorthEast, pt(34, 4)},
		},
		{
			geom.Up:    {2, north, pt(19, -24)},
			geom.Left:  {1, west, pt(-19, 28)},
			geom.Down:  {1, south, pt(25, 45)},
			geom.Right: {1, east, pt(33, 28)},
		},
		{
			geom.Up:    {1, northNorthWest, pt(6, -18)},
			geom.Left:  {2, southWest, pt(-11, 37)},
			geom.Down:  {1, southSouthEast, pt(29, 44)},
			geom.Right: {2, southEast, pt(31, 37)},
		},
		{
			geom.Up:    {3, westNorthWest, pt(-14, 0)},
			geom.Left:  {2, southSouthWest, pt(-6, 40)},
			geom.Down:  {2, eastSouthEast, pt(39, 32)},
			geom.Right: {2, wideSouthSouthEast, pt(26, 40)},
		},
	}
	var frames []frame
	for _, moment := range swingFrames {
		frames = append(frames, newFrame(func(dir geom.Dir) []piece {
			c := moment[dir]
			pieces := swinging()[c.pose][dir].pieces(determined)
			sword := piece{cutout{"SWORD", blades()[c.bearing].rect}, c.at}
			if dir == geom.Down {
				return append(pieces, sword)
			}
			return slices.Insert(pieces, 1, sword)
		}))
	}
	frames[0].sound = "sword.wav"
	return frames
}

// collapse returns the frames of dying: the figure spins once and falls over.
func collapse() []frame {
	var frames []frame
	for _, turn := range []geom.Dir{geom.Down, geom.Right, geom.Up, geom.Left, geom.Down} {
		frames = append(frames, newFrame(func(geom.Dir) []piece { return standing()[turn].pieces(pained) }).waiting(1))
	}
	return append(frames,
		newFrame(func(geom.Dir) []piece { return lifting()[geom.Down].pieces(pained) }).waiting(3),
		newFrame(func(geom.Dir) []piece {
			return []piece{{cutout{"BODY", fallenRect()}, pt(-6, 20)}, {cutout{"HEAD", faintedRect()}, pt(15, 20)}}
		}))
}
