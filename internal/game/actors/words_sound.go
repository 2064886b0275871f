package actors

import (
	"slices"

	"lintel/internal/base/text"
	"lintel/internal/game/event"
	"lintel/internal/game/sim"
	"lintel/internal/script/gs1"
)

func soundWords() []word {
	return []word{
		command("play SOUND", "plays a sound; a long one is music, which takes the place of any other",
			func(h *host, args gs1.Args) { h.sim.Sounds.Play(soundName(args)) }),
		command("play2 SOUND,x,y,volume", "plays one at a point, and a volume up to 1",
			func(h *host, args gs1.Args) {
				distance := h.mapPoint(args, 1).Sub(h.self.Body.Pos).Length()
				volume := min(max(args.Number(3), 0), 1) * max(0, 1-float64(distance)/float64(sim.Earshot))
				h.sim.Sounds.PlaySofter(soundName(args), 1-volume)
			}),
		command("playlooped SOUND", "plays one over and over while the script runs; music goes on until other music starts",
			(*host).loopSound),
		command("stopsound SOUND", "stops one",
			func(h *host, args gs1.Args) {
				if name := soundName(args); name != "" {
					h.endLoop(name)
					h.hush(args, name)
				}
			}),
		command("stopmidi", "stops the music",
			func(h *host, args gs1.Args) { h.hush(args, "") }),
		command("setmusicvolume left,right", "sets its volume, up to 1, to the mean of the two",
			func(h *host, args gs1.Args) {
				h.scene.MusicSofter = 1 - min(max((args.Number(0)+args.Number(1))/2, 0), 1)
			}),
	}
}

func soundName(args gs1.Args) text.Name { return text.Name(short(args.Text(0))) }

func (h *host) hush(args gs1.Args, name text.Name) {
	args.Spend(makeSteps)
	h.sim.Out.Emit(event.Hushed{Sound: name})
}

func (h *host) endLoop(name text.Name) {
	h.scene.loops = slices.DeleteFunc(h.scene.loops, func(loop claim[text.Name]) bool { return loop.value.Is(name) })
}

// loopSound makes room by ending the oldest.
func (h *host) loopSound(args gs1.Args) {
	name := soundName(args)
	h.endLoop(name)
	loops := &h.scene.loops
	if len(*loops) == MaxLoops {
		*loops = slices.Delete(*loops, 0, 1)
	}
	*loops = append(*loops, claim[text.Name]{h.acting, name})
}
