import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it finds a process's children in /proc")


def children(parent):
    return Path(f"/proc/{parent}/task/{parent}/children").read_text().split()


def ignores_ctrl_c(process):
    ignored = Path(f"/proc/{process}/status").read_text().split("SigIgn:")[1].split()[0]
    return int(ignored, 16) >> (signal.SIGINT - 1) & 1


@pytest.mark.parametrize(
    ("number", "send"), [(signal.SIGINT, "killpg"), (signal.SIGTERM, "kill"), (signal.SIGTERM, "killpg")]
)
def test_a_stopped_match_leaves_no_traceback_and_no_child(number, send):
    command = [sys.executable, "-m", "pinochle_engine.cli", "match", "hard", "hard", "--jobs", "2"]
    with subprocess.Popen(
        [*command, "--deals", "100000"],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as match:
        try:
            # The third child is multiprocessing's own tracker of resources.
            while match.poll() is None and (len(children(match.pid)) < 3 or ignores_ctrl_c(match.pid)):
                time.sleep(0.01)
            getattr(os, send)(match.pid, number)
            said = match.communicate(timeout=120)[0]  # the pipe closes only when every child has gone
        except BaseException:
            os.killpg(match.pid, signal.SIGKILL)
            raise
    assert (match.returncode, said) == (128 + number, b"")
