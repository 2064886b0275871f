package content

import (
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"lintel/internal/app/platform/desktop"
	"lintel/internal/base/text"
	"lintel/internal/media/flipbook"
	"lintel/internal/net/packet"
)

func TestSlowDecodesHoldUpNeitherImagesNorTheExit(t *testing.T) {
	s := newTestLibrary(t, Options{DecodeSound: func([]byte) (Sound, error) {
		<-t.Context().Done()
		return Sound{}, t.Context().Err()
	}})
	var packets []packet.FromServer
	for _, name := range numbered(10, ".wav") {
		s.Sound(name)
		packets = append(packets, packet.File{Name: name, Data: []byte("slow")})
	}
	s.width("a.png")
	s.Tick(append(packets, packet.File{Name: "a.png", Data: picture(t, 7)}))
	for s.Image("a.png") == nil {
		apply := <-s.jobs.results
		apply()
	}
	s.Close()
}

func TestTheLatestCopyWinsThoughAnOlderIsSlower(t *testing.T) {
	s := newTestLibrary(t, Options{})
	s.width("a.png")
	var packets []packet.FromServer
	for range 20 {
		packets = append(packets,
			packet.File{Name: "a.png", Data: picture(t, flipbook.MaxSide)},
			packet.File{Name: "a.png", Data: picture(t, 7)})
	}
	if got := s.width("a.png", packets...); got != 7 {
		t.Errorf("got width %d", got)
	}
}

func TestAChangedStockFileReplacesTheCachedOne(t *testing.T) {
	options := Options{OpenCache: desktop.Platform{CacheDir: t.TempDir()}.OpenCache}
	for _, name := range []text.Name{"pics1.png", "Sword2.gif", "body3.png"} {
		t.Run(string(name), func(t *testing.T) {
			old := packet.File{Name: name, Changed: time.Unix(1234, 0), Data: picture(t, 7)}
			first := newTestLibrary(t, options)
			first.width(name)
			first.width(name, old)

			again := newTestLibrary(t, options)
			if got := again.width(name); got != 7 {
				t.Errorf("the cached copy has width %d", got)
			}
			if diff := cmp.Diff([]packet.FromClient{packet.WantFile{Name: name}}, again.asked); diff != "" {
				t.Error(diff)
			}
			again.width(name, packet.File{Name: name, Changed: time.Unix(2345, 0), Data: picture(t, 9)})
			if got := newTestLibrary(t, options).width(name); got != 9 {
				t.Errorf("the cache now has width %d", got)
			}
		})
	}
}
