package words

import (
	"slices"
	"strconv"

	"lintel/internal/game/actors"

	"lintel/internal/base/text"
	"lintel/internal/game/sim"
	"lintel/internal/level"
	"lintel/internal/net/packet"
	"lintel/internal/net/wire"
	"lintel/internal/script/effect"
	"lintel/internal/script/gs1"
)

func baddyWords() []word {
	member := func(name, doc string, get func(*sim.Baddy) float64) word {
		return variable("compu"+name, doc+", as `compus[i]."+name+"`", func(h *host) float64 {
			if h.baddy == nil {
				return 0
			}
			return get(h.baddy)
		}, nil)
	}
	return []word{
		condition("compusdied", "the level's last baddy dies; `compsdead` is the lasting state", sim.CompusDied).
			phrased("all baddies are dead (compusdied)"),
		function("compsdead", "whether no baddy of the level lives",
			func(h *host, args gs1.Args) gs1.Value {
				return gs1.Bool(len(h.baddies(args)) == 0)
			}).on(sim.CompusDied),
		function("compuscount", "how many baddies of the level live",
			func(h *host, args gs1.Args) gs1.Value {
				return gs1.Int(len(h.baddies(args)))
			}).on(sim.CompusDied),
		function("testcompu(x,y)", "the index in `compus` of the baddy there, or -1",
			func(h *host, args gs1.Args) gs1.Value {
				there := func(b *sim.Baddy) bool { return b.Box().Overlaps(h.region(args)) }
				return gs1.Int(slices.IndexFunc(h.baddies(args), there))
			}),
		object("compus[index]", "one of the living baddies", "compu",
			(*host).baddyNumbered),
		member("x", "a baddy's x", func(b *sim.Baddy) float64 { return b.Where().X.Tiles() }),
		member("y", "a baddy's y", func(b *sim.Baddy) float64 { return b.Where().Y.Tiles() }),
		member("type", "a baddy's kind, from 0 to 9", func(b *sim.Baddy) float64 { return float64(b.Kind) }),
		member("dir", "the way that a baddy's body faces", func(b *sim.Baddy) float64 { return float64(b.Dir) }),
		member("headdir", "the way that a baddy looks", func(b *sim.Baddy) float64 { return float64(b.Head) }),
		member("power", "the half hearts that a baddy has left", func(b *sim.Baddy) float64 { return float64(b.Power) }),
		member("mode", "what a baddy is doing, from 0 to 8", func(b *sim.Baddy) float64 { return float64(b.Mode) }),
		command("putcomp KIND,x,y", "adds a baddy, such as `graysoldier`, which does not come back once dead",
			func(h *host, args gs1.Args) {
				kind := baddyKind(args)
				h.putBaddy(args, kind, kind.Image(), kind.Power())
			}).does(effect.ChangesBaddies),
		command("putnewcomp KIND,x,y,IMAGE,halfhearts", "is `putcomp`, with the baddy's own image and strength",
			func(h *host, args gs1.Args) {
				h.putBaddy(args, baddyKind(args), fileName(args, 3), actors.Within(args.Number(4), wire.MaxG1))
			}).does(effect.ChangesBaddies),
		command("removecompus", "takes the level's baddies away, without `compusdied`",
			func(h *host, args gs1.Args) {
				if len(h.baddies(args)) > 0 {
					h.sim.Baddies.RemoveAll(h.turn.Cause())
				}
			}).does(effect.ChangesBaddies),
		command("hitcompu index,halfhearts,fromx,fromy", "hits a baddy, and knocks it away from a point",
			func(h *host, args gs1.Args) {
				if other := h.baddyNumbered(args); other != nil {
					hit := sim.Hit{Power: actors.Within(args.Number(1), wire.MaxG1), From: h.mapPoint(args, 2)}
					h.sim.Baddies.Strike(h.turn.Cause(), other.baddy, hit)
				}
			}),
	}
}

// baddies returns the living baddies of the player's level.
func (h *host) baddies(args gs1.Args) []*sim.Baddy {
	baddies := h.sim.Baddies.Living()
	args.Spend(len(baddies))
	return baddies
}

func (h *host) baddyNumbered(args gs1.Args) *host {
	baddies := h.baddies(args)
	i := args.Int(0)
	if i < 0 || i >= len(baddies) {
		return nil
	}
	other := *h
	other.baddy = baddies[i]
	return &other
}

// baddyKind reads the first argument as a kind's name or number.
func baddyKind(args gs1.Args) level.BaddyKind {
	kind, _ := level.BaddyKindNamed(args.Text(0))
	if number, err := strconv.Atoi(args.Text(0)); err == nil {
		kind, _ = level.BaddyKindOf(number)
	}
	return kind
}

func (h *host) putBaddy(args gs1.Args, kind level.BaddyKind, image text.Name, power int) {
	request := packet.BaddyAdd{Pos: h.point(args, 1), Type: int(kind), Power: power, Image: image}
	h.sim.Baddies.Request(h.turn.Cause(), h.npc.Level, request)
}
