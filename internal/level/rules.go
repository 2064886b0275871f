package level

// Rules is the numbers that a server's options set for play.
type Rules struct {
	// The most hearts, and the best sword and shield, that a player can have.
	HeartLimit, SwordLimit, ShieldLimit int
	// The seconds until cut tiles and dead baddies come back, and until a loose horse goes.
	TileRespawn, BaddyRespawn, HorseLife int
}

// readRules takes GServer's stock value for each option that is not set, except for the hearts. Its
// stock limit is what a new player has, which would make every fullheart useless.
func readRules(options *settings) Rules {
	const day = 24 * 60 * 60
	return Rules{
		HeartLimit:   options.count("heartlimit", 20, 1, 20),
		SwordLimit:   options.count("swordlimit", 3, 0, 20),
		ShieldLimit:  options.count("shieldlimit", 3, 0, 3),
		TileRespawn:  options.count("respawntime", 15, 1, day),
		BaddyRespawn: options.count("baddyrespawntime", 60, 1, day),
		HorseLife:    options.count("horselifetime", 30, 1, day),
	}
}
