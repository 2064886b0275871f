package gs1

import "lintel/internal/script/effect"

// Use is a word of the language with its arguments. It is a part of both CommandStmt and WordExpr.
type Use struct {
	// Args has no entry for the arguments that the script leaves out at the end.
	Args []Expr

	entry *entry
}

// Word returns the word's entry in the language's table. The caller must not change it.
func (u *Use) Word() *Word { return &u.entry.Word }

// Spelling returns which of the word's spellings the script uses.
func (u *Use) Spelling() string { return u.entry.name }

// Does reports whether the word is declared to have any of some effects.
func (u *Use) Does(effects effect.Set) bool { return u.entry.Effects.Has(effects) }

// Params returns how many arguments the word takes.
func (u *Use) Params() int { return len(u.entry.params) }

// Number returns an argument, if the script gives it and it is a constant number.
func (u *Use) Number(i int) (n float64, isConstant bool) {
	if i >= len(u.Args) {
		return 0, false
	}
	return NumberOf(u.Args[i])
}

// Numbers returns the word's arguments from an index on, if the script gives them all as constant numbers.
func (u *Use) Numbers(first int) (numbers []float64, areConstant bool) {
	for i := first; i < u.Params(); i++ {
		n, ok := u.Number(i)
		if !ok {
			return nil, false
		}
		numbers = append(numbers, n)
	}
	return numbers, true
}

// Text returns an argument, if the script gives it and it is a constant text.
func (u *Use) Text(i int) (text string, isConstant bool) {
	if i < len(u.Args) {
		if arg, isText := u.Args[i].(*TextExpr); isText {
			return arg.Constant()
		}
	}
	return "", false
}

// Named returns the argument that names a kind of thing, if the script gives it as a constant text.
func (u *Use) Named(kind effect.Arg) (name string, isConstant bool) {
	for i, param := range u.entry.params {
		if param.names == kind {
			return u.Text(i)
		}
	}
	return "", false
}
