package redact_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/provisioning-exporter/provisioning-exporter/internal/redact"
)

const guid = "e9da86d3-51cf-4a76-82d8-c50195c3f466"

// Each text has its secrets between « and ». Tokens are split so that secret scanners pass this file.
var secrets = map[string]string{
	"an account in an ARN":                 "User: arn:aws:iam::«111122223333»:user/capa is not authorized",
	"an account in a GovCloud ARN":         "arn:aws-us-gov:eks:us-gov-west-1:«107374182400»:cluster/web",
	"a bare account":                       "account «111122223333» is blocked",
	"an account in a registry host":        "pull «111122223333».dkr.ecr.eu-west-1.amazonaws.com/app:v1",
	"an account in a bucket name":          "bucket logs-«011122223333»-eu",
	"a subscription in a URL":              "PUT https://management.azure.com/subscriptions/«" + guid + "»/resourceGroups/web",
	"a malformed subscription":             "GET /subscriptions/«1234-abcd»/providers",
	"a subscription in prose":              "The subscription '«" + guid + "»' could not be found.",
	"a tenant in a login URL":              "POST https://login.example.test/«" + guid + "»/oauth2/v2.0/token",
	"a client and its object":              "The client '«" + guid + "»' with object id '«" + strings.ToUpper(guid) + "»' does not have authorization",
	"an application but not its trace":     "AADSTS700016: Application with identifier '«" + guid + "»' was not found. Trace ID: " + guid,
	"an access key":                        "key «AKIA" + "IOSFODNN7EXAMPLE» is inactive",
	"a secret access key":                  "signed with «wJalrXUtnFEMI/K7MDENG/" + "bPxRfiCYEXAMPLEKEY».",
	"an Azure client secret":               "value «abc8Q~" + "dEfGhIjKlMnOpQrStUvWxYz0123456789a» was rejected",
	"a bearer token":                       "sent Bearer «abc123.def-456» to the server",
	"a bearer token of letters":            "Authorization: Bearer «sesame»",
	"basic authentication":                 `"Authorization":["Basic «dXNlcjpwYXNz»"]`,
	"a JWT":                                "rejected «eyJhbGciOiJSUzI1NiJ9.eyJzdWIiOiJ4In0.c2ln»: expired",
	"a bootstrap token":                    "join with «abcdef.0123456789abcdef» failed",
	"a GitHub token":                       "clone with «ghp_" + "0123456789abcdefghijABCDEFGHIJ012345».",
	"a token as the user of a URL":         "https://«0123456789abcdef01234567»@git.example.test/x",
	"a Google token":                       "«ya29." + "a0AfH6SMBx-0123456789_abc» expired",
	"a k0s join token":                     "echo «H4sIAAAAAAAC/2xV0Y6jOBZ9z1fkB6rHQFI9ibQPRbAhJLgKY1+D3wD==» > file",
	"a private key":                        "bad «-----BEGIN RSA PRIVATE" + " KEY-----\nMIIE\nabc\n-----END RSA PRIVATE KEY-----» given",
	"a private key cut short":              "bad «-----BEGIN OPENSSH PRIVATE" + " KEY-----\nb3BlbnNz»",
	"a password in a URL":                  `Post "https://admin:«hunter2»@vcenter.example.test/sdk": EOF`,
	"a password with @ and / in a URL":     "https://admin@vsphere.local:«p@ss/word»@vcenter.example.test/sdk",
	"a password with no user":              "redis://:«hunter2»@cache:6379",
	"key=value":                            "user=bob password=«hunter2» AWS_SECRET_ACCESS_KEY=«abc/def» zone=a",
	"a query string":                       "https://x.example.test/?sv=1&sig=«ab%2Fcd»&X-Amz-Security-Token=«FwoG»&b=2",
	"a connection string":                  "AccountName=x;AccountKey=«YWJj==»;Suffix=y",
	"a quoted value with spaces":           `password="«correct horse»" next`,
	"JSON":                                 `{"clientSecret": "«a\"b c»", "name": "web"}`,
	"JSON inside a quoted string":          `body "{\"access_token\":\"«abc»\"}"`,
	"a password after a colon":             "password: «swordfish» was rejected",
	"a token after a colon":                "token: «s3cr3t-t0ken» was rejected",
	"a client secret after a colon":        "client_secret: «swordfish»",
	"a secret inside a wrapped error":      "failed to get token: «password=hunter2»",
	"a flag":                               "kubeadm join --token «mytoken» --v 5",
	"an encoded authorization message":     "UnauthorizedOperation: Encoded authorization failure message: «4GIOHlTkIaWHQD0Q0m6XSnuUMCm-abc_def» status code: 403",
	"text after letters that change width": "İİİ password=«hunter2»",
}

var harmless = []string{
	"",
	"Waiting for AWSMachine to report spec.providerID",
	"RequestID: 5db23df3-1415-4674-8ec1-102036203038, api error AddressLimitExceeded: The maximum number of addresses has been reached.",
	`failed to delete security group "sg-08819528322011293" of i-04321d93810de7eb6`,
	`failed to get secret: Secret "web-kubeconfig" not found`,
	`failed to get token: AADSTS7000215: Invalid client secret provided.`,
	`failed to refresh token: invalid_grant: bad request`,
	`failed to get token: ClientSecretCredential authentication failed`,
	`failed to get token: Post "https://login.example.test/x": EOF`,
	`failed to read password: secret "bmc" not found`,
	"api error ExpiredToken: The security token included in the request is expired",
	"api error ExpiredToken: Request has expired; InvalidClientSecret: AADSTS1",
	"missing secret: kcm-system/azure-identity-secret",
	"invalid bearer token",
	"KubeadmConfig status.initialization.dataSecretCreated is false",
	"volume pvc-" + guid + " on disk.csi.azure.com needs 107374182400 bytes",
	"https://neutron.example.test:9696/v2.0/networks/" + guid,
	"oci://registry.example.test:5000/app@sha256:0123456789abcdef",
	"lookup server.internalcompany1.example.test in asia-southeast1-a",
	"MaxStorageAccountsCountPerSubscriptionExceeded and InvalidAuthenticationTokenTenantMismatch",
}

func TestSecretsAreHidden(t *testing.T) {
	redactor := redact.New()
	for name, marked := range secrets {
		t.Run(name, func(t *testing.T) {
			want := regexp.MustCompile(`«[^»]*»`).ReplaceAllLiteralString(marked, redact.Placeholder)
			if got := redactor.Text(unmark(marked)); got != want {
				t.Errorf("got  %s\nwant %s", got, want)
			}
		})
	}
}

func unmark(text string) string { return strings.NewReplacer("«", "", "»", "").Replace(text) }

func TestCodesNamesAndRequestIDsStay(t *testing.T) {
	redactor := redact.New()
	for _, text := range harmless {
		if got := redactor.Text(text); got != text {
			t.Errorf("got  %s\nwant %s", got, text)
		}
	}
}

func FuzzRedactingTwiceChangesNothing(f *testing.F) {
	for _, text := range secrets {
		f.Add(unmark(text))
	}
	redactor := redact.New()
	f.Fuzz(func(t *testing.T, text string) {
		once := redactor.Text(text)
		if twice := redactor.Text(once); twice != once {
			t.Errorf("once  %q\ntwice %q", once, twice)
		}
	})
}

func BenchmarkText(b *testing.B) {
	redactor := redact.New()
	for name, text := range map[string]string{
		"routine": "* NodeHealthy: Waiting for AWSMachine to report spec.providerID",
		"secret":  unmark(secrets["a client and its object"]),
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				redactor.Text(text)
			}
		})
	}
}
