//go:build web

package web

import (
	"embed"
	"io/fs"
)

//go:embed client/client.bin client/wasm_exec.js
var built embed.FS

// Client returns the browser part, as packaging/browser.sh has built it.
func Client() fs.FS {
	client, _ := fs.Sub(built, "client") // The name is valid.
	return client
}
