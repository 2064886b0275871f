package play

import (
	"log/slog"

	"lintel/internal/game"
)

func logEvents(log *slog.Logger, events []game.Event, withNotices bool) {
	for _, event := range events {
		switch event := event.(type) {
		case game.Skipped:
			log.Warn("skipped", "error", event.Err)
		case game.ScriptStopped:
			log.Warn("stopped a script", "error", event.Fault)
		case game.MapFailed:
			log.Warn(event.String())
		case game.Notice:
			if withNotices {
				log.Info(event.Text)
			}
		}
	}
}
