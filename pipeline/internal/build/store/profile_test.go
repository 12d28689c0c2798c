package store

import (
	"net/http"
	"os"
	"strings"
	"testing"

	"github.com/kiln/kiln/pipeline/internal/testing/fakes3"
)

// useProfile writes AWS's config file, and clears the variables that would win over it, but for the endpoint.
func useProfile(t *testing.T, name, config string) {
	must(t, os.WriteFile(os.Getenv("AWS_CONFIG_FILE"), []byte(config), 0o600))
	t.Setenv("HOME", t.TempDir())
	t.Setenv("AWS_PROFILE", name)
	for _, variable := range []string{"AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY", "AWS_REGION"} {
		t.Setenv(variable, "")
	}
}

func TestAProfileGivesTheEndpointTheRegionAndTheKey(t *testing.T) {
	for _, form := range []string{
		"endpoint_url = URL", "s3 =\n  endpoint_url = URL",
		"services = own\n[services own]\ns3 =\n  endpoint_url = URL\nsqs =\n  endpoint_url = URL/sqs",
	} {
		server := fakes3.Start(t)
		useProfile(t, "r2", "[default]\nregion = us-west-1\n[profile r2]\nregion = auto\n"+strings.ReplaceAll(form, "URL", server.URL))
		must(t, os.WriteFile(os.Getenv("AWS_SHARED_CREDENTIALS_FILE"), []byte("[r2]\naws_access_key_id = mine\naws_secret_access_key = secret"), 0o600))
		t.Setenv("AWS_ENDPOINT_URL", "")
		bucket, err := OpenBucket(fakes3.Address)
		must(t, err)
		// This comes before any request, so that a fault here sends nothing to Amazon.
		if bucket.unusable != nil || bucket.client.EndpointURL().String() != server.URL {
			t.Fatalf("%q is not followed: %v", form, bucket.unusable)
		}
		must(t, bucket.Put(t.Context(), "a", nil, Headers{}))
		if signed := server.Objects["a"].Header.Get("Authorization"); !strings.Contains(signed, "=mine/") || !strings.Contains(signed, "/auto/s3/") {
			t.Errorf("it is signed as %s", signed)
		}
	}
}

func TestAProfileThatDoesNotWorkIsNamed(t *testing.T) {
	const config = `[profile role]
role_arn = arn:aws:iam::1:role/build
[profile sso]
sso_start_url = http://127.0.0.1/start
sso_account_id = 1
sso_role_name = build
[profile old]
aws_access_key_id = a
aws_secret_access_key = b
[profile bare]
region = auto
`
	for name, want := range map[string]string{"rol": "is in neither", "role": "role_arn", "sso": "aws sso login", "old": "ExpiredToken", "bare": "no key"} {
		server := fakes3.Start(t)
		server.Refuse = func(r *http.Request, _ string) string {
			if name != "old" && name != "bare" {
				t.Errorf("%s sent a request", name)
			}
			return map[bool]string{true: "AccessDenied", false: "ExpiredToken"}[r.Header.Get("Authorization") == ""]
		}
		useProfile(t, name, config)
		bucket, err := OpenBucket(fakes3.Address)
		must(t, err)
		if _, err := bucket.Get(t.Context(), "a", 1); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), `"`+name+`"`) {
			t.Errorf("%s gave %v", name, err)
		}
	}
}
