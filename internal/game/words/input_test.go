package words_test

import (
	"lintel/internal/base/geom"
	"lintel/internal/game"
	"lintel/internal/game/gametest"
	"lintel/internal/game/player"
)

// pointing returns the command that puts the pointer on the subject, in a view of 400 by 300 whose corner is at 5, 2.
func pointing(buttons player.MouseButtons) game.Command {
	return game.UseDevices{Devices: player.Devices{
		Mouse:   buttons,
		View:    geom.Box{Corner: geom.MapPoint{X: 80, Y: 32}, Size: geom.Offset{X: 400, Y: 300}},
		Pointer: geom.Offset{X: 88, Y: 144},
	}}
}

func inputCases() []wordCase {
	holding := func(keys ...player.KeyCode) func(*gametest.Rig) {
		return inTurn(does(game.UseDevices{Devices: player.Devices{Keys: keys, Menus: player.ChatKey, MapOpen: true}}), chats)
	}
	return []wordCase{
		{
			name:   "a frozen player's keys",
			source: "freezeplayer 1; if (keydown(1)) say2 left; else timeout=0.05;",
			act:    walks(1, geom.Left),
			want:   shows("left"),
		},
		{
			name:   "a key is pressed",
			source: "if (keypressed) say2 #p(0) #p(1);",
			act:    does(game.PressKey{Code: 'K', Typed: "k"}),
			want:   shows("75 k"),
		},
		{
			name: "keys are held",
			source: `if (playerchats) {
				say2 #v(keydown2(keycode(k),1))#v(keydown2(75,0))#v(keydown2(76,1)) #v(keydown(8))#v(keydown(7)) #v(playermap);
			}`,
			act:  holding('K', player.ShiftKey),
			want: shows("100 10 1"),
		},
		{
			name: "the mouse goes down and up",
			source: `if (mousedown) setstring seen,#v(leftmousebutton)#v(middlemousebutton)#v(rightmousebutton) #v(mousebuttons);
				if (mouseup) say2 #s(seen);`,
			act:  inTurn(does(pointing(player.LeftMouse|player.MiddleMouse|player.RightMouse)), does(pointing(0))),
			want: shows("111 7"),
		},
		{
			name: "the pointer and the view have places",
			source: `if (playerchats) {
				setstring pointer,#v(mousex),#v(mousey) #v(mousescreenx),#v(mousescreeny) #v(screenwidth)x#v(screenheight);
				say2 #s(pointer) #v(screenx(6,4)),#v(screeny(6,4)) #v(worldx(8,32)),#v(worldy(8,32));
			}`,
			act:  does(pointing(0), game.Say{Text: "now"}),
			want: shows("10.5,11 88,144 400x300 16,32 5.5,4"),
		},
		{
			name:   "the wheel turns",
			source: "if (mousewheel) say2 #v(mousewheeldelta);",
			act:    does(game.TurnWheel{Notches: -2}),
			want:   shows("-2"),
		},
		{
			name: "each kind of click is an action",
			source: `if (actionleftmouse) this.n+=1; if (actionmiddlemouse) this.n+=10; if (actionrightmouse) this.n+=100;
				if (actiondoublemouse) say2 #v(this.n);`,
			act: inTurn(
				does(pointing(player.MiddleMouse|player.RightMouse)),
				does(pointing(player.LeftMouse)),
				does(pointing(0)),
				does(pointing(player.LeftMouse)),
			),
			want: shows("112"),
		},
	}
}
