package main

import (
	"context"
	"fmt"
	"io"
	"log/slog"
	"sync"
	"time"

	"lintel/internal/base/text"
)

// A server can cause a warning with every packet, so at most logBurst lines are written in each logPeriod.
const (
	logBurst  = 50
	logPeriod = 10 * time.Second
)

// plainHandler writes each record as one sentence, which is safe for a terminal.
type plainHandler struct {
	mu     sync.Mutex
	out    io.Writer
	since  time.Time
	logged int
}

func newPlainHandler(out io.Writer) *plainHandler { return &plainHandler{out: out} }

func (h *plainHandler) Enabled(_ context.Context, level slog.Level) bool {
	return level >= slog.LevelInfo
}
func (h *plainHandler) WithAttrs([]slog.Attr) slog.Handler { return h }
func (h *plainHandler) WithGroup(string) slog.Handler      { return h }

func (h *plainHandler) Handle(_ context.Context, record slog.Record) error {
	h.mu.Lock()
	defer h.mu.Unlock()
	if record.Time.Sub(h.since) > logPeriod {
		h.since = record.Time
		h.logged = 0
	}
	sentence := record.Message
	h.logged++
	switch {
	case h.logged > logBurst:
		return nil
	case h.logged == logBurst:
		sentence = "too many messages; some are left out"
	default:
		for attr := range record.Attrs {
			sentence += ": " + attr.Value.String()
		}
	}
	if record.Level == slog.LevelWarn {
		sentence = "warning: " + sentence
	}
	_, err := fmt.Fprintf(h.out, "lintel: %.500s\n", text.Line(sentence))
	return err
}
