package server

import (
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/google/go-cmp/cmp"

	"lintel/internal/fixture"
	"lintel/internal/level"
	"lintel/internal/server/source"
)

func TestOnlyAReloadHoldsBackWhatSeemsHalfSaved(t *testing.T) {
	whole := fixture.Field()
	short, _, _ := strings.Cut(whole, "BOARD 0 40")
	shorter, _, _ := strings.Cut(whole, "BOARD 0 20")
	torn := whole[:500]
	for name, c := range map[string]struct {
		saves []string
		taken []bool
	}{
		"torn from the start":   {[]string{torn}, []bool{true}},
		"torn, and then whole":  {[]string{whole, torn, whole}, []bool{true, false, true}},
		"always short":          {[]string{short, shorter}, []bool{true, true}},
		"short, and then torn":  {[]string{short, torn}, []bool{true, false}},
		"made short on purpose": {[]string{whole, short, short}, []bool{true, false, true}},
		"growing":               {[]string{whole, shorter, short}, []bool{true, false, false}},
	} {
		t.Run(name, func(t *testing.T) {
			file := &fstest.MapFile{}
			folder, err := level.OpenWorld(fstest.MapFS{"a.nw": file})
			fixture.Must(t, err)
			w := newWorld(source.New(folder), level.ClassicLayout)
			r := &room{}
			var taken []bool
			for _, data := range c.saves {
				file.Data = []byte(data)
				file.ModTime = file.ModTime.Add(time.Second)
				w.files = source.New(folder)
				taken = append(taken, w.load(r, folder.Levels()[0]) == nil)
			}
			if diff := cmp.Diff(c.taken, taken); diff != "" {
				t.Error(diff)
			}
		})
	}
}
