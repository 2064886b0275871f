package app

import (
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"lintel/internal/app/ui"
	"lintel/internal/base/geom"
	"lintel/internal/fixture"
	"lintel/internal/fixture/pixels"
	"lintel/internal/game/gametest"
	"lintel/internal/level"
	"lintel/internal/net/packet"
	"lintel/internal/server/host"
)

// chooseOnMap clicks a point of the map, given as "LEVEL X Y", and presses a button of its card. It leaves the map
// closed.
func (w *window) chooseOnMap(point, label string) {
	w.t.Helper()
	if !w.worldMap().isOpen {
		w.openMap()
	}
	w.worldMap().goTo(place(w.t, point))
	w.untilMapSettles()
	w.clickMapAt(w.onMap(point))
	w.clickButton(label)
	if w.worldMap().isOpen {
		w.press(ebiten.KeyM)
	}
}

func (w *window) untilStatusHas(words string) {
	w.t.Helper()
	defer func() {
		if w.t.Failed() {
			w.t.Logf("the status is %q", w.playing().guide.status())
		}
	}()
	w.until(func() bool { return strings.Contains(w.playing().guide.status(), words) })
}

// count returns how many pixels of a part of a picture have a colour.
func count(picture *image.RGBA, colour ui.Colour, part image.Rectangle) (n int) {
	for y := part.Min.Y; y < part.Max.Y; y++ {
		for x := part.Min.X; x < part.Max.X; x++ {
			if picture.RGBAAt(x, y) == rgba(colour) {
				n++
			}
		}
	}
	return n
}

func TestTheWayIsDrawnOnTheGroundAndEndsOnArrival(t *testing.T) {
	for _, options := range []host.Options{{}, {ServerSide: true}} {
		w := visitHouse(t, options)
		w.press(ebiten.KeyM)
		w.until(func() bool { return w.game().Place().Pos.Y.Tiles() > 35 }, ebiten.KeyArrowDown)
		w.chooseOnMap("house.nw 31.5 20", "Show the way")
		w.untilStatusHas("To house.nw at 30, 1")
		w.untilStatusHas("1 door, about ")
		picture := w.screenshot()
		if count(picture, routeColour, w.area(29, 31, 5, 3)) < 100 || count(picture, routeColour, w.area(36, 31, 9, 9)) > 0 {
			t.Error("the way is not drawn, or not only the way")
		}
		w.untilIn("house.nw", ebiten.KeyArrowUp)
		w.untilStatusHas("No doors")
		w.until(func() bool { return w.playing().guide.status() == "" }, ebiten.KeyArrowUp)
		w.wantBodyAt(31.5, 21.5)
		if !strings.Contains(w.words(), "You have reached house.nw") || count(w.screenshot(), routeColour, picture.Rect) > 0 {
			t.Errorf("the way is still drawn, or the screen says %q", w.words())
		}
	}
}

func TestAStandingPlayersFramesStayTheSameWhileTheWayIsShown(t *testing.T) {
	w := visitHouse(t, host.Options{})
	w.chooseOnMap("house.nw 10 10", "Show the way")
	w.untilStatusHas("1 door")
	w.frames(2)
	for range 3 * geom.Second {
		w.frame()
		if w.painter.Changed() {
			t.Fatalf("a frame differs, with the status %q", w.playing().guide.status())
		}
	}
}

func TestTheWayIsPlannedAgainWhenThePlayerStraysAndItsDoorIsPointedAt(t *testing.T) {
	w := visitHouse(t, host.Options{})
	w.chooseOnMap("house.nw 10 10", "Show the way")
	w.untilStatusHas("1 door")
	ring := w.spot(30, 27.5).Sub(image.Pt(3, 0))
	if !has(w.screenshot(), routeColour, ring, 1) {
		t.Error("the next door has no ring")
	}
	w.until(func() bool { return w.game().Place().Pos.Y.Tiles() > 46 }, ebiten.KeyArrowDown)
	w.until(func() bool { return w.playing().guide.route().Steps[0].Pos.Sub(w.game().Place().Pos).Length() <= 32 })
	// An arrowhead of the trail is much smaller than the one at the edge.
	if count(w.screenshot(), routeColour, image.Rect(600, 8, 680, 36)) < 200 {
		t.Error("nothing points at the door")
	}
}

