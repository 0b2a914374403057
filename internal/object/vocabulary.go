package object

import (
	"strings"
	"sync"
)

// The bounds keep free text in a reason from growing the vocabulary for ever.
const (
	maxWords      = 8192
	maxWordLength = 80
)

// vocabulary holds one copy of the strings that thousands of objects repeat.
type vocabulary struct {
	mu    sync.RWMutex
	words map[string]string
}

func newVocabulary() *vocabulary { return &vocabulary{words: map[string]string{}} }

// share returns a string equal to word that does not keep word's buffer alive.
func (v *vocabulary) share(word string) string {
	if word == "" {
		return ""
	}
	v.mu.RLock()
	known, ok := v.words[word]
	v.mu.RUnlock()
	if ok {
		return known
	}
	word = strings.Clone(word)
	if len(word) > maxWordLength {
		return word
	}
	v.mu.Lock()
	defer v.mu.Unlock()
	if len(v.words) >= maxWords {
		clear(v.words)
	}
	v.words[word] = word
	return word
}
