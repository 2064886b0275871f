package script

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
