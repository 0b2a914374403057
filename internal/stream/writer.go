package stream

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"time"

	"github.com/provisioning-exporter/provisioning-exporter/internal/verdict"
)

// eventWriter writes server-sent events, each within a deadline.
type eventWriter struct {
	response http.ResponseWriter
	timeout  time.Duration
}

// update writes an unnamed event. JSON escapes line breaks, so the data is always one line.
func (w eventWriter) update(u verdict.Update) error {
	data, err := json.Marshal(u)
	if err != nil {
		return err
	}
	return w.write(fmt.Sprintf("id: %d\ndata: %s\n\n", u.ID, data))
}

func (w eventWriter) comment(text string) error {
	return w.write(": " + text + "\n\n")
}

func (w eventWriter) write(frame string) error {
	if err := w.setDeadline(time.Now().Add(w.timeout)); err != nil {
		return err
	}
	if _, err := io.WriteString(w.response, frame); err != nil {
		return err
	}
	if err := http.NewResponseController(w.response).Flush(); err != nil {
		return err
	}
	// Under HTTP/2 a deadline that passes ends the stream even if nothing is being written.
	return w.setDeadline(time.Time{})
}

func (w eventWriter) setDeadline(deadline time.Time) error {
	err := http.NewResponseController(w.response).SetWriteDeadline(deadline)
	if errors.Is(err, http.ErrNotSupported) {
		return nil
	}
	return err
}
