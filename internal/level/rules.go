package level

import (
	"fmt"
	"strconv"

	"lintel/internal/text"
)

// Rules is the numbers that a server's options set for play.
type Rules struct {
	// The most hearts, and the best sword and shield, that a player can have.
	HeartLimit, SwordLimit, ShieldLimit int
	// The seconds until cut tiles and dead baddies come back, and until a loose horse goes.
	TileRespawn, BaddyRespawn, HorseLife int
	// Faults names the options that were passed over.
	Faults []error
}

// readRules takes GServer's stock value for each option that is not set, except for the hearts. Its
// stock limit is what a new player has, which would make every fullheart useless.
func readRules(settings map[string]setting) Rules {
	const day = 24 * 60 * 60
	var rules Rules
	read := func(key string, stock, lowest, highest int) int {
		s := settings[key]
		if s.value == "" {
			return stock
		}
		n, err := strconv.Atoi(s.value)
		if err != nil || n < lowest {
			const format = "%s:%d: %s is %.20q, and not a whole number from %d; %d is used"
			rules.Faults = append(rules.Faults, fmt.Errorf(format, s.file, s.line, key, text.Decode(s.value), lowest, stock))
			return stock
		}
		return min(n, highest)
	}
	rules.HeartLimit = read("heartlimit", 20, 1, 20)
	rules.SwordLimit = read("swordlimit", 3, 0, 20)
	rules.ShieldLimit = read("shieldlimit", 3, 0, 3)
	rules.TileRespawn = read("respawntime", 15, 1, day)
	rules.BaddyRespawn = read("baddyrespawntime", 60, 1, day)
	rules.HorseLife = read("horselifetime", 30, 1, day)
	return rules
}
