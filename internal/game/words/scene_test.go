package words_test

import (
	"image/color"
	"slices"
	"testing"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/game"
	"lintel/internal/game/actors"
	"lintel/internal/game/event"
	"lintel/internal/game/gametest"
	"lintel/internal/game/world"
	"lintel/internal/net/packet"
)

func inScene[T any](want T, look func(*actors.Scene) T) expectation {
	return expect(want, func(r *gametest.Rig, _ *world.NPC) T { return look(r.Game.Scripts().Scene()) })
}

func disables(want actors.Features) expectation {
	return inScene(want, func(s *actors.Scene) actors.Features { return s.Disabled })
}

func loops(want ...text.Name) expectation {
	return inScene(want, func(s *actors.Scene) []text.Name { return slices.Collect(s.Loops()) })
}

func sceneCases() []wordCase {
	const allThree = actors.MapFeature | actors.PauseFeature | actors.InventoryFeature
	return []wordCase{
		{
			name:   "the view is tinted",
			source: "if (lighteffectsenabled) seteffect 0,0,1,.5;",
			want:   inScene(color.NRGBA{B: 255, A: 127}, (*actors.Scene).Tint),
		},
		{
			name:   "the tint is taken off",
			source: "seteffect 255,0,0; unseteffect;",
			want:   inScene(color.NRGBA{}, (*actors.Scene).Tint),
		},
		{
			name:   "the palette is changed",
			source: "setbackpal dusk.png;",
			want:   inScene("dusk.png", func(s *actors.Scene) text.Name { return s.Palette }),
		},
		{
			name:   "the letters of signs",
			source: "setletters runes.png;",
			want:   inScene("runes.png", func(s *actors.Scene) text.Name { return s.Letters }),
		},
		{
			name:   "the camera looks elsewhere",
			source: "setfocus 3,4; say2 #v(isfocused) #v(focusx),#v(focusy);",
			want:   shows("1 3,4"),
		},
		{
			name:   "it comes back to the player",
			source: "setfocus 3,4; resetfocus; say2 #v(focusx),#v(focusy);",
			want:   shows("31.5,32"),
		},
		{
			name:   "parts of the HUD, and features, are switched off",
			source: "showstats allstats-32; enablefeatures allfeatures-64;",
			want: allOf(
				inScene(actors.HeartsStat, func(s *actors.Scene) actors.Stats { return s.HiddenStats }),
				disables(actors.ChatFeature),
			),
		},
		{
			name:   "three features have words of their own",
			source: "disablemap; disablepause; disableselectweapons;",
			want:   disables(allThree),
		},
		{
			name:   "they are switched on again",
			source: "enablefeatures 0; enablemap; enablepause; enableselectweapons;",
			want:   disables(^allThree),
		},
		{
			name:   "a gani is replaced",
			source: "replaceani idle,hover; replaceani sit,a; replaceani sit,sit; if (playerchats) say2 #m;",
			act:    inTurn(waits(2), chats),
			want:   shows("hover"),
		},
		{
			name:   "the player and the sword are hidden for a time",
			source: "hideplayer 5; hidesword 3;",
			want: expect([2]geom.Ticks{3, 1}, func(r *gametest.Rig, _ *world.NPC) [2]geom.Ticks {
				left := func(until geom.Ticks) geom.Ticks { return (until - r.Game.Now()) / geom.Second }
				return [...]geom.Ticks{left(r.Game.Player().UnseenUntil), left(r.Game.Player().SheathedUntil)}
			}),
		},
		{
			name:   "a sound is softer by its volume and its distance",
			source: "play2 a.wav,40,30,.5; play2 far.wav,60,30,1;",
			want:   emits(event.Played{Sound: "a.wav", Softer: 0.75}),
		},
		{
			name:   "sounds are looped and stopped",
			source: "playlooped a.wav; playlooped b.wav; playlooped A.wav; stopsound b.wav; stopmidi; setmusicvolume 1,.5;",
			want: allOf(
				loops("A.wav"),
				emits(event.Hushed{Sound: "b.wav"}, event.Hushed{}),
				inScene(0.25, func(s *actors.Scene) float64 { return s.MusicSofter }),
			),
		},
		{
			name: "a map's picture comes with its list of levels",
			source: `if (created) { setmap big.png,big.txt,1,2; setminimap small.png,big.txt,0,0; }
				if (playerchats) say2 #v(onmapx(b.nw)),#v(onmapy(b.nw)) #v(onmapx(c.nw));`,
			act: func(r *gametest.Rig) {
				r.LoseMaps()
				r.Facts = []game.Fact{game.MapFile{Name: "big.txt", Data: "x.nw,y.nw,z.nw\r\n\"a.nw\",,b.nw\r\n"}}
				chats(r)
			},
			want: allOf(shows("2,1 -1"), inScene([2]text.Name{"big.png", "small.png"}, func(s *actors.Scene) [2]text.Name {
				return [...]text.Name{s.Map.Image, s.Minimap.Image}
			})),
		},
	}
}

func TestWhatALevelDoesToTheViewAndTheKeysEndsWithIt(t *testing.T) {
	const takeOver = "seteffect 0,0,0,1; setfocus 1,1; playlooped a.wav; disabledefmovement;"
	for name, ending := range map[string]string{
		"the player leaves":     "setlevel2 b.nw,30,30;",
		"the NPC is destroyed":  "destroy;",
		"the script is stopped": "while (true) {}",
	} {
		t.Run(name, func(t *testing.T) {
			r := gametest.NewStage(t, gametest.NPC("x.png", 10, 10, "if (created) {"+takeOver+"} if (playerchats) {"+ending+"}"))
			chats(r)
			r.Run(0, 5*geom.Second)
			r.Walk(2, geom.Right)
			scene := r.Game.Scripts().Scene()
			_, focused := scene.Focus()
			gametest.Equal(t, "the tint", color.NRGBA{}, scene.Tint())
			gametest.Equal(t, "focused", false, focused)
			gametest.Equal(t, "the loops", nil, slices.Collect(scene.Loops()))
			gametest.Equal(t, "the player", geom.At(32, 30), r.Game.Place().Pos)
		})
	}
}

func offerCases() []wordCase {
	return []wordCase{
		{
			name:   "a page is only offered",
			source: "openurl www.example.com/a b; openurl2 https://example.com/?q=1,640,480;",
			want: emits(
				event.OfferedPage{URL: "http://www.example.com/a%20b"},
				event.OfferedPage{URL: "https://example.com/?q=1"},
			),
		},
		{
			name:   "only a plain page is",
			source: "openurl file://host/etc; openurl http://bank.example@evil.example/; openurl steam://run/1;",
			want:   emits[event.OfferedPage](),
		},
		{
			name:   "another server is looked up, and only offered",
			source: "serverwarp Alder Vale;",
			act:    receives(packet.ServerFound{List: `id7,"Alder Vale",192.0.2.1,14900`}),
			want: allOf(
				sendsOnly(packet.FindServer{Name: "Alder Vale"}),
				emits(event.OfferedServer{Name: "Alder Vale", Address: "192.0.2.1:14900"}),
			),
		},
		{
			name:   "one that is not found is said to be",
			source: "serverwarp Alder;",
			act:    waits(6 * geom.Second),
			want:   emits(event.Notice{Text: "This leads to the server Alder, which was not found."}),
		},
	}
}
