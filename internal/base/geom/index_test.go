package geom

import (
	"slices"
	"testing"

	"pgregory.net/rapid"
)

type boxList []Box

func (l boxList) Len() int      { return len(l) }
func (l boxList) Box(i int) Box { return l[i] }

// anyBox draws boxes that are empty, small or large, on both sides of zero and beyond where the squares repeat.
func anyBox() *rapid.Generator[Box] {
	place := rapid.OneOf(rapid.IntRange(-150, 150), rapid.IntRange(-5000, 5000))
	side := rapid.OneOf(rapid.IntRange(0, 70), rapid.IntRange(0, 3000))
	return rapid.Custom(func(t *rapid.T) Box {
		return Box{
			Corner: MapPoint{Px(place.Draw(t, "x")), Px(place.Draw(t, "y"))},
			Size:   Offset{Px(side.Draw(t, "width")), Px(side.Draw(t, "height"))},
		}
	})
}

func TestAnIndexFindsWhatBruteForceFinds(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var index Index
		for range 3 {
			count := rapid.SampledFrom([]int{1, fewBoxes - 1, fewBoxes, 100}).Draw(t, "count")
			boxes := boxList(rapid.SliceOfN(anyBox(), count, count).Draw(t, "boxes"))
			index.Reset(boxes)
			for range 20 {
				moved := rapid.IntRange(0, count-1).Draw(t, "moved")
				boxes[moved] = anyBox().Draw(t, "to")
				index.Moved(moved)

				search := anyBox().Draw(t, "search")
				want := []int{-1}
				for i, box := range boxes {
					if box.Overlaps(search) {
						want = append(want, i)
					}
				}
				if got := index.AppendOverlapping([]int{-1}, search); !slices.Equal(got, want) {
					t.Fatalf("%v overlaps %v, want %v", search, got, want)
				}
			}
		}
	})
}
