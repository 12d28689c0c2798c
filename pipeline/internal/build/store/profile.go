package store

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/minio/minio-go/v7/pkg/credentials"
	"gopkg.in/ini.v1"
)

// profile is one of those in AWS's config and credentials files.
type profile struct {
	name string
	// settings is empty for a default profile that no file defines.
	settings map[string]string
}

func readProfile() (profile, error) {
	chosen := cmp.Or(os.Getenv("AWS_PROFILE"), os.Getenv("AWS_DEFAULT_PROFILE"))
	p := profile{cmp.Or(chosen, "default"), map[string]string{}}
	home, _ := os.UserHomeDir()
	config := cmp.Or(os.Getenv("AWS_CONFIG_FILE"), filepath.Join(home, ".aws", "config"))
	keys := cmp.Or(os.Getenv("AWS_SHARED_CREDENTIALS_FILE"), filepath.Join(home, ".aws", "credentials"))
	for _, path := range []string{config, keys} {
		file, err := ini.LoadSources(ini.LoadOptions{AllowNestedValues: true}, path)
		if errors.Is(err, fs.ErrNotExist) {
			continue
		} else if err != nil {
			// The library's error quotes the line, which may hold a secret.
			return p, fmt.Errorf("%s cannot be read as a file of AWS profiles", path)
		}
		p.take(file.Section(p.name))
		p.take(file.Section("profile " + p.name))
		p.take(file.Section("services " + p.settings["services"]))
	}
	if chosen != "" && len(p.settings) == 0 {
		return p, fmt.Errorf("the AWS profile %q is in neither %s nor %s; check AWS_PROFILE", p.name, config, keys)
	}
	return p, nil
}

// take copies a section's settings. One that is nested under a service is named like s3.endpoint_url.
func (p profile) take(section *ini.Section) {
	for _, key := range section.Keys() {
		p.settings[key.Name()] = key.Value()
		for _, line := range key.NestedValues() {
			name, value, _ := strings.Cut(line, "=")
			p.settings[key.Name()+"."+strings.TrimSpace(name)] = strings.TrimSpace(value)
		}
	}
}

func (p profile) region() string {
	return cmp.Or(os.Getenv("AWS_REGION"), os.Getenv("AWS_DEFAULT_REGION"), p.settings["region"])
}

func (p profile) endpoint() string {
	return cmp.Or(os.Getenv("AWS_ENDPOINT_URL_S3"), os.Getenv("AWS_ENDPOINT_URL"),
		p.settings["s3.endpoint_url"], p.settings["endpoint_url"], "https://s3.amazonaws.com")
}

// credentials chooses one source, and names it for messages. A chain of sources would hide why one failed,
// and go on with no key at all.
func (p profile) credentials() (provider credentials.Provider, name string, err error) {
	variables, _ := new(credentials.EnvAWS).Retrieve()
	has := func(setting string) bool { return p.settings[setting] != "" }
	name = fmt.Sprintf("the AWS profile %q", p.name)
	switch {
	case variables.AccessKeyID != "" && variables.SecretAccessKey != "":
		return &credentials.EnvAWS{}, "the key in AWS_ACCESS_KEY_ID", nil
	case variables.AccessKeyID != "" || variables.SecretAccessKey != "":
		return nil, "", errors.New("only one of AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY is set")
	case has("role_arn"):
		return nil, "", fmt.Errorf("%s has a role_arn, and kiln does not assume roles; set the variables that `aws configure export-credentials --format env` prints", name)
	case has("aws_access_key_id") || has("credential_process") || has("sso_session") || has("sso_start_url"):
		return &credentials.FileAWSCredentials{Profile: p.name}, name, nil
	// The machine's own role is asked for only by those who say so, since elsewhere the metadata address hangs, or is someone else's.
	case strings.EqualFold(os.Getenv("AWS_EC2_METADATA_DISABLED"), "false"):
		return &credentials.IAM{}, "the machine's own role", nil
	}
	return &credentials.Static{}, "no key, since neither AWS_ACCESS_KEY_ID nor " + name + " gives one", nil
}
