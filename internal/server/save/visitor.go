package save

import (
	"crypto/rand"
	"encoding/json"
	"fmt"
	mathrand "math/rand/v2"
)

// Visitor is all that a browser stores for a live site, whose server has the game itself.
type Visitor struct {
	Format  int    `json:"format"`
	Account string `json:"account"`
	// Token takes the place of a password. It is random, and is of no use anywhere else.
	Token string `json:"token"`
}

// NewVisitor makes up a name and a token. Two visitors may draw the same name, and still have a game each.
func NewVisitor() Visitor {
	return Visitor{Format: Format, Account: fmt.Sprint("guest", 100_000+mathrand.IntN(900_000)), Token: rand.Text()}
}

// Encode writes the visitor as JSON.
func (v Visitor) Encode() []byte {
	data, _ := json.Marshal(v) // Strings and numbers cannot fail.
	return data
}

// DecodeVisitor reads a stored visitor. As with Decode, the error is a *Fault unless the data is from a newer Lintel.
func DecodeVisitor(data []byte) (v Visitor, err error) {
	switch err := json.Unmarshal(data, &v); {
	case err != nil:
		return v, faultIn(data, err)
	case v.Format > Format:
		return v, errNewer(v.Format)
	case v.Account == "" || v.Token == "":
		return v, errNoSave()
	}
	return v, nil
}
