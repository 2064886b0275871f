package effect

// Stat is a number of the player's account that can be raised by playing.
type Stat uint8

// The stats.
const (
	NoStat Stat = iota
	Rupees
	Bombs
	Arrows
	Gloves
	SwordPower
	ShieldPower
	MaxHearts
	// SpinAttack is 1 or 0.
	SpinAttack
	BombPower
	Magic
)

// String names the stat, as a plural noun or as a power.
func (s Stat) String() string {
	return [...]string{
		"", "rupees", "bombs", "arrows", "glove power", "sword power", "shield power", "hearts", "spin attack",
		"bomb power", "magic",
	}[s]
}
