package cli

import (
	"os"

	"golang.org/x/sys/windows"
)

// takesEscapes turns on escape sequences, which the classic console prints as they are.
func takesEscapes(f *os.File) bool {
	console := windows.Handle(f.Fd())
	var mode uint32
	return windows.GetConsoleMode(console, &mode) == nil &&
		windows.SetConsoleMode(console, mode|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING) == nil
}
