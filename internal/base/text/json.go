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
		field := cmp.Or(mismatch.Field, "the whole file")
		return lineAt(mismatch.Offset), fmt.Sprintf("%s cannot be a %s", field, mismatch.Value)
	}
	return 0, strings.TrimPrefix(err.Error(), "json: ")
}
