package text

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
)

// ExplainJSON puts an error from reading JSON into a user's terms. The line is 0 if the error does not give it.
func ExplainJSON(data []byte, err error) (line int, cause string) {
	lineAt := func(offset int64) int { return 1 + bytes.Count(data[:min(offset, int64(len(data)))], []byte{'\n'}) }
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return lineAt(syntax.Offset), err.Error()
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		field := cmp.Or(mismatch.Field[strings.LastIndex(mismatch.Field, ".")+1:], "the whole file")
		if number, isNumber := strings.CutPrefix(mismatch.Value, "number "); isNumber {
			return lineAt(mismatch.Offset), fmt.Sprintf("%s cannot be %s; is it too large, or not whole?", field, number)
		}
		return lineAt(mismatch.Offset), fmt.Sprintf("%s cannot be a %s", field, mismatch.Value)
	}
	cause = strings.TrimPrefix(err.Error(), "json: ")
	if field, isUnknown := strings.CutPrefix(cause, "unknown field "); isUnknown {
		if at := bytes.Index(data, []byte(field)); at >= 0 {
			return lineAt(int64(at)), cause
		}
	}
	return 0, cause
}
