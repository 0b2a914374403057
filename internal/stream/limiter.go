package stream

import (
	"fmt"
	"net"
	"net/http"
)

// limiter counts open streams.
type limiter struct {
	total    int
	byClient map[string]int
}

// acquire takes a place, or says which limit is in the way.
func (l *limiter) acquire(client string, config Config) error {
	switch {
	case l.total >= config.MaxTotal:
		return fmt.Errorf("too many streams: the limit is %d in all", config.MaxTotal)
	case l.byClient[client] >= config.MaxPerClient:
		return fmt.Errorf("too many streams: the limit is %d for one client address", config.MaxPerClient)
	}
	l.total++
	l.byClient[client]++
	return nil
}

func (l *limiter) release(client string) {
	l.total--
	if l.byClient[client]--; l.byClient[client] == 0 {
		delete(l.byClient, client)
	}
}

// clientAddress is the peer's address. Forwarding headers are not read, since any client can set them.
func clientAddress(r *http.Request) string {
	if host, _, err := net.SplitHostPort(r.RemoteAddr); err == nil {
		return host
	}
	return r.RemoteAddr
}
