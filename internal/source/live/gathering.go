package live

import (
	"context"
	"net"
	"sync/atomic"
	"time"

	"k8s.io/client-go/util/connrotation"
)

// loadPause lets a streaming list's objects gather. The server sends each alone, and to wake for each costs a quarter of a load's CPU.
// With streamWindow, it still lets a list come at some 50 MB a second.
const loadPause = 10 * time.Millisecond

// gatheringConn reads less often while any list streams.
type gatheringConn struct {
	net.Conn
	loads   *atomic.Int32
	drained bool
}

func gathering(dial connrotation.DialFunc, loads *atomic.Int32) connrotation.DialFunc {
	return func(ctx context.Context, network, address string) (net.Conn, error) {
		conn, err := dial(ctx, network, address)
		if err != nil {
			return nil, err
		}
		return &gatheringConn{Conn: conn, loads: loads}, nil
	}
}

func (c *gatheringConn) Read(buffer []byte) (int, error) {
	if c.drained && c.loads.Load() > 0 {
		time.Sleep(loadPause)
	}
	n, err := c.Conn.Read(buffer)
	c.drained = n < len(buffer)
	return n, err
}
