package actors

import (
	"strings"

	"lintel/internal/script"
)

// lackingWords is the client-side words that Lintel does not carry out. Their arguments are read as one text.
func lackingWords() []word {
	var all []word
	lacks := func(reason string, class script.Class, usages ...string) {
		for _, usage := range usages {
			all = append(all, unsupported(class, usage, reason))
		}
	}
	const (
		ownArt     = "the HUD and the sprites are Lintel's own"
		plainSigns = "signs hold only letters"
		ownPointer = "the pointer is the system's"
		flat       = "levels are flat: there is no 3D terrain"
		files      = "scripts may not read or write files"
		editor     = "it belongs to the original's level editor"
		oneSword   = "the player has one sword, and no list of them"
		bow        = "a bow's image is not kept"
		colours    = "only five colours are drawn"
		steps      = "a gani's frames depend on its file, which scripts do not wait for"
		emoticons  = "there are no emoticons"
		downloads  = "scripts do not see downloads"
		music      = "scripts do not see how far music has played"
		account    = "no server tells a client that"
		carrying   = "players cannot be carried"
	)
	lacks(ownArt, script.Command, "setspritesimage IMAGE", "setstatusimage IMAGE")
	lacks(plainSigns, script.Code, "#i(IMAGE)", "#k(index)")
	lacks(ownPointer, script.Command, "setcursor number", "setcursor2 IMAGE")
	lacks(flat, script.Command, "setz AREA", "updateterrain")
	lacks(flat, script.Function, "getz(x,y)")
	lacks(flat, script.Variable, "groundheights[index]", "waterheight")
	lacks(files, script.Command, "showfile FILE", "savelog TEXT", "saveinfo TEXT", "savelevel")
	lacks("levels are not fetched from the web", script.Command, "seturllevel URL")
	lacks(editor, script.Command, "putobject OBJECT", "setbacktile TILE", "setbacktile2 AREA")
	lacks(oneSword, script.Variable, "selectedsword")
	lacks(oneSword, script.Code, "#S")
	lacks(bow, script.Command, "setbow IMAGE")
	lacks(bow, script.Code, "#7(index)")
	lacks(colours, script.Code, "#C5|#C6|#C7(index)")
	lacks("an NPC's gender changes nothing that is drawn", script.Command, "setchargender GENDER")
	lacks(steps, script.Variable, "anistep", "playeranistep")
	lacks(emoticons, script.Condition, "emoticon")
	lacks(emoticons, script.Code, "#E")
	lacks(downloads, script.Variable, "downloadpos", "downloadsize")
	lacks(downloads, script.Code, "#D")
	lacks(music, script.Variable, "musicpos", "musiclen")
	lacks(account, script.Variable, "playerlogintime", "playertrial")
	lacks("servers keep an alignment in its place", script.Variable, "playerkiller")
	lacks(carrying, script.Variable, "peltwithperson|peltwithplayer")
	return all
}

// serverWords are in the table so that a server's script can be told from a misspelt one.
func serverWords() []word {
	only := func(class script.Class, names, args string) word {
		w := unsupported(class, strings.Join(strings.Fields(names), "|")+args, "only a server's scripts have it")
		w.ServerOnly = true
		return w
	}
	return []word{
		only(script.Command, `addguildmember addweapon copylevel copystrings deletelevel getgroup join putnpc2 removeguild
			removeguildmember removeweapon savelog2 sendpm sendrpgmessage sendtonc sendtorc setgroup setpm warpto`, " ARGS"),
		only(script.Command, `cannotwarp canwarp canwarp2 disabledamagereactions enabledamagereactions freezeplayer2
			noplayeronwall unfreezeplayer`, ""),
		only(script.Function, "findnearestplayer getareanpcs hasright passwordmatches", "(ARGS)"),
		only(script.Object, "getnpc", "(NAME)"),
		only(script.Object, "allplayers", "[index]"),
		only(script.Variable, "allplayerscount nwday nwhour nwmin nwmonth nwtime nwweek nwweekday nwyear", ""),
		only(script.Condition, `actionserverside initialized itemdrop npcwarped playerleaves playerlogin playerlogout pm
			rcchat serverlistconnect updategani`, ""),
		only(script.Code, "#G #N #Q #U", "(ARGS)"),
	}
}
