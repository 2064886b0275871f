package level

// Rules holds the numbers that a server's options set for play.
type Rules struct {
	// HeartLimit, SwordLimit and ShieldLimit are the most hearts, and the best sword and shield, that a player can have.
	HeartLimit, SwordLimit, ShieldLimit int
	// TileRespawn and BaddyRespawn are the seconds until cut tiles and dead baddies come back. HorseLife is the seconds
	// until a horse with no rider disappears.
	TileRespawn, BaddyRespawn, HorseLife int
}

// readRules reads the rules, and uses GServer's default for each option that is not set. The heart limit is an
// exception: GServer's default equals what a new player has, which would make every fullheart useless.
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

// OnGServer returns the rules that GServer would have with a server's options. A plain folder keeps Lintel's.
func (o *Options) OnGServer() Rules {
	rules := o.Rules
	if o.ServerFolder && !o.SetsHeartLimit {
		rules.HeartLimit = 3
	}
	return rules
}
