package gs1

import (
	"strings"

	"lintel/internal/script/effect"
)

// actionPrefix starts the names of the events that scripts make up for triggeraction.
const actionPrefix = "action"

// IsAction reports whether a name, in lower case, is that of an event which triggeraction can raise.
func IsAction(lower string) bool { return strings.HasPrefix(lower, actionPrefix) }

// expr turns an expression into the form that is run, and notes the events and flags that it names.
func (c *compiler) expr(e Expr) expr {
	switch e := e.(type) {
	case *NumberExpr:
		return literal(e.Value)
	case *TextExpr:
		return c.text(e)
	case *CodeNameExpr:
		return &template{tail: e.Name}
	case *NameExpr:
		return c.variable(e)
	case *IndexExpr:
		return &element{c.variable(e.Array), c.expr(e.Index)}
	case *WordExpr:
		if e.entry.Class == Code {
			return &template{codes: []codeUse{{call: c.word(e)}}}
		}
		return c.word(e)
	case *MemberExpr:
		return &member{c.word(e.Object), c.expr(e.Member)}
	case *UnknownExpr:
		c.exprs(e.Parts)
		return unknown{}
	case *UnaryExpr:
		if e.Op == Not {
			return &negation{c.expr(e.Operand)}
		}
		return fold(e.Op[0], literal(0), c.expr(e.Operand))
	case *BinaryExpr:
		return c.chain(e)
	case *InExpr:
		return &membership{c.exprs(e.Values), c.expr(e.Array), c.expr(e.Low), c.expr(e.High), e.LowOpen, e.HighOpen}
	case *ChoiceExpr:
		return &choice{c.expr(e.Test), c.expr(e.Yes), c.expr(e.No)}
	case *ArrayExpr:
		return arrayLiteral(c.exprs(e.Items))
	case *ParenExpr:
		return c.expr(e.Inner)
	}
	return nil
}

func (c *compiler) chain(e *BinaryExpr) expr {
	links := e.appendChain(make([]*BinaryExpr, 0, usualChain))
	result := c.expr(links[0].Left)
	for _, link := range links {
		result = operate(link.Op, result, c.expr(link.Right))
	}
	return result
}

func (c *compiler) exprs(list []Expr) []expr {
	compiled := make([]expr, len(list))
	for i, e := range list {
		compiled[i] = c.expr(e)
	}
	return compiled
}

func operate(op Operator, left, right expr) expr {
	switch op {
	case Or, And:
		return &logic{op == Or, left, right}
	case Equal:
		return &comparison{same, left, right}
	case NotEqual:
		return &comparison{less | greater, left, right}
	case Less:
		return &comparison{less, left, right}
	case LessOrEqual:
		return &comparison{less | same, left, right}
	case Greater:
		return &comparison{greater, left, right}
	case GreaterOrEqual:
		return &comparison{greater | same, left, right}
	}
	return fold(op[0], left, right)
}

// fold works out arithmetic at once if both operands are constants.
func fold(sign byte, left, right expr) expr {
	a, leftKnown := left.(literal)
	b, rightKnown := right.(literal)
	if leftKnown && rightKnown {
		return literal(calculate(sign, float64(a), float64(b)))
	}
	return &arithmetic{sign, left, right}
}

func (c *compiler) assignment(s *AssignStmt) *assignment {
	to := c.expr(s.To).(target) // The parser accepts no other left side.
	if s.Op == "" {
		return &assignment{to, c.expr(s.Value)}
	}
	return &assignment{to, &arithmetic{s.Op[0], to, c.expr(s.Value)}}
}

func (c *compiler) template(t Template) template {
	codes := make([]codeUse, len(t.Codes))
	for i, each := range t.Codes {
		codes[i] = codeUse{each.Before, c.word(each.Code)}
	}
	return template{codes, t.Tail}
}

func (c *compiler) text(e *TextExpr) *template {
	t := c.template(e.Template)
	if e.Word.Class != Command && (e.Names == effect.FlagArg || e.Names == effect.FlagPrefixArg) {
		c.noteRead(e.Template, e.Names == effect.FlagPrefixArg)
	}
	return &t
}

func (c *compiler) variable(e *NameExpr) *variable {
	v := &variable{c.template(e.Template)}
	c.noteRead(e.Template, false)
	if len(e.Codes) > 0 {
		return v
	}
	lower := strings.ToLower(e.Tail)
	c.namedEvent = c.namedEvent || IsAction(lower)
	if c.program.lowerNames == nil {
		c.program.lowerNames = map[EventName]bool{}
	}
	c.program.lowerNames[EventName(lower)] = true
	return v
}

func (c *compiler) word(e *WordExpr) *call {
	word := e.entry
	mayBeFlag := word.Unsupported != "" || word.IsAlsoFlag
	if mayBeFlag && word.Class != Code && len(word.params) == 0 {
		c.noteRead(Template{Tail: word.name}, false)
	}
	compiled := c.use(&e.Use)
	compiled.Field = e.Field
	return compiled
}

func (c *compiler) use(u *Use) *call {
	word := u.entry
	if word.On != "" && !c.program.ListensFor(word.On) {
		c.program.events = append(c.program.events, word.On)
	}
	c.namedEvent = c.namedEvent || word.On != "" && word.Class != Function && word.Class != Code
	return &call{word: word, site: site{Word: word.name, args: c.exprs(u.Args)}}
}
