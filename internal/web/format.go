package web

import (
	"fmt"
	"math"
	"strings"
	"time"

	"github.com/provisioning-exporter/provisioning-exporter/internal/verdict"
)

// span writes a duration in its two largest units.
func span(d time.Duration) string {
	total := int64(max(d, 0).Round(time.Second) / time.Second)
	units := []struct {
		name    string
		seconds int64
	}{{"d", 86400}, {"h", 3600}, {"m", 60}, {"s", 1}}
	for i, unit := range units[:len(units)-1] {
		if total < unit.seconds {
			continue
		}
		text := fmt.Sprintf("%d%s", total/unit.seconds, unit.name)
		if rest := total % unit.seconds / units[i+1].seconds; rest > 0 {
			text += fmt.Sprintf("\u00a0%d%s", rest, units[i+1].name)
		}
		return text
	}
	return fmt.Sprintf("%ds", total)
}

func duration(seconds float64) time.Duration { return time.Duration(seconds * float64(time.Second)) }

func seconds(value *float64) string {
	if value == nil {
		return "unknown"
	}
	return span(duration(*value))
}

func roughly(d time.Duration) string {
	if d < 2*time.Minute {
		return span(max(d.Round(10*time.Second), 10*time.Second))
	}
	return span(d.Round(time.Minute))
}

func stamp(t time.Time) string { return t.UTC().Format("2006-01-02 15:04:05 UTC") }

func datetime(t time.Time) string { return t.UTC().Format(time.RFC3339) }

// percent rounds down, so that 100% means that nothing failed.
func percent(ratio *float64) string {
	if ratio == nil {
		return "unknown"
	}
	return fmt.Sprintf("%g%%", math.Floor(*ratio*1000+1e-9)/10)
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}

// A clipped message is about two lines of a list. It keeps more of its end, where a wrapped error has its root.
const (
	clipHead = 100
	clipTail = 180
	// clipGain is the least that is worth leaving out.
	clipGain = 40
)

func clip(text string) string {
	characters := []rune(text)
	if len(characters) < clipHead+clipGain+clipTail {
		return text
	}
	return string(characters[:clipHead]) + " … " + string(characters[len(characters)-clipTail:])
}

// words turns a value such as volume_detach into words.
func words(value any) string { return strings.ReplaceAll(fmt.Sprint(value), "_", " ") }

// tone is a CSS class that colours an element. Colour never stands alone: a word says the same.
type tone string

const (
	toneGood  tone = "good"
	toneBusy  tone = "busy"
	toneWarn  tone = "warn"
	toneBad   tone = "bad"
	toneQuiet tone = "quiet"
)

func phaseTone(phase verdict.Phase) tone {
	switch phase {
	case verdict.Ready, verdict.Bound:
		return toneGood
	case verdict.Degraded:
		return toneWarn
	case verdict.Failed, verdict.Lost:
		return toneBad
	case verdict.Deleting, verdict.Deleted, verdict.WaitingForConsumer:
		return toneQuiet
	default:
		return toneBusy
	}
}

func outcomeTone(outcome verdict.Outcome) tone {
	switch outcome {
	case verdict.OutcomeSucceeded:
		return toneGood
	case verdict.OutcomeFailed:
		return toneBad
	case verdict.OutcomeAbandoned:
		return toneWarn
	default:
		return toneQuiet
	}
}
