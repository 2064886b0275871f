package script

import (
	"fmt"
	"slices"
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
	guildWord
	rupeesWord
)

func testLanguage() *Language {
	return NewLanguage([]Word{
		logWord:     {Class: Command, Usage: "log TEXT"},
		moveWord:    {Class: Command, Usage: "move LEVEL,x,dir"},
		xWord:       {Class: Variable, Usage: "x"},
		timeoutWord: {Class: Variable, Usage: "timeout", On: timeout},
		npcsWord:    {Class: Object, Usage: "npcs[index]"},
		guildWord:   {Class: Variable, Usage: "playeringuild GUILD"},
		rupeesWord:  {Class: Variable, Usage: "gotrupees n"},
		{Class: Condition, Usage: "created", On: created},
		{Class: Command, Usage: "juggle THING,n", Unsupported: "no hands"},
		{Class: Condition, Usage: "rained", Unsupported: "no weather"},
		{Class: Variable, Usage: "wind", Unsupported: "no weather"},
		{Class: Object, Usage: "clouds[index]", Unsupported: "no weather"},
		{Class: Code, Usage: "#Z(index)", Unsupported: "no end"},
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
		h.log = append(h.log, args.Text(0), fmt.Sprint(args.Number(1)), fmt.Sprint(args.Number(2)))
	case guildWord:
		return Bool(args.Text(0) == "Red Hand")
	case rupeesWord:
		return Bool(args.Number(0) <= 5)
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

// maxLog is where run gives up on a script that goes on for ever.
const maxLog = 1000

// result is what a script did.
type result struct {
	// Log has the arguments of log and move, and the sleeps between them.
	Log []string
	Err *Error
	// Slips is the statements that could not be read.
	Slips []Error
}

func slept(seconds float64) string { return fmt.Sprintf("(slept %v)", seconds) }

// run runs a script's created event, in turns of so many steps.
func run(m *Machine, source string, budget int) result {
	return runProgram(m, testLanguage().Parse(source), budget)
}

func runProgram(m *Machine, program *Program, budget int) result {
	if program.Err != nil {
		return result{Err: program.Err}
	}
	var slips []Error
	for _, problem := range program.Problems {
		if problem.Kind == Unreadable {
			slips = append(slips, Error{problem.Line, problem.Cause})
		}
	}
	host := newHost()
	for thread := m.Start(program, host, []Event{{Name: created}}); !thread.Ended() && len(host.log) < maxLog; {
		outcome := thread.Run(budget)
		if outcome.Err != nil {
			return result{Log: host.log, Err: outcome.Err, Slips: slips}
		}
		if outcome.Sleep > 0 {
			host.log = append(host.log, slept(outcome.Sleep))
		}
	}
	return result{Log: host.log, Slips: slips}
}

// example is a script and its log.
type example struct {
	name, source string
	want         []string
}

func expressions() []example {
	var examples []example
	for _, c := range []struct{ source, want string }{
		{"2+3*4^2", "50"},
		{"-3^2", "9"},
		{"1-3^2", "-8"},
		{"2^3^2", "64"},
		{"0==1<0", "1"},
		{"2<3!=1>2", "1"},
		{"1+1 in |2,3|==1", "1"},
		{"{1,,2;}=={1,0,2}", "1"},
		{"2^-1", "0.5"},
		{"(7+3)/4", "2.5"},
		{"5--1", "6"},
		{"-7%3", "-1"},
		{"7.5%2", "1.5"},
		{"1/0", "0"},
		{"0x2A5+.5", "677.5"},
		{"2/3", "0.666666667"},
		{"0.1+0.2==0.3", "1"},
		{"1=1", "1"},
		{"1<>1", "0"},
		{"2=>2", "1"},
		{"2=<1", "0"},
		{"1<2&&2>1", "1"},
		{"0||!5", "0"},
		{"3>2?7:9", "7"},
		{"5 in |1,5|", "1"},
		{"5 in <1,5>", "0"},
		{"1 in <1,5|||0", "0"},
		{"3 in |5,1|", "1"},
		{"(2,3 in |1,4|)", "1"},
		{"(1&&2,9 in |1,4|)", "0"},
		{"2 in {1,2}", "1"},
		{"{1,2}=={1,2}", "1"},
		{"{1,2}!={1}", "1"},
		{"created", "1"},
		{"timeout", "10"},
		{"!timeout", "1"},
		{"npcs[1].x", "20"},
		{"npcs[9].x", "0"},
		{"#v(2)+1", "3"},
		{"X", "10"},
		{"nothing", "0"},
		{"1stquest", "0"},

		{"true", "1"},
		{"false", "0"},
		{"int(pi*100)", "314"},
		{"int(-3.7)", "-3"},
		{"abs(-4.5)", "4.5"},
		{"sin(pi/2)", "1"},
		{"cos(pi)", "-1"},
		{"arctan(1)*4/pi", "1"},
		{"exp(0)", "1"},
		{"log(3,9)", "2"},
		{"min(3,-2)", "-2"},
		{"max(3,-2)", "3"},
		{"vecx(1)", "-1"},
		{"vecy(2)", "1"},
		{"getangle(0,1)/pi", "1.5"},
		{"getdir(1,-1)", "0"},
		{"getdir(-2,1)", "1"},
		{"getdir(.5,.4)", "3"},
		{"arraylen({1,2,3,})", "3"},
		{"aindexof(6,{5,6})", "1"},
		{"strequals( Hi there ,hi THERE)", "1"},
		{"strequals(a,a,b)", "0"},
		{"strcontains(a (b) c,(B))", "1"},
		{"startswith(/x,/X 3)", "1"},
		{"strlen(a##b)", "3"},
		{"strtofloat( 2.5)", "2.5"},
		{"strtofloat(nan)", "0"},
		{"ascii(A)", "65"},
		{"indexof(isa,thisisatest)", "4"},
	} {
		examples = append(examples, example{c.source, "log #v(" + c.source + ");", []string{c.want}})
	}
	return examples
}

func statements() []example {
	return []example{
		{
			"if and else",
			"if (created) log a; else log b; if (timeout) log c; else { log d }",
			[]string{"a", "d"},
		},
		{
			"else if and elseif",
			"if (0) {log a;}; else if (0) log b; elseif (1) log c; else log d; log e",
			[]string{"c", "e"},
		},
		{
			"else goes with the nearest if",
			"if (1) if (0) log a; else log b;",
			[]string{"b"},
		},
		{
			"continue and break",
			"for (i=0; i<5; i++) { if (i==1) continue; if (i==3) break; log #v(i); }",
			[]string{"0", "2"},
		},
		{
			"return leaves every loop",
			"for (;;) { while (1) { break; } log a; return; } log b",
			[]string{"a"},
		},
		{
			"assignments",
			"this.n=3; while (this.n>0) this.n--; n:=8; n+=2; n*=3; n/=4; n-=.5; log #v(n+this.n)",
			[]string{"7"},
		},
		{
			"functions",
			"f(); log b; function F() { log a; g(); } function g() { return; log never; }",
			[]string{"a", "b"},
		},
		{
			"arrays are copied",
			"a={1,2,3}; b=a; b[1]=9; b[7]=1; setarray b,4; log #v(a[1]) #v(b[1.9]) #v(arraylen(b))",
			[]string{"2 9 4"},
		},
		{
			"sleeping",
			"log a; for (i=0;i<2;i++) { sleep 0; log #v(i); } f(); function f() { sleep 2; log z; }",
			[]string{"a", slept(0.05), "0", slept(0.05), "1", slept(2), "z"},
		},
		{
			"this and thiso",
			"this.a=1; with (npcs[1]) { x++; this.a=2; log #v(x) #v(thiso.a); } log #v(this.a)",
			[]string{"21 1", "1"},
		},
		{
			"leaving a with block",
			"while (1) with (npcs[1]) break; log #v(x); with (npcs[5]) log a; npcs[1].x=4; log #v(npcs[1].x)",
			[]string{"10", "4"},
		},
		{
			"flags",
			"set a; if (a) log on; if (a==true) log yes; unset a; if (!a) log off",
			[]string{"on", "yes", "off"},
		},
		{
			"a flag as text and as a number",
			"setstring s,a, b; s=4; log #s(s) #v(s); setstring s,; s=0; if (!s) log empty",
			[]string{"a, b 4", "empty"},
		},
		{
			"names with codes",
			"i=2; set door#v(i); if (door#v(i)) log a; this.k#v(i)x=5; log #v(this.k2x)",
			[]string{"a", "5"},
		},
		{
			"each NPC has its own strings",
			"setstring this.s,mine; with (npcs[1]) log [#s(this.s)]; if (this.s) log #s(this.s)",
			[]string{"[]", "mine"},
		},
		{
			"adding to a list",
			"addstring l,a; addstring l,b,c; insertstring l,0,z; log #I(l,2) #v(sarraylen(l)) #v(lindexof(a,l))",
			[]string{"b,c 3 1"},
		},
		{
			"editing a list",
			"setstring l,a,b,a,c; removestring l,a; replacestring l,1,d; " +
				"deletestring l,0; deletestring l,5; log #I(l,0)#I(l,1)",
			[]string{"d"},
		},
		{
			"tokens",
			`tokenize a, b "c d"; log #v(tokenscount) #t(2)#t(3); tokenize2 :,x:y; log #t(1)`,
			[]string{"3 c d", "y"},
		},
		{
			"parts of a text",
			"log #e(1,3,abcdef) #e(4,-1,abcdef) #e(9,1,a)[#T( a )]#K(65)",
			[]string{"bcd ef [a]A"},
		},
		{
			"comments and line breaks in text",
			"log Hello, (you):#b\r\n   it's #u; log http://a.test; // log no;\n/* log\nno; */log",
			[]string{"Hello, (you):#bit's #u", "http://a.test", ""},
		},
		{
			"arguments",
			"MOVE my shop.nw , 1+2, Left; move a,,2,9; move(\"b.nw\", 3, 1);",
			[]string{"my shop.nw", "3", "1", "a", "0", "2", "b.nw", "3", "1"},
		},
		{
			"missing semicolons and braces",
			"x=1\nlog #v(x) } if (1) { log a",
			[]string{"1", "a"},
		},
		{
			"a command's name as a variable",
			"sleep=3; log #v(sleep); log =) hi;",
			[]string{"3", "=) hi"},
		},
	}
}

func examples() []example { return slices.Concat(expressions(), statements(), looseForms()) }

func TestTheLanguage(t *testing.T) {
	for _, c := range examples() {
		t.Run(c.name, func(t *testing.T) {
			// Being paused after every statement must change nothing.
			for _, budget := range []int{MaxSteps, 1} {
				if diff := cmp.Diff(result{Log: c.want}, run(&Machine{}, c.source, budget)); diff != "" {
					t.Errorf("in turns of %d steps (-want +got):\n%s", budget, diff)
				}
			}
		})
	}
}

func TestEveryBuiltInWordHasACaseThatFailsWithoutIt(t *testing.T) {
	for _, word := range NewLanguage(nil).Words() {
		if word.Unsupported != "" {
			continue
		}
		t.Run(word.Spellings()[0], func(t *testing.T) {
			// The word is knocked out of the table, so that it is still read, but does nothing.
			without := testLanguage()
			knockedOut := word
			knockedOut.Unsupported = "knocked out"
			without.add(entry{Word: knockedOut})
			fails := func(c example) bool {
				return !slices.Equal(c.want, runProgram(&Machine{}, without.Parse(c.source), MaxSteps).Log)
			}
			// Nothing can tell false from a word that does nothing.
			if !slices.ContainsFunc(examples(), fails) && word.Usage != "false" {
				t.Errorf("no case fails without %q", word.Usage)
			}
		})
	}
}

func TestWhatIsUnknownIsSkippedAndCounted(t *testing.T) {
	var m Machine
	got := run(&m, `putnpc2 1,2,{ log no; }; log a; for (i=0;i<3;i++) shootarrow up; canbecarried }
		if (keydown2(keycode(A),true) || compus[0].x) log no; compus[1].mode=3;
		gone(); other(1,2); with (getnpc(Bank Teller)) log no; log b`, MaxSteps)
	if diff := cmp.Diff(result{Log: []string{"a", "b"}}, got); diff != "" {
		t.Error(diff)
	}
	want := map[string]int{
		"putnpc2":      1,
		"shootarrow":   3,
		"canbecarried": 1,
		"keydown2()":   1,
		"compus[]":     2,
		"gone()":       1,
		"other":        1,
		"getnpc()":     1,
	}
	if diff := cmp.Diff(want, m.Skipped); diff != "" {
		t.Error(diff)
	}
}

func TestErrorsNameTheLineAndTheCause(t *testing.T) {
	fails := func(line int, cause string) result { return result{Err: &Error{Line: line, Cause: cause}} }
	tooDeep := fails(1, "it is nested more than 200 deep")
	for _, c := range []struct {
		name, source string
		want         result
	}{
		{"deep brackets", "x=" + strings.Repeat("(", 9000), tooDeep},
		{"deep blocks", strings.Repeat("{", 9000), tooDeep},
		{"deep codes", "log " + strings.Repeat("#T(", 9000), tooDeep},
		{"a long script", strings.Repeat(";", MaxSource+1), fails(1, "the script is longer than 64 KiB")},
		{
			"an endless loop",
			"\nwhile (true) {}",
			fails(2, "it ran for 1000000 steps without a sleep, so this may be an endless loop"),
		},
		{"endless calls", "f(); function f() { f(); }", fails(1, "functions call each other more than 100 deep")},
		{"a long array", "setarray a,10^9", fails(1, "an array would have more than 100000 elements")},
		{
			"a long text",
			"while (1) setstring this.s,#s(this.s)#s(this.s)a",
			fails(1, "a text would be longer than 32 KiB"),
		},
		{
			"too many variables",
			"while (1) { setarray a#v(i),90000; i++; if (i%30==0) sleep 1; }",
			result{
				Log: []string{slept(1)},
				Err: &Error{Line: 1, Cause: "the scripts' variables would hold more than 32 MiB"},
			},
		},
	} {
		t.Run(c.name, func(t *testing.T) {
			if diff := cmp.Diff(c.want, run(&Machine{}, c.source, 1000)); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestCallsAreFoundWithoutRunningAndPastAnError(t *testing.T) {
	program := testLanguage().Parse(`// move no.nw;
		log move no.nw;
		if (0) move a.nw,30+.5,x;
		function onHit(who) {
			move("b.nw", 1);
			move #s(c),-1; move("c" @ n @ ".nw"); }`)
	want := []Call{
		{"move", 3, []*Value{{Text: "a.nw"}, {Number: 30.5}, nil}},
		{"move", 5, []*Value{{Text: "b.nw"}, {Number: 1}, nil}},
		{"move", 6, []*Value{nil, {Number: -1}, nil}},
		{"move", 6, []*Value{nil, nil, nil}},
	}
	if diff := cmp.Diff(want, program.Calls("move"), cmp.AllowUnexported(Value{})); diff != "" {
		t.Error(diff)
	}
}

func FuzzScript(f *testing.F) {
	for _, c := range examples() {
		f.Add(c.source)
	}
	for _, c := range slipCases() {
		f.Add(c.source)
	}
	for _, c := range partCases() {
		f.Add(c.source)
	}
	f.Fuzz(func(t *testing.T, source string) {
		testLanguage().ParseClient(source)
		whole := run(&Machine{}, source, MaxSteps)
		paused := run(&Machine{}, source, 7)
		if diff := cmp.Diff(whole, paused); diff != "" && len(whole.Log) < maxLog {
			t.Errorf("(-whole +paused):\n%s", diff)
		}
	})
}
