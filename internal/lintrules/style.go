//go:build ruleguard

// Package rules is the project's own lint rules, which golangci-lint runs through gocritic.
package rules

import "github.com/quasilyte/go-ruleguard/dsl"

// hiddenSideEffect leaves an initialiser one job: to get the value that the statement tests.
func hiddenSideEffect(m dsl.Matcher) {
	m.Match(
		`if $init; $_ { $*_ }`,
		`if $init; $_ { $*_ } else { $*_ }`,
		`if $init; $_ { $*_ } else if $*_ { $*_ }`,
		`if $init; $_ { $*_ } else if $*_ { $*_ } else { $*_ }`,
		`switch $init; $_ { $*_ }`,
		`switch $init; { $*_ }`,
	).
		Where(!m["init"].Text.Matches(`^([\w, ]+ :=|([\w.]+, )*err =) `)).
		At(m["init"]).
		Report("put this side effect on a line of its own")

	m.Match(`if $x := $_; $cond { $*_ }`, `if $x := $_; $cond { $*_ } else { $*_ }`).
		Where(!m["cond"].Contains(`$x`)).
		Report("the condition does not test $x, so declare it on a line of its own")
}

// pairedAssignment allows only a swap, and the two axes of one thing.
func pairedAssignment(m dsl.Matcher) {
	m.Match(`$a, $b = $x, $y`, `$a, $b := $x, $y`).
		Where(!(m["x"].Contains(`$b`) && m["y"].Contains(`$a`)) &&
			!(m["a"].Text.Matches(`(?i)(^|\.)(d?x|w|width|col)$`) &&
				m["b"].Text.Matches(`(?i)(^|\.)(d?y|h|height|row)$`))).
		Report("assign one thing to a line")

	m.Match(`$_, $_, $_, $*_ = $_, $_, $_, $*_`, `$_, $_, $_, $*_ := $_, $_, $_, $*_`).
		Report("assign one thing to a line")
}
