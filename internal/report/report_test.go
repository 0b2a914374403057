package report

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/provisioning-exporter/provisioning-exporter/internal/history"
	"github.com/provisioning-exporter/provisioning-exporter/internal/verdict"
)

// A whole report is tested as Markdown, in package terminal.

func text(doc Document) string {
	var lines []string
	for _, t := range doc.Tables {
		for _, row := range t.Rows {
			lines = append(lines, t.ID+": "+strings.Join(row.Cells, "|"))
		}
		lines = append(lines, t.Notes...)
	}
	return strings.Join(lines, "\n")
}

func TestAReportSaysWhatItLacks(t *testing.T) {
	hour := verdict.Usage{MachineSeconds: new(3600.0)}
	priced := verdict.Usage{MachineSeconds: hour.MachineSeconds, Cost: &verdict.Cost{Amount: 2, Currency: "USD"}}
	for _, c := range []struct {
		by    history.GroupBy
		spend history.Spend
		want  []string
	}{
		{history.ByProvider, history.Spend{Usage: priced, Metered: 1, Priced: 1}, []string{"compute: (none)|create|>=1.00 h|>=2.00 USD", "known for 1 of 2 attempts"}},
		{history.ByProvider, history.Spend{Usage: hour, Metered: 2, Priced: 1}, []string{"create|1.00 h\n", "no prices configured, as 1 did"}},
		{history.ByProvider, history.Spend{Usage: hour, Metered: 2, Priced: 2, Currencies: []string{"EUR", "USD"}}, []string{"currencies differ: EUR; USD"}},
		{history.ByLabel("taem"), history.Spend{}, []string{"No attempt has the label taem", "Only finished attempts are counted"}},
		{history.ByCause, history.Spend{}, []string{"have no success rate"}},
	} {
		all := []history.Summary{{Verb: verdict.VerbCreate, Attempts: 2, Met: 2, Spend: c.spend}}
		got := text(New(history.Request{}, history.Report{By: c.by, FinishedOnly: true, Period: history.Period{Groups: all, Totals: all}}, 0))
		if slices.ContainsFunc(c.want, func(phrase string) bool { return !strings.Contains(got, phrase) }) {
			t.Errorf("want each of %q in\n%s", c.want, got)
		}
	}
}

func TestThePeriodIsNamedEvenIfTheAnswerLacksIt(t *testing.T) {
	request := history.Request{Query: history.Query{Since: time.Date(2026, time.January, 15, 0, 0, 0, 0, time.UTC)}}
	if got := New(request, history.Report{}, 0).Period; got != "Since 2026-01-15 UTC" {
		t.Errorf("the period is %q", got)
	}
}

func TestOnlyTheLargestGroupsAreShown(t *testing.T) {
	group := func(name string, attempts int) history.Summary {
		return history.Summary{Group: name, Verb: verdict.VerbDelete, Attempts: attempts, Succeeded: attempts}
	}
	period := history.Period{Groups: []history.Summary{group("a", 2), group("b", 1), group("c", 3)}, Totals: []history.Summary{group("", 6)}}
	const want = "summary: a|delete|2|2|0|0|0|||\nsummary: c|delete|3|3|0|0|0|||\nsummary: (all)|delete|6|6|0|0|0|||\n" +
		"Only the 2 largest groups are shown, of 3. The totals cover all."
	if got := text(New(history.Request{}, history.Report{By: history.ByNamespace, Period: period}, 2)); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestTiedCausesAreAllNamed(t *testing.T) {
	got := causeFinding([]history.CauseCount{
		{Cause: verdict.CauseCapacity, Attempts: 2}, {Cause: verdict.CauseImage, Attempts: 1, Overdue: 1},
		{Cause: verdict.CauseQuota, Attempts: 2}, {Cause: verdict.CauseDrain, Attempts: 1},
	})
	if want := "The commonest causes of trouble, with 2 attempts each, were capacity, image and quota."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
