package script

import (
	"math"
)

// shortestSleep is a frame of the original game, which a sleep of 0 also waits for.
const shortestSleep = 0.05

func builtIn(class Class, usage, doc string, run func(*Thread, Args) Value) entry {
	return entry{Word: Word{Class: class, Usage: usage, Doc: doc}, builtIn: run}
}

func mathWords() []entry {
	constant := func(usage, doc string, n float64) entry {
		return builtIn(Variable, usage, doc, func(*Thread, Args) Value { return Number(n) })
	}
	one := func(usage, doc string, f func(float64) float64) entry {
		return builtIn(Function, usage, doc, func(_ *Thread, a Args) Value { return Number(f(a.Number(0))) })
	}
	two := func(usage, doc string, f func(a, b float64) float64) entry {
		return builtIn(Function, usage, doc, func(_ *Thread, a Args) Value { return Number(f(a.Number(0), a.Number(1))) })
	}
	return []entry{
		builtIn(Command, "sleep seconds", "pauses the script; setting `timeout` meanwhile cancels the rest", func(t *Thread, a Args) Value {
			t.nap = max(a.Number(0), shortestSleep)
			return Value{}
		}),
		builtIn(Command, "setarray NAME,size", "makes an array, or resizes one", setArray),
		builtIn(Function, "arraylen(array{})", "its size", func(_ *Thread, a Args) Value { return Int(len(a.at(0).array)) }),
		builtIn(Function, "aindexof(value,array{})", "where the value is, or -1", func(_ *Thread, a Args) Value {
			return Int(indexIn(a.at(1).array, a.Number(0)))
		}),
		constant("true", "1", 1), constant("false", "0", 0), constant("pi", "3.14159…", math.Pi),
		one("int(n)", "without its fraction", math.Trunc),
		one("abs(n)", "without its sign", math.Abs),
		one("sin(radians)", "the sine", math.Sin),
		one("cos(radians)", "the cosine", math.Cos),
		one("arctan(n)", "the arctangent", math.Atan),
		one("exp(n)", "e to that power", math.Exp),
		two("log(base,n)", "the logarithm", func(base, n float64) float64 { return math.Log(n) / math.Log(base) }),
		two("min(a,b)", "the smaller", math.Min),
		two("max(a,b)", "the larger", math.Max),
		one("vecx(direction)", "a step's x, for 0 up, 1 left, 2 down or 3 right", func(d float64) float64 { return [...]float64{0, -1, 0, 1}[whole(d)&3] }),
		one("vecy(direction)", "a step's y", func(d float64) float64 { return [...]float64{-1, 0, 1, 0}[whole(d)&3] }),
		two("getangle(dx,dy)", "radians from the right, anticlockwise", func(dx, dy float64) float64 {
			return math.Mod(math.Atan2(-dy, dx)+2*math.Pi, 2*math.Pi)
		}),
		two("getdir(dx,dy)", "the direction that faces that way", func(dx, dy float64) float64 {
			if math.Abs(dx) > math.Abs(dy) {
				return 1 + 2*oneIf(dx > 0)
			}
			return 2 * oneIf(dy >= 0)
		}),
	}
}

func setArray(t *Thread, a Args) Value {
	size := max(a.Int(1), 0)
	if size > MaxArray {
		t.fail("an array would have more than %d elements", MaxArray)
	}
	t.spend(size / bulk)
	c := t.write(a.Text(0))
	array := make([]float64, size)
	copy(array, c.array)
	t.setArray(c, array)
	return Value{}
}
