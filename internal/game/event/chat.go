package event

// Channel is how something was said.
type Channel uint8

// The channels.
const (
	// Aloud is speech over a player's head.
	Aloud Channel = iota
	ToAll
	Private
	// Greeting is the server's own welcome.
	Greeting
)

// Said is a line for the scrollback.
type Said struct {
	Channel    Channel
	From, Text string
	// Own is set for the player's own words. To is then the receiver of a private message.
	Own bool
	To  string
}

func (Said) event() {}
