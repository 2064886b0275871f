//go:build js

// Command browser is Lintel in a web page. lintel web serves it, with the page that starts it.
package main

import (
	"context"
	"log/slog"
	"syscall/js"

	"lintel/internal/app"
	"lintel/internal/app/platform/browser"
	"lintel/internal/app/ui"
	"lintel/internal/tools/site"
)

func main() {
	script := js.Global().Get("page")
	if err := run(script); err != nil {
		script.Call("fail", ui.Sentence(err.Error()))
	}
}

func run(script js.Value) error {
	manifest, err := site.ParseManifest([]byte(script.Get("manifestText").String()))
	if err != nil {
		return err
	}
	system := browser.Platform{Script: js.Global().Get("system")}
	page, err := newPage(script, system, manifest)
	if err != nil {
		return err
	}
	return app.Run(context.Background(), app.Config{Platform: system, Page: page, Log: slog.Default()})
}
