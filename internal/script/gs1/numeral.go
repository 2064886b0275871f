package gs1

import (
	"strconv"
	"strings"
)

// This file reads a whole number as a flag, as old scripts do with "if (!222) set 222;".

const digits = "0123456789"

// noteNumberedFlag lists the flag that a command sets or unsets, if its name is all digits.
func (c *compiler) noteNumberedFlag(s *CommandStmt) {
	flag, _ := s.Text(0)
	if !s.entry.switchesFlag || flag == "" || strings.Trim(flag, digits) != "" {
		return
	}
	if c.program.reads.numbered == nil {
		c.program.reads.numbered = map[string]bool{}
	}
	c.program.reads.numbered[flag] = true
}

// watchNumberedFlags has a script that numbers its own flags count as reading every flag that starts with a digit.
func (r flagReads) watchNumberedFlags() {
	if r.numbered == nil {
		return
	}
	for _, digit := range digits {
		r.prefixes[string(digit)] = 0
	}
}

// numberedFlag returns the flag that a number stands for as a condition. That happens only in a script that numbers its
// own flags. Such a script may also test the numbered flags of others, except for 0 and 1, since "while (1)" is common.
func (r flagReads) numberedFlag(n literal) (name string, isFlag bool) {
	if r.numbered == nil {
		return "", false
	}
	name = strconv.FormatFloat(float64(n), 'f', -1, 64)
	return name, r.numbered[name] || n > 1
}
