package words

import (
	"go/ast"
	"go/build"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"lintel/internal/fixture"
)

// checkedSource is this package's files, other than tests, with their types.
type checkedSource struct {
	positions *token.FileSet
	files     []*ast.File
	info      types.Info
	pkg       *types.Package
}

// compiledImports finds the types of the packages that this one imports, in the build cache.
func compiledImports(t *testing.T) importer.Lookup {
	t.Helper()
	const line = "{{.ImportPath}}={{.Export}}"
	listed, err := exec.CommandContext(t.Context(), "go", "list", "-export", "-deps", "-f", line).Output()
	fixture.Must(t, err)
	files := map[string]string{}
	for entry := range strings.Lines(string(listed)) {
		path, file, _ := strings.Cut(strings.TrimSpace(entry), "=")
		files[path] = file
	}
	return func(path string) (io.ReadCloser, error) { return os.Open(files[path]) }
}

func checkSource(t *testing.T) *checkedSource {
	t.Helper()
	dir, err := build.ImportDir(".", 0)
	fixture.Must(t, err)
	s := &checkedSource{positions: token.NewFileSet()}
	s.info.Selections = map[*ast.SelectorExpr]*types.Selection{}
	for _, name := range dir.GoFiles {
		file, err := parser.ParseFile(s.positions, name, nil, 0)
		fixture.Must(t, err)
		s.files = append(s.files, file)
	}
	config := types.Config{Importer: importer.ForCompiler(s.positions, "gc", compiledImports(t))}
	s.pkg, err = config.Check("words", s.positions, s.files, &s.info)
	fixture.Must(t, err)
	return s
}

// isGameState reports whether writing to an expression could change the game. That is so if it goes through a bare
// pointer, or through a field of another package's that is reached by a pointer.
func (s *checkedSource) isGameState(target ast.Expr) bool {
	switch e := ast.Unparen(target).(type) {
	case *ast.StarExpr:
		return true
	case *ast.IndexExpr:
		return s.isGameState(e.X)
	case *ast.SelectorExpr:
		field := s.info.Selections[e]
		return field == nil || field.Indirect() && field.Obj().Pkg() != s.pkg || s.isGameState(e.X)
	}
	return false
}

// written lists the expressions that a node writes to.
func written(node ast.Node) []ast.Expr {
	switch n := node.(type) {
	case *ast.AssignStmt:
		return n.Lhs
	case *ast.IncDecStmt:
		return []ast.Expr{n.X}
	case *ast.CallExpr:
		if name, ok := n.Fun.(*ast.Ident); ok && slices.Contains([]string{"delete", "clear", "copy"}, name.Name) {
			return n.Args[:1]
		}
	}
	return nil
}

func TestWordsOnlyCallVerbs(t *testing.T) {
	s := checkSource(t)
	for _, imported := range s.pkg.Imports() {
		if strings.HasSuffix(imported.Path(), "/outbox") || strings.HasSuffix(imported.Path(), "/event") {
			t.Errorf("words imports %s", imported.Path())
		}
	}
	for selector, selection := range s.info.Selections {
		if strings.HasSuffix(selection.Type().String(), "outbox.Outbox") {
			t.Errorf("%v: a word uses the outbox", s.positions.Position(selector.Pos()))
		}
	}
	for _, file := range s.files {
		for node := range ast.Preorder(file) {
			if slices.ContainsFunc(written(node), s.isGameState) {
				t.Errorf("%v: a word writes to the game's state", s.positions.Position(node.Pos()))
			}
		}
	}
}
