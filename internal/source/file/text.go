package file

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"regexp"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

const (
	gzipMagic     = "\x1f\x8b"
	byteOrderMark = "\uFEFF"
	sniffBytes    = 512
)

func tooLarge() *Error {
	return errorAt(0, "the input is larger than the limit of %d MiB; read fewer namespaces at a time", maxInputBytes/mebibyte)
}

// readText returns at most budget bytes of content as UTF-8, whatever its compression and encoding.
func readText(r io.Reader, budget int) ([]byte, *Error) {
	stream, err := decompress(r)
	if err != nil {
		return nil, readError(nil, err)
	}
	head, err := stream.Peek(sniffBytes)
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, readError(head, err)
	}
	wide := wideEncoding(head)
	if wide == nil {
		if fault := refuseBinary(head); fault != nil {
			return nil, fault
		}
	}
	data, err := io.ReadAll(io.LimitReader(stream, int64(budget)+1))
	if err != nil {
		return nil, readError(data, err)
	}
	if len(data) > budget {
		return nil, tooLarge()
	}
	if wide != nil {
		if len(data)%2 != 0 {
			return nil, errorAt(lineAt(data, len(data)), "the text ends in the middle of a character; the file is truncated")
		}
		if data, err = wide.NewDecoder().Bytes(data); err != nil {
			return nil, readError(nil, err)
		}
	}
	return normalise(data), nil
}

func readError(read []byte, err error) *Error {
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return errorAt(lineAt(read, len(read)), "the gzip stream ends early; the file is truncated")
	}
	return errorAt(0, "%v", err)
}

// decompress undoes gzip twice at most: a web server may compress a compressed file again.
func decompress(r io.Reader) (*bufio.Reader, error) {
	packed := &countingReader{reader: r}
	stream := bufio.NewReader(packed)
	for range 2 {
		magic, err := stream.Peek(len(gzipMagic))
		if err != nil && !errors.Is(err, io.EOF) {
			return nil, err
		}
		if string(magic) != gzipMagic {
			break
		}
		inflated, err := gzip.NewReader(stream)
		if err != nil {
			return nil, err
		}
		stream = bufio.NewReader(&expansionGuard{inflated: countingReader{reader: inflated}, packed: packed})
	}
	return stream, nil
}

type countingReader struct {
	reader io.Reader
	count  int64
}

func (c *countingReader) Read(p []byte) (int, error) {
	n, err := c.reader.Read(p)
	c.count += int64(n)
	return n, err
}

type expansionGuard struct {
	inflated countingReader
	packed   *countingReader
}

func (g *expansionGuard) Read(p []byte) (int, error) {
	if g.inflated.count > gzipAllowance && g.inflated.count > maxGzipRatio*g.packed.count {
		return 0, fmt.Errorf("the gzip stream expands more than %d times; if it is a real dump, decompress it first", maxGzipRatio)
	}
	return g.inflated.Read(p)
}

// wideEncoding recognises UTF-16 and UTF-32 by a byte order mark, or by the zero bytes in leading ASCII.
func wideEncoding(head []byte) encoding.Encoding {
	if len(head) < 2 {
		return nil
	}
	unmarked := len(head) >= 4
	switch {
	case bytes.HasPrefix(head, []byte("\xff\xfe\x00\x00")):
		return utf32.UTF32(utf32.LittleEndian, utf32.IgnoreBOM)
	case bytes.HasPrefix(head, []byte("\x00\x00\xfe\xff")):
		return utf32.UTF32(utf32.BigEndian, utf32.IgnoreBOM)
	case string(head[:2]) == "\xff\xfe", unmarked && head[0] != 0 && head[1] == 0 && head[2] != 0 && head[3] == 0:
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case string(head[:2]) == "\xfe\xff", unmarked && head[0] == 0 && head[1] != 0 && head[2] == 0 && head[3] != 0:
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	}
	return nil
}

func refuseBinary(head []byte) *Error {
	const tarMagicOffset = 257
	zero := bytes.IndexByte(head, 0)
	switch {
	case zero < 0:
		return nil
	case bytes.HasPrefix(head, []byte("PK\x03\x04")), len(head) > tarMagicOffset && bytes.HasPrefix(head[tarMagicOffset:], []byte("ustar")):
		return errorAt(0, "this is an archive; unpack it and name the folder")
	}
	return errorAt(lineAt(head, zero), "this is binary data, not YAML or JSON")
}

func normalise(text []byte) []byte {
	if !utf8.Valid(text) {
		text = fromWindows1252(text)
	}
	// DOS tools end a file with Ctrl+Z.
	text = bytes.TrimSuffix(bytes.TrimPrefix(text, []byte(byteOrderMark)), []byte("\x1a"))
	if bytes.IndexByte(text, '\n') < 0 && bytes.IndexByte(text, '\r') >= 0 {
		text = bytes.ReplaceAll(text, []byte("\r"), []byte("\n"))
	}
	// Files that were joined keep their marks.
	if joined := []byte("\n" + byteOrderMark); bytes.Contains(text, joined) {
		text = bytes.ReplaceAll(text, joined, []byte("\n"))
	}
	// Objects copied from a bug report keep their Markdown fences, which serve as separators.
	if bytes.HasPrefix(text, []byte("```")) || bytes.Contains(text, []byte("\n```")) {
		text = regexp.MustCompile("(?m)^```[a-zA-Z]*[ \r]*$").ReplaceAll(text, []byte("---"))
	}
	return text
}

// fromWindows1252 rereads the bytes that are not UTF-8, as PowerShell's Set-Content writes them.
func fromWindows1252(text []byte) []byte {
	converted := make([]byte, 0, len(text))
	for len(text) > 0 {
		r, size := utf8.DecodeRune(text)
		if r == utf8.RuneError && size == 1 {
			r = charmap.Windows1252.DecodeByte(text[0])
		}
		converted = utf8.AppendRune(converted, r)
		text = text[size:]
	}
	return converted
}

// lineAt gives the line of an offset, counted from 1.
func lineAt(text []byte, offset int) int { return 1 + bytes.Count(text[:offset], []byte("\n")) }
