// Command kubectl-provisioning is the kubectl plug-in. It gives the exporter's verdicts with no exporter running.
package main

import (
	"os"

	"github.com/provisioning-exporter/provisioning-exporter/internal/cli"
)

func main() { os.Exit(cli.Main()) }
