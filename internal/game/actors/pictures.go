package actors

import (
	"fmt"
	"slices"

	"lintel/internal/game/world"
)

// MaxPictures is how many this client's scripts may show together. Other players and the server have as many again.
const MaxPictures = 10_000

// pictureCount is how many pictures some owners show together.
type pictureCount int

// at finds a picture, or adds it. It gives nil if there are too many.
func (n *pictureCount) at(all *world.Pictures, index int) *world.Picture {
	i, found := all.Search(index)
	if !found {
		if *n >= MaxPictures {
			return nil
		}
		*n++
		*all = slices.Insert(*all, i, world.Picture{Index: index, Layer: world.OverLayer, Effect: world.NoEffect()})
	}
	return &(*all)[i]
}

// remove takes away the pictures from one index to another.
func (n *pictureCount) remove(all *world.Pictures, first, last int) {
	from, _ := all.Search(first)
	to, _ := all.Search(last + 1)
	if from < to {
		*n -= pictureCount(to - from)
		*all = slices.Delete(*all, from, to)
	}
	if len(*all) < cap(*all)/4 { // Or each owner could keep room for all of them.
		*all = append(world.Pictures(nil), *all...)
	}
}

func (n *pictureCount) clear(all *world.Pictures) {
	*n -= pictureCount(len(*all))
	*all = nil
}

func tooManyPictures() string {
	return fmt.Sprintf("A picture is not shown: there are %d already.", MaxPictures)
}
