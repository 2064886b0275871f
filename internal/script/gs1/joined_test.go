package gs1

import (
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestACommandMayBeJoinedToItsArgument(t *testing.T) {
	for name, test := range map[string]struct {
		source       string
		log, lacking []string
	}{
		"a number":                  {source: "sleep.5;", log: []string{slept(0.5)}},
		"a variable":                {source: "this.a=2; sleepthis.a;", log: []string{slept(2)}},
		"a text, in its case":       {source: "if (1) { LogHello }", log: []string{"Hello"}},
		"more arguments":            {source: "movea.nw,1,left;", log: []string{"a.nw", "1", "1"}},
		"a flag":                    {source: "setkey; if (key) log yes;", log: []string{"yes"}},
		"a name that is assigned":   {source: "log1=4; log #v(log1);", log: []string{"4"}},
		"a function's name":         {source: "function logit() { log in; } logit();", log: []string{"in"}},
		"an unknown command":        {source: "moveout now;", lacking: []string{"moveout"}},
		"a name that is no number":  {source: "sleepy;", lacking: []string{"sleepy"}},
		"a command that is lacking": {source: "juggleballs,3;", lacking: []string{"juggle"}},
	} {
		t.Run(name, func(t *testing.T) {
			got := run(&Machine{}, test.source, 1000)
			diff := cmp.Diff(result{Log: test.log}, got) +
				cmp.Diff(test.lacking, skippedWords(test.source))
			if diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
}
