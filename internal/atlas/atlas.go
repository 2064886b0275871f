// Package atlas draws a checked world as one self-contained HTML page. Levels are stitched into
// islands, islands are arranged near the doors that lead to them, and the page paints what is in view.
package atlas

import (
	"bytes"
	"embed"
	"html/template"
	"io/fs"

	"lintel/internal/check"
)

//go:embed web
var web embed.FS

// Atlas is a finished page.
type Atlas struct {
	HTML []byte
	// TilesetErr says why the world's own tileset was passed over. It is nil if there is none.
	TilesetErr error
}

// Draw makes the atlas of a world. It reads every level again, for its board.
func Draw(report *check.Report, title string) (*Atlas, error) {
	sheet, tilesetErr := chooseSheet(report.World)
	art, err := paint(report, sheet)
	if err != nil {
		return nil, err
	}
	html, err := fillPage(describe(layOut(report), art, title))
	if err != nil {
		return nil, err
	}
	return &Atlas{HTML: html, TilesetErr: tilesetErr}, nil
}

func fillPage(world worldData) ([]byte, error) {
	page, err := template.New("page.html").Funcs(template.FuncMap{
		"style":  inline[template.CSS],
		"script": inline[template.JS],
	}).ParseFS(web, "web/page.html")
	if err != nil {
		return nil, err
	}
	var html bytes.Buffer
	err = page.Execute(&html, world)
	return html.Bytes(), err
}

// inline is one of our own files, which alone go into the page unescaped.
func inline[Trusted template.CSS | template.JS](name string) (Trusted, error) {
	content, err := fs.ReadFile(web, "web/"+name)
	return Trusted(content), err
}
