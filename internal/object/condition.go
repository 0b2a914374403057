package object

import "time"

// Status is the status of a condition.
type Status uint8

// The statuses.
const (
	Unknown Status = iota
	True
	False
)

// Condition is a condition of any layout.
type Condition struct {
	Type    string
	Reason  string
	Message string
	Since   time.Time
	Status  Status
	// Severe is true for the legacy severities Warning and Error.
	Severe bool
	// Legacy marks an old-style condition. Its time also moves with its reason or message.
	Legacy bool
}

// IsTrue is false for a nil condition.
func (c *Condition) IsTrue() bool { return c != nil && c.Status == True }

// IsFalse is false for a nil condition.
func (c *Condition) IsFalse() bool { return c != nil && c.Status == False }

// Unmet reports whether the condition exists and is not True.
func (c *Condition) Unmet() bool { return c != nil && c.Status != True }

// TrueSince is when the condition turned True, or zero if it is absent or not True.
func (c *Condition) TrueSince() time.Time {
	if c.IsTrue() {
		return c.Since
	}
	return time.Time{}
}

// Conditions holds new-style conditions, then the legacy ones that add something.
type Conditions []Condition

// Get returns the first of the given types that is present, preferring the new style, or nil.
func (cs Conditions) Get(types ...string) *Condition {
	for _, conditionType := range types {
		for i := range cs {
			if cs[i].Type == conditionType {
				return &cs[i]
			}
		}
	}
	return nil
}

// Modern is Get for one type, without legacy conditions.
func (cs Conditions) Modern(conditionType string) *Condition {
	if c := cs.Get(conditionType); c != nil && !c.Legacy {
		return c
	}
	return nil
}
