package words_test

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
	"lintel/internal/game/gametest"
	"lintel/internal/game/words"
	"lintel/internal/game/world"
	"lintel/internal/net/packet"
	"lintel/internal/script/gs1"
)

// This file runs the cases for the game's script words. The cases are in the test file of each group of words.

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
	act  func(*gametest.Rig)
	want expectation
	// lacks is the words that the case uses on purpose, although Lintel does not carry them out.
	lacks []string
}

// expectation returns the difference from what is wanted, or "". The subject is the NPC that has the script.
type expectation func(r *gametest.Rig, subject *world.NPC) (diff string)

// expect compares what look finds with a value.
func expect[T any](want T, look func(r *gametest.Rig, subject *world.NPC) T) expectation {
	return func(r *gametest.Rig, subject *world.NPC) string {
		return cmp.Diff(want, look(r, subject), cmpopts.EquateEmpty())
	}
}

func allOf(expectations ...expectation) expectation {
	return func(r *gametest.Rig, subject *world.NPC) (diff string) {
		for _, e := range expectations {
			diff += e(r, subject)
		}
		return diff
	}
}

// shows expects the text of the sign on screen.
func shows(sign string) expectation {
	return expect(sign, func(r *gametest.Rig, _ *world.NPC) string { return r.Game.Reading() })
}

// sends expects all the packets that were sent, as a server reads them, apart from asking for levels ahead.
func sends(packets ...packet.FromClient) expectation {
	return expect(packets, func(r *gametest.Rig, _ *world.NPC) []packet.FromClient {
		return slices.DeleteFunc(gametest.OverTheWire(r.T, r.Sent), func(p packet.FromClient) bool {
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
	return expect(events, func(r *gametest.Rig, _ *world.NPC) []E { return gametest.Events[E](r) })
}

// sendsOnly expects all the packets of one kind.
func sendsOnly[P packet.FromClient](packets ...P) expectation {
	return expect(packets, func(r *gametest.Rig, _ *world.NPC) []P { return gametest.Read[P](r) })
}

func receives(packets ...packet.FromServer) func(*gametest.Rig) {
	return func(r *gametest.Rig) {
		r.Inject(packets...)
		r.Run(0, 2)
	}
}

// losesTheTime keeps the server's time from the game, which must then count by itself.
func losesTheTime(r *gametest.Rig) { r.Loses = gametest.Is[packet.WorldTime] }

func inTurn(acts ...func(*gametest.Rig)) func(*gametest.Rig) {
	return func(r *gametest.Rig) {
		for _, act := range acts {
			act(r)
		}
	}
}

// chats has the player say something. A case uses that to run its script again, and read a value later.
func chats(r *gametest.Rig) { r.Do(game.Say{Text: "now"}) }

func walks(tiles float64, dir geom.Dir) func(*gametest.Rig) {
	return func(r *gametest.Rig) { r.Walk(tiles, dir) }
}

func does(commands ...game.Command) func(*gametest.Rig) {
	return func(r *gametest.Rig) { r.Do(commands...) }
}

func waits(ticks geom.Ticks) func(*gametest.Rig) {
	return func(r *gametest.Rig) { r.Run(0, ticks) }
}

// carryScript gives the player a weapon with the subject's script.
func carryScript(r *gametest.Rig) {
	source := packet.NPCProp{ID: packet.NPCScript, Text: r.Game.World().Find("a.nw").NPCs[0].Script}
	r.Inject(packet.WeaponAdd{Name: "Copy", Props: []packet.NPCProp{source}})
	r.Settle()
}

// wordStage returns the world that the cases are played in.
func wordStage(t *testing.T) *gametest.World {
	return gametest.StageWorld(t, gametest.Sign(0, 0, "Welcome"), gametest.Sign(7, 9, "Hi"))
}

// run plays the case on the preview server. The script is in NPC 1, at 10, 10, and NPC 2 is at 20, 20.
// The player is alice, the level's leader, at 30, 30; Bob is at 9, 8.
func (c wordCase) run(t *testing.T, stage *gametest.World) (r *gametest.Rig, diff string) {
	r = gametest.Enter(t, gametest.Preview, stage, 0)
	account := packet.Set(gametest.Number(packet.Rupees, 12), gametest.Number(packet.HalfHearts, 5))
	r.Request(account)
	r.Inject(
		account,
		packet.ClearWeapons{},
		packet.FlagSet{Name: "given", Value: "yes"},
		packet.FlagSet{Name: "gone"},
		packet.FlagDel{Name: "gone"},
		packet.WeaponAdd{Name: "Bow"},
		packet.WeaponAdd{Name: "Axe"},
		packet.WeaponDel{Name: "Axe"},
		gametest.BobAt(9, 8,
			packet.Named(packet.Account, "bob"),
			packet.Named(packet.Nickname, "Bob"),
			packet.Named(packet.Chat, "hi"),
		),
	)
	r.Run(0, 2)
	r.Forget()
	r.AddToLevel(gametest.NPC("x.png", 10, 10, c.source), gametest.NPC("x.png", 20, 20, ""))
	r.Tick(0)
	subject := r.Game.World().Find("a.nw").NPCs[0]
	if c.act != nil {
		c.act(r)
	}
	r.Settle()
	return r, c.want(r, subject)
}

func TestEachWord(t *testing.T) {
	stage := wordStage(t)
	language := words.Language()
	for _, c := range wordCases() {
		t.Run(c.name, func(t *testing.T) {
			r, diff := c.run(t, stage)
			if diff != "" {
				t.Errorf("%s\n(-want +got):\n%s", c.source, diff)
			}
			// The case's own script is parsed separately, since its NPC may be gone or left behind by now.
			lacking := append(r.LackingWords(), gametest.LackingIn(language.Parse(c.source).Problems)...)
			gametest.Equal(t, "the words lacking", c.lacks, slices.Compact(lacking))
			if faults := gametest.Events[event.ScriptStopped](r); len(faults) > 0 {
				t.Errorf("it was stopped: %v", faults)
			}
			if slips := gametest.Events[event.StatementSkipped](r); len(slips) > 0 {
				t.Errorf("it cannot all be read: %v", slips)
			}
		})
	}
}

func TestEveryWordHasACaseThatFailsWithoutIt(t *testing.T) {
	stage := wordStage(t)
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
func (c wordCase) dependsOn(t *testing.T, stage *gametest.World, word gs1.Word) bool {
	with, without := knockOut(c.source, word)
	if without == c.source {
		return false
	}
	c.source = without
	r, diff := c.run(t, stage)
	// A syntax error would fail the case whatever the word does.
	if diff == "" || len(slices.Collect(r.Game.Scripts().Faults())) > 0 {
		return false
	}
	c.source = with
	_, diff = c.run(t, stage)
	return diff == ""
}

// knockOut returns two versions of a script. In without, a message code is left out, or a name becomes an unknown one.
// In with, the name is in capitals. Capitals change nothing where the name is used as the word, so a case that fails
// with them has the name only as text.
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

// unknownFor returns what takes a word's place. An old flag that has an argument is replaced by another such flag,
// times zero, so that the argument can still be parsed.
func unknownFor(word gs1.Word) string {
	if word.Class == gs1.Variable && strings.Contains(word.Usage, " ") {
		return "0*playeringuild"
	}
	return "knockedout"
}

func TestOnlyARealUseCountsAsTestingAWord(t *testing.T) {
	stage := wordStage(t)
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
