package figure

import (
	"image"
	"slices"

	"lintel/internal/base/geom"
)

// spin returns the frames of one turn to the left. It reuses the frames of a swing in which the blade points straight
// out, or half way to the next direction.
func spin() []frame {
	const straight = 2
	halfWay := [...]int{geom.Up: 4, geom.Left: 3, geom.Down: 4, geom.Right: 0}
	swung := swing()
	var frames []frame
	for eighth := range 8 {
		frames = append(frames, newFrame(func(dir geom.Dir) []piece {
			turned := (int(dir) + eighth/2) % 4
			if eighth%2 == 0 {
				return swung[straight].rows[turned]
			}
			return swung[halfWay[turned]].rows[turned]
		}))
	}
	frames[0].sound = "sword.wav"
	return frames
}

// shoot returns the frames of holding out a bow, which then kicks back.
func shoot() []frame {
	bowAt := [...]image.Point{geom.Up: {8, -13}, geom.Left: {-9, 16}, geom.Down: {8, 26}, geom.Right: {25, 16}}
	aim := func(kick int) frame {
		return newFrame(func(dir geom.Dir) []piece {
			step := dir.Step()
			at := bowAt[dir].Sub(pt(int(step.X), int(step.Y)).Mul(kick))
			bow := piece{cutout{"heldbow.png", box(int(dir)*cell, 0, cell, cell)}, at}
			pieces := gripping()[dir].pieces(determined)
			if dir == geom.Up {
				return slices.Insert(pieces, 1, bow)
			}
			return append(pieces, bow)
		}).waiting(1)
	}
	return []frame{aim(0), aim(2)}
}

// astride returns the frame of a seated rider, who casts no shadow. bounce lifts the rider off the saddle.
func astride(bounce int) frame {
	return newFrame(func(dir geom.Dir) []piece {
		p := reeling()[dir]
		p.at.Y -= bounce
		p.head.Y -= bounce
		return p.pieces(calm)[1:]
	})
}

func ride() []frame { return []frame{astride(0).waiting(1), astride(1).waiting(1)} }
