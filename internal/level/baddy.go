package level

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
)

// MaxBaddies is the most baddies that GServer keeps in a level.
const MaxBaddies = 51

// Baddy is an enemy as its level's file places it.
type Baddy struct {
	Pos    geom.Point
	Kind   BaddyKind
	Verses Verses
}

// Verses is what a baddy says on sighting a player, when hurt and on attacking, in that order.
type Verses [3]string

// BaddyKind is a baddy's type, numbered as in files and on the wire.
type BaddyKind uint8

// The kinds of baddy.
const (
	GraySoldier BaddyKind = iota
	BlueSoldier
	RedSoldier
	ShootingSoldier
	SwampSoldier
	Frog
	Octopus
	GoldenWarrior
	Lizardon
	Dragon
)

// BaddyMode is what a baddy is doing, numbered as on the wire.
type BaddyMode uint8

// The modes.
const (
	ModeWalk        BaddyMode = iota // BDMODE_WALK
	ModeLook                         // BDMODE_LOOK
	ModeHunt                         // BDMODE_HUNT
	ModeHurt                         // BDMODE_HURT
	ModeBumped                       // BDMODE_BUMPED
	ModeDying                        // BDMODE_DIE
	ModeSwampShot                    // BDMODE_SWAMPSHOT
	ModeFrogJump                     // BDMODE_HAREJUMP
	ModeOctopusShot                  // BDMODE_OCTOSHOT
	ModeDead                         // BDMODE_DEAD
)

// baddyTraits holds what every baddy of a kind starts with.
type baddyTraits struct {
	name  string
	image text.Name
	power int
	mode  BaddyMode
}

func baddyKinds() []baddyTraits {
	return []baddyTraits{
		GraySoldier:     {"graysoldier", "baddygray.png", 2, ModeWalk},
		BlueSoldier:     {"bluesoldier", "baddyblue.png", 3, ModeWalk},
		RedSoldier:      {"redsoldier", "baddyred.png", 4, ModeWalk},
		ShootingSoldier: {"shootingsoldier", "baddyblue.png", 3, ModeWalk},
		SwampSoldier:    {"swampsoldier", "baddygray.png", 2, ModeSwampShot},
		Frog:            {"frog", "baddyhare.png", 1, ModeFrogJump},
		Octopus:         {"octopus", "baddyoctopus.png", 1, ModeWalk},
		GoldenWarrior:   {"goldenwarrior", "baddygold.png", 6, ModeWalk},
		Lizardon:        {"lizardon", "baddylizardon.png", 12, ModeWalk},
		Dragon:          {"dragon", "baddydragon.png", 8, ModeWalk},
	}
}

// BaddyKindOf returns the kind with a number. As on GServer, an unknown number gives a gray soldier.
func BaddyKindOf(number int) (kind BaddyKind, known bool) {
	if number < int(GraySoldier) || number > int(Dragon) {
		return GraySoldier, false
	}
	return BaddyKind(number), true
}

// BaddyKindNamed returns the kind with a name, in any letter case. An unknown name gives a gray soldier.
func BaddyKindNamed(name string) (kind BaddyKind, known bool) {
	if strings.EqualFold(name, "spider") {
		return Octopus, true
	}
	named := func(traits baddyTraits) bool { return strings.EqualFold(traits.name, name) }
	return BaddyKindOf(slices.IndexFunc(baddyKinds(), named))
}

func (k BaddyKind) traits() baddyTraits {
	known, _ := BaddyKindOf(int(k))
	return baddyKinds()[known]
}

// Name returns the kind's name in levels and scripts.
func (k BaddyKind) Name() string { return k.traits().name }

// Image returns the kind's usual image.
func (k BaddyKind) Image() text.Name { return k.traits().image }

// Power returns the damage, in half hearts, that kills a new baddy of the kind.
func (k BaddyKind) Power() int { return k.traits().power }

// StartMode returns the mode in which a new baddy of the kind starts.
func (k BaddyKind) StartMode() BaddyMode { return k.traits().mode }

var errManyBaddies = fmt.Errorf("GServer keeps %d baddies in a level", MaxBaddies)

// addBaddy adds a baddy that was read from a file. The file may give the kind as a number or as a name.
func (l *Level) addBaddy(line int, pos geom.Point, kind string, verses []string) {
	if len(l.Baddies) == MaxBaddies {
		if !slices.ContainsFunc(l.Flaws, func(flaw *FileError) bool { return errors.Is(flaw, errManyBaddies) }) {
			l.addFlaw(line, fmt.Errorf("%w, so the one at %v and all later ones are left out", errManyBaddies, pos))
		}
		return
	}
	baddy := Baddy{Pos: pos}
	for i := range min(len(verses), len(baddy.Verses)) {
		baddy.Verses[i] = text.Trim(verses[i])
	}
	var known bool
	if number, err := strconv.Atoi(kind); err == nil {
		baddy.Kind, known = BaddyKindOf(number)
	} else {
		baddy.Kind, known = BaddyKindNamed(kind)
	}
	l.Baddies = append(l.Baddies, baddy)
	if !known {
		const format = "%.20q is no kind of baddy, so the one at %v is a gray soldier"
		l.addFlaw(line, fmt.Errorf(format, text.Decode(kind), pos))
	}
}
