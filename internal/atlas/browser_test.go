package atlas

import (
	"bufio"
	"encoding/json"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"
	"time"

	"lintel/internal/fixture"
)

// browser is a headless Chromium with one tab, driven through the DevTools protocol on a pair of pipes.
type browser struct {
	t        testing.TB
	commands *os.File
	replies  *bufio.Reader
	session  string
	lastID   int
}

// params is the arguments of a DevTools command.
type params map[string]any

type point struct{ X, Y float64 }

func startBrowser(t testing.TB) *browser {
	t.Helper()
	program, err := exec.LookPath("chromium")
	switch {
	case runtime.GOOS == "windows":
		t.Skip("Windows cannot hand Chromium its pipes")
	case err != nil && os.Getenv("CI") != "":
		t.Fatal("CI must have chromium on its PATH")
	case err != nil:
		t.Skip("install chromium to test the page in a browser")
	}
	profile, err := os.MkdirTemp("", "chromium")
	fixture.Must(t, err)
	args := []string{
		"--headless", "--disable-gpu", "--no-first-run", "--disable-background-networking", "--disable-component-update",
		"--disable-sync", "--remote-debugging-pipe", "--user-data-dir=" + profile,
	}
	if os.Geteuid() == 0 {
		args = append(args, "--no-sandbox")
	}
	theirCommands, commands, err := os.Pipe()
	fixture.Must(t, err)
	replies, theirReplies, err := os.Pipe()
	fixture.Must(t, err)
	process := exec.Command(program, append(args, "about:blank")...)
	process.ExtraFiles = []*os.File{theirCommands, theirReplies}
	fixture.Must(t, process.Start())
	_ = theirCommands.Close()
	_ = theirReplies.Close()
	// A browser that hangs is killed, which fails the read that waits for it.
	watchdog := time.AfterFunc(3*time.Minute, func() { _ = process.Process.Kill() })
	t.Cleanup(func() {
		_ = commands.Close() // Chromium quits when its pipe does.
		_ = process.Wait()
		watchdog.Stop()
		_ = replies.Close()
		_ = os.RemoveAll(profile)
	})

	b := &browser{t: t, commands: commands, replies: bufio.NewReader(replies)}
	tab := call[struct{ TargetID string }](b, "Target.createTarget", params{"url": "about:blank"})
	attach := params{"targetId": tab.TargetID, "flatten": true}
	b.session = call[struct{ SessionID string }](b, "Target.attachToTarget", attach).SessionID
	b.do("Runtime.enable", params{})
	b.do("Network.enable", params{})
	screen := params{"width": 1280, "height": 720, "deviceScaleFactor": 1, "mobile": false}
	b.do("Emulation.setDeviceMetricsOverride", screen)
	return b
}

// isOwnURL reports whether an address is the page itself, or data within it.
func isOwnURL(address string) bool {
	parsed, err := url.Parse(address)
	return err == nil && (parsed.Scheme == "data" || filepath.Base(parsed.Path) == "atlas.html")
}

// call waits for a command's result.
// Meanwhile it fails the test if the page throws, or asks for anything on the network.
func call[Result any](b *browser, method string, arguments params) Result {
	b.t.Helper()
	b.lastID++
	request := params{"id": b.lastID, "method": method, "params": arguments}
	if b.session != "" {
		request["sessionId"] = b.session
	}
	encoded, err := json.Marshal(request)
	fixture.Must(b.t, err)
	_, err = b.commands.Write(append(encoded, 0))
	fixture.Must(b.t, err)
	for {
		raw, err := b.replies.ReadBytes(0)
		fixture.Must(b.t, err)
		var reply struct {
			ID            int
			Method        string
			Params        struct{ Request struct{ URL string } }
			Result, Error json.RawMessage
		}
		fixture.Must(b.t, json.Unmarshal(raw[:len(raw)-1], &reply))
		switch {
		case reply.Error != nil, reply.Method == "Runtime.exceptionThrown":
			b.t.Fatalf("during %s: %s", method, raw)
		case reply.Method == "Network.requestWillBeSent" && !isOwnURL(reply.Params.Request.URL):
			b.t.Errorf("the page asked for %.200s", reply.Params.Request.URL)
		case reply.ID == b.lastID:
			var result Result
			fixture.Must(b.t, json.Unmarshal(reply.Result, &result))
			return result
		}
	}
}

func (b *browser) do(method string, arguments params) {
	b.t.Helper()
	call[struct{}](b, method, arguments)
}

func evaluate[Value any](b *browser, script string) Value {
	b.t.Helper()
	outcome := call[struct {
		Result           struct{ Value Value }
		ExceptionDetails json.RawMessage
	}](b, "Runtime.evaluate", params{"expression": script, "returnByValue": true, "awaitPromise": true})
	if outcome.ExceptionDetails != nil {
		b.t.Fatalf("%s: %s", script, outcome.ExceptionDetails)
	}
	return outcome.Result.Value
}

// open shows a page, and waits for its first complete picture.
func (b *browser) open(html []byte) {
	b.t.Helper()
	path := filepath.Join(fixture.Files{"atlas.html": string(html)}.Dir(b.t), "atlas.html")
	b.do("Page.navigate", params{"url": (&url.URL{Scheme: "file", Path: path}).String()})
	b.settle()
}

func (b *browser) settle() {
	b.t.Helper()
	evaluate[bool](b, `(async () => {
		do await new Promise(requestAnimationFrame); while (document.getElementById('map')?.ariaBusy !== 'false');
		return true;
	})()`)
}

func (b *browser) mouse(event string, at point, button string) {
	b.t.Helper()
	b.do("Input.dispatchMouseEvent", params{"type": event, "x": at.X, "y": at.Y, "button": button, "clickCount": 1})
}

func (b *browser) drag(from, to point) {
	b.t.Helper()
	b.mouse("mousePressed", from, "left")
	b.mouse("mouseMoved", to, "left")
	b.mouse("mouseReleased", to, "left")
	b.settle()
}

func (b *browser) wheel(at point, delta int) {
	b.t.Helper()
	b.do("Input.dispatchMouseEvent", params{"type": "mouseWheel", "x": at.X, "y": at.Y, "deltaX": 0, "deltaY": delta})
	b.settle()
}

func (b *browser) press(key string) {
	b.t.Helper()
	b.do("Input.dispatchKeyEvent", params{"type": "keyDown", "key": key})
	b.settle()
}

func (b *browser) middleOf(selector string) point {
	b.t.Helper()
	box := `document.querySelector("` + selector + `").getBoundingClientRect()`
	return evaluate[point](b, `(r => ({X: r.x + r.width / 2, Y: r.y + r.height / 2}))(`+box+`)`)
}

func (b *browser) click(selector string) {
	b.t.Helper()
	at := b.middleOf(selector)
	b.drag(at, at)
}

// texts is what the elements that match a selector say.
func (b *browser) texts(selector string) []string {
	b.t.Helper()
	return evaluate[[]string](b, `[...document.querySelectorAll("`+selector+`")].map(e => e.textContent)`)
}

// pointAt moves the pointer, and returns the level and the tile that the page says are under it.
func (b *browser) pointAt(at point) string {
	b.t.Helper()
	b.mouse("mouseMoved", at, "none")
	b.settle()
	return b.texts("#place")[0]
}

func (b *browser) search(query string) {
	b.t.Helper()
	b.click("h1")
	b.press("/")
	b.do("Input.insertText", params{"text": query})
}

func (b *browser) screenshot() []byte {
	b.t.Helper()
	return call[struct{ Data []byte }](b, "Page.captureScreenshot", params{}).Data
}
