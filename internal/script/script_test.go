package script

import (
	"fmt"
	"maps"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

const (
	created EventName = "created"
	timeout EventName = "timeout"
)

// The words of the tests' host.
const (
	logWord WordID = iota
	moveWord
	xWord
	timeoutWord
	npcsWord
)

func testLanguage() *Language {
	return NewLanguage([]Word{
		logWord: {Class: Command, Usage: "log TEXT"}, moveWord: {Class: Command, Usage: "move LEVEL,x,dir"},
		xWord: {Class: Variable, Usage: "x"}, timeoutWord: {Class: Variable, Usage: "timeout", On: timeout},
		npcsWord: {Class: Object, Usage: "npcs[index]"}, {Class: Condition, Usage: "created", On: created},
	})
}

// testHost is one of two NPCs that share a log and flags.
type testHost struct {
	*testWorld
	x    float64
	this Scope
}

type testWorld struct {
	npcs  [2]*testHost
	flags map[string]string
	log   []string
}

func newHost() *testHost {
	w := &testWorld{flags: map[string]string{}}
	w.npcs = [2]*testHost{{testWorld: w, x: 10}, {testWorld: w, x: 20}}
	return w.npcs[0]
}

func (h *testHost) Do(word WordID, args Args) Value {
	switch word {
	case logWord:
		h.log = append(h.log, args.Text(0))
	case moveWord:
		h.log = append(h.log, fmt.Sprintf("%s/%v/%v", args.Text(0), args.Number(1), args.Number(2)))
	}
	return Number(h.x)
}

func (h *testHost) Assign(_ WordID, _ Args, n float64) { h.x = n }
func (h *testHost) This() *Scope                       { return &h.this }

func (h *testHost) With(_ WordID, args Args) Host {
	if i := args.Int(0); 0 <= i && i < len(h.npcs) {
		return h.npcs[i]
	}
	return nil
}

func (h *testHost) Flag(name string) (string, bool) {
	value, set := h.flags[name]
	return value, set
}

func (h *testHost) SetFlag(name, value string, set bool) {
	h.flags[name] = value
	if !set {
		delete(h.flags, name)
	}
}

// run gives the log of a script's created event, with its sleeps and its error.
func run(m *Machine, source string, budget int) string {
	program := testLanguage().Parse(source)
	host := newHost()
	if program.Err != nil {
		return program.Err.Error()
	}
	for thread := m.Start(program, host, []Event{{Name: created}}); !thread.Ended() && len(host.log) < 1000; {
		if outcome := thread.Run(budget); outcome.Err != nil {
			host.log = append(host.log, outcome.Err.Error())
		} else if outcome.Sleep > 0 {
			host.log = append(host.log, fmt.Sprint("zz", outcome.Sleep))
		}
	}
	return strings.Join(host.log, "|")
}

func values() map[string]string {
	return map[string]string{
		"2+3*4^2": "50", "-3^2": "-9", "2^-1": "0.5", "(7+3)/4": "2.5", "5--1": "6", "-7%3": "-1", "7.5%2": "1.5", "1/0": "0", "0x2A5+.5": "677.5",
		"2/3": "0.666666667", "0.1+0.2==0.3": "1", "1=1": "1", "1<>1": "0", "2=>2": "1", "2=<1": "0", "1<2&&2>1": "1", "0||!5": "0", "3>2?7:9": "7",
		"5 in |1,5|": "1", "5 in <1,5>": "0", "1 in <1,5|||0": "0", "3 in |5,1|": "1", "(2,3 in |1,4|)": "1", "(1&&2,9 in |1,4|)": "0",
		"2 in {1,2}": "1", "{1,2}=={1,2}": "1", "{1,2}!={1}": "1", "created": "1", "timeout": "10", "!timeout": "1", "npcs[1].x": "20", "npcs[9].x": "0",
		"#v(2)+1": "3", "X": "10", "nothing": "0", "1stquest": "0",

		"true": "1", "false": "0", "int(pi*100)": "314", "int(-3.7)": "-3", "abs(-4.5)": "4.5", "sin(pi/2)": "1", "cos(pi)": "-1", "arctan(1)*4/pi": "1",
		"exp(0)": "1", "log(3,9)": "2", "min(3,-2)": "-2", "max(3,-2)": "3", "vecx(1)": "-1", "vecy(2)": "1", "getangle(0,1)/pi": "1.5",
		"getdir(1,-1)": "0", "getdir(-2,1)": "1", "getdir(.5,.4)": "3", "arraylen({1,2,3,})": "3", "aindexof(6,{5,6})": "1",
		"strequals( Hi there ,hi THERE)": "1", "strequals(a,a,b)": "0", "strcontains(a (b) c,(B))": "1", "startswith(/x,/X 3)": "1",
		"strlen(a##b)": "3", "strtofloat( 2.5)": "2.5", "strtofloat(nan)": "0", "ascii(A)": "65", "indexof(isa,thisisatest)": "4",
	}
}

func statements() map[string]string {
	return map[string]string{
		"if (created) log a; else log b; if (timeout) log c; else { log d }":                              "a|d",
		"if (0) {log a;}; else if (0) log b; elseif (1) log c; else log d; log e":                         "c|e",
		"if (1) if (0) log a; else log b;":                                                                "b",
		"for (i=0; i<5; i++) { if (i==1) continue; if (i==3) break; log #v(i); }":                         "0|2",
		"for (;;) { while (1) { break; } log a; return; } log b":                                          "a",
		"this.n=3; while (this.n>0) this.n--; n:=8; n+=2; n*=3; n/=4; n-=.5; log #v(n+this.n)":            "7",
		"f(); log b; function F() { log a; g(); } function g() { return; log never; }":                    "a|b",
		"a={1,2,3}; b=a; b[1]=9; b[7]=1; setarray b,4; log #v(a[1]) #v(b[1.9]) #v(arraylen(b))":           "2 9 4",
		"log a; for (i=0;i<2;i++) { sleep 0; log #v(i); } f(); function f() { sleep 2; log z; }":          "a|zz0.05|0|zz0.05|1|zz2|z",
		"this.a=1; with (npcs[1]) { x++; this.a=2; log #v(x) #v(thiso.a); } log #v(this.a)":               "21 1|1",
		"while (1) with (npcs[1]) break; log #v(x); with (npcs[5]) log a; npcs[1].x=4; log #v(npcs[1].x)": "10|4",

		"set a; if (a) log on; if (a==true) log yes; unset a; if (!a) log off":                                               "on|yes|off",
		"setstring s,a, b; s=4; log #s(s) #v(s); setstring s,; s=0; if (!s) log empty":                                       "a, b 4|empty",
		"i=2; set door#v(i); if (door#v(i)) log a; this.k#v(i)x=5; log #v(this.k2x)":                                         "a|5",
		"setstring this.s,mine; with (npcs[1]) log [#s(this.s)]; if (this.s) log #s(this.s)":                                 "[]|mine",
		"addstring l,a; addstring l,b,c; insertstring l,0,z; log #I(l,2) #v(sarraylen(l)) #v(lindexof(a,l))":                 "b,c 3 1",
		"setstring l,a,b,a,c; removestring l,a; replacestring l,1,d; deletestring l,0; deletestring l,5; log #I(l,0)#I(l,1)": "d",
		`tokenize a, b "c d"; log #v(tokenscount) #t(2)#t(3); tokenize2 :,x:y; log #t(1)`:                                    "3 c d|y",
		"log #e(1,3,abcdef) #e(4,-1,abcdef) #e(9,1,a)[#T( a )]#K(65)":                                                        "bcd ef [a]A",

		"log Hello, (you):#b\r\n   it's #u; log http://a.test; // log no;\n/* log\nno; */log": "Hello, (you):#bit's #u|http://a.test|",
		"MOVE my shop.nw , 1+2, Left; move a,,2,9; move(\"b.nw\", 3, 1);":                     "my shop.nw/3/1|a/0/2|b.nw/3/1",
		"x=1\nlog #v(x) } if (1) { log a":                                                     "1|a",
		"sleep=3; log #v(sleep); log =) hi;":                                                  "3|=) hi",
	}
}

func TestTheLanguage(t *testing.T) {
	cases := statements()
	for source, want := range values() {
		cases["log #v("+source+");"] = want
	}
	for source, want := range cases {
		// Being paused after every statement must change nothing.
		for _, budget := range []int{MaxSteps, 1} {
			if got := run(&Machine{}, source, budget); got != want {
				t.Errorf("%q gives %q, want %q", source, got, want)
			}
		}
	}
}

func TestEveryBuiltInWordIsTested(t *testing.T) {
	tested := fmt.Sprint(values(), statements())
	for _, word := range NewLanguage(nil).Words() {
		if name := word.Usage[:strings.IndexAny(word.Usage+" ", " (")]; !strings.Contains(tested, name) {
			t.Errorf("no case uses %s", name)
		}
	}
}

func TestWhatIsLackingIsSkippedAndCounted(t *testing.T) {
	var m Machine
	got := run(&m, `putnpc2 1,2,{ log no; }; log a; for (i=0;i<3;i++) shootarrow up; canbecarried }
		if (keydown2(keycode(A),true) || compus[0].x) log no; compus[1].mode=3; gone(); other(1,2); with (getnpc(Bank Teller)) log no; log b`, MaxSteps)
	want := map[string]int{"putnpc2": 1, "shootarrow": 3, "canbecarried": 1, "keydown2()": 1, "compus[]": 2, "gone()": 1, "other": 1, "getnpc()": 1}
	if got != "a|b" || !maps.Equal(m.Lacking, want) {
		t.Errorf("got %q, lacking %v", got, m.Lacking)
	}
}

func TestErrorsNameTheLineAndTheCause(t *testing.T) {
	for source, want := range map[string]string{
		"log a;\r\n/*\n*/ if (x > ) log b;":  `line 3: expected a value, but found ")"`,
		"if (created {":                      `line 1: expected ")", but found "{"`,
		"log #v(1":                           `line 1: expected ")", but found the end of the script`,
		"\nlog a; else log b;":               "line 2: this else has no if",
		"for (3=1;;) {}":                     `line 1: "3" cannot be given a value`,
		"*":                                  `line 1: a statement cannot start with "*"`,
		"x=" + strings.Repeat("(", 9000):     "line 1: it is nested more than 200 deep",
		strings.Repeat("{", 9000):            "line 1: it is nested more than 200 deep",
		"log " + strings.Repeat("#T(", 9000): "line 1: it is nested more than 200 deep",
		strings.Repeat(";", MaxSource+1):     "line 1: the script is longer than 64 KiB",
		"\nwhile (true) {}":                  "line 2: it ran for 1000000 steps without a sleep, so this may be an endless loop",
		"f(); function f() { f(); }":         "line 1: functions call each other more than 100 deep",
		"setarray a,10^9":                    "line 1: an array would have more than 100000 elements",
		"while (1) setstring this.s,#s(this.s)#s(this.s)a":                "line 1: a text would be longer than 32 KiB",
		"while (1) { setarray a#v(i),90000; i++; if (i%30==0) sleep 1; }": "zz1|line 1: the scripts' variables would hold more than 32 MiB",
	} {
		if got := run(&Machine{}, source, 1000); got != want {
			t.Errorf("%.60q gives %q, want %q", source, got, want)
		}
	}
}

func TestCallsAreFoundWithoutRunningAndPastAnError(t *testing.T) {
	program := testLanguage().Parse("// move no.nw;\nlog move no.nw;\nif (0) move a.nw,30+.5,x;\nfunction onHit(who) {\n move(\"b.nw\", 1);\nmove #s(c),-1; move(\"c\" @ n @ \".nw\"); }")
	want := []Call{
		{"move", 3, []*Value{{Text: "a.nw"}, {Number: 30.5}, nil}},
		{"move", 5, []*Value{{Text: "b.nw"}, {Number: 1}, nil}},
		{"move", 6, []*Value{nil, {Number: -1}, nil}},
		{"move", 6, []*Value{nil, nil, nil}},
	}
	if diff := cmp.Diff(want, program.Calls("move"), cmp.AllowUnexported(Value{})); diff != "" || program.Err.Line != 4 {
		t.Error(diff, program.Err)
	}
}

func FuzzScript(f *testing.F) {
	for source := range statements() {
		f.Add(source)
	}
	for source := range values() {
		f.Add("log #v(" + source + ")")
	}
	f.Fuzz(func(t *testing.T, source string) {
		if whole, paused := run(&Machine{}, source, MaxSteps), run(&Machine{}, source, 7); whole != paused && strings.Count(whole, "|") < 999 {
			t.Errorf("it gives %q, but %q when paused", whole, paused)
		}
	})
}
