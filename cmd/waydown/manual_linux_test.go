package main_test

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"
	"unsafe"

	"github.com/stretchr/testify/require"
)

// showInTerminal gives the command a pseudo-terminal, and ends it once it has drawn there.
func showInTerminal(r *reader, args []string) string {
	if slices.Contains(args, "window") {
		args = append(args, "--ui", "terminal")
	}
	var complaints strings.Builder
	command := r.command(args...)
	command.Stderr = &complaints
	terminal := startInTerminal(r.t, command)
	defer terminal.Close()

	const askKind, tellKind, takeScreen = "\x1b[c", "\x1b[?62c", "\x1b[?1049h"
	var drawn string
	screen, word := bufio.NewReader(terminal), regexp.MustCompile(`[a-zA-Z]{4}$`)
	for !strings.Contains(drawn, takeScreen) || !word.MatchString(drawn) {
		letter, _, err := screen.ReadRune()
		if err != nil {
			return "it drew nothing: " + errorText(command.Wait()) + complaints.String()
		}
		if drawn += string(letter); strings.HasSuffix(drawn, askKind) {
			_, _ = terminal.WriteString(tellKind) // or it waits for the answer
		}
	}
	require.NoError(r.t, command.Process.Signal(syscall.SIGTERM))
	_, _ = io.Copy(io.Discard, screen) // this ends in an error when the program does
	return errorText(command.Wait()) + complaints.String()
}

func errorText(err error) string {
	if err == nil {
		return ""
	}
	return err.Error() + "\n"
}

// startInTerminal returns the far side of a new terminal of 80 by 24.
func startInTerminal(t *testing.T, command *exec.Cmd) *os.File {
	far, err := os.OpenFile("/dev/ptmx", os.O_RDWR|syscall.O_NOCTTY, 0)
	require.NoError(t, err)
	control := func(request uintptr, value unsafe.Pointer) {
		_, _, errno := syscall.Syscall(syscall.SYS_IOCTL, far.Fd(), request, uintptr(value))
		require.Zero(t, errno)
	}
	var locked, number uint32
	control(syscall.TIOCSPTLCK, unsafe.Pointer(&locked))
	control(syscall.TIOCGPTN, unsafe.Pointer(&number))
	control(syscall.TIOCSWINSZ, unsafe.Pointer(&[4]uint16{24, 80}))
	near, err := os.OpenFile(fmt.Sprint("/dev/pts/", number), os.O_RDWR|syscall.O_NOCTTY, 0)
	require.NoError(t, err)
	defer near.Close()
	command.Stdin, command.Stdout = near, near
	command.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true}
	require.NoError(t, command.Start())
	return far
}
