package live

import (
	"net"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

func TestAReadWaitsOnlyIfAListStreamsAndNothingWasLeft(t *testing.T) {
	for name, test := range map[string]struct {
		loads  int32
		buffer int
		want   time.Duration
	}{
		"no list streams":         {0, 8, 0},
		"the last read got all":   {1, 8, loadPause},
		"the last read left more": {1, 2, 0},
	} {
		synctest.Test(t, func(t *testing.T) {
			ours, server := net.Pipe()
			defer ours.Close()
			go func() {
				for err := error(nil); err == nil; {
					_, err = server.Write([]byte("four"))
				}
			}()
			var loads atomic.Int32
			loads.Store(test.loads)
			conn, began := &gatheringConn{Conn: ours, loads: &loads}, time.Now()
			for range 2 {
				if _, err := conn.Read(make([]byte, test.buffer)); err != nil {
					t.Fatal(err)
				}
			}
			if waited := time.Since(began); waited != test.want {
				t.Errorf("%s: two reads took %s, want %s", name, waited, test.want)
			}
		})
	}
}
