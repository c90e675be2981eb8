"""Install Label Studio in an environment of its own, and run it for this machine alone."""

import os
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path

import httpx
from filelock import FileLock, Timeout
from platformdirs import user_cache_path

from goldspan.corpus.errors import ToolError
from goldspan.integrations.label_studio.local_account import Account, data_folder, saved_account

VERSION = "1.23.2"
HOST = "127.0.0.1"
START_SECONDS = 600
# These let it call back ends and webhooks on this machine, and any of its users make it do so.
ALLOW_LOCAL = {"ML_BLOCK_LOCAL_IP": "false", "SSRF_PROTECTION_ENABLED": "false"}

# Label Studio also reads unprefixed names such as HOST, DEBUG and USERNAME, so it gets only these.
_INHERITED = (
    "PATH",
    "HOME",
    "LANG",
    "LC_ALL",
    "TMPDIR",
    "TEMP",
    "SYSTEMROOT",
    "USERPROFILE",
    "LOCALAPPDATA",
)


@dataclass(frozen=True, slots=True)
class LocalServer:
    """A running Label Studio that goldspan started."""

    account: Account
    process: subprocess.Popen[bytes]
    log: Path


def install(say: Callable[[str], object]) -> Path:
    """Return the `label-studio` program, installing it the first time."""
    environment = user_cache_path("goldspan", ensure_exists=True) / f"label-studio-{VERSION}"
    programs = environment / ("Scripts" if os.name == "nt" else "bin")
    finished = environment / "installed"
    with FileLock(f"{environment}.lock"):
        if not finished.exists():
            say(f"Installing Label Studio {VERSION} in {environment}: 1 GB, a few minutes, once.")
            log = Path(f"{environment}.log")
            with log.open("wb") as output:
                for command in (
                    [sys.executable, "-m", "venv", str(environment)],
                    [str(programs / "python"), "-m", "pip", "install", f"label-studio=={VERSION}"],
                ):
                    if subprocess.run(command, stdout=output, stderr=output).returncode:
                        raise ToolError.coded("label_studio_not_installed", log=log)
            finished.touch()
    return programs / "label-studio"


@contextmanager
def local_server(
    port: int, say: Callable[[str], object], settings: Mapping[str, str] | None = None
) -> Iterator[LocalServer]:
    """Run the server for the length of the block. Port 0 takes any free port."""
    folder = data_folder()
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    with ExitStack() as stack:
        try:
            stack.enter_context(FileLock(folder / "server.lock", blocking=False))
        except Timeout:
            running = saved_account()
            raise ToolError.coded("label_studio_running", url=running and running.url) from None
        port = _free_port(port)
        program = install(say)
        url = f"http://{HOST}:{port}"
        account = replace(saved_account() or Account(url), url=url)
        account.save()
        # No setting stops the server fetching tips from GitHub, so its proxy is a closed port.
        closed = stack.enter_context(socket.socket())
        closed.bind((HOST, 0))
        say("Starting Label Studio. The first start takes about a minute.")
        log = folder / "server.log"
        process = subprocess.Popen(
            [program, "start", "--no-browser", "--internal-host", HOST, "--port", str(port)],
            env=_environment(
                account, folder, f"http://{HOST}:{closed.getsockname()[1]}", settings or {}
            ),
            cwd=folder,
            stdin=subprocess.DEVNULL,
            stdout=stack.enter_context(log.open("wb")),
            stderr=subprocess.STDOUT,
        )
        stack.callback(process.wait)
        stack.callback(process.terminate)
        server = LocalServer(account, process, log)
        _wait_until_healthy(server)
        yield server


def _free_port(port: int) -> int:
    # Label Studio would silently take the next port, and leave us talking to another program.
    try:
        with socket.create_server((HOST, port)) as probe:
            return int(probe.getsockname()[1])
    except (OSError, OverflowError):
        raise ToolError.coded("port_in_use", port=port) from None


def _environment(
    account: Account, folder: Path, proxy: str, more: Mapping[str, str]
) -> dict[str, str]:
    settings = {
        "BASE_DATA_DIR": str(folder),
        "USERNAME": account.email,
        "PASSWORD": account.password,
        "USER_TOKEN": account.token,
        "ENABLE_LEGACY_API_TOKEN": "true",
        "DISABLE_SIGNUP_WITHOUT_LINK": "true",
        "COLLECT_ANALYTICS": "false",
        "SENTRY_DSN": "",
        "FRONTEND_SENTRY_DSN": "",
        "LATEST_VERSION_CHECK": "false",
        **more,
    }
    return {
        **{name: os.environ[name] for name in _INHERITED if name in os.environ},
        **{f"LABEL_STUDIO_{name}": value for name, value in settings.items()},
        "http_proxy": proxy,
        "https_proxy": proxy,
        "no_proxy": f"{HOST},localhost",
    }


def _wait_until_healthy(server: LocalServer) -> None:
    deadline = time.monotonic() + START_SECONDS
    with httpx.Client(base_url=server.account.url, trust_env=False) as http:
        while server.process.poll() is None and time.monotonic() < deadline:
            with suppress(httpx.HTTPError):
                if http.get("/health/").is_success:
                    return
            time.sleep(0.5)
    raise ToolError.coded("label_studio_not_started", log=server.log)
