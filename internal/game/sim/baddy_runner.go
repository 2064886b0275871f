package sim

// BaddyRunner is who decides what a baddy does.
type BaddyRunner uint8

// The runners.
const (
	RunByLeader BaddyRunner = iota
	RunHere
	RunByServer
)

// RunnerOf returns who runs a baddy just now.
func (bs *Baddies) RunnerOf(b *Baddy) BaddyRunner {
	switch {
	case b.control.ServerMoves():
		return RunByServer
	case b.runsHere(bs.sim):
		return RunHere
	}
	return RunByLeader
}
