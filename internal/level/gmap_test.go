package level_test

import (
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/fixture"
	"lintel/internal/level"
)

type grid [][]text.Name

func gridOf(m *level.Map) grid {
	rows := make(grid, m.Height)
	for cell := range geom.Cells(geom.Cell{}, geom.Cell{Col: m.Width - 1, Row: m.Height - 1}) {
		rows[cell.Row] = append(rows[cell.Row], m.At(cell))
	}
	return rows
}

func TestAMapThatServersLoadIsReadWithItsFlaws(t *testing.T) {
	const head = "GRMAP001\nWIDTH 2\nHEIGHT 2\n"
	rows := func(rows string) string { return "LEVELNAMES\n" + rows + "LEVELNAMESEND\n" }
	whole := grid{{"a", "b"}, {"c", "d"}}
	for name, c := range map[string]struct {
		data string
		want grid
		flaw string
	}{
		"a short row": {
			head + rows("a,b\nc\n"), grid{{"a", "b"}, {"c", ""}}, "line 6: its WIDTH is 2, but this row has 1 name",
		},
		"an unquoted hole at the end": {
			head + rows("a,b\nc,\n"), grid{{"a", "b"}, {"c", ""}}, "line 6: its WIDTH is 2, but this row has 1 name",
		},
		"an unquoted hole": {head + rows("a,b\n,d\n"), grid{{"a", "b"}, {"", "d"}}, ""},
		"a long row":       {head + rows("a,b,x\nc,d\n"), whole, "line 5: its WIDTH is 2, but this row has 3 names"},
		"a stray comma":    {head + rows("a,,b\nc,d\n"), whole, "line 5: its WIDTH is 2, but this row has 3 names"},
		"a row too many":   {head + rows("a,b\nc,d\nx,y\n"), whole, "line 3: its HEIGHT is 2, but it has 3 rows"},
		"a row too few":    {head + rows("a,b\n"), grid{{"a", "b"}}, "line 3: its HEIGHT is 2, but it has 1 row"},
		"no header":        {"WIDTH 2\nHEIGHT 2\n" + rows("a,b\nc,d\n"), whole, "line 1: it does not start with GRMAP001"},
		"pygserver's end":  {head + "LEVELNAMES\na,b\nc,d\nLEVELNAMES END\n", whole, ""},
		"no end":           {head + "LEVELNAMES\na,b\nc,d\n", whole, "line 6: it is cut short: it has no LEVELNAMESEND"},
		"a width with a fraction": {
			"GRMAP001\nWIDTH 2.0\nHEIGHT 2\n" + rows("a,b\nc,d\n"), whole, `line 2: its WIDTH is "2.0", not a whole number`,
		},
		"generated": {
			head + "GENERATED m_b-2.nw\n", grid{{"m_a-1.nw", "m_b-1.nw"}, {"m_a-2.nw", "m_b-2.nw"}}, "",
		},
		"generated with no separators": {
			head + "GENERATED isleb2.nw\n", grid{{"islea1.nw", "isleb1.nw"}, {"islea2.nw", "isleb2.nw"}}, "",
		},
		"generated, but named too": {head + "GENERATED m_b-2.nw\n" + rows("a,b\nc,d\n"), whole, ""},
	} {
		t.Run(name, func(t *testing.T) {
			for _, save := range fixture.SavedWays() {
				m, err := level.ParseMap(save(c.data))
				fixture.Must(t, err)
				if diff := cmp.Diff(c.want, gridOf(m)); diff != "" {
					t.Error(diff)
				}
			}
			m, _ := level.ParseMap(c.data)
			if got := fmt.Sprint(m.Flaws); got != "["+c.flaw+"]" {
				t.Errorf("the flaws are %s", got)
			}
		})
	}
}

func TestALargeGeneratedMapCountsInTwoLettersAndTwoDigits(t *testing.T) {
	m, err := level.ParseMap("GRMAP001\nWIDTH 32\nHEIGHT 32\nGENERATED big_bf-32.nw\n")
	fixture.Must(t, err)
	got := []text.Name{m.At(geom.Cell{}), m.At(geom.Cell{Col: 26, Row: 8}), m.At(geom.Cell{Col: 31, Row: 31})}
	if diff := cmp.Diff([]text.Name{"big_aa-01.nw", "big_ba-09.nw", "big_bf-32.nw"}, got); diff != "" {
		t.Error(diff)
	}
}
