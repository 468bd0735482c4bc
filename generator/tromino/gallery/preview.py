"""Under `mkdocs serve`, make figures and other files on request, so that reloads are quick."""

import mimetypes
from collections.abc import Callable, Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment


def on_request(
    app: WSGIApplication, mount_path: str, content: Callable[[str], bytes | None]
) -> WSGIApplication:
    """`content` is asked for each path below `mount_path`. Where it has none, `app` answers."""

    def serve(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        path = environ["PATH_INFO"].encode("latin-1").decode("utf-8", "ignore")
        path += "index.html" if path.endswith("/") else ""
        body = content(path.removeprefix(mount_path)) if path.startswith(mount_path) else None
        if body is None:
            return app(environ, start_response)
        kind = mimetypes.guess_type(path)[0] or "application/octet-stream"
        start_response("200 OK", [("Content-Type", kind), ("Content-Length", str(len(body)))])
        return [body]

    return serve
