package game_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"lintel/internal/fixture"
	"lintel/internal/game/event"
	"lintel/internal/game/gs1"
	"lintel/internal/game/world"
	"lintel/internal/geom"
	"lintel/internal/level"
	"lintel/internal/net/packet"
	"lintel/internal/script"
)

func scriptOf(source string) packet.NPCProp {
	return packet.NPCProp{ID: packet.NPCScript, Text: "//#CLIENTSIDE\xa7" + strings.ReplaceAll(source, "\n", "\xa7")}
}

func npc(id packet.NPCID, image string, x, y float64, source string) packet.NPCProps {
	pos := geom.At(x, y)
	return packet.NPCProps{NPC: id, Props: []packet.NPCProp{
		{ID: packet.NPCImage, Text: image}, scriptOf(source), {ID: packet.NPCExactX, Number: int(pos.X)}, {ID: packet.NPCExactY, Number: int(pos.Y)},
	}}
}

// newStage has the player at 30, 30 in a.nw, which has a wall at 2, 2 and water at 6, 2.
func newStage(t testing.TB, kind kind, oneWay geom.Ticks) *rig {
	board := fixture.Board(fixture.Patch{Tile: fixture.Wall, X: 2, Y: 2, W: 1, H: 1}, fixture.Patch{Tile: fixture.Water, X: 6, Y: 2, W: 1, H: 1})
	files := fixture.Files{"a.nw": fixture.NW(board, "b.nw 40 20 2 2 5 5"), "b.nw": fixture.Field("a.nw 5 10 3 1 30 30")}
	r := newRig(t, kind, newAtlas(t, files, fixture.Gmap("m", 3, 1)), place("a.nw", 30, 30), oneWay)
	r.settle()
	r.sent = nil
	r.events = nil
	return r
}

// wordCase is a script that runs once, and what is then so. With no look, that is the sign on screen.
type wordCase struct {
	source, want string
	look         func(*rig, *world.NPC) string
}

