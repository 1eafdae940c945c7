"""A relay on loopback that counts every byte a server sends, whoever in the browser asked for it."""

import socket
import threading
import time
from contextlib import suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer


class Relay(ThreadingTCPServer):
    """Listens on a free `port` while it is entered."""

    daemon_threads = True

    def __init__(self, server_port: int) -> None:
        super().__init__(("127.0.0.1", 0), _Carrier)
        self.upstream, self.port = ("127.0.0.1", server_port), self.server_address[1]
        self.sizes: list[int] = []

    def __enter__(self) -> "Relay":
        threading.Thread(target=self.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.shutdown()
        self.server_close()

    def kilobytes_once_quiet(self, seconds: float = 2) -> float:
        """All that has been sent, once nothing more has come for `seconds`."""
        seen = -1
        while seen < len(self.sizes):
            seen = len(self.sizes)
            time.sleep(seconds)
        return sum(self.sizes) / 1000


class _Carrier(BaseRequestHandler):
    server: Relay

    def handle(self) -> None:
        with socket.create_connection(self.server.upstream) as upstream:
            threading.Thread(target=_carry, args=(self.request, upstream, []), daemon=True).start()
            _carry(upstream, self.request, self.server.sizes)


def _carry(source: socket.socket, target: socket.socket, sizes: list[int]) -> None:
    with suppress(OSError):
        while chunk := source.recv(65536):
            sizes.append(len(chunk))
            target.sendall(chunk)
        target.shutdown(socket.SHUT_WR)
