package lifecycle

import "time"

const (
	// skew is how far ahead of our clock an object's time may be and still be believed.
	skew = time.Minute
	// watchLag is how far one watch may run ahead of another.
	watchLag = 3 * time.Second
	// lag is how long one controller may take to reflect what another did.
	lag = 15 * time.Second
	// promptly bounds the gap between two steps that follow each other without a wait.
	promptly = 2 * time.Minute
)

// earliest ignores unknown (zero) times.
func earliest(times ...time.Time) time.Time {
	var first time.Time
	for _, t := range times {
		if !t.IsZero() && (first.IsZero() || t.Before(first)) {
			first = t
		}
	}
	return first
}

func latest(times ...time.Time) time.Time {
	var last time.Time
	for _, t := range times {
		if t.After(last) {
			last = t
		}
	}
	return last
}

// laterBy reports whether both times are known and t follows reference by more than margin.
func laterBy(t, reference time.Time, margin time.Duration) bool {
	return !t.IsZero() && !reference.IsZero() && t.Sub(reference) > margin
}

// believable turns a time in the future into an unknown one.
func believable(t, now time.Time) time.Time {
	if t.Sub(now) > skew {
		return time.Time{}
	}
	return t
}

func (a *assessment) past(t time.Time) time.Time { return believable(t, a.now) }

// witnessedNow dates a change by when it was seen, which is right only if nothing was missed.
func (a *assessment) witnessedNow() time.Time {
	if !a.continuous {
		return time.Time{}
	}
	return a.wholeSeconds()
}

// wholeSeconds is the present, as exact as the times on objects are.
func (a *assessment) wholeSeconds() time.Time { return a.now.UTC().Truncate(time.Second) }

// dated prefers the objects' own time for a change, so that replicas agree, unless it was seen to happen later.
func (a *assessment) dated(evidence time.Time) time.Time {
	return a.datedWithin(evidence, lag)
}

func (a *assessment) datedWithin(evidence time.Time, margin time.Duration) time.Time {
	evidence = a.past(evidence)
	if a.continuous && (evidence.IsZero() || a.now.Sub(evidence) > margin) {
		return a.witnessedNow()
	}
	return evidence
}

func secondsOf(d time.Duration) *float64 {
	seconds := d.Seconds()
	return &seconds
}
