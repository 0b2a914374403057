package web

import (
	"net/http"
	"slices"

	"github.com/provisioning-exporter/provisioning-exporter/internal/verdict"
)

type claimPageView struct {
	*frame
	Claim volumeView
	Next  nextSteps
}

func (s *server) claimPage(r *http.Request, fleet verdict.Fleet) (answer, error) {
	namespace, name := r.PathValue("namespace"), r.PathValue("name")
	at := slices.IndexFunc(fleet.Volumes, func(v *verdict.Volume) bool { return v.Namespace == namespace && v.Name == name })
	if at < 0 {
		return answer{}, noClaim(fleet, namespace, name)
	}
	view := claimPageView{frame: s.newFrame(r, fleet, namespace+"/"+name)}
	view.Claim, view.Next.Advice = volumeView{fleet.Volumes[at], view.frame}, fleet.Volumes[at].Advice
	if safeInShell(namespace, name) {
		target := "pvc/" + name + " -n " + namespace
		view.Next.Commands = []string{"kubectl provisioning explain " + target, "kubectl describe " + target}
	}
	return render(s, "claim.html", view)
}
