package play

import (
	"strings"
	"testing"
	"unicode"
)

func FuzzSteps(f *testing.F) {
	f.Add("\xef\xbb\xbfup 12; down+LEFT 2.5\r\nwait 1e3;say hi;swing;expect my shop.nw")
	f.Add("enter 30 9; touch 2.5 3; push 1 2 up 4; gather 20 rupees; fight; expect flag a; await b.nw")
	f.Fuzz(func(t *testing.T, script string) {
		steps, err := ParseSteps(script)
		if err != nil && strings.ContainsFunc(err.Error(), unicode.IsControl) {
			t.Errorf("the error is %q", err)
		}
		for _, step := range steps {
			if hold, ok := step.(holdStep); ok && (hold.held == 0 || hold.ticks < 0 || hold.ticks > longestStep) {
				t.Errorf("got %+v", hold)
			}
		}
	})
}
