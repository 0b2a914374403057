package report

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/provisioning-exporter/provisioning-exporter/internal/history"
	"github.com/provisioning-exporter/provisioning-exporter/internal/verdict"
)

func (w *writer) findings() []string {
	var findings []string
	for _, total := range pair(w.Totals, cmp.Or(w.Previous, &history.Period{}).Totals) {
		if total.now.Attainment != nil {
			findings = append(findings, attainmentFinding(total))
			findings = append(findings, phaseFinding(total)...)
		}
	}
	if len(w.Causes) > 0 && w.request.Cause == "" {
		findings = append(findings, causeFinding(w.Causes))
	}
	return findings
}

func causeFinding(causes []history.CauseCount) string {
	most := causes[0].Attempts + causes[0].Overdue
	var tied []string
	for _, c := range causes {
		if c.Attempts+c.Overdue == most {
			tied = append(tied, string(c.Cause))
		}
	}
	if len(tied) == 1 {
		return fmt.Sprintf("The commonest cause of trouble was %s, with %s.", tied[0], verdict.Count(most, "attempt"))
	}
	last := len(tied) - 1
	return fmt.Sprintf("The commonest causes of trouble, with %s each, were %s and %s.", verdict.Count(most, "attempt"), strings.Join(tied[:last], ", "), tied[last])
}

func attainmentFinding(total line) string {
	s, objective := total.now, "their objective"
	if s.ObjectiveSeconds > 0 {
		objective = verdict.SpanOfSeconds(&s.ObjectiveSeconds)
	}
	text := fmt.Sprintf("%s of new clusters were Ready within %s (%d of %d)", verdict.Percent(s.Attainment), objective, s.Met, s.Met+s.Missed)
	if before := total.before.Attainment; before != nil {
		text += ", against " + verdict.Percent(before) + " in the period before"
	}
	if s.Overdue > 0 {
		text += fmt.Sprintf(". The misses include %s still not Ready", verdict.Count(s.Overdue, "cluster"))
	}
	return text + "."
}

// phaseFinding names the phase whose median grew most, if any grew by a second or more.
func phaseFinding(total line) []string {
	var slower verdict.Phase
	most := 0.0
	for _, phase := range verdict.ClusterPhases() {
		before, known := total.before.PhaseSeconds[phase]
		if growth := total.now.PhaseSeconds[phase] - before; known && growth >= 1 && growth > most {
			slower, most = phase, growth
		}
	}
	if slower == "" {
		return nil
	}
	return []string{fmt.Sprintf("%s slowed most: its median went from %s to %s.", slower, span(total.before.PhaseSeconds[slower]), span(total.now.PhaseSeconds[slower]))}
}
