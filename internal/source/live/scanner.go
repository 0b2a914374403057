package live

import (
	"errors"
	"fmt"
	"io"
)

const (
	// maxValueSize is well above what etcd stores in one object, even once escaped.
	maxValueSize = 32 << 20
	// A buffer starts small because most watches are idle, and grows while reads keep filling it.
	smallBuffer = 2 << 10
	busyBuffer  = 64 << 10
)

var errValueTooLarge = fmt.Errorf("a JSON value is larger than %d MiB", maxValueSize>>20)

// scanner cuts a stream of JSON into values, in one pass and one buffer. It finds where a value
// ends and does not check what is inside: that is the decoder's work.
type scanner struct {
	reader io.Reader
	// buffer[start:] is unread.
	buffer []byte
	start  int
}

func newScanner(reader io.Reader) *scanner {
	return &scanner{reader: reader, buffer: make([]byte, 0, smallBuffer)}
}

// fill reads more, keeping what is unread.
func (s *scanner) fill() error {
	unread, size := s.buffer[s.start:], cap(s.buffer)
	switch {
	case len(unread) >= maxValueSize:
		return errValueTooLarge
	case len(unread) == size, len(s.buffer) == size && size < busyBuffer:
		s.buffer, s.start = append(make([]byte, 0, 2*size), unread...), 0
	case size > busyBuffer && len(unread) < smallBuffer:
		s.buffer, s.start = append(make([]byte, 0, busyBuffer), unread...), 0
	case s.start > 0:
		s.buffer, s.start = s.buffer[:copy(s.buffer, unread)], 0
	}
	n, err := io.ReadAtLeast(s.reader, s.buffer[len(s.buffer):cap(s.buffer)], 1)
	s.buffer = s.buffer[:len(s.buffer)+n]
	return err
}

// peek returns the next byte that is not white space. It returns io.EOF at the end of the stream.
func (s *scanner) peek() (byte, error) {
	for {
		for ; s.start < len(s.buffer); s.start++ {
			if c := s.buffer[s.start]; c > ' ' {
				return c, nil
			}
		}
		if err := s.fill(); err != nil {
			return 0, err
		}
	}
}

// skip consumes the next byte if it is c.
func (s *scanner) skip(c byte) (bool, error) {
	next, err := s.peek()
	if err != nil || next != c {
		return false, cutShort(err)
	}
	s.start++
	return true, nil
}

func (s *scanner) expect(c byte) error {
	found, err := s.skip(c)
	if err == nil && !found {
		return fmt.Errorf("the response is not the JSON of an API server: found %q in place of %q", s.buffer[s.start], c)
	}
	return err
}

// value returns the next value. The bytes are valid until the scanner is used again.
func (s *scanner) value() ([]byte, error) {
	if _, err := s.peek(); err != nil {
		return nil, cutShort(err)
	}
	var search endSearch
	for !search.advance(s.buffer[s.start:]) {
		if err := s.fill(); err != nil {
			return nil, cutShort(err)
		}
	}
	value := s.buffer[s.start : s.start+search.length]
	s.start += search.length
	return value, nil
}

// text returns the next value, a string without escapes, less its quotes.
func (s *scanner) text() (string, error) {
	value, err := s.value()
	if err != nil {
		return "", err
	}
	if len(value) < 2 || value[0] != '"' {
		return "", fmt.Errorf("the response is not the JSON of an API server: found %.20q in place of a string", value)
	}
	return string(value[1 : len(value)-1]), nil
}

// members reads an object. For each key, visit must consume the value.
func (s *scanner) members(visit func(key string) error) error {
	return s.sequence('{', '}', func() error {
		key, err := s.text()
		if err != nil {
			return err
		}
		if err := s.expect(':'); err != nil {
			return err
		}
		return visit(key)
	})
}

// elements reads an array, or null.
func (s *scanner) elements(visit func(value []byte)) error {
	if next, _ := s.peek(); next == 'n' { // A failure to read shows again below.
		_, err := s.value()
		return err
	}
	return s.sequence('[', ']', func() error {
		value, err := s.value()
		if err == nil {
			visit(value)
		}
		return err
	})
}

func (s *scanner) sequence(open, end byte, item func() error) error {
	if err := s.expect(open); err != nil {
		return err
	}
	for first := true; ; first = false {
		if done, err := s.skip(end); done || err != nil {
			return err
		}
		if !first {
			if err := s.expect(','); err != nil {
				return err
			}
		}
		if err := item(); err != nil {
			return err
		}
	}
}

// cutShort keeps an end in the middle of a value from passing for the end of the stream.
func cutShort(err error) error {
	if errors.Is(err, io.EOF) {
		return io.ErrUnexpectedEOF
	}
	return err
}

// endSearch looks for the end of one value, and can go on where it stopped once more has been read.
type endSearch struct {
	length   int
	depth    int
	inString bool
}

// advance reports whether data holds the whole value, which is then length bytes long.
func (e *endSearch) advance(data []byte) bool {
	i := e.length
	for ; i < len(data); i++ {
		if e.inString {
			for ; i < len(data) && data[i] != '"'; i++ {
				if data[i] == '\\' {
					i++
				}
			}
			if i >= len(data) {
				break
			}
			e.inString = false
			if e.depth == 0 {
				e.length = i + 1
				return true
			}
			continue
		}
		switch c := data[i]; {
		case c == '"':
			e.inString = true
		case c == '{' || c == '[':
			e.depth++
		case e.depth == 0 && (c == ',' || c == '}' || c == ']' || c <= ' '):
			e.length = i
			return true
		case c == '}' || c == ']':
			if e.depth--; e.depth == 0 {
				e.length = i + 1
				return true
			}
		}
	}
	e.length = i
	return false
}
