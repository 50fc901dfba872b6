"""One address whose web function can be replaced, as a deployment does. The API behind it stays."""

import gzip
import importlib.util
import shutil
import sys
from contextlib import contextmanager
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from urllib.parse import urlsplit

from sixto_local.lambda_events import Context, body_of, http_event
from sixto_web import handler as today


class Deployment:
    def __init__(self):
        self.url, self.web = "", today
        self.asked = []
        self.is_down = lambda path: False
        """Such a request gets a 503, also one that a service worker makes."""


@contextmanager
def deployed(api_url):
    deployment = Deployment()

    class Gateway(BaseHTTPRequestHandler):
        def answer(self):
            deployment.asked.append(f"{self.command} {self.path}")
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            status, headers, content = self.passed_on(body)
            self.send_response_only(status)
            for name, value in {**headers, "content-length": len(content)}.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(content)

        def passed_on(self, body):
            if deployment.is_down(self.path) or self.path.endswith("/socket"):
                return 503, {}, b""
            if not self.path.startswith("/v1/"):
                asked = {name.lower(): value for name, value in self.headers.items()}
                event = http_event("GET", self.path, asked | {"x-forwarded-proto": "http"})
                answer = deployment.web.handler(event, Context())
                return answer["statusCode"], answer["headers"], body_of(answer)
            api = HTTPConnection(urlsplit(api_url).netloc)
            api.request(self.command, self.path, body or None, dict(self.headers))
            answer = api.getresponse()
            return answer.status, {name.lower(): value for name, value in answer.getheaders()}, answer.read()

        do_GET = do_POST = do_PUT = do_DELETE = answer

    with ThreadingHTTPServer(("127.0.0.1", 0), Gateway) as server:
        deployment.url = f"http://127.0.0.1:{server.server_port}"
        Thread(target=server.serve_forever, daemon=True).start()
        yield deployment
        server.shutdown()


def web_function_in(release):
    package = release / "functions/sixto_web"
    spec = importlib.util.spec_from_file_location("released_web", package / "__init__.py")
    sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    return importlib.import_module("released_web.handler")


def build_a_newer_client(built, folder):
    """The same client and rules under other names, each of which has `newer` in it. Pyodide stays."""
    shutil.copytree(built, folder, dirs_exist_ok=True)
    assets = [file for file in (folder / "app/assets").iterdir() if file.suffix != ".gz"]
    packed = list((folder / "app/offline").glob("*.gz"))

    def renamed_in(text):
        for name in (*(file.name for file in assets), *(file.stem for file in packed)):
            text = text.replace(name, name.replace("-", "-newer-", 1))
        return text.replace('RELEASE = {"name":"', 'RELEASE = {"name":"newer')

    for file in (*assets, folder / "index.html", folder / "app/worker.js"):
        file.write_text(renamed_in(file.read_text("utf-8")), "utf-8")
    for file in packed:
        content = renamed_in(gzip.decompress(file.read_bytes()).decode()).encode()
        file.rename(file.with_name(renamed_in(file.name))).write_bytes(gzip.compress(content))
    for asset in assets:
        renamed = asset.rename(asset.with_name(renamed_in(asset.name)))
        renamed.with_name(f"{renamed.name}.gz").write_bytes(gzip.compress(renamed.read_bytes()))
    return folder