func wordCases() []wordCase {
	where := func(r *rig, _ *world.NPC) string { return fmt.Sprint(r.game.Place(), " ", r.game.Walker().Facing) }
	// told is the packets as they are on the wire.
	told := func(r *rig, _ *world.NPC) string {
		var content []byte
		for _, p := range r.sent {
			if _, asks := p.(packet.AdjacentLevel); !asks {
				content = packet.AppendClient(content, p)
			}
		}
		return string(content)
	}
	state := func(r *rig, n *world.NPC) string {
		return fmt.Sprintf("hidden %v, blocks %v, depth %d, told %q", n.Hidden, n.Blocks(), n.Depth, told(r, n))
	}
	tiles := func(r *rig, _ *world.NPC) string {
		l := r.game.Level()
		patches := 0
		for range l.Patches() {
			patches++
		}
		return fmt.Sprintf("%s %v %d", l.Tileset.Image, l.TypeAt(geom.Tile{}), patches)
	}
	return []wordCase{
		{"setlevel b.nw;", "b.nw 30, 30 down", where},
		{"playerx=1; setlevel b.nw; playery=playerx+1; playerdir=5;", "b.nw 1, 2 left", where},
		{"setlevel2 b.nw,-3,99; setplayerdir up;", "b.nw 0, 63.5 up", where},
		{"setlevel2 m.gmap,70,5;", "m_1_0.nw 6, 5 down", where},
		{"playerx+=.5; playery=900;", "a.nw 30.5, 63.5 down", where},
		{"freezeplayer 2; say2 #v(playerfreezetime) #v(playeronline) #v(playerreading) #v(playerswimming) #v(keydown(up));", "2 1 0 0 0", nil},
		{"say 0;", "Welcome", nil},
		{"say2 Caf\xe9#b#u #v(playersays(x)+playersays2(x)) #v(playerhearts)/#v(playerfullhearts);", "Café\n↑ 0 2.5/3", nil},
		{"playerrupees-=5;", "\"#  '\n", told},
		{"say2 #v(hasweapon(bow)) #v(hasweapon(axe)) #v(isweapon) #v(isleader) #v(isonmap) #v(timevar) #v(timevar2>1);", "1 0 0 1 0 0 1", nil},
		{"with (getplayer(BOB)) { playerx=1; setlevel b.nw; i=playerx; } say2 #v(playerscount) #v(i) #v(players[1].y) #c(1) #n(1) #a;", "2 9 8 hi Bob alice", nil},

		{"hide;", `hidden true, blocks false, depth 0, told "#  !- \n"`, state},
		{"hidelocal; drawoverplayer;", `hidden true, blocks false, depth 1, told "#  !-#\n"`, state},
		{"hidelocal; show; drawunderplayer;", `hidden false, blocks true, depth 2, told "#  !-%\n"`, state},
		{"hide; showlocal; dontblocklocal;", `hidden false, blocks false, depth 0, told "#  !- \n"`, state},
		{"dontblock; blockagainlocal;", `hidden false, blocks true, depth 0, told "#  !.!\n"`, state},
		{"dontblocklocal; blockagain;", `hidden false, blocks true, depth 0, told ""`, state},
		{"destroy; show;", "6  !\n", told},
		{"drawaslight; setcoloreffect 1,.5,0,.99;", "{255 127 0 252} 1", func(_ *rig, n *world.NPC) string { return fmt.Sprint(n.Glow, n.Depth) }},
		{"setgif x.gif; setimg y.png;", "#  ! %y.pngB      -!\n", told},
		{"setimgpart y.png,1,2,320,16; say2 #f #v(width) #v(height) #v(id) #v(visible) #L #F;", "y.png 20 1 1 1 a.nw a.nw", nil},
		{"showcharacter; i=width; setshape 1,48,8; say2 #v(i) #v(width) #v(height);", "2 3 0.5", nil},
		{"message Hi #K(10)you;", "#  !/'Hi  you\n", told},
		{"play ding.wav;", "[{ding.wav}]", func(r *rig, _ *world.NPC) string { return fmt.Sprint(only[event.Played](r.events)) }},
		{"for (i=0;i<100;i++) x+=.01; y=y; dir=3; save[1]=300;", "#  !\"6k\"\x802#8\xfc\n", told},
		{"npcs[1].x=4; with (npcs[1]) hide; say2 #v(npcscount) #v(npcs[1].x) #v(npcs[1].visible) #v(save[0]);", "2 4 0 0", nil},
		{"setcharprop #C1,red; setcharprop #3,h.png; setcharprop #1,s.png; setcharprop #P6,hat; setcharani walk,;", "#  !6\x89h.png*?%s.pngL#hat,$walk3\"$*$2\n", told},
		{"setcharprop #2,s; setcharprop #8,b; setcharprop #P30,p; setcharprop #C4,blue; say2 #2(-1) #8(-1) #P30(-1) #C4(-1) #C0 #m(-1) #1(9)#P1;", "s b p blue orange idle", nil},
		{"setplayerprop #c,Ow; setani sit;", "\",\"Ow*#sit\n", told},
		{
			"showimg 1,a.png,2,3; showimg 2,@Arial@b@Hi,4,5; showimg 3,c,0,0; showimg 4,d,0,0; hideimg 3; hideimgs 4,9; changeimgpart 1,0,0,8,8; changeimgvis 1,0; changeimgvis 2,4;",
			"[{1 a.png (0,0)-(8,8)  2, 3 2 false} {2  (0,0)-(0,0) Hi 4, 5 1 true}]", func(_ *rig, n *world.NPC) string { return fmt.Sprint(n.Pictures) },
		},

		{"addtiledef long.png,A.n,1; addtiledef all.png,,0; addtiledef b.png,b,0; addtiledef2 p.png,a,0,0; addtiledef2 p.png,b,0,0;", "long.png wall 1", tiles},
		{"addtiledef all.png,,0; addtiledef long.png,a.n,1; addtiledef2 p.png,a,0,0; removetiledefs a;", "all.png floor 0", tiles},
		{"loadmap m;", "true", func(r *rig, _ *world.NPC) string { return fmt.Sprint(r.game.World().FindMap("m.gmap").Has("m_2_0.nw")) }},
		{"say2 #v(onwall(2.9,2))#v(onwall(3,2))#v(onwall(-1,0))#v(onwall(x,y))#v(onwall(21,21))#v(onwall2(0,0,2.1,3)) #v(testnpc(21,21));", "101011 1", nil},
		{"say2 #v(onwater(6,2))#v(onwater(2,2))#v(onwater2(5,1,2,2)) #v(tiletype(6,2)) #v(random(3,4) in |3,4>);", "101 11 1", nil},
		{"board[64*2+3]=board[64*2+2]; i=onwall(3,2); updateboard 3,2,1,1; say2 #v(i) #v(onwall(3,2)) #v(tiles[3,2]) #v(board[-1]);", "0 1 4 0", nil},
		{"tiles[1,1]=2; tiles[9,9]=2; updateboard 1,1,1,1; updateboard 0,0,3,3;", "!!!!! \"\n", told},
		{"set a; setstring server.b,1; unset given; unset never; set local.c; set clientr.d; setstring gr.x,3; set this.e; setstring server.b,2=2;", "2a\n2server.b=2=2\n3given\n", told},
		{"say2 #s(given) #v(!gone);", "yes 1", nil},
	}
}

