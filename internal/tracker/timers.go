package tracker

import (
	"container/heap"
	"time"
)

// timer asks for one subject to be judged again, though nothing about it changes.
type timer struct {
	subject subject
	due     time.Time
	// position is one more than the place in the heap, and zero outside it.
	position int
}

type subject interface{ fallDue(t *Tracker) }

// timers is a heap, the earliest first.
type timers []*timer

func (h *timers) Len() int           { return len(*h) }
func (h *timers) Less(i, j int) bool { return (*h)[i].due.Before((*h)[j].due) }

func (h *timers) Swap(i, j int) {
	list := *h
	list[i], list[j] = list[j], list[i]
	list[i].position, list[j].position = i+1, j+1
}

func (h *timers) Push(item any) {
	if t, ok := item.(*timer); ok {
		*h = append(*h, t)
		t.position = len(*h)
	}
}

func (h *timers) Pop() any {
	list := *h
	last := list[len(list)-1]
	list[len(list)-1], last.position, *h = nil, 0, list[:len(list)-1]
	return last
}

// set moves a timer, or stops it if due is zero.
func (h *timers) set(t *timer, due time.Time) {
	if t.position > 0 {
		heap.Remove(h, t.position-1)
	}
	if t.due = due; !due.IsZero() {
		heap.Push(h, t)
	}
}

// next stops and returns the earliest timer that is due by now, if there is one.
func (h *timers) next(now time.Time) (subject, time.Time) {
	if len(*h) == 0 || (*h)[0].due.After(now) {
		return nil, time.Time{}
	}
	first := (*h)[0]
	heap.Pop(h)
	return first.subject, first.due
}
