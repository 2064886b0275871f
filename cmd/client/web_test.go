package main

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"lintel/internal/fixture"
)

func TestWebSaysWhatItLacks(t *testing.T) {
	for _, c := range []struct {
		args   string
		status int
		want   string
	}{
		{"web", exitFailure, "make web"},
		{"web -o site -server a:1", exitUsage, "-o writes files"},
		{"web -world levels -server a:1", exitUsage, "not for -server"},
		{"web -host https://a.test", exitUsage, "want a name"},
	} {
		if got := lintel(t, "", strings.Fields(c.args)...); got.status != c.status || !strings.Contains(got.stderr, c.want) {
			t.Errorf("%s: got %+v", c.args, got)
		}
	}
}

// export runs lintel web -o, and returns all that the site holds of the world, with the paths of its files.
func export(t *testing.T, args ...string) (got result, published string) {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "site")
	var stdout, stderr strings.Builder
	sys := system{stdout: &stdout, stderr: &stderr, browserPart: fixture.Files{"client.bin": "client"}.FS()}
	status := run(t.Context(), append([]string{"web", "-o", dir}, args...), sys)
	if status == exitOK {
		written := fixture.Snapshot(t, dir)
		for _, name := range []string{"index.html", "atlas.html", "site.json", "client.bin"} {
			if written[name] == "" {
				t.Errorf("the site lacks %s", name)
			}
		}
		published = strings.Join(slices.Collect(maps.Values(written)), "\n")
	}
	return result{status, strings.ReplaceAll(stdout.String(), dir, "site"), stderr.String()}, published
}

func npc(script string) string { return "NPC - 5 5\n" + script + "\nNPCEND\n" }

func TestWebSaysWhatItPublishedAndWithheld(t *testing.T) {
	dir := fixture.Files{
		"a.nw":           fixture.Field("b.nw 1 1 1 1 5 5") + npc("a=1;\n//#CLIENTSIDE\nhide;") + npc("sendtorc hi;"),
		"b.nw":           fixture.Field() + npc("hide;") + npc("// Not //#CLIENTSIDE\nhide;"),
		"lost.nw":        fixture.Field(),
		"drafts/SOON.nw": fixture.Field(),
		"notes.txt":      "private",
	}.Dir(t)
	got, _ := export(t, "-world", dir, "-start", "a.nw 5 5", "-exclude", "drafts/", "-exclude", "darfts")
	wantResult(t, got, result{
		stdout: `wrote site: 3 levels and 0 other files, 0.2 MB in all
nothing leads a player to 1 level, which any visitor can still open; -exclude withholds a level:
  lost.nw
published 3 levels, 0 weapons and 0 other files, with 2 scripts
withheld 1 level, 0 weapons and 1 other file; 2 whole scripts, and a part of 1 more
`,
		stderr: `lintel: warning: -exclude "darfts" fits no file
lintel: warning: b.nw:69: a script is withheld, because it mentions //#CLIENTSIDE, and has no such line ` +
			"outside a comment\n",
	})
	got, _ = export(t, "-world", dir, "-start", "a.nw 5 5", "-exclude", "A.*")
	if got.status != exitFailure || !strings.Contains(got.stderr, "cannot start in a.nw") {
		t.Errorf("with the start excluded: %+v", got)
	}
}

// secretServer returns a folder that holds one server.
func secretServer() fixture.Files {
	return fixture.Files{
		"main/config/serveroptions.txt": "startlevel = a.nw\nserverside = 1",
		"main/config/foldersconfig.txt": "level *.nw\nlevel levels/*.nw",
		"main/world/a.nw":               fixture.Field() + npc("say2 SECRET;"),
		"main/world/levels/inner.nw":    fixture.Field(),
		"main/world/unserved/SECRET.nw": fixture.Field(),
		"main/world/SECRET.png":         "unlisted",
	}
}

func TestAServersRulesHoldHoweverItIsNamed(t *testing.T) {
	dir := secretServer().Dir(t)
	for _, named := range []string{".", "main", "main/world", "main/world/"} {
		got, published := export(t, "-world", dir+"/"+named)
		if got.status != exitOK || strings.Contains(published, "SECRET") || !strings.Contains(published, "inner.nw") {
			t.Errorf("%s: %+v", named, got)
		}
	}
	got, published := export(t, "-world", filepath.Join(dir, "main/world/levels"), "-start", "inner.nw 5 5")
	if got.status != exitOK || strings.Contains(published, "world/a.nw") {
		t.Errorf("a subfolder: %+v", got)
	}
	fixture.Must(t, os.Rename(filepath.Join(dir, "main/world"), filepath.Join(dir, "main/data")))
	fixture.Must(t, os.Symlink("data", filepath.Join(dir, "main/world")))
	got, published = export(t, "-world", filepath.Join(dir, "main/data"))
	if got.status != exitOK || strings.Contains(published, "SECRET") {
		t.Errorf("the folder that world/ is a link to: %+v", got)
	}
	for _, more := range []string{"backup/a.nw", "test/config/serveroptions.txt"} {
		files := secretServer()
		files[more] = fixture.Field()
		if got, _ := export(t, "-world", files.Dir(t)); !strings.Contains(got.stderr, "name one server's folder") {
			t.Errorf("with %s: %+v", more, got)
		}
	}
}

func TestAServerWhoseSettingsCannotBeReadIsNotPublished(t *testing.T) {
	for _, name := range []string{"config", "accounts"} {
		files := secretServer()
		files["main/accounts/defaultaccount.txt"] = "GRACC001"
		dir := files.Dir(t)
		elsewhere := filepath.Join(t.TempDir(), name)
		fixture.Must(t, os.Rename(filepath.Join(dir, "main", name), elsewhere))
		fixture.Must(t, os.Symlink(elsewhere, filepath.Join(dir, "main", name)))
		for _, named := range []string{".", "main", "main/world"} {
			got, _ := export(t, "-world", filepath.Join(dir, named))
			if got.status != exitFailure || !strings.Contains(got.stderr, name+" cannot be read") {
				t.Errorf("%s, as %s: %+v", name, named, got)
			}
		}
	}
}

func TestExcludeTakesANameAFolderOrAPath(t *testing.T) {
	dir := secretServer().Dir(t)
	t.Chdir(filepath.Join(dir, "main", "config"))
	for pattern, excludes := range map[string]bool{
		"inner.nw": true, "INN*": true, "levels": true, `levels\*.nw`: true, "./world/levels/": true, "**/inner.nw": true,
		"main/world/levels/inner.nw": true, "../world/levels": true, filepath.Join(dir, "main/world/levels"): true,
		"inner": false, "main": false, "other/inner.nw": false,
	} {
		got, published := export(t, "-world", dir, "-exclude", pattern)
		if got.status != exitOK || strings.Contains(published, "inner.nw") == excludes {
			t.Errorf("%s: %+v", pattern, got)
		}
	}
	if got, _ := export(t, "-world", dir, "-exclude", "["); got.status != exitUsage {
		t.Errorf("a bad pattern: %+v", got)
	}
}