func TestALevelsEdgeIsMarkedOnlyWhereTheWayMeetsIt(t *testing.T) {
	files := fixture.Files{"a.nw": fixture.Field("b.nw 0 0 64 1 playerx 61"), "b.nw": fixture.Field()}
	w := openWindow(t, files.Dir(t), "a.nw 30 6", host.Options{})
	w.chooseOnMap("b.nw 31.5 50", "Show the way")
	w.untilStatusHas("1 door")
	picture := w.screenshot()
	if count(picture, routeColour, w.area(28, 0, 7, 1)) == 0 || count(picture, routeColour, w.area(38, 0, 10, 2)) > 0 {
		t.Error("the edge is not marked, or all of it is")
	}
}

func TestADoorInTheHUDsCornerCanStillBeSeenAndTapped(t *testing.T) {
	files := fixture.Files{"a.nw": fixture.Field("b.nw 1 0 2 1 30 30"), "b.nw": fixture.Field()}
	w := openWindow(t, files.Dir(t), "a.nw 3 3", host.Options{})
	w.chooseOnMap("b.nw 31.5 50", "Show the way")
	w.untilStatusHas("1 door")
	if count(w.screenshot(), ui.Background, w.area(1, 3.5, 6, 1)) > 0 {
		t.Error("the plate covers the player")
	}
	w.tap(w.spot(2, 0.7))
	w.untilIn("b.nw")
}

func TestATapOnTheTrailAlongAnEdgeDoesNotLeaveByIt(t *testing.T) {
	board := fixture.Board(fixture.Patch{Tile: fixture.Wall, X: 34, Y: 0, W: 10, H: 62})
	files := fixture.Files{"a.nw": fixture.NW(board, "b.nw 0 63 64 1 30 30"), "b.nw": fixture.Field()}
	w := visit(t, files, "a.nw 30 61", host.Options{})
	w.chooseOnMap("a.nw 50 55", "Show the way")
	w.untilStatusHas("No doors")
	w.frame()
	w.tap(w.spot(40, 63.2))
	w.untilItStands()
	w.wantBodyAt(40, 63)
}

func TestAKeyOrAClickOnThePlateStopsTheWay(t *testing.T) {
	w := visitHouse(t, host.Options{})
	w.press(ebiten.KeyM)
	w.rest()
	plain := w.screenshot()
	for _, stop := range []func(){
		func() { w.press(ebiten.KeyBackspace) },
		func() { w.tap(ui.Centre(w.playing().guidance.plate)) },
	} {
		w.chooseOnMap("house.nw 10 10", "Show the way")
		w.untilStatusHas("1 door")
		w.frame()
		stop()
		w.rest()
		if pixels.Differing(plain, w.screenshot(), plain.Rect) != 0 {
			t.Error("the way is still shown, or the player has moved")
		}
	}
}

// fenced returns the village with a wall across the square, above the player. The wall has a gap at x 36 and 37.
func fenced(t testing.TB, inGap []fixture.Patch, lines ...string) fixture.Files {
	files := village(t)
	wall := []fixture.Patch{{Tile: fixture.Wall, Y: 26, W: 64, H: 2}, {Tile: fixture.Floor, X: 36, Y: 26, W: 2, H: 2}}
	files["square.nw"] = fixture.NW(fixture.Board(append(wall, inGap...)...)) + strings.Join(lines, "")
	return files
}

// walledUp returns the patch that closes the gap of fenced.
func walledUp() []fixture.Patch {
	return []fixture.Patch{{Tile: fixture.Wall, X: 36, Y: 26, W: 2, H: 2}}
}

func TestABushIsMarkedAndWalkThereCutsIt(t *testing.T) {
	w := visit(t, fenced(t, fixture.Thing(level.Bush, 36, 26)), "square.nw 30 30", host.Options{})
	w.chooseOnMap("square.nw 37 15", "Show the way")
	w.untilStatusHas("No doors")
	if picture := w.screenshot(); count(picture, groundColour, w.area(36.6, 26.8, 0.8, 0.4)) > 0 {
		t.Error("the bush has no word on it")
	}
	w.chooseOnMap("square.nw 37 15", "Walk there")
	w.untilItStands()
	w.wantBodyAt(37, 15)
	w.untilItSays("You have reached")
}

