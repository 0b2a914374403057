package lifecycle

import (
	"testing"
	"time"
)

func minute(n int) time.Time { return time.Date(2026, 1, 1, 0, n, 0, 0, time.UTC) }

func TestPausedTimeCountsTowardNoDurationAndNoLimit(t *testing.T) {
	const unknown = -1
	for _, tc := range []struct {
		name             string
		pauses           Pauses
		active, deadline int
	}{
		{"no pause", nil, 20, 25},
		{"a pause within", Pauses{{minute(12), minute(17)}}, 15, 30},
		{"a pause before", Pauses{{minute(1), minute(5)}}, 20, 25},
		{"a pause across the start", Pauses{{minute(5), minute(13)}}, 17, 28},
		{"a pause after", Pauses{{minute(40), minute(50)}}, 20, 25},
		{"one pause carries the limit into the next", Pauses{{minute(12), minute(17)}, {minute(27), minute(29)}}, 13, 32},
		{"a pause of unknown length within", Pauses{{To: minute(20)}}, unknown, 35},
		{"a pause of unknown length before", Pauses{{To: minute(5)}}, 20, 25},
		{"a pause of unknown length that ended later", Pauses{{To: minute(45)}}, 20, 60},
	} {
		t.Run(tc.name, func(t *testing.T) {
			active := unknown
			if seconds := tc.pauses.seconds(minute(10), minute(30)); seconds != nil {
				active = int(*seconds / 60)
			}
			if deadline := tc.pauses.deadline(minute(10), 15*time.Minute); active != tc.active || !deadline.Equal(minute(tc.deadline)) {
				t.Errorf("got %d active minutes and the deadline %s", active, deadline)
			}
		})
	}
}

func TestVersionsCompareAsReleases(t *testing.T) {
	for _, tc := range []struct {
		wanted, actual string
		differ, ahead  bool
	}{
		{"v1.33.4+k0s.0", "v1.33.4-k0s.0", false, false},
		{"v1.33.5", "v1.33.4", true, false},
		{"v1.34", "v1.33.9-eks-1", true, true},
		{"1.9.0", "v1.10.0", true, false},
		{"latest", "v1.33.0", false, false},
	} {
		if differ, ahead := versionsDiffer(tc.wanted, tc.actual), minorVersionAhead(tc.wanted, tc.actual); differ != tc.differ || ahead != tc.ahead {
			t.Errorf("%s against %s: differ %v, ahead %v", tc.wanted, tc.actual, differ, ahead)
		}
	}
}
