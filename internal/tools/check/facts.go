package check

import (
	"cmp"
	"slices"

	"lintel/internal/base/text"
	"lintel/internal/game/survey"
	"lintel/internal/game/world"
	"lintel/internal/level"
	"lintel/internal/script/effect"
	"lintel/internal/script/gs1"
)

// scriptFacts is what a script can do that bears on where players get to, whether or not it would ever run.
type scriptFacts struct {
	warps    []ScriptWarp
	tilesets []world.TileDef
	passages survey.Passages
	// puts is the script files of the NPCs that the script creates.
	puts []text.Name
}

// factKeywords lists the words that can give a script any scriptFacts.
func factKeywords(language *gs1.Language) gs1.Keywords {
	return language.Keywords(func(word gs1.Word) bool {
		const effects = effect.WarpsPlayer | survey.TilesetEffects | survey.PassageEffects
		return word.Unsupported == "" && (word.Effects.Has(effects) || word.Takes(effect.ScriptFileArg))
	}).Shortest()
}

func (r *Report) factsOf(npc scriptOwner) scriptFacts {
	if !r.factKeywords.In(string(text.Name(npc.Script).Key())) {
		return scriptFacts{} // Most scripts have none of these words, and need not be parsed.
	}
	tree := r.language.Parse(npc.Script)
	found := scriptFacts{
		tilesets: survey.TilesetsOf(tree),
		passages: survey.PassagesOf(tree),
		puts:     survey.FilesNamed(tree, effect.ScriptFileArg),
	}
	for _, warp := range survey.WarpsOf(tree) {
		var in level.File
		in, warp.Line = npc.locate(warp.Line)
		if warp.To.Level != "" {
			found.warps = append(found.warps, ScriptWarp{warp, in, npc.Pos})
		}
	}
	return found
}

// scriptFile is a script that has a file to itself: a weapon, or one for putnpc.
type scriptFile struct {
	scriptFacts
	owner scriptOwner
	// goesEverywhere is set for a weapon, and for an NPC that a weapon creates. users is the levels whose NPCs create this
	// one.
	goesEverywhere bool
	users          []*Level
}

// readWeapons reports the weapons' flaws, and notes the tilesets that they choose.
func (r *Report) readWeapons() {
	for _, file := range r.World.Weapons() {
		weapon, err := r.World.ReadWeapon(file)
		if err != nil {
			continue
		}
		npc := level.NPC{Image: weapon.Image, Script: weapon.Script, Line: weapon.Line}
		owner := scriptOwner{Joined: level.Joined{NPC: npc}, file: file, weapon: cmp.Or(weapon.Name, string(file.Name))}
		found := r.factsOf(owner)
		r.scriptFiles = append(r.scriptFiles, &scriptFile{scriptFacts: found, owner: owner, goesEverywhere: true})
		r.WeaponTilesets = append(r.WeaponTilesets, found.tilesets...)
		r.addDrops(file, weapon.Drops)
		if weapon.Flaw != nil {
			r.addErrorFinding(Damaged, file, weapon.Flaw)
		}
	}
}

// readPutScripts reads the script files of the NPCs that scripts create. Each counts as a script of every level that
// can create its NPC.
func (r *Report) readPutScripts() {
	for _, weapon := range slices.Clone(r.scriptFiles) {
		for _, put := range r.putBy(weapon.puts) {
			put.goesEverywhere = true
		}
	}
	for _, l := range r.Levels {
		l.created = r.putBy(l.puts)
		for _, put := range l.created {
			put.users = append(put.users, l)
			l.passages = append(l.passages, put.passages)
		}
	}
}

// putBy lists the script files with some names, and those of the NPCs that they create in turn.
func (r *Report) putBy(names []text.Name) []*scriptFile {
	var found []*scriptFile
	seen := map[level.File]bool{}
	for queue := slices.Clone(names); len(queue) > 0; queue = queue[1:] {
		file, exists := r.World.Find(queue[0])
		if !exists || seen[file] || file.Name.Ext() != ".txt" {
			continue
		}
		seen[file] = true
		if r.putScripts[file] == nil {
			r.putScripts[file] = r.readPutScript(file)
		}
		found = append(found, r.putScripts[file])
		queue = append(queue, r.putScripts[file].puts...)
	}
	return found
}

func (r *Report) readPutScript(file level.File) *scriptFile {
	data, _, err := r.World.Read(file)
	if err != nil {
		r.addErrorFinding(Unreadable, file, err)
	}
	drops := level.PutScriptDrops(data)
	r.addDrops(file, drops[:min(len(drops), 1)]) // GServer drops all after the first, so only that is reported.
	owner := scriptOwner{Joined: r.classes.Join(level.ScriptFile(data))[0], file: file, isPut: true}
	put := &scriptFile{scriptFacts: r.factsOf(owner), owner: owner}
	r.scriptFiles = append(r.scriptFiles, put)
	return put
}
