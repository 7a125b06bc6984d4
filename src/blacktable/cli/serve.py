"""`blacktable serve`."""

import math
from typing import Annotated

import typer

from blacktable.engine import BlacktableError

DEFAULT_PORT = 8013

Database = Annotated[
    str | None,
    typer.Option(
        "--db",
        envvar="BLACKTABLE_DB",
        metavar="PATH_OR_URL",
        help="Where tables are kept. By default, a file in your data folder.",
    ),
]


def serve(
    lan: Annotated[
        bool, typer.Option("--lan", envvar="BLACKTABLE_LAN", help="Let the home network in.")
    ] = False,
    host: Annotated[
        str | None,
        typer.Option(envvar="BLACKTABLE_HOST", help="The address to listen on. By default, loopback."),
    ] = None,
    port: Annotated[
        int, typer.Option(envvar="BLACKTABLE_PORT", min=0, max=65535, help="0 takes any free port.")
    ] = DEFAULT_PORT,
    db: Database = None,
    base_path: Annotated[
        str,
        typer.Option(envvar="BLACKTABLE_BASE_PATH", help="The path under which a proxy shows the server."),
    ] = "",
    bot_delay: Annotated[
        float,
        typer.Option(envvar="BLACKTABLE_BOT_DELAY", min=0, max=600, metavar="SECONDS", help="A bot's pause."),
    ] = 0.8,
    open_browser: Annotated[
        bool, typer.Option("--open", help="Open the page, if there is a browser.")
    ] = False,
    share: Annotated[
        bool, typer.Option("--share", help="Invite friends anywhere, through cloudflared.")
    ] = False,
    public_url: Annotated[
        str | None,
        typer.Option(
            envvar="BLACKTABLE_PUBLIC_URL", metavar="URL", help="For links, QR codes and origin checks."
        ),
    ] = None,
    trusted_proxy: Annotated[
        list[str] | None,
        typer.Option(
            envvar="BLACKTABLE_TRUSTED_PROXY",
            metavar="ADDRESS",
            help="A proxy whose forwarded headers count.",
        ),
    ] = None,
    password: Annotated[
        str | None,
        typer.Option(envvar="BLACKTABLE_PASSWORD", help="Needed to make a table, but not to join."),
    ] = None,
    expire_days: Annotated[
        float | None,
        typer.Option(
            envvar="BLACKTABLE_EXPIRE_DAYS",
            max=36_500,
            metavar="DAYS",
            help="Delete tables idle for this long.",
        ),
    ] = None,
    limit: Annotated[
        list[str] | None,
        typer.Option(envvar="BLACKTABLE_LIMIT", metavar="NAME=N", help="Change a limit of docs/limits.md."),
    ] = None,
    allow_alerts_to: Annotated[
        list[str] | None,
        typer.Option(
            envvar="BLACKTABLE_ALLOW_ALERTS_TO",
            metavar="SCHEME://HOST",
            help="Another push, chat or mail server that groups may send alerts through.",
        ),
    ] = None,
    metrics: Annotated[
        str | None,
        typer.Option(
            envvar="BLACKTABLE_METRICS", metavar="[HOST:]PORT", help="Serve Prometheus metrics there."
        ),
    ] = None,
    log_json: Annotated[
        bool, typer.Option("--log-json", envvar="BLACKTABLE_LOG_JSON", help="Log a JSON object a line.")
    ] = False,
) -> None:
    """Host tables."""
    # Imported here, so that the other commands start quickly.
    from blacktable.server import settings
    from blacktable.server.hosting import monitoring, running

    from .welcome import welcome

    if math.isnan(bot_delay):
        raise BlacktableError("--bot-delay is a number of seconds.")
    if expire_days is not None and not expire_days > 0:
        raise BlacktableError("--expire-days must be above 0. Leave it out to keep every table.")
    if share and public_url:
        raise BlacktableError("--share gets its own address, so it can't go with --public-url.")
    base_path = settings.read_base_path(base_path)
    if public_url:
        public_url, base_path = settings.read_public_url(public_url, base_path)
    chosen = settings.Settings(
        host=host or ("0.0.0.0" if lan else "127.0.0.1"),
        port=port,
        database=db,
        base_path=base_path,
        bot_delay=bot_delay,
        public_url=public_url or None,
        share=share,
        proxies=settings.read_proxies(trusted_proxy or []),
        password=password,
        expiry_days=expire_days,
        metrics=metrics,
        alerts_to=settings.read_alert_origins(allow_alerts_to or []),
        limits=settings.read_limits(limit or []),
    )
    monitoring.start_logging(log_json)
    if share:
        print("Opening a tunnel, which takes some seconds.", flush=True)
    # Whatever collects JSON logs would keep the key too.
    running.run(chosen, lambda site: welcome(site, open_browser, show_key=not log_json))


def owner_link(
    address: Annotated[
        str, typer.Argument(envvar="BLACKTABLE_PUBLIC_URL", help="The server's home page.")
    ] = f"http://127.0.0.1:{DEFAULT_PORT}/",
    new: Annotated[
        bool, typer.Option("--new", help="Make a new key. Every older link stops working.")
    ] = False,
) -> None:
    """Print the link that opens a server as its owner."""
    from blacktable.server import owner_key

    if not address.startswith(("http://", "https://")):
        raise BlacktableError("Give a whole address, such as https://table.example.org.")
    if not (key := owner_key.replace() if new else owner_key.read()):
        raise BlacktableError(f"No key can be read from {owner_key.path()}. Start the server first.")
    print(owner_key.link(f"{address.rstrip('/')}/", key))
