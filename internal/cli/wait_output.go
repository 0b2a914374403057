package cli

import (
	"cmp"
	"slices"
	"time"

	"github.com/provisioning-exporter/provisioning-exporter/internal/cli/terminal"
	"github.com/provisioning-exporter/provisioning-exporter/internal/filter"
	"github.com/provisioning-exporter/provisioning-exporter/internal/verdict"
	"github.com/provisioning-exporter/provisioning-exporter/internal/wait"
)

// waitOutput prints how a wait goes, and how it ended.
type waitOutput struct {
	app     *app
	format  string
	updates terminal.UpdateWriter
	warned  []string
}

func (a *app) newWaitOutput(request wait.Request, format string) *waitOutput {
	return &waitOutput{app: a, format: format, updates: terminal.UpdateWriter{Style: a.screen().Style, Named: request.Several()}}
}

func (o *waitOutput) observer() wait.Observer {
	return wait.Observer{
		Update:   func(u verdict.Update) { o.print(o.updates.Format(u)) },
		Progress: func(c *verdict.Cluster, now time.Time) { o.print(o.updates.Progress(c, now)) },
		Note:     o.say,
		Lost:     func(err error) { o.warn([]string{err.Error() + "; still trying"}) },
	}
}

// print leaves JSON and YAML to the report alone. It ignores errors: a closed pipe does not change what a script is waiting for.
func (o *waitOutput) print(text string) {
	if o.format == formatText {
		_ = o.app.print(text)
	}
}

func (o *waitOutput) say(message string) { o.print(o.updates.Style.Paragraph(message)) }

// warn gives each warning once for as long as it applies.
func (o *waitOutput) warn(warnings []string) {
	o.app.warn(filter.Keep(warnings, func(warning string) bool { return !slices.Contains(o.warned, warning) }))
	o.warned = warnings
}

// report prints each success to standard output and the rest to standard error, and gives the exit code.
func (o *waitOutput) report(report wait.Report) error {
	var problems []string
	for _, result := range report.Clusters {
		switch result.Outcome {
		case wait.Reached:
			o.say(result.Message)
		case wait.Unknown:
			problems = append(problems, result.Message)
		default:
			problems = append(problems, verdict.Join("\n",
				terminal.Clean(result.Message), terminal.Clean(cmp.Or(result.Problem(), result.Step)), terminal.Clean(result.Advice)))
		}
	}
	if report.Outcome != wait.Reached && report.Message != "" {
		problems = append(problems, report.Message)
	} else if report.Message != "" {
		o.say(report.Message)
	}
	for _, problem := range problems {
		o.app.inform("error: " + problem)
	}
	if o.format != formatText {
		if err := printDocument(o.app, report, o.format); err != nil {
			return err
		}
	}
	switch report.Outcome {
	case wait.Reached:
		return nil
	case wait.Failed:
		return &exitError{code: exitFailed}
	case wait.Stuck, wait.TimedOut:
		return &exitError{code: exitDegraded}
	default:
		return &exitError{code: exitUnknown}
	}
}
