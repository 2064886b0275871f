package gs1

import (
	"strconv"
	"strings"
)

// This file reads a whole number as a flag, as old scripts do with "if (!222) set 222;".

const digits = "0123456789"

// noteNumberedFlags lists the flags that the script sets or unsets, and whose names are all digits.
func (p *Program) noteNumberedFlags() {
	for _, call := range p.Calls("set", "unset") {
		flag := call.Args[0]
		if flag == nil || flag.Text == "" || strings.Trim(flag.Text, digits) != "" {
			continue
		}
		if p.reads.numbered == nil {
			p.reads.numbered = map[string]bool{}
			for _, digit := range digits {
				p.reads.prefixes[string(digit)] = 0
			}
		}
		p.reads.numbered[flag.Text] = true
	}
}

// numberedFlag is the flag that a number stands for as a condition. Only a script that numbers its own flags has any.
// It may test those of other scripts too, but 0 and 1 are then more likely meant as in "while (1)".
func (r flagReads) numberedFlag(n literal) (name string, isFlag bool) {
	if r.numbered == nil {
		return "", false
	}
	name = strconv.FormatFloat(float64(n), 'f', -1, 64)
	return name, r.numbered[name] || n > 1
}