func TestAGateIsHatchedStopsAWalkAndIsForgottenOnceItOpens(t *testing.T) {
	gate := gametest.NPC("-", 36, 26, "if (created) setshape 1,32,32;\nif (playerchats) hide;")
	w := visit(t, fenced(t, nil, gate), "square.nw 30 30", host.Options{})
	w.chooseOnMap("square.nw 37 15", "Walk there")
	w.untilItStands()
	w.untilItSays("The walk has stopped: the NPC at 36")
	w.untilStatusHas("bars the way")
	if count(w.screenshot(), barColour, w.area(36, 26, 2, 2)) < 300 {
		t.Error("the gate is not hatched")
	}
	w.press(ebiten.KeyEnter)
	w.enter("open")
	w.until(func() bool { return !strings.Contains(w.playing().guide.status(), "bars") })
}

func TestASpotInAWallMeansTheNearestAndAClosedRoomHasNoWay(t *testing.T) {
	w := visit(t, fenced(t, walledUp()), "square.nw 30 30", host.Options{})
	w.chooseOnMap("square.nw 45 27.5", "Walk there")
	w.untilItStands()
	w.wantBodyAt(45, 29)
	w.untilItSays("This is as near as you can get to square.nw")
	w.chooseOnMap("square.nw 45 10", "Show the way")
	w.untilStatusHas("No way to square.nw at 43, ")
	w.untilStatusHas("Walls, ledges or links cut off")
}

func TestASpotInAWallBeyondAGateSaysWhatTheGateWaitsFor(t *testing.T) {
	gate := gametest.NPC("-", 36, 26, "if (created) setshape 1,32,32;\nif (playerchats) hide;")
	w := visit(t, fenced(t, []fixture.Patch{{Tile: fixture.Wall, X: 44, Y: 22, W: 2, H: 2}}, gate), "square.nw 30 30",
		host.Options{})
	w.chooseOnMap("square.nw 45 23", "Show the way")
	w.untilStatusHas("bars the way until")
}

func TestAWalkThatIsHurtAtAGateStopsAtOnce(t *testing.T) {
	const script = "if (created) setshape 1,32,32;\nif (playertouchsme) { hurt 1; if (playerrupees > 99) hide; }"
	w := visit(t, fenced(t, nil, gametest.NPC("-", 36, 26, script)), "square.nw 30 30", host.Options{})
	w.chooseOnMap("square.nw 37 15", "Walk there")
	full := w.game().Player().HalfHearts
	w.untilItSays("The walk has stopped: the NPC at 36")
	if lost := full - w.game().Player().HalfHearts; lost != 1 {
		t.Errorf("the player has lost %d half hearts", lost)
	}
}

func TestAnUntakenDoorIsLedToAndThrough(t *testing.T) {
	files := village(t)
	files["square.nw"] = fixture.Field("house.nw 30 27 3 1 30 40", "shop.nw 10 10 2 1 30 40", "house.nw 50 10 2 1 30 38")
	arrivals := map[string]string{"square.nw 11 10.5": "shop.nw 30 40", "square.nw 51 10.5": "house.nw 30 38"}
	for door, want := range arrivals {
		w := visit(t, files, "square.nw 30 30", host.Options{})
		w.untilIn("house.nw", ebiten.KeyArrowUp)
		w.untilPlaying()
		w.chooseOnMap(door, "Walk there")
		w.untilItStands()
		w.untilItSays("You are through the door.")
		gametest.Equal(t, "the place", place(t, want), w.game().Place())
	}
}

func TestADoorToAKnownLevelIsMarkedForAPlayerWhoWalksThemselves(t *testing.T) {
	files := village(t)
	files["square.nw"] = fixture.Field("house.nw 30 27 3 1 30 40", "house.nw 30 45 3 1 30 20")
	w := visit(t, files, "square.nw 30 30", host.Options{})
	w.untilIn("house.nw", ebiten.KeyArrowUp)
	w.untilIn("square.nw", ebiten.KeyArrowDown)
	w.chooseOnMap("square.nw 31.5 45.5", "Show the way")
	w.untilStatusHas("To the door in square.nw. 1 door")
	w.untilIn("house.nw", ebiten.KeyArrowDown)
	w.untilItSays("You are through the door.")
}

