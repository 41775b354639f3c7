"""The page as it is published: over HTTPS, beside its service worker."""

import shutil
import ssl
import subprocess
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from playwright.sync_api import expect


def serve(folder, asked):
    key = folder / "key.pem"
    request = "openssl req -x509 -newkey rsa:2048 -noenc -subj /CN=localhost"
    subprocess.run([*request.split(), "-keyout", key, "-out", key], check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(key)

    class Handler(SimpleHTTPRequestHandler):
        def __init__(self, *arguments):
            super().__init__(*arguments, directory=folder)

        def end_headers(self):
            asked.add(self.path)
            self.send_header("Cache-Control", "no-store")
            super().end_headers()

    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    server.socket = context.wrap_socket(server.socket, server_side=True)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return server


def test_a_visited_page_stays_current_and_opens_with_its_server_gone(browser, built, tmp_path):
    site = shutil.copytree(built.parent, tmp_path / "payjump")
    asked = set()
    server = serve(tmp_path, asked)
    page = browser.new_page()
    page.goto(f"https://127.0.0.1:{server.server_port}/payjump/")
    page.get_by_label("Stacks", exact=True).fill("5000 3000 2000")
    page.get_by_label("Prizes", exact=True).fill("500 300 200")
    page.get_by_role("button", name="Copy link").click()
    expect(page.locator("#notice")).to_contain_text("this spot")
    page.evaluate("navigator.serviceWorker.ready")

    (site / built.name).write_bytes(built.read_bytes().replace(b"<title>", b"<title>Newer ", 1))
    page.reload()
    assert page.title().startswith("Newer")

    server.shutdown()
    server.server_close()
    page.reload()
    assert page.title().startswith("Newer")
    expect(page.get_by_role("table", name="Equities")).to_contain_text("383.93")
    assert asked == {"/payjump/", "/payjump/offline.js"}
    page.close()