func TestEachWord(t *testing.T) {
	for _, c := range wordCases() {
		r := newStage(t, gserver3, 0)
		r.server.send(
			packet.IsLeader{}, packet.FlagSet{Name: "given", Value: "yes"}, packet.FlagSet{Name: "gone"}, packet.FlagDel{Name: "gone"},
			packet.WeaponAdd{Name: "Bow"}, packet.WeaponAdd{Name: "Axe"}, packet.WeaponDel{Name: "Axe"}, packet.LevelSign{Glyphs: level.EncodeSign("Welcome")},
			packet.Set(packet.PlayerProp{ID: packet.Rupees, Number: 12}, packet.PlayerProp{ID: packet.HalfHearts, Number: 5},
				packet.PlayerProp{ID: packet.MaxHearts, Number: 3}, packet.PlayerProp{ID: packet.Account, Text: "alice"}),
			other(5, "a.nw", geom.At(9, 8), packet.Named(packet.Account, "bob"), packet.Named(packet.Nickname, "Bob"), packet.Named(packet.Chat, "hi")),
		)
		r.run(0, 2)
		r.server.send(npc(1, "x.png", 10, 10, c.source), npc(2, "x.png", 20, 20, ""))
		r.tick(0)
		subject := r.game.World().Find("a.nw").NPCs[0]
		r.settle()
		got := r.game.Reading()
		if c.look != nil {
			got = c.look(r, subject)
		}
		if lacking, faults := r.game.Scripts().Lacking(), only[event.ScriptStopped](r.events); got != c.want || len(lacking)+len(faults) > 0 {
			t.Errorf("%q gives %q, want %q; lacking %v, stopped %v", c.source, got, c.want, lacking, faults)
		}
	}
}

func TestEveryWordOfTheGameIsTested(t *testing.T) {
	tested := fixture.Read(t, "internal/game/words_test.go") + fixture.Read(t, "internal/game/script_test.go")
	all := gs1.Language().Words()
	for _, word := range all[:len(all)-len(script.NewLanguage(nil).Words())] {
		if name := regexp.MustCompile(`^#?\w+`).FindString(word.Usage); !regexp.MustCompile(`[^a-z]` + name + `\b`).MatchString(tested) {
			t.Errorf("no case uses %s", name)
		}
	}
}