func TestTheWayUsesNoLevelThatWasOnlyFetched(t *testing.T) {
	files := fenced(t, walledUp(), "LINK house.nw 30 35 3 1 30 40\n")
	files["house.nw"] = fixture.Field("square.nw 30 44 3 1 30 10")
	w := visit(t, files, "square.nw 30 30", host.Options{})
	w.untilKnown("house.nw")
	w.chooseOnMap("square.nw 45 10", "Show the way")
	w.untilStatusHas("No way")
	w.untilIn("house.nw", ebiten.KeyArrowDown)
	w.untilStatusHas("1 door")
}

func TestABuildersWayUsesTheWholeFolderAndFollowsItsEdits(t *testing.T) {
	files := village(t)
	files["field.nw"] = fixture.Field("far.nw 20 20 2 1 30 40")
	files["far.nw"] = fixture.Field()
	dir := files.Dir(t)
	w := openWindow(t, dir, "house.nw 30 30", host.Options{})
	w.chooseOnMap("far.nw 10 10", "Show the way")
	w.untilStatusHas("3 doors")
	fixture.Must(t, os.WriteFile(filepath.Join(dir, "field.nw"), []byte(fixture.Field()), 0o600))
	w.untilStatusHas("No way")
	fixture.Must(t, os.WriteFile(filepath.Join(dir, "field.nw"), []byte(files["field.nw"]), 0o600))
	w.untilStatusHas("3 doors")
	w.chooseOnMap("far.nw 10 10", "Walk there")
	w.untilItStands()
	gametest.Equal(t, "the level", "far.nw", w.game().Place().Level.String())
	w.wantBodyAt(10, 10)
}

func TestTheWayFollowsAPlayerUntilTheyLeave(t *testing.T) {
	w := visitHouse(t, host.Options{})
	w.receive(gametest.Other(5, "square.nw", geom.At(10, 40), packet.Named(packet.Nickname, "Bob")))
	w.chooseOnMap("square.nw 11.5 42", "Show the way")
	w.untilStatusHas("To Bob. No doors")
	w.receive(gametest.Other(5, "house.nw", geom.At(10, 10)))
	w.untilStatusHas("To Bob. 1 door")
	w.receive(gametest.Other(5, "shop.nw", geom.At(10, 10)))
	w.untilStatusHas("Bob is somewhere that you have not seen")
	w.receive(packet.OtherPlayerProps{Player: 5, Props: []packet.PlayerProp{{ID: packet.LoggedOff}}})
	w.untilItSays("Bob has left.")
	gametest.Equal(t, "the status", "", w.playing().guide.status())
}

func TestOnAServerTheWayAvoidsADoorThatRefusesAndOutlastsAReconnection(t *testing.T) {
	files := village(t)
	files["square.nw"] = fixture.Field("house.nw 30 27 3 1 30 40", "gone.nw 30 36 3 1 30 40")
	running, err := host.Start(files.Dir(t), "127.0.0.1:0", host.Options{Start: place(t, "square.nw 30 30"), Log: quiet()})
	fixture.Must(t, err)
	t.Cleanup(running.Close)
	gate := fixture.NewGate(t, running.Address.String())
	w := join(t, gate.Address, "alice")
	w.untilIn("house.nw", ebiten.KeyArrowUp)
	w.untilIn("square.nw", ebiten.KeyArrowDown)
	w.chooseOnMap("house.nw 10 10", "Show the way")
	w.untilStatusHas("1 door")
	gate.Cut()
	w.untilItSays("Connected again")
	w.untilStatusHas("To house.nw at 8, 8. 1 door")

	w.chooseOnMap("square.nw 31.5 36.5", "Show the way")
	w.untilStatusHas("1 door")
	w.until(func() bool { return strings.Contains(w.words(), "Could not enter") }, ebiten.KeyArrowDown)
	w.untilStatusHas("the server refused it")
}
