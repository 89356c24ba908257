"""The list of push services that the server may post to, as BEIZ_PUSH_SERVICES gives it."""

import re

# Chrome and most Android browsers, Firefox, Safari, and Edge on Windows.
USUAL = "fcm.googleapis.com,*.push.services.mozilla.com,*.push.apple.com,*.notify.windows.com"
OFF = "none"

_HOST = r"[a-z0-9-]+(?:\.[a-z0-9-]+)*(?::[0-9]{1,5})?"
_ENTRY = re.compile(rf"(?:(https?)://)?(\*\.)?({_HOST})/?")
# Far stricter than a URL parser, so that no two parsers can differ on the host.
_ENDPOINT = re.compile(rf"(https?)://({_HOST})/[!-~]*")


class PushServices:
    def __init__(self, listed: str) -> None:
        """Raises ValueError. An entry is a host or `*.domain`, and may add a scheme and port."""
        self._entries: list[tuple[str, bool, str]] = []
        for entry in [] if listed.lower() == OFF else listed.lower().split(","):
            if not (parts := _ENTRY.fullmatch(entry.strip())):
                raise ValueError("not a push service")
            self._entries.append((parts[1] or "https", bool(parts[2]), parts[3]))

    def __bool__(self) -> bool:
        return bool(self._entries)

    def __contains__(self, endpoint: str) -> bool:
        parts = _ENDPOINT.fullmatch(endpoint)
        return parts is not None and any(
            parts[1] == scheme and (parts[2].endswith(f".{host}") if is_below else parts[2] == host)
            for scheme, is_below, host in self._entries
        )
