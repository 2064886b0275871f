package game_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"lintel/internal/base/geom"
	"lintel/internal/game"
	"lintel/internal/game/event"
	"lintel/internal/game/words"
	"lintel/internal/game/world"
	"lintel/internal/level"
	"lintel/internal/net/packet"
	"lintel/internal/script/gs1"
)

// This file runs the cases for the game's script words. The cases are in words_*_test.go, a file for each group.

func wordCases() []wordCase {
	return slices.Concat(
		eventCases(),
		languageCases(),
		playerCases(),
		npcCases(),
		lookCases(),
		pictureCases(),
		worldCases(),
		tileCases(),
		flagCases(),
		fightCases(),
		handCases(),
		carryCases(),
		itemCases(),
		weaponCases(),
		entityCases(),
		statCases(),
		baddyCases(),
		moveCases(),
		callCases(),
		inputCases(),
		sceneCases(),
		offerCases(),
		oldCases(),
	)
}

// wordCase is a script, and what must be so once it has run on the stage that run sets.
type wordCase struct {
	name, source string
	// act, if set, is what the player does once the script has started.
	act  func(*rig)
	want expectation
	// lacks is the words that the case uses on purpose, although Lintel does not carry them out.
	lacks []string
}

// expectation gives the difference from what is wanted, or "". The subject is the NPC that has the script.
type expectation func(r *rig, subject *world.NPC) (diff string)

// expect compares what look finds with a value.
func expect[T any](want T, look func(r *rig, subject *world.NPC) T) expectation {
	return func(r *rig, subject *world.NPC) string {
		return cmp.Diff(want, look(r, subject), cmpopts.EquateEmpty())
	}
}

func allOf(expectations ...expectation) expectation {
	return func(r *rig, subject *world.NPC) (diff string) {
		for _, e := range expectations {
			diff += e(r, subject)
		}
		return diff
	}
}

// shows expects the text of the sign on screen.
func shows(sign string) expectation {
	return expect(sign, func(r *rig, _ *world.NPC) string { return r.game.Reading() })
}

// sends expects all the packets that were sent, as a server reads them, apart from asking for levels ahead.
func sends(packets ...packet.FromClient) expectation {
	return expect(packets, func(r *rig, _ *world.NPC) []packet.FromClient {
		return slices.DeleteFunc(overTheWire(r.t, r.sent), func(p packet.FromClient) bool {
			_, asksAhead := p.(packet.AdjacentLevel)
			return asksAhead
		})
	})
}

// shares expects one packet, with props of the subject.
func shares(props ...packet.NPCProp) expectation {
	return sends(packet.NPCProps{NPC: 1, Props: props})
}

// emits expects all the events of one kind.
func emits[E event.Event](events ...E) expectation {
	return expect(events, func(r *rig, _ *world.NPC) []E { return only[E](r.events) })
}

// sendsOnly expects all the packets of one kind.
func sendsOnly[P packet.FromClient](packets ...P) expectation {
	return expect(packets, func(r *rig, _ *world.NPC) []P { return only[P](overTheWire(r.t, r.sent)) })
}

func receives(packets ...packet.FromServer) func(*rig) {
	return func(r *rig) {
		r.server.send(packets...)
		r.run(0, 2)
	}
}

func inTurn(acts ...func(*rig)) func(*rig) {
	return func(r *rig) {
		for _, act := range acts {
			act(r)
		}
	}
}

// chats has the player say something, which cases use to read a value later.
func chats(r *rig) { r.do(game.Say{Text: "now"}) }

func walks(tiles float64, dir geom.Dir) func(*rig) {
	return func(r *rig) { r.walk(tiles, dir) }
}

func does(commands ...game.Command) func(*rig) {
	return func(r *rig) { r.do(commands...) }
}

func waits(ticks geom.Ticks) func(*rig) {
	return func(r *rig) { r.run(0, ticks) }
}

// carryScript gives the player a weapon with the subject's script.
func carryScript(r *rig) {
	source := packet.NPCProp{ID: packet.NPCScript, Text: r.game.World().Find("a.nw").NPCs[0].Script}
	r.server.send(packet.WeaponAdd{Name: "Copy", Props: []packet.NPCProp{source}})
	r.settle()
}

// run plays the case in a stageWorld. The script is in NPC 1, at 10, 10, and NPC 2 is at 20, 20.
// The player is alice, the level's leader, at 30, 30; Bob is at 9, 8.
func (c wordCase) run(t *testing.T, stage *atlas) (r *rig, diff string) {
	r = enterStage(t, gserver3, stage, 0)
	r.server.send(
		packet.IsLeader{},
		packet.FlagSet{Name: "given", Value: "yes"},
		packet.FlagSet{Name: "gone"},
		packet.FlagDel{Name: "gone"},
		packet.WeaponAdd{Name: "Bow"},
		packet.WeaponAdd{Name: "Axe"},
		packet.WeaponDel{Name: "Axe"},
		packet.LevelSign{Glyphs: level.EncodeSign("Welcome")},
		packet.Set(
			packet.PlayerProp{ID: packet.Rupees, Number: 12},
			packet.PlayerProp{ID: packet.HalfHearts, Number: 5},
			packet.PlayerProp{ID: packet.MaxHearts, Number: 3},
			packet.Named(packet.Account, "alice"),
		),
		other(5, "a.nw", geom.At(9, 8),
			packet.Named(packet.Account, "bob"),
			packet.Named(packet.Nickname, "Bob"),
			packet.Named(packet.Chat, "hi"),
		),
	)
	r.run(0, 2)
	r.server.send(npc(1, "x.png", 10, 10, c.source), npc(2, "x.png", 20, 20, ""))
	r.tick(0)
	subject := r.game.World().Find("a.nw").NPCs[0]
	if c.act != nil {
		c.act(r)
	}
	r.settle()
	return r, c.want(r, subject)
}

