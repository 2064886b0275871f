package gani

import (
	"testing"

	"lintel/internal/fixture"
	"lintel/internal/geom"
)

func FuzzGanis(f *testing.F) {
	f.Add(fixture.Read(f, "assets/standin/sword.gani"), "a")
	f.Add("SPRITE 1 PARAM2 0 0 8 8\nSPRITE 2 ATTR1 0 0 8 8\nATTACHSPRITE 1 2 3 4\nZOOMEFFECT 1 2\nCOLOREFFECT 2 1 0 0 .5\nSINGLEDIRECTION\nLOOP\nANI\nPARAM1 0 0\nWAIT4\nPLAYSOUND PARAM2 1\nANIEND", `a,1,"x,y"`)
	f.Fuzz(func(t *testing.T, file, prop string) {
		animation, err := Parse(file)
		if err != nil {
			return
		}
		var look Look
		_, look.Params = SplitParams(prop)
		for _, age := range []geom.Ticks{0, 7, animation.Length(), 1 << 30} {
			if parts, sounds := animation.AppendParts(nil, age, geom.Dir(age&3), &look), animation.Sounds(age, &look); len(parts) > MaxParts || len(sounds) > MaxSounds {
				t.Errorf("a frame has %d parts and %d sounds", len(parts), len(sounds))
			}
		}
	})
}
