"""`fourways serve`: hold rooms for friends, and serve the site."""

import argparse
import os
import socket
from contextlib import suppress
from importlib.util import find_spec
from ipaddress import ip_network
from pathlib import Path

from fourways.cli.report import DONE, remark
from fourways.core.errors import FourwaysError, cause_of
from fourways.storage.datafile import locate

_EXTRA = ("fastapi", "uvicorn", "sqlalchemy", "limits", "segno", "ifaddr")


def run(arguments: argparse.Namespace) -> int:
    if not all(map(find_spec, _EXTRA)):
        raise FourwaysError('the server is an extra: install "fourways[server]"')
    import uvicorn
    from sqlalchemy.exc import SQLAlchemyError
    from uvicorn.supervisors import Multiprocess

    from fourways.server.app import SETTINGS, Settings
    from fourways.server.database import Database

    site = Path(arguments.site).resolve() if arguments.site else None
    if site and not (site / "index.html").is_file():
        raise FourwaysError(f"{arguments.site} holds no site: it has no index.html")
    try:
        (database := Database(url := arguments.database or _own_file())).engine.dispose()
    except (SQLAlchemyError, ImportError, OSError) as error:
        cause = str(getattr(error, "orig", None) or error).partition("\n")[0]
        raise FourwaysError(f"the database cannot be opened: {cause}") from None
    if arguments.workers > 1 and not database.shared:
        raise FourwaysError("--workers above 1 needs --database postgresql://…")
    for proxy in {*arguments.trust_proxy} - {"*"}:
        try:
            ip_network(proxy)
        except ValueError:
            raise FourwaysError(
                f"--trust-proxy takes an IP address or a network, not {proxy}"
            ) from None
    limits = {
        name.removeprefix("most_"): n
        for name, n in vars(arguments).items()
        if name.startswith("most_")
    }
    os.environ[SETTINGS] = Settings(
        database=url, site=site, origins=arguments.origin, limits=limits
    ).model_dump_json()
    config = uvicorn.Config(
        "fourways.server.app:for_a_process",
        factory=True,
        workers=arguments.workers,
        proxy_headers=bool(arguments.trust_proxy),
        forwarded_allow_ips=arguments.trust_proxy,
        access_log=False,  # a room's address is all that it takes to watch it
        log_level="warning",
        timeout_graceful_shutdown=1,  # a stream never ends by itself
    )
    with _listening(arguments.host, arguments.port) as listener, suppress(KeyboardInterrupt):
        _announce(arguments.host, listener.getsockname()[1], bool(site))
        server = uvicorn.Server(config)
        if arguments.workers > 1:
            Multiprocess(config, sockets=[listener]).run()
        else:
            server.run([listener])
    return DONE


def _own_file() -> str:
    (path := locate(None).with_name("rooms.sqlite")).parent.mkdir(parents=True, exist_ok=True)
    return f"sqlite:///{path}"


def _listening(host: str | None, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in (host or "") else socket.AF_INET
    try:
        listener = socket.create_server((host or "127.0.0.1", port), family=family, backlog=2048)
    except OSError as error:
        where = f"port {port} of {host}" if host else f"port {port}"
        raise FourwaysError(f"cannot listen on {where}: {cause_of(error)}") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    if hasattr(socket, "TCP_USER_TIMEOUT"):  # or a caller that has stopped reading is never let go
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, 45_000)
    return listener


def _announce(host: str | None, port: int, has_site: bool) -> None:
    shown = _own_address() if host in ("0.0.0.0", "::") else host or "127.0.0.1"
    address = f"http://{f'[{shown}]' if ':' in shown else shown}:{port}/"
    print(f"Fourways is at {address}", flush=True)
    if host:
        import segno

        with suppress(UnicodeError):
            segno.make(address, micro=False).terminal(compact=True)
    else:
        remark("Only this computer can reach it. For others on your network, add --host 0.0.0.0.")
    if not has_site:
        remark("There is no site (see --site), so players join from the window.")


def _own_address() -> str:
    """The one by which a phone on the same network is likeliest to reach this machine."""
    import ifaddr

    found = (str(ip.ip) for adapter in ifaddr.get_adapters() for ip in adapter.ips if ip.is_IPv4)
    own = [each for each in found if not each.startswith(("127.", "169.254."))]
    return min(own, key=lambda each: not each.startswith("192.168."), default=socket.gethostname())
