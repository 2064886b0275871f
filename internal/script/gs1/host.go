package gs1

// Host is all that a script can reach.
type Host interface {
	// Do runs a command, or gives the value of a function, variable or message code.
	Do(word WordID, args Args) Value
	// Assign sets a variable.
	Assign(word WordID, args Args, value float64)
	// With is the host for the object that a word stands for, or nil if there is none.
	With(word WordID, args Args) Host
	// This returns the NPC's own variables, whose names start with "this.".
	This() *Scope
	Flag(name string) (value string, set bool)
	SetFlag(name, value string, set bool)
	// FlagRead and FlagChanged tell the host what a script does with flags, even with flags that the host does not keep.
	FlagRead(name string)
	FlagChanged(name string, before, after Flag)
	// NumberChanged says that a script has given one of the level's numbers another value.
	NumberChanged(name string)
}

// WordID is a word's place in the host's table.
type WordID int

// EventName is the word that a script tests to learn why it runs, such as "playerenters".
type EventName string

// Event is a reason to run a script. The script reads Args with #p.
type Event struct {
	Name EventName
	Args []string
}
