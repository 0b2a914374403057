package web

import (
	"cmp"
	"net/http"
	"slices"

	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/provisioning-exporter/provisioning-exporter/internal/history"
	"github.com/provisioning-exporter/provisioning-exporter/internal/object"
	"github.com/provisioning-exporter/provisioning-exporter/internal/verdict"
)

const (
	updatesShown    = 100
	clusterAttempts = 20
)

type clusterPageView struct {
	*frame
	Namespace, Name string
	Cluster         *clusterView
	Lives           []verdict.Life
	// Latest is set if the name has since passed to another cluster.
	Latest *verdict.Life
	Charts []chart
	Next   nextSteps
	// Updates are newest first.
	Updates     []verdict.Update
	MoreUpdates int
	Attempts    attemptsView
}

// nextSteps is what a page tells its reader to do about a cluster or a claim.
type nextSteps struct {
	Advice   string
	Commands []string
}

func (s *server) clusterPage(r *http.Request, fleet verdict.Fleet) (answer, error) {
	namespace, name := r.PathValue("namespace"), r.PathValue("name")
	c, lives, err := s.findLife(r, fleet, namespace, name)
	if err != nil {
		return answer{}, err
	}
	view := clusterPageView{frame: s.newFrame(r, fleet, namespace+"/"+name), Namespace: namespace, Name: name, Lives: lives}
	view.Cluster, view.Charts, view.Next = &clusterView{c, view.frame}, chartsOf(c, view.AsOf), nextSteps{c.Advice, commandsFor(c)}
	if len(lives) > 0 && lives[0].UID != c.UID {
		view.Latest = &lives[0]
	}
	view.Attempts = s.attempts(r.Context(), view.frame, history.Query{Namespace: namespace, Name: name, UID: c.UID, Limit: clusterAttempts})

	updates, err := s.postMortems().Timeline(r.Context(), c.Life())
	if err != nil && c.PostMortem != nil {
		return answer{}, err
	}
	view.MoreUpdates = max(len(updates)-updatesShown, 0)
	view.Updates = slices.Clone(updates[view.MoreUpdates:])
	slices.Reverse(view.Updates)
	return render(s, "cluster.html", view)
}

// findLife returns the cluster that a page's uid or at asks for, or else the latest, and all that have had its name.
func (s *server) findLife(r *http.Request, fleet verdict.Fleet, namespace, name string) (*verdict.Cluster, []verdict.Life, error) {
	uid, atText := r.URL.Query().Get("uid"), r.URL.Query().Get("at")
	at, err := object.ParseTime(atText)
	if err != nil && atText != "" {
		return nil, nil, badRequest("at %q is not a time such as 2026-01-15T12:00:00Z", atText)
	}
	if c, living := s.Pipeline.Cluster(namespace, name); living && cmp.Or(uid, c.UID) == c.UID && (at.IsZero() || !at.Before(c.CreatedAt)) {
		// Trouble with history shows in the table of attempts, and must not hide the present verdict.
		lives, _ := s.postMortems().RecentLives(namespace, name)
		return c, lives, nil
	}
	lives, err := s.postMortems().Lives(r.Context(), namespace, name)
	if err != nil || len(lives) == 0 && uid == "" {
		return nil, nil, cmp.Or(err, noCluster(fleet, namespace, name))
	}
	if uid == "" {
		uid = lifeAt(lives, at).UID
	}
	c, err := s.life(r, verdict.Life{Namespace: namespace, Name: name, UID: uid})
	return c, lives, err
}

// deletionView is the deletion of a cluster, or of one of its pools.
type deletionView struct {
	*verdict.Deletion
	Pool *verdict.Pool
}

// Deletions lists the deletions under way. A cluster's own covers those of its pools.
func (c clusterView) Deletions() []deletionView {
	if c.Deletion != nil {
		return []deletionView{{Deletion: c.Deletion}}
	}
	var deletions []deletionView
	for _, pool := range c.Pools {
		if pool.Deletion != nil {
			deletions = append(deletions, deletionView{pool.Deletion, &pool})
		}
	}
	return deletions
}

// commandsFor suggests where to look next.
func commandsFor(c *verdict.Cluster) []string {
	if c.PostMortem != nil || !safeInShell(c.Namespace, c.Name) {
		return nil
	}
	target := c.Name + " -n " + c.Namespace
	return []string{"kubectl provisioning explain " + target, "kubectl provisioning timeline " + target}
}

// safeInShell admits only real Kubernetes names to a command that gets pasted into a shell.
func safeInShell(namespace, name string) bool {
	return len(validation.IsDNS1123Subdomain(name))+len(validation.IsDNS1123Label(namespace)) == 0
}
