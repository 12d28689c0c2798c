package kilntest

import (
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"
)

// Start runs a program until the test ends.
func Start(t testing.TB, command *exec.Cmd) {
	t.Helper()
	Must(t, command.Start())
	t.Cleanup(func() {
		// The test may have ended it already.
		_ = command.Process.Kill()
		_ = command.Wait()
	})
}

// Until waits for something to come true. Its deadline is there to end a hang.
func Until(t testing.TB, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(2 * time.Minute); !done(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}

func freeAddress(t testing.TB) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	Must(t, err)
	Must(t, listener.Close())
	return listener.Addr().String()
}

// S3 starts a server on loopback with a bucket called test, and points the AWS variables at it. It gives the
// bucket's folder.
func S3(t testing.TB) string {
	t.Helper()
	address, bucket := freeAddress(t), filepath.Join(t.TempDir(), "test")
	Must(t, os.Mkdir(bucket, 0o777))
	for name, value := range map[string]string{
		"AWS_EC2_METADATA_DISABLED": "true", "AWS_ACCESS_KEY_ID": "testkey", "AWS_SECRET_ACCESS_KEY": "testsecret123", "AWS_SESSION_TOKEN": "",
		"AWS_REGION": "us-east-1", "AWS_ENDPOINT_URL": "http://" + address, "AWS_ENDPOINT_URL_S3": "",
	} {
		t.Setenv(name, value)
	}
	Start(t, exec.Command("rclone", "serve", "s3", "--config", os.DevNull, "--addr", address, "--auth-key", "testkey,testsecret123", filepath.Dir(bucket)))
	Until(t, "rclone", func() bool {
		connection, err := net.Dial("tcp", address)
		return err == nil && connection.Close() == nil
	})
	return bucket
}

// Temporal starts a server on loopback, and points TEMPORAL_ADDRESS at it.
func Temporal(t testing.TB) {
	t.Helper()
	address := freeAddress(t)
	_, port, _ := net.SplitHostPort(address)
	t.Setenv("TEMPORAL_VERSION_CHECK_DISABLED", "1")
	t.Setenv("TEMPORAL_ADDRESS", address)
	Start(t, exec.Command("temporal", "server", "start-dev", "--ip", "127.0.0.1", "--port", port, "--headless", "--disable-config-file",
		"--dynamic-config-value", "frontend.enableServerVersionCheck=false"))
	Until(t, "Temporal", func() bool { return exec.Command("temporal", "workflow", "count").Run() == nil })
}

// Worker starts a farm's worker with a cache of its own. It gives the worker, and a function that reads its log.
func Worker(t testing.TB, farm, remote string) (*exec.Cmd, func() string) {
	t.Helper()
	dir := t.TempDir()
	file, err := os.Create(filepath.Join(dir, "log"))
	Must(t, err)
	defer file.Close()
	worker := exec.Command(farm, "worker", "--jobs", "1", "--remote-cache", remote)
	worker.Dir, worker.Env, worker.Stderr = dir, append(os.Environ(), "KILN_CACHE="+filepath.Join(dir, "cache")), file
	Start(t, worker)
	log := func() string {
		text, _ := os.ReadFile(file.Name())
		return string(text)
	}
	Until(t, "a worker", func() bool { return log() != "" })
	return worker, log
}