// lackingWords lists the unknown and unsupported words in the scripts nearby, whether or not they have run.
func (r *rig) lackingWords() (words []string) {
	for script := range r.game.Scripts().Scripts() {
		words = append(words, lackingIn(script.Tree().Problems)...)
	}
	return words
}

func lackingIn(problems []gs1.Problem) (words []string) {
	for _, problem := range problems {
		if problem.Kind != gs1.Unreadable {
			words = append(words, problem.Word)
		}
	}
	return words
}

func TestEachWord(t *testing.T) {
	stage := stageWorld(t)
	language := words.Language()
	for _, c := range wordCases() {
		t.Run(c.name, func(t *testing.T) {
			r, diff := c.run(t, stage)
			if diff != "" {
				t.Errorf("%s\n(-want +got):\n%s", c.source, diff)
			}
			// The case's own script is read apart, since its NPC may be gone or left behind by now.
			lacking := append(r.lackingWords(), lackingIn(language.Parse(c.source).Problems)...)
			wantEqual(t, "the words lacking", c.lacks, slices.Compact(lacking))
			if faults := only[event.ScriptStopped](r.events); len(faults) > 0 {
				t.Errorf("it was stopped: %v", faults)
			}
			if slips := only[event.StatementSkipped](r.events); len(slips) > 0 {
				t.Errorf("it cannot all be read: %v", slips)
			}
		})
	}
}

func TestEveryWordHasACaseThatFailsWithoutIt(t *testing.T) {
	stage := stageWorld(t)
	cases := wordCases()
	all := words.Language().Words()
	builtIn := len(gs1.NewLanguage(nil).Words())
	for _, word := range all[:len(all)-builtIn] {
		if word.Unsupported != "" {
			continue
		}
		t.Run(word.Spellings()[0], func(t *testing.T) {
			if !slices.ContainsFunc(cases, func(c wordCase) bool { return c.dependsOn(t, stage, word) }) {
				t.Errorf("no case fails when %q is taken out of its script", word.Usage)
			}
		})
	}
}

// dependsOn reports whether the case passes with a word, and fails without it.
func (c wordCase) dependsOn(t *testing.T, stage *atlas, word gs1.Word) bool {
	with, without := knockOut(c.source, word)
	if without == c.source {
		return false
	}
	c.source = without
	r, diff := c.run(t, stage)
	// A syntax error would fail the case whatever the word does.
	if diff == "" || len(slices.Collect(r.game.Scripts().Faults())) > 0 {
		return false
	}
	c.source = with
	_, diff = c.run(t, stage)
	return diff == ""
}

// knockOut gives a script without a word: a message code is left out, and a name becomes an unknown one.
// In with, the name is in capitals. That changes nothing where it is the word, but shows where it is only text.
func knockOut(source string, word gs1.Word) (with, without string) {
	names := "(?:" + strings.Join(word.Spellings(), "|") + `)\b`
	if word.Class != gs1.Code {
		uses := regexp.MustCompile(`\b` + names)
		return uses.ReplaceAllStringFunc(source, strings.ToUpper), uses.ReplaceAllString(source, unknownFor(word))
	}
	uses := regexp.MustCompile(`(prop )?` + names + `(\([^()]*\))?`)
	return source, uses.ReplaceAllStringFunc(source, func(use string) string {
		if strings.HasPrefix(use, "prop ") { // setcharprop and setplayerprop name a code without reading it.
			return use
		}
		return ""
	})
}

// unknownFor is what takes a word's place. An old flag's argument must still be read, so another old flag takes that.
func unknownFor(word gs1.Word) string {
	if word.Class == gs1.Variable && strings.Contains(word.Usage, " ") {
		return "0*playeringuild"
	}
	return "knockedout"
}

func TestOnlyARealUseCountsAsTestingAWord(t *testing.T) {
	stage := stageWorld(t)
	hide := gs1.Word{Class: gs1.Command, Usage: "hide"}
	chat := gs1.Word{Class: gs1.Code, Usage: "#c(index)"}
	for name, test := range map[string]struct {
		word         gs1.Word
		source, sign string
		counts       bool
	}{
		"a command that is seen":  {hide, "hide; say2 #v(visible);", "0", true},
		"a command that is not":   {hide, "hide; say2 done;", "done", false},
		"a name in text":          {hide, "say2 hide;", "hide", false},
		"a code that is seen":     {chat, "say2 #c(1);", "hi", true},
		"a code that is empty":    {chat, "say2 [#c(9)];", "[]", false},
		"a code that is only set": {chat, "setplayerprop #c,a; say2 #v(playersays(a));", "1", false},
	} {
		t.Run(name, func(t *testing.T) {
			c := wordCase{source: test.source, want: shows(test.sign)}
			if _, diff := c.run(t, stage); diff != "" {
				t.Fatal(diff)
			}
			if got := c.dependsOn(t, stage, test.word); got != test.counts {
				t.Errorf("it counts: %v", got)
			}
		})
	}
}
