//go:build unix

package atomicfile

import (
	"os"
	"testing"

	"lintel/internal/fixture"
)

func TestAReplacedFileKeepsItsOwner(t *testing.T) {
	if os.Geteuid() != 0 {
		t.Skip("only root can give a file to another user")
	}
	for name, write := range map[string]func(*os.Root) error{
		"Write":   func(root *os.Root) error { return Write(root, "a", []byte("new"), 0o640) },
		"Rewrite": func(root *os.Root) error { return Rewrite(root, "a", []byte("old"), []byte("new")) },
	} {
		t.Run(name, func(t *testing.T) {
			root, err := os.OpenRoot(fixture.Files{"a": "old"}.Dir(t))
			fixture.Must(t, err)
			t.Cleanup(func() { _ = root.Close() })
			want := owner{user: 1234, group: 5678}
			fixture.Must(t, root.Chown("a", want.user, want.group))
			fixture.Must(t, root.Chmod("a", 0o640))
			fixture.Must(t, write(root))
			info, err := root.Stat("a")
			fixture.Must(t, err)
			if got := ownerOf(info); got != want || info.Mode() != 0o640 {
				t.Errorf("the owner is %+v, and the mode %v", got, info.Mode())
			}
		})
	}
}
