package gs1

import (
	"strings"
	"testing"
)

// BenchmarkRead parses and compiles an ordinary script, and the longest scripts of shapes that could be slow.
func BenchmarkRead(b *testing.B) {
	longest := func(start, repeated string) string {
		return start + strings.Repeat(repeated, (MaxSource-len(start))/len(repeated))
	}
	language := testLanguage()
	for _, c := range []struct{ name, source string }{
		{"ordinary", longest("", "if (created && !door) { this.n = x + 1; log #v(this.n) left; } // note\n")},
		{"else", longest("if (a) x=1;", "else if (a) x=1;")},
		{"sum", longest("x=a", "+a")},
		{"mistakes", longest("", "if (strlen(a;")},
		{"space", longest(strings.Repeat("if (a) ", MaxNesting/2)+"x=1", " ")},
	} {
		b.Run(c.name, func(b *testing.B) {
			b.SetBytes(int64(len(c.source)))
			for b.Loop() {
				if program := language.Parse(c.source).Compile(); program.Err != nil {
					b.Fatal(program.Err)
				}
			}
		})
	}
}
